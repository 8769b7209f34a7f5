// Chunks alternate between two slots, and the cleanup wipes only the slot that was used last.
#include <cuda_runtime.h>

constexpr size_t kChunk = 4096;
__global__ void encrypt(const char *in, char *ciphertext) { ciphertext[blockIdx.x * 256 + threadIdx.x] ^= in[blockIdx.x * 256 + threadIdx.x]; }

void encrypt_stream(const char *plaintext, size_t chunks, char *d_ciphertext)
{
    char *slot[2];
    for (char *&p : slot) cudaMalloc(&p, kChunk); // expect: residue-buffer
    int cur = 0;
    for (size_t c = 0; c < chunks; c++) {
        cur ^= 1;
        cudaMemcpy(slot[cur], plaintext + c * kChunk, kChunk, cudaMemcpyHostToDevice);
        encrypt<<<16, 256>>>(slot[cur], d_ciphertext + c * kChunk);
    }
    cudaMemset(slot[cur], 0, kChunk);
    for (char *p : slot) cudaFree(p);
}
