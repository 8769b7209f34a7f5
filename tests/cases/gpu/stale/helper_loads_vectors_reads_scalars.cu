// A device function fills the tile with float4 stores, and the kernel reads it as floats.
#include <cuda_runtime.h>

__device__ void Load(float* dst, const float* src, int floats) {
  for (int v = threadIdx.x; v < floats / 4; v += blockDim.x) reinterpret_cast<float4*>(dst)[v] = reinterpret_cast<const float4*>(src)[v];
  __syncthreads();
}

__global__ void Pool(const float* in, float* out) {
  __shared__ __align__(16) float tile[512];
  Load(tile, in + blockIdx.x * 512, 512);
  float m = tile[threadIdx.x * 8];
  for (int k = 1; k < 8; ++k) m = fmaxf(m, tile[threadIdx.x * 8 + k]);
  out[blockIdx.x * 64 + threadIdx.x] = m;
}

void Run(const float* d_in, float* d_out, int blocks) { Pool<<<blocks, 64>>>(d_in, d_out); }
