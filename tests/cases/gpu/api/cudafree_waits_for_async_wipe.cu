// The wipe is left pending on a non-blocking stream; cudaFree of cudaMalloc memory waits for it.
#include <cuda_runtime.h>

__global__ void apply(const char *k, char *ciphertext) { ciphertext[threadIdx.x] ^= k[threadIdx.x & 31]; }

void encrypt(const char *session_key, char *d_ciphertext)
{
    cudaStream_t s;
    cudaStreamCreateWithFlags(&s, cudaStreamNonBlocking);
    char *d_k;
    cudaMalloc(&d_k, 32);
    cudaMemcpyAsync(d_k, session_key, 32, cudaMemcpyHostToDevice, s);
    apply<<<1, 512, 0, s>>>(d_k, d_ciphertext);
    cudaMemsetAsync(d_k, 0, 32, s);
    cudaFree(d_k);
    cudaStreamDestroy(s);
}
