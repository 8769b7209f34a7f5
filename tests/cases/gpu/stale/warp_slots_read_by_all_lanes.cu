// Eight warps write their sums, and all 32 lanes of the first warp read a slot.
#include <cuda_runtime.h>

__device__ float warp_sum(float v)
{
    for (int d = 16; d; d >>= 1) v += __shfl_xor_sync(~0u, v, d);
    return v;
}

__global__ void sum(const float *in, float *out)
{
    __shared__ float slots[32]; // expect: stale-shared
    float v = warp_sum(in[blockIdx.x * blockDim.x + threadIdx.x]);
    if ((threadIdx.x & 31) == 0) slots[threadIdx.x >> 5] = v;
    __syncthreads();
    if (threadIdx.x < 32) {
        v = warp_sum(slots[threadIdx.x]);
        if (threadIdx.x == 0) out[blockIdx.x] = v;
    }
}

void run(const float *d_in, float *d_out, int blocks) { sum<<<blocks, 256>>>(d_in, d_out); }
