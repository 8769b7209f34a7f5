// Threads past the end help to fill the tile, and return before their share of the wipe.
#include <cuda_runtime.h>

__global__ void mix(const unsigned *password, unsigned *out, int count) {
  __shared__ unsigned tile[64]; // expect: residue-shared
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  for (int j = threadIdx.x; j < 64; j += blockDim.x) tile[j] = password[j];
  __syncthreads();
  if (i >= count) return;
  out[i] = tile[threadIdx.x];
  for (int j = threadIdx.x; j < 64; j += blockDim.x) tile[j] = 0;
}

void run(const unsigned *d_input, unsigned *d_out, int count) { mix<<<(count + 31) / 32, 32>>>(d_input, d_out, count); }
