// The array itself is volatile, so an ordinary-looking loop wipes it.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void Ladder(const uint32_t* private_key, uint32_t* signature) {
  volatile uint32_t limbs[32];
  for (int i = 0; i < 32; ++i) limbs[i] = private_key[i];
  signature[threadIdx.x] *= limbs[signature[threadIdx.x] & 31];
  for (int i = 31; i >= 0; --i) limbs[i] = 0;
}

void Run(const uint32_t* d_private_key, uint32_t* d_signature) { Ladder<<<1, 32>>>(d_private_key, d_signature); }
