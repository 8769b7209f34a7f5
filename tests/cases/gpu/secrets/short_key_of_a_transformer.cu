// `sk` is the key vector of attention here, though no function near it says so.
#include <cuda_runtime.h>

__global__ void turn(float *sq, float *sk, float angle) {
  sq[threadIdx.x] *= angle;
  sk[threadIdx.x] *= angle;
}

void step(const float *query, const float *sk, float rope_angle, float *result) {
  float *d_sq, *d_sk;
  cudaMalloc(&d_sq, 256);
  cudaMalloc(&d_sk, 256);
  cudaMemcpy(d_sq, query, 256, cudaMemcpyHostToDevice);
  cudaMemcpy(d_sk, sk, 256, cudaMemcpyHostToDevice);
  turn<<<1, 64>>>(d_sq, d_sk, rope_angle);
  cudaMemcpy(result, d_sq, 256, cudaMemcpyDeviceToHost);
  cudaFree(d_sq);
  cudaFree(d_sk);
}
