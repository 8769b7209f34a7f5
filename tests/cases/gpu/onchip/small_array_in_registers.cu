// Four words with constant indices live in registers, which earns only a note.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void quarter(const uint32_t *secret_key, uint32_t *ciphertext)
{
    uint32_t x[4] = {secret_key[0], secret_key[1], secret_key[2], threadIdx.x};
    x[0] += x[1];
    x[3] ^= x[0];
    x[2] += x[3] << 7;
    x[1] ^= x[2];
    ciphertext[threadIdx.x] ^= x[1];
}

void run(const uint32_t *d_secret_key, uint32_t *d_ciphertext) { quarter<<<1, 128>>>(d_secret_key, d_ciphertext); }
