// The volatile byte wipe is given the number of words.
#include <cuda_runtime.h>
#include <stdint.h>

__device__ void burn(void *p, int bytes)
{
    for (int i = 0; i < bytes; i++) static_cast<volatile char *>(p)[i] = 0;
}

__global__ void window(const uint64_t *private_key, const uint8_t *digits, uint64_t *signature)
{
    uint64_t powers[32]; // expect: residue-local
    powers[0] = private_key[threadIdx.x];
    for (int i = 1; i < 32; i++) powers[i] = powers[i - 1] * powers[0];
    signature[threadIdx.x] = powers[digits[threadIdx.x] & 31];
    burn(powers, 32);
}

void run(const uint64_t *d_private_key, const uint8_t *d_digits, uint64_t *d_signature) { window<<<1, 32>>>(d_private_key, d_digits, d_signature); }
