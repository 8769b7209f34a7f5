// The last tile of bodies is partly loaded, and the inner loop always reads all of it.
#include <cuda_runtime.h>

__global__ void Potential(const float4* bodies, int n, float* out) {
  __shared__ float4 tile[128];  // expect: stale-shared
  float acc = 0;
  for (int base = 0; base < n; base += 128) {
    if (base + threadIdx.x < n) tile[threadIdx.x] = bodies[base + threadIdx.x];
    __syncthreads();
    for (int j = 0; j < 128; ++j) acc += tile[j].w / (1 + fabsf(tile[j].x - threadIdx.x));
    __syncthreads();
  }
  out[threadIdx.x] = acc;
}

void Run(const float4* d_bodies, int n, float* d_out) { Potential<<<1, 128>>>(d_bodies, n, d_out); }
