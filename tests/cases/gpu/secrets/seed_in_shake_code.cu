// A bare `seed` is a secret here, because the code names SHAKE.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void shake256_absorb(const uint64_t *in, uint64_t *lanes) { lanes[threadIdx.x] ^= in[threadIdx.x]; }

void shake256_start(const uint64_t seed[4], uint64_t *d_lanes)
{
    uint64_t *d_in;
    cudaMalloc(&d_in, 32); // expect: residue-buffer
    cudaMemcpy(d_in, seed, 32, cudaMemcpyHostToDevice);
    shake256_absorb<<<1, 4>>>(d_in, d_lanes);
    cudaFree(d_in);
}
