// A 16 x 8 block fills the array by its flat index and clears it by threadIdx.x alone.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void Permute(const uint8_t* plaintext, uint8_t* ciphertext) {
  __shared__ uint8_t state[128];  // expect: residue-shared
  const int flat = threadIdx.y * blockDim.x + threadIdx.x;
  state[flat] = plaintext[flat];
  __syncthreads();
  ciphertext[flat] ^= state[flat * 5 % 128];
  __syncthreads();
  state[threadIdx.x] = 0;
}

void Run(const uint8_t* d_plaintext, uint8_t* d_ciphertext) { Permute<<<1, dim3(16, 8)>>>(d_plaintext, d_ciphertext); }
