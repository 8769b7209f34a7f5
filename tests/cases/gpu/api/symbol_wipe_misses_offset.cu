// The key is loaded into the second half of a constant array, and the clearing function zeroes the first half.
#include <cuda_runtime.h>

__constant__ unsigned c_params[16]; // expect: residue-symbol

__global__ void block(unsigned *ciphertext) { ciphertext[threadIdx.x] ^= c_params[8 + threadIdx.x % 8]; }

void engine_run(const unsigned session_key[8], unsigned *d_ciphertext)
{
    cudaMemcpyToSymbol(c_params, session_key, 32, 32);
    block<<<1, 128>>>(d_ciphertext);
}

void engine_clear()
{
    static const unsigned zero[8] = {0};
    cudaMemcpyToSymbol(c_params, zero, 32);
}
