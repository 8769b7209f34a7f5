// One slab is carved into aligned sections, and the one that holds the key is wiped.
#include <cuda_runtime.h>

static size_t align_up(size_t n) { return (n + 255) & ~size_t(255); }

__global__ void encrypt(const char *iv, size_t iv_len, const char *k, char *ciphertext)
{
    ciphertext[threadIdx.x] ^= k[threadIdx.x] + (threadIdx.x < iv_len ? iv[threadIdx.x] : 0);
}

void run(const char *iv, size_t iv_len, const char *session_key, char *d_ciphertext)
{
    const size_t second = align_up(iv_len);
    char *slab;
    cudaMalloc(&slab, second + 32);
    cudaMemcpy(slab, iv, iv_len, cudaMemcpyHostToDevice);
    cudaMemcpy(slab + second, session_key, 32, cudaMemcpyHostToDevice);
    encrypt<<<1, 32>>>(slab, iv_len, slab + second, d_ciphertext);
    cudaMemset(slab + align_up(iv_len), 0, 32);
    cudaFree(slab);
}
