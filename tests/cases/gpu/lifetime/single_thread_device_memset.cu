// A one-thread kernel wipes the buffer with memset in device code.
#include <cuda_runtime.h>

__global__ void burn(void *p, size_t n) { memset(p, 0, n); }
__global__ void use(const char *words, unsigned *digest) { atomicAdd(digest, (unsigned)words[threadIdx.x]); }

void restore_wallet(const char *mnemonic, size_t n, unsigned *d_digest)
{
    char *d_words;
    cudaMalloc(&d_words, n);
    cudaMemcpy(d_words, mnemonic, n, cudaMemcpyHostToDevice);
    use<<<1, n>>>(d_words, d_digest);
    burn<<<1, 1>>>(d_words, n);
    cudaFree(d_words);
}
