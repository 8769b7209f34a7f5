// The tensor. Methods that allocate, fill, ask for a shape or make a view are written in the primitives of
// seep_tensor_core.h; those of operator_table.h are only declared.
#pragma once
#include "accessors.h"
#include "storage.h"

#include <tuple>

namespace at {
class Tensor;
using TensorList = ArrayRef<Tensor>;
using ITensorListRef = TensorList;
using TensorPair = std::tuple<Tensor, Tensor>;
using TensorTriple = std::tuple<Tensor, Tensor, Tensor>;

namespace indexing {
constexpr nullopt_t None = nullopt;
constexpr struct EllipsisIndexType {
} Ellipsis;
struct Slice {
  int64_t first, end, step;
  Slice(optional<int64_t> start = {}, optional<int64_t> stop = {}, optional<int64_t> stride = {}) noexcept
      : first(start.value_or(0)), end(stop.value_or(INT64_MAX)), step(stride.value_or(1)) {}
};
struct TensorIndex {
  enum { NewAxis, Rest, Position, Range, Data } kind = Data;
  int64_t first = 0, end = 0, step = 0;
  TensorIndex(nullopt_t) noexcept : kind(NewAxis) {}
  TensorIndex(EllipsisIndexType) noexcept : kind(Rest) {}
  TensorIndex(const char *) noexcept : kind(Rest) {}
  TensorIndex(int position) noexcept : kind(Position), first(position) {}
  TensorIndex(Slice range) noexcept : kind(Range), first(range.first), end(range.end), step(range.step) {}
  template <class T> TensorIndex(const T &index) noexcept {
    if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) kind = Position, first = index;
  }
  seep::Handle apply(seep::Handle tensor, int64_t dim) const noexcept {
    if (kind == NewAxis) return __seep_tensor_unsqueeze(tensor, dim);
    return kind == Range ? __seep_tensor_slice(tensor, dim, first, end, step) : __seep_tensor_select(tensor, dim, first);
  }
};

inline bool gives_view(ArrayRef<TensorIndex> indices) noexcept {
  for (const TensorIndex &index : indices)
    if (index.kind == TensorIndex::Data) return false;
  return true;
}

// What follows an ellipsis counts from the last dimension.
inline seep::Handle view_of(seep::Handle tensor, ArrayRef<TensorIndex> indices) noexcept {
  size_t rest = 0;
  for (int64_t dim = 0; rest < indices.size() && indices[rest].kind != TensorIndex::Rest; rest++) {
    tensor = indices[rest].apply(tensor, dim);
    dim += indices[rest].kind != TensorIndex::Position;
  }
  int64_t dim = -1;
  for (size_t i = indices.size(); i > rest + 1; i--) {
    tensor = indices[i - 1].apply(tensor, dim);
    dim -= indices[i - 1].kind != TensorIndex::Position;
  }
  return tensor;
}
} // namespace indexing

class TensorBase {
public:
  seep::Handle handle = nullptr;

  // Stands for any method that the model lacks; see unknown.h.
  template <class... More>
  $0 $(seep::Argument = {}, seep::Argument = {}, seep::Argument = {}, const More &...) const noexcept;

  bool defined() const noexcept { return handle; }
  void reset() noexcept { handle = nullptr; }
  bool is_same(const TensorBase &other) const noexcept { return handle == other.handle; }

  int64_t dim() const noexcept { return __seep_tensor_dim(handle); }
  int64_t ndimension() const noexcept { return __seep_tensor_dim(handle); }
  int64_t numel() const noexcept { return __seep_tensor_numel(handle); }
  int64_t size(int64_t dim) const noexcept { return __seep_tensor_size(handle, dim); }
  int64_t stride(int64_t dim) const noexcept { return __seep_tensor_stride(handle, dim); }
  IntArrayRef sizes() const noexcept { return {__seep_tensor_sizes(handle), (size_t)__seep_tensor_dim(handle)}; }
  IntArrayRef strides() const noexcept { return {__seep_tensor_strides(handle), (size_t)__seep_tensor_dim(handle)}; }
  int64_t storage_offset() const noexcept { return __seep_tensor_storage_offset(handle); }
  SymInt sym_numel() const noexcept { return numel(); }
  SymInt sym_size(int64_t dim) const noexcept { return size(dim); }
  SymInt sym_stride(int64_t dim) const noexcept { return stride(dim); }
  SymIntArrayRef sym_sizes() const noexcept { return sizes(); }
  SymIntArrayRef sym_strides() const noexcept { return strides(); }
  bool is_contiguous() const noexcept { return __seep_tensor_is_contiguous(handle); }
  bool is_contiguous(MemoryFormat format) const noexcept {
    return format == MemoryFormat::Contiguous ? is_contiguous() : is_non_overlapping_and_dense();
  }

  ScalarType scalar_type() const noexcept { return (ScalarType)__seep_tensor_dtype(handle); }
  caffe2::TypeMeta dtype() const noexcept { return {(ScalarType)__seep_tensor_dtype(handle)}; }
  int64_t element_size() const noexcept { return __seep_dtype_size(__seep_tensor_dtype(handle)); }
  size_t itemsize() const noexcept { return element_size(); }
  size_t nbytes() const noexcept { return numel() * element_size(); }
  bool is_floating_point() const noexcept { return isFloatingType(scalar_type()); }
  bool is_complex() const noexcept { return isComplexType(scalar_type()); }

  Device device() const noexcept { return {(DeviceType)__seep_tensor_device(handle), 0}; }
  DeviceIndex get_device() const noexcept { return is_cpu() ? -1 : 0; }
  bool is_cuda() const noexcept { return __seep_tensor_device(handle) == (int)kCUDA; }
  bool is_cpu() const noexcept { return __seep_tensor_device(handle) == (int)kCPU; }
  bool is_meta() const noexcept { return __seep_tensor_device(handle) == (int)kMeta; }
  bool is_hip() const noexcept { return false; }
  bool is_xpu() const noexcept { return false; }
  bool is_privateuseone() const noexcept { return false; }
  bool is_mps() const noexcept { return false; }
  bool is_sparse() const noexcept { return false; }
  Layout layout() const noexcept { return kStrided; }
  TensorOptions options() const noexcept {
    return {(ScalarType)__seep_tensor_dtype(handle), (DeviceType)__seep_tensor_device(handle)};
  }

  bool is_non_overlapping_and_dense() const noexcept;
  bool is_quantized() const noexcept;
  bool is_nested() const noexcept;
  bool is_leaf() const noexcept;
  bool is_view() const noexcept;
  bool is_conj() const noexcept;
  bool is_inference() const noexcept;
  bool is_alias_of(const TensorBase &) const noexcept;
  bool has_storage() const noexcept { return handle; }
  bool requires_grad() const noexcept;
  MemoryFormat suggest_memory_format(bool = false) const noexcept { return MemoryFormat::Contiguous; }
  std::string toString() const { return {}; }

  void *data_ptr() const noexcept { return __seep_tensor_data(handle, 0); }
  void *mutable_data_ptr() const noexcept { return __seep_tensor_data(handle, 0); }
  const void *const_data_ptr() const noexcept { return __seep_tensor_data(handle, 0); }
  template <class T> T *data_ptr() const noexcept { return (T *)__seep_tensor_data(handle, sizeof(T)); }
  template <class T> T *mutable_data_ptr() const noexcept { return (T *)__seep_tensor_data(handle, sizeof(T)); }
  template <class T> const T *const_data_ptr() const noexcept { return (T *)__seep_tensor_data(handle, sizeof(T)); }
  Storage storage() const noexcept { return __seep_tensor_forget(handle), Storage(); }

  template <class T, size_t N> TensorAccessor<T, N> accessor() const noexcept {
    TORCH_CHECK(__seep_tensor_dim(handle) == N);
    return {data_ptr<T>(), __seep_tensor_sizes(handle), __seep_tensor_strides(handle)};
  }
#define SEEP_PACKED(name, Index, ...)                                                                                  \
  template <class T, size_t N, template <class> class PtrTraits = DefaultPtrTraits, ##__VA_ARGS__>                     \
  GenericPackedTensorAccessor<T, N, PtrTraits, Index> name() const noexcept {                                          \
    return GenericPackedTensorAccessor<T, N, PtrTraits, Index>(handle);                                                \
  }
  SEEP_PACKED(generic_packed_accessor, Index, class Index = int64_t)
  SEEP_PACKED(packed_accessor, Index, class Index = int64_t)
  SEEP_PACKED(packed_accessor64, int64_t)
  template <class T, size_t N, template <class> class PtrTraits = DefaultPtrTraits>
  PackedTensorAccessor32<T, N, PtrTraits> packed_accessor32() const noexcept {
    TORCH_CHECK(__seep_tensor_numel(handle) <= INT32_MAX);
    return PackedTensorAccessor32<T, N, PtrTraits>(handle);
  }
};

class Tensor : public TensorBase {
  Tensor &self() const noexcept { return const_cast<Tensor &>(*this); }

public:
  Tensor() = default;
  Tensor(const Tensor &) = default;
  Tensor(const TensorBase &base) noexcept : TensorBase(base) {}
  explicit Tensor(seep::Handle made) noexcept : TensorBase{made} {}
  Tensor &operator=(const Tensor &) & = default;
  // Assigning to a temporary, as in `x[0] = y`, sets its elements.
  Tensor &operator=(const Tensor &other) && noexcept { return copy_(other); }
  Tensor &operator=(const Scalar &value) && noexcept { return fill_(value); }

  DeprecatedTypeProperties type() const noexcept { return {options()}; }
  template <class T> T *data() const noexcept { return (T *)__seep_tensor_data(handle, sizeof(T)); }
  Scalar item() const noexcept;
  template <class T> T item() const noexcept;

  // The type and device that some options name, or else this tensor's.
  int dtype_or(TensorOptions given) const noexcept {
    return given.names_dtype ? (int)given.element : __seep_tensor_dtype(handle);
  }
  int device_or(TensorOptions given) const noexcept {
    return given.names_device ? (int)given.place : __seep_tensor_device(handle);
  }

  Tensor new_empty(IntArrayRef size, TensorOptions given = {}) const noexcept {
    return Tensor(__seep_tensor_empty(size.data(), nullptr, size.size(), dtype_or(given), device_or(given)));
  }
  Tensor new_empty_symint(SymIntArrayRef size, TensorOptions given = {}) const noexcept {
    return new_empty(size, given);
  }
  Tensor new_empty_strided(IntArrayRef size, IntArrayRef stride, TensorOptions given = {}) const noexcept {
    return Tensor(__seep_tensor_empty(size.data(), stride.data(), size.size(), dtype_or(given), device_or(given)));
  }
  Tensor new_zeros(IntArrayRef size, TensorOptions given = {}) const noexcept { return new_empty(size, given).zero_(); }
  Tensor new_ones(IntArrayRef size, TensorOptions given = {}) const noexcept { return new_empty(size, given).fill_(1); }
  Tensor new_full(IntArrayRef size, const Scalar &, TensorOptions given = {}) const noexcept {
    return new_ones(size, given);
  }

  Tensor &zero_() const noexcept { return __seep_tensor_zero(handle), self(); }
  Tensor &fill_(const Scalar &) const noexcept { return __seep_tensor_fill(handle), self(); }
  Tensor &fill_(const Tensor &value) const noexcept {
    return __seep_tensor_read(value.handle), __seep_tensor_write(handle), self();
  }
  Tensor &copy_(const Tensor &source, bool = false) const noexcept {
    return __seep_tensor_copy(handle, source.handle), self();
  }
  const Tensor &resize_(IntArrayRef size, seep::Format = {}) const noexcept {
    return __seep_tensor_resize(handle, size.data(), size.size()), *this;
  }
  const Tensor &resize_as_(const Tensor &other, seep::Format = {}) const noexcept { return resize_(other.sizes()); }

  Tensor clone(seep::Format format = {}) const noexcept {
    seep::Handle like = __seep_tensor_empty_like(handle, __seep_tensor_dtype(handle), __seep_tensor_device(handle));
    return Tensor(__seep_tensor_copy(format.is_row_major ? new_empty(sizes()).handle : like, handle));
  }
  Tensor contiguous(MemoryFormat = MemoryFormat::Contiguous) const noexcept {
    return Tensor(__seep_tensor_contiguous(handle));
  }
  MaybeOwned<Tensor> expect_contiguous() const noexcept { return {contiguous()}; }
  Tensor to(TensorOptions given = {}, bool = false, bool copy = false, seep::Format = {}) const noexcept {
    Tensor converted(__seep_tensor_to(handle, dtype_or(given), device_or(given)));
    return copy ? converted.clone() : converted;
  }
  Tensor to(Device device, ScalarType type, bool = false, bool copy = false, seep::Format = {}) const noexcept {
    return to({type, device.type()}, false, copy);
  }
  Tensor to(Device device, caffe2::TypeMeta meta, bool = false, bool copy = false) const noexcept {
    return to(device, meta.type, false, copy);
  }
  Tensor to(const Tensor &other, bool = false, bool copy = false, seep::Format = {}) const noexcept {
    return to(other.options(), false, copy);
  }
  Tensor toType(ScalarType type) const noexcept { return to(type); }
  Tensor type_as(const Tensor &other) const noexcept { return to(other); }
  Tensor cpu() const noexcept { return to(kCPU); }
  Tensor cuda() const noexcept { return to(kCUDA); }

  Tensor alias() const noexcept { return *this; }
  Tensor detach() const noexcept { return *this; }
  Tensor data() const noexcept { return *this; }
  Tensor &detach_() const noexcept { return self(); }
  const Tensor &requires_grad_(bool = true) const noexcept { return *this; }
  const Tensor &set_requires_grad(bool) const noexcept { return *this; }
  template <class Stream> void record_stream(const Stream &) const noexcept {}
  const Tensor &grad() const noexcept;

  Tensor reshape(IntArrayRef shape) const noexcept {
    return Tensor(__seep_tensor_reshape(handle, shape.data(), shape.size()));
  }
  Tensor view(IntArrayRef shape) const noexcept { return reshape(shape); }
  Tensor view(ScalarType type) const noexcept { return Tensor(__seep_tensor_retype(handle, (int)type)); }
  Tensor view_as(const Tensor &other) const noexcept { return reshape(other.sizes()); }
  Tensor reshape_as(const Tensor &other) const noexcept { return reshape(other.sizes()); }
  Tensor flatten(int64_t first = 0, int64_t last = -1) const noexcept {
    return Tensor(__seep_tensor_flatten(handle, first, last));
  }
  Tensor ravel() const noexcept { return flatten(); }
  Tensor slice(int64_t dim = 0, int64_t start = 0, int64_t end = INT64_MAX, int64_t step = 1) const noexcept {
    return Tensor(__seep_tensor_slice(handle, dim, start, end, step));
  }
  Tensor slice(int64_t dim, optional<int64_t> start, optional<int64_t> end = {}, int64_t step = 1) const noexcept {
    return slice(dim, start.value_or(0), end.value_or(INT64_MAX), step);
  }
  Tensor narrow(int64_t dim, int64_t start, int64_t length) const noexcept {
    return Tensor(__seep_tensor_narrow(handle, dim, start, length));
  }
  Tensor select(int64_t dim, int64_t index) const noexcept { return Tensor(__seep_tensor_select(handle, dim, index)); }
  Tensor operator[](int64_t index) const noexcept { return Tensor(__seep_tensor_select(handle, 0, index)); }
  Tensor operator[](const Tensor &index) const noexcept { return select(0, index.item<int64_t>()); }
  Tensor transpose(int64_t a, int64_t b) const noexcept { return Tensor(__seep_tensor_transpose(handle, a, b)); }
  Tensor t() const noexcept { return transpose(0, -1); }
  Tensor swapaxes(int64_t a, int64_t b) const noexcept { return transpose(a, b); }
  Tensor mT() const noexcept { return transpose(-2, -1); }
  Tensor permute(IntArrayRef dims) const noexcept {
    return Tensor(__seep_tensor_permute(handle, dims.data(), dims.size()));
  }
  Tensor unsqueeze(int64_t dim) const noexcept { return Tensor(__seep_tensor_unsqueeze(handle, dim)); }
  Tensor squeeze(int64_t dim = INT64_MAX) const noexcept { return Tensor(__seep_tensor_squeeze(handle, dim)); }
  Tensor as_strided(IntArrayRef size, IntArrayRef stride, optional<int64_t> offset = {}) const noexcept {
    int64_t start = offset ? *offset : storage_offset();
    return Tensor(__seep_tensor_as_strided(handle, size.data(), stride.data(), size.size(), start));
  }
  // Other copies of the tensor keep the old shape, and the same memory.
  Tensor &transpose_(int64_t a, int64_t b) const noexcept { return self() = transpose(a, b); }
  Tensor &t_() const noexcept { return self() = t(); }
  Tensor &unsqueeze_(int64_t dim) const noexcept { return self() = unsqueeze(dim); }
  Tensor &squeeze_(int64_t dim = INT64_MAX) const noexcept { return self() = squeeze(dim); }

  using Indices = ArrayRef<indexing::TensorIndex>;
  Tensor gather_indexed() const noexcept;
  Tensor index(Indices indices) const noexcept {
    return gives_view(indices) ? Tensor(view_of(handle, indices)) : gather_indexed();
  }
  Tensor &index_put_(Indices indices, const Tensor &source) noexcept {
    gives_view(indices) ? __seep_tensor_copy(view_of(handle, indices), source.handle) : __seep_tensor_forget(handle);
    return *this;
  }
  Tensor &index_put_(Indices indices, const Scalar &) noexcept {
    gives_view(indices) ? __seep_tensor_fill(view_of(handle, indices)) : __seep_tensor_forget(handle);
    return *this;
  }
  Tensor index(std::initializer_list<indexing::TensorIndex> indices) const noexcept { return index(Indices(indices)); }
  Tensor &index_put_(std::initializer_list<indexing::TensorIndex> indices, const Tensor &source) noexcept {
    return index_put_(Indices(indices), source);
  }
  Tensor &index_put_(std::initializer_list<indexing::TensorIndex> indices, const Scalar &value) noexcept {
    return index_put_(Indices(indices), value);
  }
  std::vector<Tensor> chunk(int64_t chunks, int64_t dim = 0) const {
    std::vector<Tensor> parts(chunks);
    int64_t length = (size(dim) + chunks - 1) / chunks;
    for (int64_t i = 0; i < chunks; i++) parts[i] = slice(dim, i * length, (i + 1) * length);
    return parts;
  }
  // With a `beta` of 0, what the tensor held is ignored.
#define SEEP_ADDS_PRODUCT(name) \
  Tensor &name(const Tensor &a, const Tensor &b, const Scalar &beta = 1, const Scalar & = 1) const noexcept { \
    if (beta.toLong()) __seep_tensor_read(handle); \
    return __seep_tensor_read(a.handle), __seep_tensor_read(b.handle), __seep_tensor_write(handle), self(); \
  }
  SEEP_ADDS_PRODUCT(addmm_)
  SEEP_ADDS_PRODUCT(addmv_)
  SEEP_ADDS_PRODUCT(baddbmm_)
  Tensor operator-() const noexcept;
  Tensor operator~() const noexcept;
#define SEEP_COMPOUND(op)                                                                                              \
  Tensor &operator op(const Tensor &) noexcept;                                                                        \
  Tensor &operator op(const Scalar &) noexcept;
  // clang-format off
  SEEP_COMPOUND(+=) SEEP_COMPOUND(-=) SEEP_COMPOUND(*=) SEEP_COMPOUND(/=)
  SEEP_COMPOUND(&=) SEEP_COMPOUND(|=) SEEP_COMPOUND(^=)
  // clang-format on

#define SEEP_METHOD(Result, name, ...) Result name(__VA_ARGS__) const noexcept;
#define SEEP_FUNCTION(Result, name, ...)
#include "operator_table.h"
};
std::ostream &operator<<(std::ostream &, const Tensor &);
} // namespace at
