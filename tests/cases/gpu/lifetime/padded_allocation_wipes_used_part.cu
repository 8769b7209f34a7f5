// The allocation is rounded up to 256 bytes. Only the bytes that were written are wiped, which is enough.
#include <cuda_runtime.h>
#include <string.h>

__global__ void absorb(const char *text, size_t len, unsigned *digest)
{
    unsigned h = 2166136261u;
    for (size_t i = 0; i < len; i++) h = (h ^ text[i]) * 16777619u;
    *digest = h;
}

void digest_password(const char *password, unsigned *d_digest)
{
    size_t len = strlen(password);
    size_t padded = (len + 255) & ~(size_t)255;
    char *d_text;
    if (cudaMalloc(&d_text, padded) != cudaSuccess) return;
    cudaMemcpy(d_text, password, len, cudaMemcpyHostToDevice);
    absorb<<<1, 1>>>(d_text, len, d_digest);
    cudaMemset(d_text, 0, len);
    cudaFree(d_text);
}
