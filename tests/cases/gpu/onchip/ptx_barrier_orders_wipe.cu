// The barrier before the wipe is written as inline PTX.
#include <cuda_runtime.h>
#include <stdint.h>

__device__ __forceinline__ void Barrier() { asm volatile("bar.sync 0;" ::: "memory"); }

__global__ void Mix(const uint32_t* secret, uint32_t* digest) {
  __shared__ uint32_t row[128];
  row[127 - threadIdx.x] = secret[threadIdx.x];
  Barrier();
  digest[threadIdx.x] = row[threadIdx.x] * 2654435761u;
  Barrier();
  row[threadIdx.x] = 0;
}

void Run(const uint32_t* d_secret, uint32_t* d_digest) { Mix<<<1, 128>>>(d_secret, d_digest); }
