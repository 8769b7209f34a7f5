// A byte array is filled one byte for each thread and cleared with sixteen uint4 stores.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void reverse(const uint8_t *plaintext, uint8_t *ciphertext)
{
    __shared__ __align__(16) uint8_t line[256];
    line[threadIdx.x] = plaintext[threadIdx.x];
    __syncthreads();
    ciphertext[threadIdx.x] ^= line[255 - threadIdx.x];
    __syncthreads();
    if (threadIdx.x < 16) reinterpret_cast<uint4 *>(line)[threadIdx.x] = make_uint4(0, 0, 0, 0);
}

void run(const uint8_t *d_plaintext, uint8_t *d_ciphertext) { reverse<<<1, 256>>>(d_plaintext, d_ciphertext); }
