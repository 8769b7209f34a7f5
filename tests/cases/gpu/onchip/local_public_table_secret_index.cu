// A per-thread table of multiples of a public point is looked up with secret digits.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void comb(const uint64_t *base_points, const uint8_t *private_key, uint64_t *public_key)
{
    uint64_t multiples[16];
    for (int i = 0; i < 16; i++) multiples[i] = base_points[threadIdx.x] * i;
    uint64_t acc = 0;
    for (int i = 0; i < 32; i++) acc = acc * 16 + multiples[private_key[i] & 15];
    public_key[threadIdx.x] = acc;
}

void run(const uint64_t *d_base, const uint8_t *d_private_key, uint64_t *d_public_key) { comb<<<1, 32>>>(d_base, d_private_key, d_public_key); }
