// An odd-even sort keeps its keys in shared memory; sort keys are not secrets.
#include <cuda_runtime.h>

__global__ void sort_tile(unsigned *keys)
{
    __shared__ unsigned s_keys[64];
    const int t = threadIdx.x;
    s_keys[t] = keys[t];
    __syncthreads();
    for (int pass = 0; pass < 64; pass++) {
        if (t % 2 == pass % 2 && t < 63 && s_keys[t] > s_keys[t + 1]) {
            unsigned key = s_keys[t];
            s_keys[t] = s_keys[t + 1];
            s_keys[t + 1] = key;
        }
        __syncthreads();
    }
    keys[t] = s_keys[t];
}

void sort64(unsigned *d_keys) { sort_tile<<<1, 64>>>(d_keys); }
