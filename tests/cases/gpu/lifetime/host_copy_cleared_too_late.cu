// The host array is uploaded again as the "wipe", but it is cleared only afterwards.
#include <cuda_runtime.h>
#include <string.h>

__global__ void stir(const unsigned char *k, unsigned char *tag) { tag[threadIdx.x] += k[threadIdx.x]; }

void tag_packet(const unsigned char *session_key, unsigned char *d_tag)
{
    unsigned char block[64] = {0};
    memcpy(block, session_key, 32);
    unsigned char *d_block;
    cudaMalloc(&d_block, sizeof block); // expect: residue-buffer
    cudaMemcpy(d_block, block, sizeof block, cudaMemcpyHostToDevice);
    stir<<<1, 64>>>(d_block, d_tag);

    cudaMemcpy(d_block, block, sizeof block, cudaMemcpyHostToDevice);
    memset(block, 0, sizeof block);
    cudaFree(d_block);
}
