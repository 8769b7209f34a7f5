// A block's private histogram is accumulated without being zeroed.
#include <cuda_runtime.h>

__global__ void histogram(const unsigned char *data, int n, unsigned *out)
{
    __shared__ unsigned bins[256]; // expect: stale-shared
    for (int i = threadIdx.x; i < n; i += blockDim.x) atomicAdd(&bins[data[i]], 1u);
    __syncthreads();
    atomicAdd(&out[threadIdx.x], bins[threadIdx.x]);
}

void run(const unsigned char *d_data, int n, unsigned *d_out) { histogram<<<1, 256>>>(d_data, n, d_out); }
