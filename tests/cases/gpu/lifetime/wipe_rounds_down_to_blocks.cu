// The wipe covers the whole 16-byte blocks of a message, so the tail of an odd length stays.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void encrypt_bytes(const uint8_t *in, uint8_t *ciphertext, size_t len)
{
    size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (i < len) ciphertext[i] = in[i] ^ (uint8_t)(i * 167);
}

void encrypt_message(const uint8_t *plaintext, size_t len, uint8_t *d_ciphertext)
{
    const size_t blocks = len / 16;
    uint8_t *d_in;
    cudaMalloc(&d_in, len); // expect: residue-buffer
    cudaMemcpy(d_in, plaintext, len, cudaMemcpyHostToDevice);
    encrypt_bytes<<<(len + 127) / 128, 128>>>(d_in, d_ciphertext, len);
    cudaMemset(d_in, 0, blocks * 16);
    cudaFree(d_in);
}
