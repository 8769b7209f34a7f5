// A sum of secret words is reduced with shuffles, and each warp parks its part in shared memory.
#include <cuda_runtime.h>

__global__ void lwe_dot(const int *secret, const int *a, int *ciphertext)
{
    __shared__ int parts[8]; // expect: residue-shared
    int v = secret[threadIdx.x] * a[threadIdx.x];
    for (int d = 16; d > 0; d /= 2) v += __shfl_down_sync(0xffffffffu, v, d);
    if (threadIdx.x % 32 == 0) parts[threadIdx.x / 32] = v;
    __syncthreads();
    if (threadIdx.x == 0)
        for (int w = 0; w < 8; w++) *ciphertext += parts[w];
}

void dot(const int *d_secret, const int *d_a, int *d_ciphertext) { lwe_dot<<<1, 256>>>(d_secret, d_a, d_ciphertext); }
