// Each turn of the loop stages a chunk and clears it, so nothing is left whenever the loop ends.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void Stream(const uint32_t* plaintext, uint32_t* ciphertext, int chunks) {
  __shared__ uint32_t chunk[128];
  for (int c = blockIdx.x; c < chunks; c += gridDim.x) {
    chunk[threadIdx.x] = plaintext[c * 128 + threadIdx.x];
    __syncthreads();
    ciphertext[c * 128 + threadIdx.x] ^= chunk[threadIdx.x ^ 1];
    __syncthreads();
    chunk[threadIdx.x] = 0xffffffffu;
  }
}

void Run(const uint32_t* d_plaintext, uint32_t* d_ciphertext, int chunks) { Stream<<<8, 128>>>(d_plaintext, d_ciphertext, chunks); }
