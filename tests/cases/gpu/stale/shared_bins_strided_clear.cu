// Fewer threads than bins clear the private histogram in a strided loop.
#include <cuda_runtime.h>

__global__ void histogram(const unsigned short *data, int n, unsigned *out)
{
    __shared__ unsigned bins[1024];
    for (int b = threadIdx.x; b < 1024; b += blockDim.x) bins[b] = 0;
    __syncthreads();
    for (int i = threadIdx.x; i < n; i += blockDim.x) atomicAdd(&bins[data[i] >> 6], 1u);
    __syncthreads();
    for (int b = threadIdx.x; b < 1024; b += blockDim.x) out[b] = bins[b];
}

void run(const unsigned short *d_data, int n, unsigned *d_out) { histogram<<<1, 192>>>(d_data, n, d_out); }
