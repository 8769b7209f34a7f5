// Each thread of the working kernel clears the element that it has just consumed.
#include <cuda_runtime.h>

__global__ void encrypt_and_clear(unsigned *in, unsigned *ciphertext, unsigned n)
{
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    ciphertext[i] = in[i] * 0x01000193u + i;
    in[i] = 0;
}

void encrypt_words(const unsigned *plaintext, unsigned n, unsigned *d_ciphertext)
{
    unsigned *d_in;
    cudaMalloc(&d_in, n * sizeof(unsigned));
    cudaMemcpy(d_in, plaintext, n * sizeof(unsigned), cudaMemcpyHostToDevice);
    encrypt_and_clear<<<(n + 511) / 512, 512>>>(d_in, d_ciphertext, n);
    cudaFree(d_in);
}
