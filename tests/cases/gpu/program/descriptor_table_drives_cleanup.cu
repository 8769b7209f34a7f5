// A table of pointer and size pairs drives allocation, wiping and release.
#include <cuda_runtime.h>

struct Region { void **slot; size_t bytes; };

__global__ void encrypt(const char *k, const char *in, char *work, char *ciphertext)
{
    work[threadIdx.x] = k[threadIdx.x % 32] + threadIdx.x;
    ciphertext[threadIdx.x] = in[threadIdx.x] ^ work[threadIdx.x];
}

void encrypt_sector(const char *session_key, const char *plaintext, char *d_ciphertext)
{
    void *d_k, *d_in, *d_work;
    const Region regions[] = {{&d_k, 32}, {&d_in, 512}, {&d_work, 512}};
    for (const Region &r : regions) cudaMalloc(r.slot, r.bytes);
    cudaMemcpy(d_k, session_key, 32, cudaMemcpyHostToDevice);
    cudaMemcpy(d_in, plaintext, 512, cudaMemcpyHostToDevice);
    encrypt<<<1, 512>>>((char *)d_k, (char *)d_in, (char *)d_work, d_ciphertext);
    for (const Region &r : regions) {
        cudaMemset(*r.slot, 0, r.bytes);
        cudaFree(*r.slot);
    }
}
