// The tile first holds plaintext and is then reused, in full, for the nonces.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void encrypt(const uint32_t *plaintext, const uint32_t *nonces, uint32_t *ciphertext)
{
    __shared__ uint32_t tile[96];
    tile[threadIdx.x] = plaintext[threadIdx.x];
    __syncthreads();
    uint32_t x = tile[95 - threadIdx.x];
    __syncthreads();
    tile[threadIdx.x] = nonces[threadIdx.x];
    __syncthreads();
    ciphertext[threadIdx.x] = x ^ tile[(threadIdx.x + 1) % 96];
}

void run(const uint32_t *d_plaintext, const uint32_t *d_nonces, uint32_t *d_ciphertext)
{
    encrypt<<<1, 96>>>(d_plaintext, d_nonces, d_ciphertext);
}
