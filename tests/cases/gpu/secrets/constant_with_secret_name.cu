// The key is a compile-time constant, but its name says that it is a secret.
#include <cuda_runtime.h>
#include <stdint.h>

static const uint32_t kMasterKey[4] = {0x2b7e1516, 0x28aed2a6, 0xabf71588, 0x09cf4f3c};

__global__ void unlock(const uint32_t *k, uint32_t *asset) { asset[threadIdx.x] ^= k[threadIdx.x & 3]; }

void unlock_asset(uint32_t *d_asset)
{
    uint32_t *d_k;
    cudaMalloc(&d_k, sizeof kMasterKey); // expect: residue-buffer
    cudaMemcpy(d_k, kMasterKey, sizeof kMasterKey, cudaMemcpyHostToDevice);
    unlock<<<1, 256>>>(d_k, d_asset);
    cudaFree(d_k);
}
