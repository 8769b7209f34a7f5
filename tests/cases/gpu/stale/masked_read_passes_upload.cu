// The upload leaves out the tail. A mask that repeats cannot keep the kernel from reading it; a flag for each element can.
#include <cuda_runtime.h>

__global__ void by_channel(const int *is_on, const float *in, float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n && is_on[i % 8]) out[i] = in[i];
}

__global__ void by_element(const int *is_valid, const float *in, float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n && is_valid[i]) out[i] = in[i];
}

void channels(const float *host, const int *d_is_on, float *d_out, int n) {
  float *d;
  cudaMalloc(&d, n * sizeof(float)); // expect: stale-buffer
  cudaMemcpy(d, host, n / 4 * 4 * sizeof(float), cudaMemcpyHostToDevice);
  by_channel<<<(n + 127) / 128, 128>>>(d_is_on, d, d_out, n);
  cudaFree(d);
}

void elements(const float *host, const int *d_is_valid, float *d_out, int n) {
  float *d;
  cudaMalloc(&d, n * sizeof(float));
  cudaMemcpy(d, host, n / 4 * 4 * sizeof(float), cudaMemcpyHostToDevice);
  by_element<<<(n + 127) / 128, 128>>>(d_is_valid, d, d_out, n);
  cudaFree(d);
}
