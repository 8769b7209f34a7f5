// A tile is partly written at the edge, and the mirrored guard reads only those cells.
#include <cuda_runtime.h>

__global__ void Transpose(const float* in, float* out, int w, int h) {
  __shared__ float tile[32][33];
  int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 32 + threadIdx.y;
  if (x < w && y < h) tile[threadIdx.y][threadIdx.x] = in[y * w + x];
  __syncthreads();
  x = blockIdx.y * 32 + threadIdx.x;
  y = blockIdx.x * 32 + threadIdx.y;
  if (x < h && y < w) out[y * h + x] = tile[threadIdx.x][threadIdx.y];
}

void Run(const float* d_in, float* d_out, int w, int h) { Transpose<<<dim3((w + 31) / 32, (h + 31) / 32), dim3(32, 32)>>>(d_in, d_out, w, h); }
