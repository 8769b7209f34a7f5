// With --secrets all, a tile of a tenant's activations must not stay; a tile of constants may.
// args: --secrets all
#include <cuda_runtime.h>

__global__ void Window(const float* x, float* y) {
  __shared__ float taps[4];
  __shared__ float tile[128];  // expect: residue-shared
  if (threadIdx.x < 4) taps[threadIdx.x] = 0.25f;
  tile[threadIdx.x] = x[threadIdx.x];
  __syncthreads();
  float acc = 0;
  for (int k = 0; k < 4; ++k) acc += taps[k] * tile[(threadIdx.x + k) & 127];
  y[threadIdx.x] = acc;
}

void Run(const float* d_x, float* d_y) { Window<<<1, 128>>>(d_x, d_y); }
