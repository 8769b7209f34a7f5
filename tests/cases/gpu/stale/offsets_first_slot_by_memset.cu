// A memset writes the first offset and the kernel writes the other n.
#include <cuda_runtime.h>

__global__ void row_ends(int *offsets, int n, int width)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) offsets[i + 1] = (i + 1) * width;
}

void uniform_rows(int *host, int n, int width)
{
    int *d;
    cudaMalloc(&d, (n + 1) * sizeof(int));
    cudaMemset(d, 0, sizeof(int));
    row_ends<<<(n + 63) / 64, 64>>>(d, n, width);
    cudaMemcpy(host, d, (n + 1) * sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d);
}
