// The grid is sized from a size_t, but the kernel takes the count as an unsigned int.
#include <cuda_runtime.h>

__global__ void Ones(float* out, unsigned n) {
  size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (i < n) out[i] = 1.f;
}

void Mask(float* host, size_t elements) {
  float* d;
  cudaMalloc(&d, elements * sizeof(float));  // expect: stale-buffer
  Ones<<<(elements + 1023) / 1024, 1024>>>(d, elements);
  cudaMemcpy(host, d, elements * sizeof(float), cudaMemcpyDeviceToHost);
  cudaFree(d);
}
