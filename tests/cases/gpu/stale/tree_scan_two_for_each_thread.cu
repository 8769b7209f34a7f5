// Each thread loads two elements, and the up-sweep stays inside them.
#include <cuda_runtime.h>

__global__ void UpSweep(const int* in, int* total) {
  __shared__ int s[256];
  const int t = threadIdx.x;
  s[2 * t] = in[2 * t];
  s[2 * t + 1] = in[2 * t + 1];
  for (int active = 128, step = 1; active > 0; active >>= 1, step <<= 1) {
    __syncthreads();
    if (t < active) s[step * (2 * t + 2) - 1] += s[step * (2 * t + 1) - 1];
  }
  if (t == 0) *total = s[255];
}

void Run(const int* d_in, int* d_total) { UpSweep<<<1, 128>>>(d_in, d_total); }
