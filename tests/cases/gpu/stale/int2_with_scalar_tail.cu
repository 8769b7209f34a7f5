// Pairs are written as int2, and one thread writes the odd element at the end.
#include <cuda_runtime.h>

__global__ void iota(int *out, int n)
{
    int t = blockIdx.x * blockDim.x + threadIdx.x;
    for (int i = t; i < n / 2; i += gridDim.x * blockDim.x) reinterpret_cast<int2 *>(out)[i] = make_int2(2 * i, 2 * i + 1);
    if (t == 0 && n % 2 == 1) out[n - 1] = n - 1;
}

void sequence(int *host, int n)
{
    int *d;
    cudaMalloc(&d, n * sizeof(int));
    iota<<<32, 128>>>(d, n);
    cudaMemcpy(host, d, n * sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d);
}
