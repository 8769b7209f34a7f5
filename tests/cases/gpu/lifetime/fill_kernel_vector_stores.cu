// A kilobyte of round keys is wiped by 64 threads that each store one uint4.
#include <cuda_runtime.h>

__global__ void zero16(uint4 *p) { p[threadIdx.x] = make_uint4(0, 0, 0, 0); }
__global__ void whiten(const unsigned *table, unsigned *ciphertext) { ciphertext[threadIdx.x] ^= table[threadIdx.x]; }

void whiten_block(const unsigned round_keys[256], unsigned *d_ciphertext)
{
    unsigned *d_table;
    cudaMalloc(&d_table, 1024);
    cudaMemcpy(d_table, round_keys, 1024, cudaMemcpyHostToDevice);
    whiten<<<1, 256>>>(d_table, d_ciphertext);
    zero16<<<1, 1024 / sizeof(uint4)>>>(reinterpret_cast<uint4 *>(d_table));
    cudaFree(d_table);
}
