// Two halves are uploaded, which leaves out the last of an odd count. Only a count of 1 makes the kernel read that one.
#include <cuda_runtime.h>

__global__ void Stretch(const float *in, float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[i / 2];
}

void Run(const float *left, const float *right, float *d_out, int n) {
  float *d_in;
  cudaMalloc(&d_in, n * sizeof(float));  // expect: stale-buffer
  cudaMemcpy(d_in, left, n / 2 * sizeof(float), cudaMemcpyHostToDevice);
  cudaMemcpy(d_in + n / 2, right, n / 2 * sizeof(float), cudaMemcpyHostToDevice);
  Stretch<<<(n + 15) / 16, 16>>>(d_in, d_out, n);
  cudaFree(d_in);
}
