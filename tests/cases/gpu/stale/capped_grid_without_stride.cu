// The grid is capped at 1024 blocks, but the kernel has no loop.
#include <cuda_runtime.h>
#include <algorithm>

__global__ void Relu(const float* x, float* y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] = fmaxf(x[i], 0.f);
}

void Activate(const float* d_x, float* host, int n) {
  float* y;
  cudaMalloc(&y, n * sizeof(float));  // expect: stale-buffer
  Relu<<<std::min((n + 255) / 256, 1024), 256>>>(d_x, y, n);
  cudaMemcpy(host, y, n * sizeof(float), cudaMemcpyDeviceToHost);
  cudaFree(y);
}
