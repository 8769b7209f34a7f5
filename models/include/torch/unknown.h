// What recovery writes in the place of a name that the model lacks (src/front/cuda/unknown.c). `$` is a method.
// `$0` is a global type, which makes it a function too. Both take any arguments, and the tensors among them
// are no longer judged. The result passes for a tensor, a number, a pair or a list.
#pragma once
#include "functions.h"

namespace seep {
template <class T> Argument::Argument(const T &value) noexcept {
  if constexpr (std::is_base_of_v<at::TensorBase, T>) {
    __seep_tensor_forget(value.handle);
  } else if constexpr (std::is_convertible_v<const T &, void *>) {
    address = (void *)value;
  } else if constexpr (std::is_same_v<T, std::optional<at::Tensor>>) {
    if (value) __seep_tensor_forget(value->handle);
  } else if constexpr (std::is_convertible_v<T, at::TensorList>) {
    for (const at::Tensor &each : at::TensorList(value)) __seep_tensor_forget(each.handle);
  } else if constexpr (std::is_class_v<T>) {
    address = (void *)__builtin_addressof(value);
  }
}

Handle unknown_call(void *, void *, void *, void *, void *, void *, void *, void *) noexcept;
template <class T> T unknown_value() noexcept;
template <class T> using IfNumber = std::enable_if_t<std::is_arithmetic_v<T> || std::is_enum_v<T>>;
} // namespace seep

struct $0 : at::Tensor {
  using A = seep::Argument;
  template <class... More>
  $0(A a = {}, A b = {}, A c = {}, A d = {}, A e = {}, A f = {}, A g = {}, A h = {}, const More &...more) noexcept {
    (seep::unknown_call(A(more).address, 0, 0, 0, 0, 0, 0, 0), ...);
    handle = seep::unknown_call(a.address, b.address, c.address, d.address, e.address, f.address, g.address, h.address);
  }
  template <class T, class = seep::IfNumber<T>> operator T() const noexcept { return seep::unknown_value<T>(); }
  template <class... T> operator std::tuple<T...>() const noexcept { return {(sizeof(T), *($0 *)this)...}; }
  template <class T> operator std::vector<T>() const noexcept { return seep::unknown_value<std::vector<T>>(); }
  const $0 *operator->() const noexcept { return this; }
  template <size_t> $0 get() const noexcept { return *this; }
};

// clang-format off
#define SEEP_UNKNOWN_INFIX(op) \
  template <class T, class = seep::IfNumber<T>> $0 operator op(const $0 &, T) noexcept { return {}; } \
  template <class T, class = seep::IfNumber<T>> $0 operator op(T, const $0 &) noexcept { return {}; }
SEEP_UNKNOWN_INFIX(+) SEEP_UNKNOWN_INFIX(-) SEEP_UNKNOWN_INFIX(*) SEEP_UNKNOWN_INFIX(/) SEEP_UNKNOWN_INFIX(%)
SEEP_UNKNOWN_INFIX(==) SEEP_UNKNOWN_INFIX(!=) SEEP_UNKNOWN_INFIX(<) SEEP_UNKNOWN_INFIX(<=) SEEP_UNKNOWN_INFIX(>)
SEEP_UNKNOWN_INFIX(>=)
// clang-format on

template <class... More>
$0 at::TensorBase::$(seep::Argument a, seep::Argument b, seep::Argument c, const More &...more) const noexcept {
  return $0(*this, a, b, c, more...);
}

template <class... More> $0 seep::Open::$(Argument a, Argument b, Argument c, const More &...more) const noexcept {
  return $0(a, b, c, more...);
}

namespace std {
template <> struct tuple_size<$0> : integral_constant<size_t, 2> {};
template <size_t index> struct tuple_element<index, $0> {
  using type = $0;
};
template <size_t> $0 get(const $0 &result) noexcept { return result; }
} // namespace std

// Nothing of these is modelled, but a file may give them another name.
namespace torch {
namespace nn::init {}
namespace fft {}
namespace linalg {}
namespace special {}
} // namespace torch
