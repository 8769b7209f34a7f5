// A count that the program checks, and allows to be zero, leaves the result unwritten. An unchecked one is trusted.
#include <cuda_runtime.h>

__global__ void step(float *out, int round) { out[threadIdx.x] = round; }

void checked(float *host, int rounds) {
  if (rounds < 0 || rounds > 10) return;
  float *d;
  cudaMalloc(&d, 256); // expect: stale-buffer
  for (int round = 0; round < rounds; round++) step<<<1, 64>>>(d, round);
  cudaMemcpy(host, d, 256, cudaMemcpyDeviceToHost);
  cudaFree(d);
}

void unchecked(float *host, int rounds) {
  float *d;
  cudaMalloc(&d, 256);
  for (int round = 0; round < rounds; round++) step<<<1, 64>>>(d, round);
  cudaMemcpy(host, d, 256, cudaMemcpyDeviceToHost);
  cudaFree(d);
}
