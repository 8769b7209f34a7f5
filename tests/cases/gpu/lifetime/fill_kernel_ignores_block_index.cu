// Enough threads are launched, but the wipe kernel indexes by threadIdx alone: every block clears the same words.
#include <cuda_runtime.h>
#include <stdint.h>

#define LIMBS 2048

__global__ void scrub(uint64_t *p) { p[threadIdx.x] = 0; }
__global__ void square(const uint64_t *x, uint64_t *public_key)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    public_key[i] = x[i] * x[i];
}

void publish(const uint64_t *private_key, uint64_t *d_public_key)
{
    uint64_t *d_x;
    cudaMalloc(&d_x, LIMBS * 8); // expect: residue-buffer
    cudaMemcpy(d_x, private_key, LIMBS * 8, cudaMemcpyHostToDevice);
    square<<<LIMBS / 128, 128>>>(d_x, d_public_key);
    scrub<<<LIMBS / 128, 128>>>(d_x);
    cudaFree(d_x);
}
