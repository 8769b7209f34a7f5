// A __device__ variable holds the address of the key, not the key; the buffer is wiped.
#include <cuda_runtime.h>

__device__ const unsigned *g_table;

__global__ void encrypt(unsigned *ciphertext) { ciphertext[threadIdx.x] ^= g_table[threadIdx.x]; }

void run(const unsigned *round_keys, unsigned *d_ciphertext)
{
    unsigned *d;
    cudaMalloc(&d, 240);
    cudaMemcpy(d, round_keys, 240, cudaMemcpyHostToDevice);
    cudaMemcpyToSymbol(g_table, &d, sizeof d);
    encrypt<<<1, 60>>>(d_ciphertext);
    cudaMemset(d, 0, 240);
    cudaFree(d);
}
