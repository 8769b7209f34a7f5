// The only sign of a secret is `keybuf`, in ChaCha code; the nonce beside it is ordinary.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void chacha20_xor(const uint32_t *a, const uint32_t *b, uint32_t *ciphertext)
{
    ciphertext[threadIdx.x] ^= a[threadIdx.x & 7] + b[threadIdx.x % 3];
}

void chacha20_run(const uint32_t *keybuf, const uint32_t *nonce, uint32_t *d_ciphertext)
{
    uint32_t *d_a, *d_b;
    cudaMalloc(&d_a, 32); // expect: residue-buffer
    cudaMalloc(&d_b, 12);
    cudaMemcpy(d_a, keybuf, 32, cudaMemcpyHostToDevice);
    cudaMemcpy(d_b, nonce, 12, cudaMemcpyHostToDevice);
    chacha20_xor<<<1, 16>>>(d_a, d_b, d_ciphertext);
    cudaFree(d_a);
    cudaFree(d_b);
}
