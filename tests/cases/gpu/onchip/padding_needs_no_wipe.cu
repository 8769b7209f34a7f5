// Threads past the end store a zero, not the secret, so they may return before the wipe.
#include <cuda_runtime.h>

__global__ void mix(const unsigned *password, unsigned *out, int count) {
  __shared__ unsigned tile[32];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  tile[threadIdx.x] = i < count ? password[i] : 0;
  __syncthreads();
  unsigned mirrored = tile[31 - threadIdx.x];
  __syncthreads();
  if (i >= count) return;
  out[i] = mirrored;
  tile[threadIdx.x] = 0;
}

void run(const unsigned *d_input, unsigned *d_out, int count) { mix<<<(count + 31) / 32, 32>>>(d_input, d_out, count); }
