// The host's staging array is cleared and then uploaded again, which wipes the device copy.
#include <cuda_runtime.h>
#include <string.h>

__global__ void pad_block(const unsigned char *k, unsigned char *digest) { digest[threadIdx.x] = k[threadIdx.x] ^ 0x36; }

void inner_pad(const char *password, unsigned char *d_digest)
{
    unsigned char block[64];
    memcpy(block, password, sizeof block);
    unsigned char *d_block;
    cudaMalloc(&d_block, sizeof block);
    cudaMemcpy(d_block, block, sizeof block, cudaMemcpyHostToDevice);
    pad_block<<<1, 64>>>(d_block, d_digest);

    explicit_bzero(block, sizeof block);
    cudaMemcpy(d_block, block, sizeof block, cudaMemcpyHostToDevice);
    cudaFree(d_block);
}
