// A shared struct has a public and a secret field, and just the secret one is cleared.
#include <cuda_runtime.h>
#include <stdint.h>

struct Stage {
    uint32_t counters[32];
    uint32_t material[8];
};

__global__ void ctr(const uint32_t *master_key, uint32_t first, uint32_t *ciphertext)
{
    __shared__ Stage s;
    s.counters[threadIdx.x] = first + threadIdx.x;
    if (threadIdx.x < 8) s.material[threadIdx.x] = master_key[threadIdx.x];
    __syncthreads();
    ciphertext[threadIdx.x] ^= s.counters[31 - threadIdx.x] * s.material[threadIdx.x & 7];
    __syncthreads();
    if (threadIdx.x == 0) memset(s.material, 0, sizeof s.material);
}

void run(const uint32_t *d_master_key, uint32_t first, uint32_t *d_ciphertext) { ctr<<<1, 32>>>(d_master_key, first, d_ciphertext); }
