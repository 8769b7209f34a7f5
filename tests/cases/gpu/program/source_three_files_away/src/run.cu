#include <cuda_runtime.h>

#include "parts.h"

__global__ void clamp(unsigned char* b) { b[threadIdx.x] &= 248; }

void run_on_gpu(const Material& material) {
  unsigned char* d_bytes;
  int* d_version;
  cudaMalloc(&d_bytes, sizeof material.bytes);  // expect: residue-buffer
  cudaMalloc(&d_version, sizeof(int));
  cudaMemcpy(d_bytes, material.bytes, sizeof material.bytes, cudaMemcpyHostToDevice);
  cudaMemcpy(d_version, &material.version, sizeof(int), cudaMemcpyHostToDevice);
  clamp<<<1, 1>>>(d_bytes);
  cudaFree(d_version);
  cudaFree(d_bytes);
}
