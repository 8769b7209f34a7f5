// A kernel on one stream may read before another stream has filled its input, unless an event orders them.
#include <cuda_runtime.h>

__global__ void twice(const float *in, float *out) { out[threadIdx.x] = 2 * in[threadIdx.x]; }

void unordered(const float *host, float *d_out) {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  float *d;
  cudaMalloc(&d, 256); // expect: stale-buffer
  cudaMemcpyAsync(d, host, 256, cudaMemcpyHostToDevice, stream);
  twice<<<1, 64>>>(d, d_out);
  cudaFree(d);
}

void ordered(const float *host, float *d_out) {
  cudaStream_t stream;
  cudaEvent_t uploaded;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  cudaEventCreate(&uploaded);
  float *d;
  cudaMalloc(&d, 256);
  cudaMemcpyAsync(d, host, 256, cudaMemcpyHostToDevice, stream);
  cudaEventRecord(uploaded, stream);
  cudaStreamWaitEvent(0, uploaded, 0);
  twice<<<1, 64>>>(d, d_out);
  cudaFree(d);
}
