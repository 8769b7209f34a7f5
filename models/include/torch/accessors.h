// Indexing by sizes and strides. A packed accessor carries them along, to be a kernel's argument.
#pragma once
#include "containers.h"

namespace at {
template <class T> struct DefaultPtrTraits {
  typedef T *PtrType;
};
template <class T> struct RestrictPtrTraits {
  typedef T *__restrict__ PtrType;
};

template <class T, size_t N, template <class> class PtrTraits = DefaultPtrTraits, class Index = int64_t>
class TensorAccessor {
  T *first;
  const Index *lengths, *steps;

public:
  typedef typename PtrTraits<T>::PtrType PtrType;
  C10_HOST_DEVICE TensorAccessor(T *data, const Index *sizes, const Index *strides) noexcept
      : first(data), lengths(sizes), steps(strides) {}
  C10_HOST_DEVICE T *data() const noexcept { return first; }
  C10_HOST_DEVICE Index size(Index dim) const noexcept { return lengths[dim]; }
  C10_HOST_DEVICE Index stride(Index dim) const noexcept { return steps[dim]; }
  IntArrayRef sizes() const noexcept { return {lengths, N}; }
  IntArrayRef strides() const noexcept { return {steps, N}; }
  C10_HOST_DEVICE decltype(auto) operator[](Index index) const noexcept {
    if constexpr (N == 1)
      return first[steps[0] * index];
    else
      return TensorAccessor<T, N - 1, PtrTraits, Index>(first + steps[0] * index, lengths + 1, steps + 1);
  }
};

template <class T, size_t N, template <class> class PtrTraits = DefaultPtrTraits, class Index = int64_t>
class GenericPackedTensorAccessor {
  T *first;
  Index lengths[N], steps[N];

public:
  typedef typename PtrTraits<T>::PtrType PtrType;
  template <class Source> GenericPackedTensorAccessor(T *data, const Source *sizes, const Source *strides) noexcept
      : first(data) {
    for (size_t dim = 0; dim < N; dim++) {
      lengths[dim] = sizes[dim];
      steps[dim] = strides[dim];
    }
  }
  explicit GenericPackedTensorAccessor(seep::Handle tensor) noexcept {
    TORCH_CHECK(__seep_tensor_dim(tensor) == N);
    first = (T *)__seep_tensor_data(tensor, sizeof(T));
    for (size_t dim = 0; dim < N; dim++) {
      lengths[dim] = __seep_tensor_size(tensor, dim);
      steps[dim] = __seep_tensor_stride(tensor, dim);
    }
  }
  C10_HOST_DEVICE T *data() const noexcept { return first; }
  C10_HOST_DEVICE Index size(Index dim) const noexcept { return lengths[dim]; }
  C10_HOST_DEVICE Index stride(Index dim) const noexcept { return steps[dim]; }
  C10_HOST_DEVICE decltype(auto) operator[](Index index) const noexcept {
    if constexpr (N == 1)
      return first[steps[0] * index];
    else
      return TensorAccessor<T, N - 1, PtrTraits, Index>(first + steps[0] * index, lengths + 1, steps + 1);
  }
};

template <class T, size_t N, template <class> class PtrTraits = DefaultPtrTraits, class Index = int64_t>
using PackedTensorAccessor = GenericPackedTensorAccessor<T, N, PtrTraits, Index>;
template <class T, size_t N, template <class> class PtrTraits = DefaultPtrTraits>
using PackedTensorAccessor32 = GenericPackedTensorAccessor<T, N, PtrTraits, int32_t>;
template <class T, size_t N, template <class> class PtrTraits = DefaultPtrTraits>
using PackedTensorAccessor64 = GenericPackedTensorAccessor<T, N, PtrTraits, int64_t>;
} // namespace at
