// Pinned memory is filled with std::copy and wiped with std::fill after a synchronous upload.
#include <algorithm>
#include <cstdint>
#include <cuda_runtime.h>

void upload_schedule(const uint32_t *round_keys, size_t words, uint32_t *d_schedule) {
  uint32_t *stage = nullptr;
  if (cudaMallocHost(&stage, words * sizeof(uint32_t)) != cudaSuccess) return;
  std::copy(round_keys, round_keys + words, stage);
  cudaMemcpy(d_schedule, stage, words * sizeof(uint32_t), cudaMemcpyHostToDevice);
  std::fill(stage, stage + words, 0u);
  cudaFreeHost(stage);
}
