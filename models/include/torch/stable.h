// The stable ABI: torch/csrc/stable, torch/headeronly and the C functions under them.
#pragma once
#include "all.h"

using AtenTensorHandle = seep::Handle;
using AOTITorchError = int32_t;
using StableIValue = uint64_t;
#define AOTI_TORCH_SUCCESS 0
#define TORCH_SUCCESS 0
#define TORCH_FAILURE 1
#define TORCH_ERROR_CODE_CHECK(call) SEEP_REQUIRE((call) == 0)
#define AOTI_TORCH_ERROR_CODE_CHECK TORCH_ERROR_CODE_CHECK
#define STABLE_TORCH_ERROR_CODE_CHECK TORCH_ERROR_CODE_CHECK

// clang-format off
#define SEEP_SHIM(name, Result, value, ...) \
  inline AOTITorchError name(__VA_ARGS__, Result *result) noexcept { return *result = value, 0; }
#define SEEP_SHIM_QUESTION(name, Result, method) \
  SEEP_SHIM(aoti_torch_##name, Result, (Result)at::Tensor(tensor).method, AtenTensorHandle tensor)
#define SEEP_SHIM_CONSTANT(name, value) inline int32_t aoti_torch_##name() noexcept { return (int32_t)c10::value; }
SEEP_SHIM_QUESTION(get_data_ptr, void *, data_ptr()) SEEP_SHIM_QUESTION(get_dim, int64_t, dim())
SEEP_SHIM_QUESTION(get_numel, int64_t, numel()) SEEP_SHIM_QUESTION(get_storage_offset, int64_t, storage_offset())
SEEP_SHIM_QUESTION(get_sizes, int64_t *, sizes().data()) SEEP_SHIM_QUESTION(get_strides, int64_t *, strides().data())
SEEP_SHIM_QUESTION(get_dtype, int32_t, scalar_type()) SEEP_SHIM_QUESTION(is_contiguous, bool, is_contiguous())
SEEP_SHIM_QUESTION(get_device_type, int32_t, device().type())
SEEP_SHIM_QUESTION(get_device_index, int32_t, get_device())
SEEP_SHIM_QUESTION(clone, AtenTensorHandle, clone().handle)
SEEP_SHIM_QUESTION(new_tensor_handle, AtenTensorHandle, handle)
SEEP_SHIM(aoti_torch_get_size, int64_t, __seep_tensor_size(tensor, dim), AtenTensorHandle tensor, int64_t dim)
SEEP_SHIM(aoti_torch_get_stride, int64_t, __seep_tensor_stride(tensor, dim), AtenTensorHandle tensor, int64_t dim)
SEEP_SHIM(aoti_torch_get_current_cuda_stream, void *, nullptr, int32_t)
SEEP_SHIM(aoti_torch_empty_strided, AtenTensorHandle, __seep_tensor_empty(sizes, strides, rank, dtype, device),
          int64_t rank, const int64_t *sizes, const int64_t *strides, int32_t dtype, int32_t device, int32_t)
SEEP_SHIM_CONSTANT(device_type_cpu, kCPU) SEEP_SHIM_CONSTANT(device_type_cuda, kCUDA)
SEEP_SHIM_CONSTANT(layout_strided, kStrided) SEEP_SHIM_CONSTANT(dtype_bool, kBool)
SEEP_SHIM_CONSTANT(dtype_uint8, kByte) SEEP_SHIM_CONSTANT(dtype_int8, kChar) SEEP_SHIM_CONSTANT(dtype_int16, kShort)
SEEP_SHIM_CONSTANT(dtype_int32, kInt) SEEP_SHIM_CONSTANT(dtype_int64, kLong) SEEP_SHIM_CONSTANT(dtype_float16, kHalf)
SEEP_SHIM_CONSTANT(dtype_float32, kFloat) SEEP_SHIM_CONSTANT(dtype_float64, kDouble)
SEEP_SHIM_CONSTANT(dtype_bfloat16, kBFloat16) SEEP_SHIM_CONSTANT(dtype_float8_e5m2, kFloat8_e5m2)
SEEP_SHIM_CONSTANT(dtype_float8_e4m3fn, kFloat8_e4m3fn)
// clang-format on
inline size_t aoti_torch_dtype_element_size(int32_t dtype) noexcept { return __seep_dtype_size(dtype); }
inline AOTITorchError aoti_torch_delete_tensor_object(AtenTensorHandle) noexcept { return 0; }
inline AOTITorchError aoti_torch_zero_(AtenTensorHandle tensor) noexcept { return __seep_tensor_zero(tensor), 0; }
inline AOTITorchError aoti_torch_copy_(AtenTensorHandle to, AtenTensorHandle from, int32_t) noexcept {
  return __seep_tensor_copy(to, from), 0;
}
AOTITorchError torch_get_current_cuda_blas_handle(void **) noexcept;
AOTITorchError torch_call_dispatcher(const char *, const char *, StableIValue *, uint64_t version) noexcept;
AOTITorchError aoti_torch_call_dispatcher(const char *, const char *, StableIValue *) noexcept;

namespace torch::headeronly {
using namespace c10;
using at::DefaultPtrTraits;
using at::RestrictPtrTraits;
using IntHeaderOnlyArrayRef = IntArrayRef;
template <class T, size_t N, template <class> class PtrTraits = DefaultPtrTraits, class Index = int64_t>
using HeaderOnlyTensorAccessor = TensorAccessor<T, N, PtrTraits, Index>;
template <class T, size_t N, template <class> class PtrTraits = DefaultPtrTraits, class Index = int64_t>
using HeaderOnlyGenericPackedTensorAccessor = GenericPackedTensorAccessor<T, N, PtrTraits, Index>;
} // namespace torch::headeronly

namespace torch::stable {
namespace accelerator {
using DeviceIndex = int32_t;
using StreamId = int64_t;
SEEP_GUARD(DeviceGuard);
struct Stream {
  StreamId id() const noexcept { return 0; }
  void *nativeHandle() const noexcept { return nullptr; }
};
inline Stream getCurrentStream(DeviceIndex) noexcept { return {}; }
inline DeviceIndex getCurrentDeviceIndex() noexcept { return 0; }
} // namespace accelerator

using accelerator::DeviceIndex;
using at::Generator;
using at::get_num_threads;
using at::parallel_for;
using c10::Device;
using c10::DeviceType;
using c10::Layout;
using c10::ScalarType;
using headeronly::IntHeaderOnlyArrayRef;

class Tensor : public at::TensorBase {
public:
  Tensor() = default;
  explicit Tensor(AtenTensorHandle made) noexcept : TensorBase{made} {}
  AtenTensorHandle get() const noexcept { return handle; }
  DeviceIndex get_device_index() const noexcept { return get_device(); }
  size_t element_size() const noexcept { return TensorBase::element_size(); }
  const Tensor &set_requires_grad(bool) const noexcept { return *this; }
};

// clang-format off
// `torch::stable::name(x, ...)` is what an at::Tensor gives for `call`.
#define SEEP_STABLE(name, call, ...) \
  inline Tensor name(const Tensor &self, ##__VA_ARGS__) noexcept { return Tensor(at::Tensor(self.handle).call.handle); }
#define SEEP_STABLE_OPTIONS \
  optional<ScalarType> type = {}, optional<Layout> = {}, optional<Device> device = {}, optional<bool> = {}
#define SEEP_STABLE_GIVEN TensorOptions().dtype(type).device(device)
SEEP_STABLE(new_empty, new_empty(size, SEEP_STABLE_GIVEN), IntArrayRef size, SEEP_STABLE_OPTIONS)
SEEP_STABLE(new_zeros, new_zeros(size, SEEP_STABLE_GIVEN), IntArrayRef size, SEEP_STABLE_OPTIONS)
SEEP_STABLE(to, to(SEEP_STABLE_GIVEN, false, copy), SEEP_STABLE_OPTIONS, bool = false, bool copy = false,
            seep::Format = {})
SEEP_STABLE(to, to(device, false, copy), Device device, bool = false, bool copy = false)
SEEP_STABLE(fill_, fill_(value), double value) SEEP_STABLE(zero_, zero_()) SEEP_STABLE(clone, clone())
SEEP_STABLE(copy_, copy_(source), const Tensor &source, optional<bool> = {})
SEEP_STABLE(contiguous, contiguous(), MemoryFormat = MemoryFormat::Contiguous)
SEEP_STABLE(reshape, reshape(shape), IntArrayRef shape) SEEP_STABLE(view, view(shape), IntArrayRef shape)
SEEP_STABLE(view, view(type), ScalarType type) SEEP_STABLE(permute, permute(dims), IntArrayRef dims)
SEEP_STABLE(flatten, flatten(first, last), int64_t first = 0, int64_t last = -1)
SEEP_STABLE(narrow, narrow(dim, start, length), int64_t dim, int64_t start, int64_t length)
SEEP_STABLE(select, select(dim, index), int64_t dim, int64_t index)
SEEP_STABLE(transpose, transpose(a, b), int64_t a, int64_t b)
SEEP_STABLE(unsqueeze, unsqueeze(dim), int64_t dim) SEEP_STABLE(squeeze, squeeze(dim), int64_t dim)
SEEP_STABLE(matmul, matmul(other), const Tensor &other)
SEEP_STABLE(subtract, sub(other), const Tensor &other, double = 1)
SEEP_STABLE(floor_divide, floor_divide(other), const Tensor &other)
SEEP_STABLE(bitwise_and, bitwise_and(other), const Tensor &other)
SEEP_STABLE(bitwise_or, bitwise_or(other), const Tensor &other)
SEEP_STABLE(bitwise_left_shift, bitwise_left_shift(other), const Tensor &other)
SEEP_STABLE(bitwise_right_shift, bitwise_right_shift(other), const Tensor &other)
SEEP_STABLE(index_select, index_select(dim, index), int64_t dim, const Tensor &index)
SEEP_STABLE(amax, amax(dims, keepdim), IntArrayRef dims, bool keepdim = false)
SEEP_STABLE(sum, sum(), optional<IntArrayRef> = {}, bool = false, optional<ScalarType> = {})
// clang-format on
inline Tensor empty_like(const Tensor &self) noexcept { return Tensor(at::empty_like(self).handle); }
inline Tensor empty(IntArrayRef size, SEEP_STABLE_OPTIONS, seep::Format = {}) noexcept {
  return Tensor(at::empty(size, SEEP_STABLE_GIVEN).handle);
}
inline Tensor full(IntArrayRef size, double, SEEP_STABLE_OPTIONS) noexcept {
  return Tensor(at::ones(size, SEEP_STABLE_GIVEN).handle);
}
inline Tensor from_blob(void *data, IntArrayRef size, IntArrayRef stride, Device device, ScalarType type,
                        int64_t offset = 0, Layout = Layout::Strided) noexcept {
  void *first = (char *)data + offset * elementSize(type);
  return Tensor(at::from_blob(first, size, stride, TensorOptions(type, device.type())).handle);
}
template <class Deleter, class = std::enable_if_t<std::is_invocable_v<Deleter, void *>>>
Tensor from_blob(void *data, IntArrayRef size, IntArrayRef stride, Device device, ScalarType type, Deleter deleter,
                 int64_t offset = 0, Layout = Layout::Strided) noexcept {
  void *first = (char *)data + offset * elementSize(type);
  return Tensor(at::from_blob(first, size, stride, deleter, TensorOptions(type, device.type())).handle);
}
bool is_pinned(const Tensor &) noexcept;
Tensor pad(const Tensor &, IntArrayRef pad, const std::string &mode = "constant", double value = 0) noexcept;
Tensor &sum_out(Tensor &out, const Tensor &, optional<IntArrayRef> = {}, bool = false,
                optional<ScalarType> = {}) noexcept;

// A boxed kernel takes its arguments from a stack, and leaves its results there for Python.
namespace detail {
using StableLibrary = Library;
template <class T> constexpr bool is_word = std::is_integral_v<T> || std::is_enum_v<T> || std::is_pointer_v<T>;
template <class T> constexpr bool is_optional = false;
template <class T> constexpr bool is_optional<optional<T>> = true;
template <class T> T unbox_unknown(StableIValue) noexcept;

template <class T> T to(StableIValue boxed) noexcept {
  if constexpr (is_word<T>)
    return (T)boxed;
  else if constexpr (std::is_same_v<T, Tensor>)
    return Tensor((AtenTensorHandle)boxed);
  else if constexpr (is_optional<T>)
    return boxed ? T(detail::to<typename T::value_type>(boxed)) : T();
  else
    return unbox_unknown<T>(boxed);
}

template <class T> StableIValue from(const T &value) noexcept {
  if constexpr (is_word<T>)
    return (StableIValue)value;
  else if constexpr (std::is_same_v<T, Tensor>)
    return (StableIValue)value.handle;
  else if constexpr (is_optional<T>)
    return value ? detail::from(*value) : 0;
  else if constexpr (std::is_class_v<T>)
    return (StableIValue) new T(value);
  else
    return 0;
}
} // namespace detail
} // namespace torch::stable

// They were global up to PyTorch 2.9.
using torch::stable::detail::from;
using torch::stable::detail::to;

#define STABLE_TORCH_LIBRARY TORCH_LIBRARY
#define STABLE_TORCH_LIBRARY_FRAGMENT TORCH_LIBRARY
#define STABLE_TORCH_LIBRARY_IMPL TORCH_LIBRARY_IMPL
#define TORCH_BOX(...) __VA_ARGS__
