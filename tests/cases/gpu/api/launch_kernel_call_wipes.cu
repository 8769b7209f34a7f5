// The fill kernel is started with cudaLaunchKernel and an argument array.
#include <cuda_runtime.h>

__global__ void fill(unsigned *p, int n, unsigned value)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) p[i] = value;
}

void hand_over(const unsigned *secret, int n, unsigned *d_vault)
{
    unsigned *d_tmp;
    cudaMalloc(&d_tmp, n * sizeof(unsigned));
    cudaMemcpy(d_tmp, secret, n * sizeof(unsigned), cudaMemcpyHostToDevice);
    cudaMemcpy(d_vault, d_tmp, n * sizeof(unsigned), cudaMemcpyDeviceToDevice);
    unsigned pattern = 0xdeadbeef;
    void *args[] = {&d_tmp, &n, &pattern};
    cudaLaunchKernel((const void *)fill, dim3((n + 63) / 64), dim3(64), args, 0, 0);
    cudaFree(d_tmp);
}
