// The wipe kernel's grid is n / 256, so up to 255 words at the end get no thread.
#include <cstdint>
#include <cuda_runtime.h>

__global__ void clear_words(uint32_t *p, size_t n) {
  size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (i < n) p[i] = 0;
}

void stage_secret(const uint32_t *secret, size_t n, uint32_t *d_destination) {
  uint32_t *d_stage = nullptr;
  cudaMalloc(&d_stage, n * sizeof(uint32_t));  // expect: residue-buffer
  cudaMemcpy(d_stage, secret, n * sizeof(uint32_t), cudaMemcpyHostToDevice);
  cudaMemcpy(d_destination, d_stage, n * sizeof(uint32_t), cudaMemcpyDeviceToDevice);
  clear_words<<<n / 256, 256>>>(d_stage, n);
  cudaFree(d_stage);
}
