// The secret passes through an inline PTX funnel shift on its way to shared memory.
#include <cuda_runtime.h>
#include <stdint.h>

__device__ uint32_t rotl(uint32_t x, uint32_t n)
{
    uint32_t r;
    asm("shf.l.wrap.b32 %0, %1, %1, %2;" : "=r"(r) : "r"(x), "r"(n));
    return r;
}

__global__ void spin(const uint32_t *session_key, uint32_t *ciphertext)
{
    __shared__ uint32_t turned[32]; // expect: residue-shared
    turned[threadIdx.x] = rotl(session_key[threadIdx.x % 8], threadIdx.x);
    __syncthreads();
    ciphertext[threadIdx.x] ^= turned[threadIdx.x ^ 7];
}

void run(const uint32_t *d_session_key, uint32_t *d_ciphertext) { spin<<<1, 32>>>(d_session_key, d_ciphertext); }
