// No memset, but the secret's bytes are all replaced by a copy of the salt before the free.
#include <cuda_runtime.h>

__global__ void feed(const unsigned char *block, unsigned *digest) { atomicAdd(digest, (unsigned)block[threadIdx.x]); }

void salted(const unsigned char password[64], const unsigned char salt[64], unsigned *d_digest)
{
    unsigned char *d_block;
    cudaMalloc(&d_block, 64);
    cudaMemcpy(d_block, password, 64, cudaMemcpyHostToDevice);
    feed<<<1, 64>>>(d_block, d_digest);
    cudaMemcpy(d_block, salt, 64, cudaMemcpyHostToDevice);
    feed<<<1, 64>>>(d_block, d_digest);
    cudaFree(d_block);
}
