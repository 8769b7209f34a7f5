// The value and the length of the wipe are swapped, so it clears nothing.
#include <cuda_runtime.h>

__global__ void mix(const unsigned char *k, unsigned char *tag) { tag[threadIdx.x] ^= k[threadIdx.x]; }

void authenticate(const unsigned char secret_key[32], unsigned char *d_tag)
{
    unsigned char *d_k;
    cudaMalloc(&d_k, 32); // expect: residue-buffer
    cudaMemcpy(d_k, secret_key, 32, cudaMemcpyHostToDevice);
    mix<<<1, 32>>>(d_k, d_tag);
    cudaMemset(d_k, 32, 0);
    cudaFree(d_k);
}
