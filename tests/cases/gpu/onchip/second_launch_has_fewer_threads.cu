// The wipe needs 64 threads. One launch has them; the one for short messages has 32.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void Ctr(const uint32_t* round_keys, uint32_t* ciphertext, int n) {
  __shared__ uint32_t rk[60];  // expect: residue-shared
  if (threadIdx.x == 0)
    for (int i = 0; i < 60; ++i) rk[i] = round_keys[i];
  __syncthreads();
  for (int i = threadIdx.x; i < n; i += blockDim.x) ciphertext[i] ^= rk[i % 60];
  __syncthreads();
  if (threadIdx.x < 60) rk[threadIdx.x] = 0;
}

void Run(const uint32_t* d_round_keys, uint32_t* d_ciphertext, int n) {
  if (n > 32)
    Ctr<<<1, 64>>>(d_round_keys, d_ciphertext, n);
  else
    Ctr<<<1, 32>>>(d_round_keys, d_ciphertext, n);
}
