// The atomics of ATen/cuda/Atomic.cuh. Each adds bit patterns: the value is wrong, but the access and the flow of data
// are right. Extensions that do not include it often define these names.
#pragma once
#include "gpu.h"

#ifdef __CUDACC__
namespace seep {
template <class T> __device__ T update_atomically(T *cell, T value) {
  using Wide = std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>;
  using Bits = std::conditional_t<sizeof(T) == 1, uint8_t, std::conditional_t<sizeof(T) == 2, uint16_t, Wide>>;
  return __builtin_bit_cast(T, __atomic_fetch_add((Bits *)cell, __builtin_bit_cast(Bits, value), __ATOMIC_RELAXED));
}
template <class T> __device__ c10::complex<T> update_atomically(c10::complex<T> *cell, c10::complex<T> value) {
  return {update_atomically(&cell->real_, value.real_), update_atomically(&cell->imag_, value.imag_)};
}
} // namespace seep

// clang-format off
#define SEEP_ATOMIC(name) \
  template <class T> __device__ T name(T *cell, std::decay_t<T> value) { return seep::update_atomically(cell, value); }
#define SEEP_ATOMIC_ADD(T) inline __device__ T atomicAdd(T *cell, T value) { return gpuAtomicAdd(cell, value); }
SEEP_ATOMIC(gpuAtomicAdd) SEEP_ATOMIC(gpuAtomicAddNoReturn) SEEP_ATOMIC(gpuAtomicMul)
SEEP_ATOMIC(gpuAtomicMax) SEEP_ATOMIC(gpuAtomicMin)
SEEP_ATOMIC_ADD(c10::Half) SEEP_ATOMIC_ADD(c10::BFloat16) SEEP_ATOMIC_ADD(bool) SEEP_ATOMIC_ADD(uint8_t)
SEEP_ATOMIC_ADD(int8_t) SEEP_ATOMIC_ADD(int16_t) SEEP_ATOMIC_ADD(int64_t)
// clang-format on

namespace at::native {
template <class T, class Index> __device__ void fastAtomicAdd(T *tensor, Index index, Index, T value, bool) {
  gpuAtomicAdd(tensor + index, value);
}
} // namespace at::native
#endif
