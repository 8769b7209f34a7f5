// The buffer has room for n + 1 samples, n are uploaded, and the kernel reads the last too.
#include <cuda_runtime.h>

__global__ void Difference(const float* x, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = x[i + 1] - x[i];
}

void Derivative(const float* samples, float* d_out, int n) {
  float* x;
  cudaMalloc(&x, (n + 1) * sizeof(float));  // expect: stale-buffer
  cudaMemcpy(x, samples, n * sizeof(float), cudaMemcpyHostToDevice);
  Difference<<<(n + 127) / 128, 128>>>(x, d_out, n);
  cudaFree(x);
}
