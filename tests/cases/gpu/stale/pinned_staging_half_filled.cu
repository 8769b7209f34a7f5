// Bytes of pinned memory that nothing wrote are still unwritten once they are copied to the device.
#include <cuda_runtime.h>

__global__ void twice(const float *in, float *out) { out[threadIdx.x] = 2 * in[threadIdx.x]; }

void half(const float *host, float *d_out) {
  float *staging, *d;
  cudaMallocHost(&staging, 64 * sizeof(float));
  cudaMalloc(&d, 64 * sizeof(float)); // expect: stale-buffer
  for (int i = 0; i < 32; i++) staging[i] = host[i];
  cudaMemcpy(d, staging, 64 * sizeof(float), cudaMemcpyHostToDevice);
  twice<<<1, 64>>>(d, d_out);
  cudaFree(d);
  cudaFreeHost(staging);
}

void whole(const float *host, float *d_out) {
  float *staging, *d;
  cudaMallocHost(&staging, 64 * sizeof(float));
  cudaMalloc(&d, 64 * sizeof(float));
  for (int i = 0; i < 64; i++) staging[i] = host[i];
  cudaMemcpy(d, staging, 64 * sizeof(float), cudaMemcpyHostToDevice);
  twice<<<1, 64>>>(d, d_out);
  cudaFree(d);
  cudaFreeHost(staging);
}
