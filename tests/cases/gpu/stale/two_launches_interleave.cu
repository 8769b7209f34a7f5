// One launch writes the real parts and another the imaginary parts.
#include <cuda_runtime.h>

__global__ void Scatter(const float* src, float* dst, int n, int part) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) dst[2 * i + part] = src[i];
}

void Interleave(const float* d_re, const float* d_im, float* host, int n) {
  float* d;
  cudaMalloc(&d, 2 * n * sizeof(float));
  Scatter<<<(n + 127) / 128, 128>>>(d_re, d, n, 0);
  Scatter<<<(n + 127) / 128, 128>>>(d_im, d, n, 1);
  cudaMemcpy(host, d, 2 * n * sizeof(float), cudaMemcpyDeviceToHost);
  cudaFree(d);
}
