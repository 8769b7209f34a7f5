// A byte-wide grid-stride wipe is given the number of 64-bit limbs.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void zeroize(uint8_t *bytes, size_t n)
{
    for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) bytes[i] = 0;
}

void load_exponent(const uint64_t *private_key, size_t limbs, uint64_t *d_engine)
{
    uint64_t *d_e;
    cudaMalloc(&d_e, limbs * sizeof *d_e); // expect: residue-buffer
    cudaMemcpy(d_e, private_key, limbs * sizeof *d_e, cudaMemcpyHostToDevice);
    cudaMemcpy(d_engine, d_e, limbs * sizeof *d_e, cudaMemcpyDeviceToDevice);
    zeroize<<<8, 128>>>((uint8_t *)d_e, limbs);
    cudaFree(d_e);
}
