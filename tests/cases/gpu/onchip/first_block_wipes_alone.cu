// Every block fills its tile in a loop, and only the first clears it with the same loop.
#include <cuda_runtime.h>

__global__ void mix(const unsigned *password, unsigned *out) {
  __shared__ unsigned tile[32]; // expect: residue-shared
  for (int j = threadIdx.x; j < 32; j += blockDim.x) tile[j] = password[j];
  __syncthreads();
  out[blockIdx.x * 16 + threadIdx.x] = tile[31 - threadIdx.x];
  __syncthreads();
  if (blockIdx.x == 0)
    for (int j = threadIdx.x; j < 32; j += blockDim.x) tile[j] = 0;
}

void run(const unsigned *d_input, unsigned *d_out) { mix<<<4, 16>>>(d_input, d_out); }
