// The functions of at:: and torch::, which are the same here.
#pragma once
#include "tensor.h"

namespace at {
inline Tensor empty(IntArrayRef size, TensorOptions options = {}, seep::Format = {}) noexcept {
  return Tensor(__seep_tensor_empty(size.data(), nullptr, size.size(), (int)options.element, (int)options.place));
}
inline Tensor empty(IntArrayRef size, optional<ScalarType> type, optional<Layout>, optional<Device> device,
                    optional<bool>, seep::Format) noexcept {
  return empty(size, TensorOptions().dtype(type).device(device));
}
inline Tensor empty_symint(SymIntArrayRef size, TensorOptions options = {}, seep::Format = {}) noexcept {
  return empty(size, options);
}
inline Tensor empty_strided(IntArrayRef size, IntArrayRef stride, TensorOptions options = {}) noexcept {
  return Tensor(__seep_tensor_empty(size.data(), stride.data(), size.size(), (int)options.element, (int)options.place));
}
inline Tensor empty_like(const Tensor &self, TensorOptions options = {}, seep::Format format = {}) noexcept {
  if (options.is_row_major || format.is_row_major) return self.new_empty(self.sizes(), options);
  return Tensor(__seep_tensor_empty_like(self.handle, self.dtype_or(options), self.device_or(options)));
}
namespace detail {
inline TensorBase empty_cuda(IntArrayRef size, ScalarType type, optional<Device>, seep::Format) noexcept {
  return empty(size, {type, kCUDA});
}
inline TensorBase empty_cuda(IntArrayRef size, const TensorOptions &options) noexcept {
  return empty(size, options.device(kCUDA));
}
} // namespace detail

// A function that makes a tensor and sets all its elements, and the one that takes the shape from another.
#define SEEP_FACTORY(name, effect, ...)                                                                                \
  inline Tensor name(IntArrayRef size, ##__VA_ARGS__, TensorOptions options = {}) noexcept {                           \
    return Tensor(effect(empty(size, options).handle));                                                                \
  }                                                                                                                    \
  inline Tensor name##_like(const Tensor &self, ##__VA_ARGS__, TensorOptions options = {},                             \
                            seep::Format format = {}) noexcept {                                                       \
    return Tensor(effect(empty_like(self, options, format).handle));                                                   \
  }
SEEP_FACTORY(zeros, __seep_tensor_zero)
SEEP_FACTORY(ones, __seep_tensor_fill)
SEEP_FACTORY(full, __seep_tensor_fill, const Scalar &)
SEEP_FACTORY(rand, __seep_tensor_write)
SEEP_FACTORY(randn, __seep_tensor_write)

inline Tensor scalar_tensor(const Scalar &, TensorOptions options = {}) noexcept { return ones({}, options); }
inline Tensor eye(int64_t n, TensorOptions options = {}) noexcept { return rand({n, n}, options); }
inline Tensor linspace(const Scalar &, const Scalar &, int64_t steps, TensorOptions options = {}) noexcept {
  return rand(steps, options);
}
inline Tensor randperm(int64_t n, TensorOptions options = kLong) noexcept { return rand(n, options); }
inline Tensor randint(int64_t, IntArrayRef size, TensorOptions options = kLong) noexcept { return rand(size, options); }
inline Tensor randint(int64_t, int64_t, IntArrayRef size, TensorOptions options = kLong) noexcept {
  return rand(size, options);
}
Tensor arange(const Scalar &end, TensorOptions = {}) noexcept;
Tensor arange(const Scalar &start, const Scalar &end, TensorOptions = {}) noexcept;
Tensor arange(const Scalar &start, const Scalar &end, const Scalar &step, TensorOptions = {}) noexcept;
template <class Values> Tensor tensor(const Values &, TensorOptions = {}) noexcept;
template <class T> Tensor tensor(std::initializer_list<T>, TensorOptions = {}) noexcept;
Tensor tensor(std::initializer_list<Scalar>, TensorOptions = {}) noexcept;

inline Tensor from_blob(void *data, IntArrayRef size, IntArrayRef stride, TensorOptions options = {}) noexcept {
  return Tensor(
      __seep_tensor_from_blob(data, size.data(), stride.data(), size.size(), (int)options.element, (int)options.place));
}
inline Tensor from_blob(void *data, IntArrayRef size, TensorOptions options = {}) noexcept {
  return from_blob(data, size, IntArrayRef(), options);
}
// With a deleter the tensor owns the memory, which is kept in a global so that it does not count as lost.
template <class Deleter, class = std::enable_if_t<std::is_invocable_v<Deleter, void *>>>
Tensor from_blob(void *data, IntArrayRef size, IntArrayRef stride, Deleter, TensorOptions options = {},
                 optional<Device> = {}) noexcept {
  static void *volatile owned;
  owned = data;
  return from_blob(data, size, stride, options);
}
template <class Deleter, class = std::enable_if_t<std::is_invocable_v<Deleter, void *>>>
Tensor from_blob(void *data, IntArrayRef size, Deleter deleter, TensorOptions options = {}) noexcept {
  return from_blob(data, size, IntArrayRef(), deleter, options);
}

// clang-format off
// `at::name(x, ...)` is `x.name(...)`.
#define SEEP_LIST(...) __VA_ARGS__
#define SEEP_FORWARD(name, parameters, ...) \
  inline decltype(auto) name(const Tensor &self SEEP_LIST parameters) noexcept { return self.name(__VA_ARGS__); }
SEEP_FORWARD(numel, ()) SEEP_FORWARD(size, (, int64_t dim), dim) SEEP_FORWARD(stride, (, int64_t dim), dim)
SEEP_FORWARD(is_floating_point, ()) SEEP_FORWARD(is_complex, ()) SEEP_FORWARD(detach, ()) SEEP_FORWARD(alias, ())
SEEP_FORWARD(zero_, ()) SEEP_FORWARD(fill_, (, const Scalar &value), value) SEEP_FORWARD(t, ())
SEEP_FORWARD(clone, (, seep::Format format = {}), format) SEEP_FORWARD(reshape, (, IntArrayRef shape), shape)
SEEP_FORWARD(flatten, (, int64_t first = 0, int64_t last = -1), first, last)
SEEP_FORWARD(slice, (, int64_t dim = 0, optional<int64_t> start = {}, optional<int64_t> end = {}, int64_t step = 1),
             dim, start, end, step)
SEEP_FORWARD(narrow, (, int64_t dim, int64_t start, int64_t length), dim, start, length)
SEEP_FORWARD(select, (, int64_t dim, int64_t index), dim, index) SEEP_FORWARD(permute, (, IntArrayRef dims), dims)
SEEP_FORWARD(transpose, (, int64_t a, int64_t b), a, b)
SEEP_FORWARD(unsqueeze, (, int64_t dim), dim) SEEP_FORWARD(squeeze, (, int64_t dim = INT64_MAX), dim)
SEEP_FORWARD(chunk, (, int64_t chunks, int64_t dim = 0), chunks, dim)
SEEP_FORWARD(as_strided, (, IntArrayRef size, IntArrayRef stride, optional<int64_t> offset = {}), size, stride, offset)

#define SEEP_METHOD(Result, name, ...)
#define SEEP_FUNCTION(Result, name, ...) Result name(__VA_ARGS__) noexcept;
#include "operator_table.h"

#define SEEP_INFIX(op) \
  Tensor operator op(const Tensor &, const Tensor &) noexcept; \
  Tensor operator op(const Tensor &, const Scalar &) noexcept; \
  Tensor operator op(const Scalar &, const Tensor &) noexcept;
SEEP_INFIX(+) SEEP_INFIX(-) SEEP_INFIX(*) SEEP_INFIX(/) SEEP_INFIX(%) SEEP_INFIX(&) SEEP_INFIX(|) SEEP_INFIX(^)
SEEP_INFIX(==) SEEP_INFIX(!=) SEEP_INFIX(<) SEEP_INFIX(<=) SEEP_INFIX(>) SEEP_INFIX(>=)
// clang-format on

inline optional<Device> device_of(const Tensor &) noexcept { return Device(kCUDA, 0); }
inline optional<Device> device_of(const optional<Tensor> &) noexcept { return Device(kCUDA, 0); }
inline bool is_same_size(const Tensor &a, const Tensor &b) noexcept { return a.sizes() == b.sizes(); }

namespace native {
inline bool canUse32BitIndexMath(const TensorBase &tensor, int64_t limit = INT32_MAX) noexcept {
  return tensor.numel() < limit;
}
inline bool resize_output(const Tensor &out, IntArrayRef shape) noexcept { return out.resize_(shape), true; }
} // namespace native

// The checks of ATen/TensorUtils.h.
using CheckedFrom = const char *;
struct TensorArg {
  const Tensor &tensor;
  const char *name;
  int pos;
  TensorArg(const Tensor &tensor, const char *name, int pos) noexcept : tensor(tensor), name(name), pos(pos) {}
  const Tensor *operator->() const noexcept { return &tensor; }
  const Tensor &operator*() const noexcept { return tensor; }
};
// clang-format off
#define SEEP_ARGUMENT_CHECK(name, condition, ...) \
  inline void name(CheckedFrom, const TensorArg &a, ##__VA_ARGS__) noexcept { TORCH_CHECK(condition); }
#define SEEP_LIST_CHECK(name, check, ...) \
  inline void name(CheckedFrom from, ArrayRef<TensorArg> all) noexcept { \
    for (const TensorArg &each : all) check(from, ##__VA_ARGS__, each); \
  }
SEEP_ARGUMENT_CHECK(checkDefined, a->defined())
SEEP_ARGUMENT_CHECK(checkContiguous, a->is_contiguous())
SEEP_ARGUMENT_CHECK(checkDim, a->dim() == dim, int64_t dim)
SEEP_ARGUMENT_CHECK(checkDimRange, a->dim() >= from && a->dim() < to, int64_t from, int64_t to)
SEEP_ARGUMENT_CHECK(checkNumel, a->numel() == count, int64_t count)
SEEP_ARGUMENT_CHECK(checkSize, a->sizes() == sizes, IntArrayRef sizes)
SEEP_ARGUMENT_CHECK(checkSize, a->size(dim) == size, int64_t dim, int64_t size)
SEEP_ARGUMENT_CHECK(checkScalarType, a->scalar_type() == type, ScalarType type)
SEEP_ARGUMENT_CHECK(checkSameDim, a->dim() == b->dim(), const TensorArg &b)
SEEP_ARGUMENT_CHECK(checkSameSize, a->sizes() == b->sizes(), const TensorArg &b)
SEEP_ARGUMENT_CHECK(checkSameNumel, a->numel() == b->numel(), const TensorArg &b)
SEEP_ARGUMENT_CHECK(checkSameType, a->scalar_type() == b->scalar_type(), const TensorArg &b)
SEEP_ARGUMENT_CHECK(checkSameGPU, a->is_cuda() && b->is_cuda(), const TensorArg &b)
SEEP_LIST_CHECK(checkAllDefined, checkDefined) SEEP_LIST_CHECK(checkAllContiguous, checkContiguous)
SEEP_LIST_CHECK(checkAllSameGPU, checkSameGPU, all[0]) SEEP_LIST_CHECK(checkAllSameType, checkSameType, all[0])
SEEP_LIST_CHECK(checkAllSameSize, checkSameSize, all[0]) SEEP_LIST_CHECK(checkAllSameNumel, checkSameNumel, all[0])
// clang-format on
} // namespace at

namespace torch::nn::functional {
struct PadFuncOptions {
  PadFuncOptions(IntArrayRef) noexcept {}
  PadFuncOptions(std::initializer_list<int64_t>) noexcept {}
  template <class Mode> const PadFuncOptions &mode(const Mode &) const noexcept { return *this; }
  const PadFuncOptions &value(double) const noexcept { return *this; }
};
inline Tensor pad(const Tensor &input, const PadFuncOptions &) noexcept { return at::pad(input, {}); }
} // namespace torch::nn::functional

namespace torch::cuda {
inline bool is_available() noexcept { return true; }
size_t device_count() noexcept;
inline void synchronize(int64_t = -1) noexcept {}
} // namespace torch::cuda
