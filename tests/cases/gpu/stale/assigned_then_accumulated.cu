// Each thread assigns its output before it adds to it.
#include <cuda_runtime.h>

__global__ void MatVec(const float* a, const float* x, float* y, int rows, int cols) {
  int r = blockIdx.x * blockDim.x + threadIdx.x;
  if (r >= rows) return;
  y[r] = 0;
  for (int c = 0; c < cols; ++c) y[r] += a[r * cols + c] * x[c];
}

void Multiply(const float* d_a, const float* d_x, float* host, int rows, int cols) {
  float* y;
  cudaMalloc(&y, rows * sizeof(float));
  MatVec<<<(rows - 1) / 64 + 1, 64>>>(d_a, d_x, y, rows, cols);
  cudaMemcpy(host, y, rows * sizeof(float), cudaMemcpyDeviceToHost);
  cudaFree(y);
}
