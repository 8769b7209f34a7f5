// The wipe is guarded by the global index, so only the first block clears its copy.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void Xts(const uint32_t* round_keys, uint32_t* ciphertext) {
  __shared__ uint32_t rk[44];  // expect: residue-shared
  const int id = blockIdx.x * blockDim.x + threadIdx.x;
  if (threadIdx.x < 44) rk[threadIdx.x] = round_keys[threadIdx.x];
  __syncthreads();
  ciphertext[id] ^= rk[id % 44];
  __syncthreads();
  if (id < 44) rk[id] = 0;
}

void Run(const uint32_t* d_round_keys, uint32_t* d_ciphertext) { Xts<<<16, 64>>>(d_round_keys, d_ciphertext); }
