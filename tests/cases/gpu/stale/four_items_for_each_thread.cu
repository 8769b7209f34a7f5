// Each thread writes four elements a block apart, and the grid is sized for 1024 in each block.
#include <cuda_runtime.h>

template <int ITEMS>
__global__ void squares(long *out, int n)
{
    int base = blockIdx.x * blockDim.x * ITEMS + threadIdx.x;
#pragma unroll
    for (int k = 0; k < ITEMS; k++) {
        int i = base + k * blockDim.x;
        if (i < n) out[i] = (long)i * i;
    }
}

void table(long *host, int n)
{
    long *d;
    cudaMalloc(&d, n * sizeof(long));
    squares<4><<<(n + 1023) / 1024, 256>>>(d, n);
    cudaMemcpy(host, d, n * sizeof(long), cudaMemcpyDeviceToHost);
    cudaFree(d);
}
