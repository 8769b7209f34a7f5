// One buffer takes a long passphrase and then a short one, and is wiped to the length of the last.
#include <cuda_runtime.h>

__global__ void feed(const char *text, unsigned *digest) { atomicAdd(digest, (unsigned)text[threadIdx.x]); }

void change_passphrase(const char old_passphrase[96], const char new_passphrase[40], unsigned *d_digest)
{
    char *d_text;
    cudaMalloc(&d_text, 128); // expect: residue-buffer
    size_t used = 96;
    cudaMemcpy(d_text, old_passphrase, used, cudaMemcpyHostToDevice);
    feed<<<1, used>>>(d_text, d_digest);
    used = 40;
    cudaMemcpy(d_text, new_passphrase, used, cudaMemcpyHostToDevice);
    feed<<<1, used>>>(d_text, d_digest + 1);
    cudaMemset(d_text, 0, used);
    cudaFree(d_text);
}
