// Only one branch waits for the upload. That is enough if the other branch reads on the upload's own stream.
#include <cuda_runtime.h>

__global__ void twice(const float *in, float *out) { out[threadIdx.x] = 2 * in[threadIdx.x]; }

void sometimes_waits(const float *host, float *d_out, int mode) {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  float *d;
  cudaMalloc(&d, 256); // expect: stale-buffer
  cudaMemcpyAsync(d, host, 256, cudaMemcpyHostToDevice, stream);
  if (mode == 1) cudaDeviceSynchronize();
  twice<<<1, 64>>>(d, d_out);
  cudaFree(d);
}

void waits_when_needed(const float *host, float *d_out, int mode) {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  float *d;
  cudaMalloc(&d, 256);
  cudaMemcpyAsync(d, host, 256, cudaMemcpyHostToDevice, stream);
  if (mode == 1) cudaDeviceSynchronize();
  twice<<<1, 64, 0, mode == 1 ? 0 : stream>>>(d, d_out);
  cudaFree(d);
}
