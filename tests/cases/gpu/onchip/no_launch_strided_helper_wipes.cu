// No launch is in sight; a device helper clears the array for a block of any size.
#include <cuda_runtime.h>
#include <stdint.h>

template <typename T, int N>
__device__ void block_clear(T (&a)[N])
{
    __syncthreads();
    for (int i = threadIdx.x; i < N; i += blockDim.x) a[i] = T(0);
}

extern "C" __global__ void ctr_xor(const uint32_t *round_keys, uint32_t *ciphertext, int n)
{
    __shared__ uint32_t cache[52];
    for (int i = threadIdx.x; i < 52; i += blockDim.x) cache[i] = round_keys[i];
    __syncthreads();
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) ciphertext[i] ^= cache[i % 52];
    block_clear(cache);
}
