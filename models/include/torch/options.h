// Devices, and the options of a new tensor. There is one GPU: devices differ only by their type.
#pragma once
#include "scalar_type.h"

struct THCState;

namespace c10 {
// clang-format off
enum class DeviceType : int8_t {
  CPU = 0, CUDA = 1, HIP = 6, XLA = 9, XPU = 12, MPS = 13, Meta = 14, PrivateUse1 = 20, COMPILE_TIME_MAX_DEVICE_TYPES
};
// clang-format on
constexpr int COMPILE_TIME_MAX_DEVICE_TYPES = (int)DeviceType::COMPILE_TIME_MAX_DEVICE_TYPES;
constexpr DeviceType kCPU = DeviceType::CPU, kCUDA = DeviceType::CUDA, kHIP = DeviceType::HIP, kXLA = DeviceType::XLA,
                     kXPU = DeviceType::XPU, kMPS = DeviceType::MPS, kMeta = DeviceType::Meta,
                     kPrivateUse1 = DeviceType::PrivateUse1;
enum class Layout : int8_t { Strided, Sparse, SparseCsr, Mkldnn, SparseCsc, SparseBsr, SparseBsc, Jagged };
constexpr Layout kStrided = Layout::Strided, kSparse = Layout::Sparse, kSparseCsr = Layout::SparseCsr;
enum class MemoryFormat : int8_t { Contiguous, Preserve, ChannelsLast, ChannelsLast3d };
#define LEGACY_CONTIGUOUS_MEMORY_FORMAT ::c10::MemoryFormat::Contiguous
enum class Backend { CPU, CUDA };
using DeviceIndex = int8_t;

class Device {
  DeviceType kind;
  DeviceIndex number = -1;

public:
  using Type = DeviceType;
  Device(DeviceType type, DeviceIndex index = -1) noexcept : kind(type), number(index) {}
  Device(const char *name) noexcept : kind(name[1] == 'u' ? kCUDA : name[1] == 'p' ? kCPU : kMeta) {}
  Device(const std::string &name) noexcept : Device(name.c_str()) {}
  DeviceType type() const noexcept { return kind; }
  DeviceIndex index() const noexcept { return number; }
  bool has_index() const noexcept { return number != -1; }
  void set_index(DeviceIndex index) noexcept { number = index; }
  bool is_cuda() const noexcept { return kind == kCUDA; }
  bool is_cpu() const noexcept { return kind == kCPU; }
  bool is_meta() const noexcept { return kind == kMeta; }
  bool is_hip() const noexcept { return kind == kHIP; }
  bool is_xpu() const noexcept { return kind == kXPU; }
  bool is_mps() const noexcept { return kind == kMPS; }
  bool operator==(const Device &other) const noexcept { return kind == other.kind; }
  bool operator!=(const Device &other) const noexcept { return kind != other.kind; }
  std::string str() const;
};
std::string DeviceTypeName(DeviceType, bool lower_case = false);
std::ostream &operator<<(std::ostream &, DeviceType);
std::ostream &operator<<(std::ostream &, const Device &);
std::ostream &operator<<(std::ostream &, Layout);
std::ostream &operator<<(std::ostream &, MemoryFormat);

struct TensorOptions {
  ScalarType element = kFloat;
  DeviceType place = kCPU;
  bool names_dtype = false, names_device = false, is_row_major = false;

  TensorOptions() = default;
  TensorOptions(ScalarType type) noexcept : element(type), names_dtype(true) {}
  TensorOptions(caffe2::TypeMeta meta) noexcept : element(meta.type), names_dtype(true) {}
  TensorOptions(DeviceType type) noexcept : place(type), names_device(true) {}
  TensorOptions(Device device) noexcept : place(device.type()), names_device(true) {}
  TensorOptions(const char *name) noexcept : TensorOptions(Device(name)) {}
  TensorOptions(Layout) noexcept {}
  TensorOptions(MemoryFormat format) noexcept : is_row_major(format == MemoryFormat::Contiguous) {}
  TensorOptions(ScalarType type, DeviceType device) noexcept
      : element(type), place(device), names_dtype(true), names_device(true) {}

  TensorOptions dtype(ScalarType type) const noexcept {
    TensorOptions changed = *this;
    changed.element = type;
    changed.names_dtype = true;
    return changed;
  }
  TensorOptions device(Device device) const noexcept {
    TensorOptions changed = *this;
    changed.place = device.type();
    changed.names_device = true;
    return changed;
  }
  TensorOptions memory_format(optional<MemoryFormat> format) const noexcept {
    TensorOptions changed = *this;
    changed.is_row_major = format == MemoryFormat::Contiguous;
    return changed;
  }
  TensorOptions dtype(caffe2::TypeMeta meta) const noexcept { return dtype(meta.type); }
  TensorOptions dtype(optional<ScalarType> type) const noexcept { return type ? dtype(*type) : *this; }
  template <class T> TensorOptions dtype(CppTypeToScalarType<T> type) const noexcept { return dtype(type.value); }
  template <class T> TensorOptions dtype() const noexcept { return dtype(CppTypeToScalarType<T>::value); }
  TensorOptions device(DeviceType type, int64_t = -1) const noexcept { return device(Device(type)); }
  TensorOptions device(const char *name) const noexcept { return device(Device(name)); }
  TensorOptions device(const std::string &name) const noexcept { return device(Device(name)); }
  TensorOptions device(optional<Device> given) const noexcept { return given ? device(*given) : *this; }
  TensorOptions device_index(DeviceIndex) const noexcept { return device(kCUDA); }
  TensorOptions layout(optional<Layout>) const noexcept { return *this; }
  TensorOptions requires_grad(optional<bool>) const noexcept { return *this; }
  TensorOptions pinned_memory(optional<bool>) const noexcept { return *this; }

  caffe2::TypeMeta dtype() const noexcept { return {element}; }
  Device device() const noexcept { return {place, 0}; }
  DeviceIndex device_index() const noexcept { return 0; }
  Layout layout() const noexcept { return kStrided; }
  bool has_dtype() const noexcept { return names_dtype; }
  bool has_device() const noexcept { return names_device; }
  bool requires_grad() const noexcept;
  bool pinned_memory() const noexcept;
};
std::ostream &operator<<(std::ostream &, const TensorOptions &);

inline TensorOptions dtype(ScalarType type) noexcept { return type; }
inline TensorOptions dtype(caffe2::TypeMeta meta) noexcept { return meta; }
template <class T> TensorOptions dtype() noexcept { return CppTypeToScalarType<T>::value; }
inline TensorOptions device(Device device) noexcept { return device; }
inline TensorOptions device_index(DeviceIndex) noexcept { return kCUDA; }
inline TensorOptions layout(Layout layout) noexcept { return layout; }
inline TensorOptions memory_format(MemoryFormat format) noexcept { return format; }
inline TensorOptions requires_grad(bool = true) noexcept { return {}; }

// A guard of this name changes nothing that is analysed.
#define SEEP_GUARD(Name)                                                                                               \
  struct Name : seep::Open {                                                                                           \
    template <class... Arguments> Name(const Arguments &...) noexcept {}                                               \
    Name(const c10::Device &) noexcept {}                                                                              \
    void set_device(c10::Device) noexcept {}                                                                           \
    void reset_device(c10::Device) noexcept {}                                                                         \
    void set_index(c10::DeviceIndex) noexcept {}                                                                       \
  }
SEEP_GUARD(DeviceGuard);
SEEP_GUARD(OptionalDeviceGuard);
SEEP_GUARD(StreamGuard);
SEEP_GUARD(InferenceMode);
SEEP_GUARD(AutoGradMode);
SEEP_GUARD(NoGradGuard);
SEEP_GUARD(AutoDispatchBelowADInplaceOrView);
SEEP_GUARD(AutoDispatchBelowAutograd);
SEEP_GUARD(AutoNonVariableTypeMode);
namespace impl {
SEEP_GUARD(ExcludeDispatchKeyGuard);
}

struct GradMode {
  static bool is_enabled() noexcept;
  static void set_enabled(bool) noexcept;
};
} // namespace c10

namespace seep {
// Stands for a parameter of type std::optional<MemoryFormat>, which is nearly always left out.
struct Format {
  bool is_row_major = false;
  Format() = default;
  Format(std::nullopt_t) noexcept {}
  Format(c10::MemoryFormat format) noexcept : is_row_major(format == c10::MemoryFormat::Contiguous) {}
  Format(std::optional<c10::MemoryFormat> format) noexcept : is_row_major(format == c10::MemoryFormat::Contiguous) {}
};
} // namespace seep

namespace at {
// What Tensor::type gives.
struct DeprecatedTypeProperties : TensorOptions {
  ScalarType scalarType() const noexcept { return element; }
  DeviceType device_type() const noexcept { return place; }
  bool is_cuda() const noexcept { return place == kCUDA; }
  bool is_sparse() const noexcept { return false; }
  TensorOptions options() const noexcept { return *this; }
  DeprecatedTypeProperties toScalarType(ScalarType type) const noexcept { return {{type, place}}; }
  bool operator==(const DeprecatedTypeProperties &other) const noexcept { return element == other.element; }
  bool operator!=(const DeprecatedTypeProperties &other) const noexcept { return element != other.element; }
  std::string toString() const;
};

inline DeprecatedTypeProperties CUDA(ScalarType type) noexcept { return {{type, kCUDA}}; }
inline DeprecatedTypeProperties CPU(ScalarType type) noexcept { return {{type, kCPU}}; }

struct Context : seep::Open {
  bool deterministicAlgorithms() const noexcept;
  bool deterministicCuDNN() const noexcept;
  bool allowTF32CuBLAS() const noexcept;
  void alertNotDeterministic(const char *) const noexcept {}
  ::THCState *lazyInitCUDA() noexcept { return nullptr; }
  void lazyInitDevice(DeviceType) noexcept {}
};
Context &globalContext() noexcept;
inline bool hasCUDA() noexcept { return true; }
} // namespace at

template <> struct std::hash<c10::Device> {
  size_t operator()(c10::Device device) const noexcept { return (size_t)device.type(); }
};
