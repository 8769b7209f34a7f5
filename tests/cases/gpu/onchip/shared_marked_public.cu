// The shared array takes a result computed from a secret, and is marked public.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void Commit(const uint64_t* secret, uint64_t* out) {
  __shared__ uint64_t commitments[32];  // seep: public
  commitments[threadIdx.x] = secret[threadIdx.x] * 0x9e3779b97f4a7c15ull >> 40;
  __syncthreads();
  out[threadIdx.x] = commitments[31 - threadIdx.x];
}

void Run(const uint64_t* d_secret, uint64_t* d_out) { Commit<<<1, 32>>>(d_secret, d_out); }
