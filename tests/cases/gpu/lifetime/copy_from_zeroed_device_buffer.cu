// The wipe is a device-to-device copy from a buffer of zeros.
#include <cuda_runtime.h>

__global__ void stir(const char *text, unsigned *digest) { atomicAdd(digest, text[threadIdx.x] * 131u); }

void check_phrase(const char *passphrase, unsigned len, unsigned *d_digest)
{
    char *d_text, *d_blank;
    cudaMalloc(&d_text, len);
    cudaMalloc(&d_blank, len);
    cudaMemset(d_blank, 0, len);
    cudaMemcpy(d_text, passphrase, len, cudaMemcpyHostToDevice);
    stir<<<1, len>>>(d_text, d_digest);
    cudaMemcpy(d_text, d_blank, len, cudaMemcpyDeviceToDevice);
    cudaFree(d_blank);
    cudaFree(d_text);
}
