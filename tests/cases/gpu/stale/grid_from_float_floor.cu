// The grid is computed in floating point, and one axis is cut off instead of rounded up.
#include <cuda_runtime.h>
#include <cmath>

__global__ void Fill(float *out, int rows, int columns) {
  int column = blockIdx.x * 16 + threadIdx.x, row = blockIdx.y * 16 + threadIdx.y;
  if (row < rows && column < columns) out[row * columns + column] = row;
}

void Run(float *host, int rows, int columns) {
  float *d_out;
  cudaMalloc(&d_out, sizeof(float) * rows * columns);  // expect: stale-buffer
  Fill<<<dim3(ceil(columns / 16.0), ((float)rows / 16)), dim3(16, 16)>>>(d_out, rows, columns);
  cudaMemcpy(host, d_out, sizeof(float) * rows * columns, cudaMemcpyDeviceToHost);
  cudaFree(d_out);
}
