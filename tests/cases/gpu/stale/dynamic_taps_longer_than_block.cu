// One tap is loaded by each of 64 threads, and the filter may be longer than that.
#include <cuda_runtime.h>

__global__ void Fir(const float* taps, int count, const float* x, float* y) {
  extern __shared__ float w[];  // expect: stale-shared
  if (threadIdx.x < count) w[threadIdx.x] = taps[threadIdx.x];
  __syncthreads();
  float acc = 0;
  for (int k = 0; k < count; ++k) acc += w[k] * x[threadIdx.x + k];
  y[threadIdx.x] = acc;
}

void Run(const float* d_taps, int count, const float* d_x, float* d_y) { Fir<<<1, 64, count * sizeof(float)>>>(d_taps, count, d_x, d_y); }
