// Two stages alternate, and only the first is cleared at the end.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void Stream(const uint32_t* plaintext, uint32_t* ciphertext, int chunks) {
  __shared__ uint32_t stage[2][64];  // expect: residue-shared
  for (int c = 0; c < chunks; ++c) {
    stage[c & 1][threadIdx.x] = plaintext[c * 64 + threadIdx.x];
    __syncthreads();
    ciphertext[c * 64 + threadIdx.x] ^= stage[c & 1][63 - threadIdx.x];
  }
  __syncthreads();
  stage[0][threadIdx.x] = 0;
}

void Run(const uint32_t* d_plaintext, uint32_t* d_ciphertext, int chunks) { Stream<<<1, 64>>>(d_plaintext, d_ciphertext, chunks); }
