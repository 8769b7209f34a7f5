// The grid-stride loop of ATen/cuda/detail/KernelUtils.h. Extensions that do not include it often define these names.
#pragma once
#include "gpu.h"

namespace at::cuda::detail {
constexpr int CUDA_NUM_THREADS = 1024;
inline int GET_BLOCKS(int64_t count, int64_t threads = CUDA_NUM_THREADS) noexcept {
  TORCH_CHECK(count > 0 && (count - 1) / threads < INT32_MAX);
  return (count - 1) / threads + 1;
}
} // namespace at::cuda::detail

// The loop counts in 64 bits, whatever the type of the index that its body sees.
#define CUDA_KERNEL_LOOP_TYPE(index, count, Index)                                                                     \
  int64_t seep_position = (int64_t)blockIdx.x * blockDim.x + threadIdx.x;                                              \
  for (Index index = seep_position; seep_position < (count); index = seep_position += blockDim.x * gridDim.x)
#define CUDA_KERNEL_LOOP(index, count) CUDA_KERNEL_LOOP_TYPE(index, count, int)
