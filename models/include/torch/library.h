// Registration with the dispatcher, and autograd. A block that registers becomes a function which nothing calls; the
// analysis runs it to learn what Python can call.
#pragma once
#include "functions.h"

#include <functional>

namespace c10 {
// Those up to CompositeExplicitAutogradNonFunctional can be given GPU tensors.
// clang-format off
enum class DispatchKey : uint16_t {
  CatchAll, CUDA, HIP, SparseCUDA, SparseCsrCUDA, QuantizedCUDA, NestedTensorCUDA, Autograd, AutogradCUDA, Autocast,
  AutocastCUDA, ADInplaceOrView, BackendSelect, Functionalize, Python, CompositeImplicitAutograd,
  CompositeExplicitAutograd, CompositeExplicitAutogradNonFunctional,
  CPU, Meta, MPS, XPU, XLA, HPU, MTIA, PrivateUse1, SparseCPU, QuantizedCPU, AutogradCPU, AutogradMeta,
  AutogradPrivateUse1, AutocastCPU
};
// clang-format on
enum class AliasAnalysisKind : uint8_t { CONSERVATIVE = 1, FROM_SCHEMA, PURE_FUNCTION };

// A value of any type. What is put into one is out of sight.
struct IValue {
  void *payload = nullptr;
  IValue() = default;
  template <class T> IValue(const T &) noexcept {}
  IValue(const at::Tensor &tensor) noexcept { __seep_tensor_forget(tensor.handle); }
  template <class T> T to() const noexcept;
  template <class T> optional<T> toOptional() const noexcept;
  at::Tensor toTensor() const noexcept;
  int64_t toInt() const noexcept;
  SymInt toSymInt() const noexcept;
  double toDouble() const noexcept;
  bool toBool() const noexcept;
  Scalar toScalar() const noexcept;
  ScalarType toScalarType() const noexcept;
  Device toDevice() const noexcept;
  const std::string &toStringRef() const noexcept;
  List<int64_t> toIntList() const noexcept;
  std::vector<int64_t> toIntVector() const noexcept;
  std::vector<at::Tensor> toTensorVector() const noexcept;
  bool isNone() const noexcept;
  bool isTensor() const noexcept;
  bool isInt() const noexcept;
};

template <class Signature> struct TypedOperatorHandle;
template <class Result, class... Parameters> struct TypedOperatorHandle<Result(Parameters...)> {
  Result call(Parameters...) const;
};
struct OperatorHandle {
  template <class Signature> TypedOperatorHandle<Signature> typed() const noexcept { return {}; }
};
struct Dispatcher {
  static Dispatcher singleton() noexcept { return {}; }
  OperatorHandle findSchemaOrThrow(const char *, const char *) const noexcept { return {}; }
};
} // namespace c10

namespace seep {
constexpr bool serves_gpu(c10::DispatchKey key) noexcept { return key < c10::DispatchKey::CPU; }
constexpr bool serves_gpu(c10::DeviceType type) noexcept { return type == c10::kCUDA; }

template <class Function> struct Keyed {
  Function function;
  bool serves_gpu;
};
template <class Function> void expose(const Keyed<Function> &keyed, bool) { expose(keyed.function, keyed.serves_gpu); }

template <class T, class = void> constexpr bool can_expose = false;
template <class T> constexpr bool can_expose<T, decltype(expose(std::declval<T>(), true))> = true;

// Exposes the functions among the arguments of a registration, and leaves its names, tags and defaults.
template <class Argument> void offer(bool serves_gpu, const Argument &argument) {
  if constexpr (can_expose<const Argument &>) expose(argument, serves_gpu);
}
template <class... Arguments> void offer_all(bool serves_gpu, const Arguments &...arguments) {
  (offer(serves_gpu, arguments), ...);
}

template <class... Parameters> struct Constructor {};
template <class Class, class... Parameters> Class *construct(Parameters... arguments) {
  if constexpr (std::is_constructible_v<Class, Parameters...>)
    return new Class(std::forward<Parameters>(arguments)...);
  else
    return nullptr;
}
} // namespace seep

// A method that exposes its arguments, and returns its object for the next call.
#define SEEP_OFFERING(name, serves_gpu)                                                                                \
  template <class... Arguments> auto &name(const Arguments &...arguments) {                                            \
    return ::seep::offer_all(serves_gpu, arguments...), *this;                                                         \
  }
#define SEEP_IGNORING(name)                                                                                            \
  template <class... Arguments> auto &name(const Arguments &...) noexcept { return *this; }
#define SEEP_CLASS_MEMBERS(Class)                                                                                      \
  template <class... Parameters, class... More> auto &def(::seep::Constructor<Parameters...>, const More &...) {       \
    return ::seep::expose(&::seep::construct<Class, Parameters...>), *this;                                            \
  }                                                                                                                    \
  SEEP_OFFERING(def, true)                                                                                             \
  SEEP_OFFERING($, true)                                                                                               \
  SEEP_OFFERING(def_static, true)                                                                                      \
  SEEP_OFFERING(def_property, true)                                                                                    \
  SEEP_IGNORING(def_readonly)                                                                                          \
  SEEP_IGNORING(def_readwrite)

namespace at {
// clang-format off
enum class Tag {
  core, cudagraph_unsafe, data_dependent_output, dynamic_output_shape, flexible_layout, generated, inplace_view,
  maybe_aliasing_or_mutating, needs_contiguous_strides, needs_exact_strides, needs_fixed_stride_order,
  nondeterministic_bitwise, nondeterministic_seeded, out_variant, pointwise, pt2_compliant_tag, view_copy
};
// clang-format on

namespace autocast {
inline Tensor cached_cast(ScalarType type, const Tensor &tensor, DeviceType = kCUDA) noexcept {
  return tensor.to(type);
}
} // namespace autocast
} // namespace at

namespace torch {
struct CppFunction {
  static CppFunction makeFallthrough() noexcept { return {}; }
};
struct CustomClassHolder {
  virtual ~CustomClassHolder() = default;
};
template <class... Parameters> seep::Constructor<Parameters...> init() noexcept { return {}; }
template <class Class> struct class_ {
  template <class... Names> explicit class_(const Names &...) noexcept {}
  SEEP_CLASS_MEMBERS(Class)
  SEEP_IGNORING(def_pickle)
};

template <class Key, class Function> seep::Keyed<Function> dispatch(Key key, Function function) noexcept {
  return {function, seep::serves_gpu(key)};
}
inline const char *schema(const char *text, AliasAnalysisKind = AliasAnalysisKind::FROM_SCHEMA) noexcept {
  return text;
}

struct Library {
  bool serves_gpu = true;
  SEEP_OFFERING(def, serves_gpu)
  SEEP_OFFERING($, serves_gpu)
  SEEP_IGNORING(fallback)
  SEEP_IGNORING(set_python_module)
  SEEP_IGNORING(impl_abstract_pystub)
  template <class Name> Library &def(const Name &, std::initializer_list<Tag>) noexcept { return *this; }
  template <class Name, class Function> Library &def(const Name &, Function function, std::initializer_list<Tag>) {
    return seep::offer(serves_gpu, function), *this;
  }
  template <class Name, class Function> Library &impl(const Name &, Function function) {
    return seep::offer(serves_gpu, function), *this;
  }
  template <class Name, class Key, class Function> Library &impl(const Name &, Key key, Function function) {
    return seep::offer(seep::serves_gpu(key), function), *this;
  }
  template <class Class, class Name> torch::class_<Class> class_(const Name &) { return torch::class_<Class>(); }
};

struct RegisterOperators {
  template <class... Arguments> explicit RegisterOperators(const Arguments &...arguments) {
    seep::offer_all(true, arguments...);
  }
  SEEP_OFFERING(op, true)
};
namespace jit {
using torch::CustomClassHolder;
using torch::IValue;
using torch::RegisterOperators;
} // namespace jit

namespace autograd {
using Variable = Tensor;
using variable_list = std::vector<Tensor>;
using tensor_list = std::vector<Tensor>;

struct AutogradContext : seep::Open {
  struct SavedData {
    IValue &operator[](const char *) noexcept;
    IValue &operator[](const std::string &) noexcept;
    IValue &at(const std::string &) noexcept;
  } saved_data;
#define SEEP_TAKING_TENSORS(name)                                                                                      \
  void name(std::initializer_list<Tensor>) noexcept {}                                                                 \
  void name(const variable_list &) noexcept {}
  SEEP_TAKING_TENSORS(save_for_backward)
  SEEP_TAKING_TENSORS(mark_dirty)
  SEEP_TAKING_TENSORS(mark_non_differentiable)
  void set_materialize_grads(bool) noexcept {}
  variable_list get_saved_variables() const noexcept;
  bool needs_input_grad(size_t) const noexcept;
};

template <class Derived> struct Function {
  template <class... Arguments> static auto apply(Arguments &&...arguments) {
    AutogradContext context;
    seep::expose(&Derived::backward);
    return Derived::forward(&context, std::forward<Arguments>(arguments)...);
  }
};

inline void increment_version(const Tensor &) noexcept {}
} // namespace autograd
} // namespace torch

#define SEEP_REGISTRATION_NAMED(block, Type, variable, ...)                                                            \
  static void block(Type &);                                                                                           \
  __attribute__((used)) static void block##_run() {                                                                    \
    Type registrar{__VA_ARGS__};                                                                                       \
    block(registrar);                                                                                                  \
  }                                                                                                                    \
  void block(Type &variable)
#define SEEP_REGISTRATION_EXPANDED(...) SEEP_REGISTRATION_NAMED(__VA_ARGS__)
#define SEEP_REGISTRATION(...) SEEP_REGISTRATION_EXPANDED(C10_ANONYMOUS_VARIABLE(registration_), __VA_ARGS__)

#define TORCH_LIBRARY(name, variable) SEEP_REGISTRATION(::torch::Library, variable)
#define TORCH_LIBRARY_FRAGMENT TORCH_LIBRARY
#define TORCH_LIBRARY_IMPL(name, key, variable)                                                                        \
  SEEP_REGISTRATION(::torch::Library, variable, ::c10::DispatchKey::key < ::c10::DispatchKey::CPU)
#define TORCH_FN(...) __VA_ARGS__
#define TORCH_SELECTIVE_NAME(name) name
#define TORCH_SELECTIVE_SCHEMA(schema) schema
