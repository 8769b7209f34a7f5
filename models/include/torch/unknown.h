// What recovery writes in the place of a name that the model lacks (src/front/cuda/unknown.c). `$` is a method of
// tensors, and a global type, which makes it a function too. It takes any arguments, and the tensors among them are no
// longer judged. Its result passes for a tensor, a number or a tuple.
#pragma once
#include "functions.h"

namespace seep {
// A pointer stays in `address`, where an external function may write through it.
struct Argument {
  void *address = nullptr;
  Argument() = default;
  Argument(std::initializer_list<Argument>) noexcept {}
  template <class T> Argument(const T &value) noexcept {
    if constexpr (std::is_base_of_v<at::TensorBase, T>) {
      __seep_tensor_forget(value.handle);
    } else if constexpr (std::is_convertible_v<T, void *>) {
      address = value;
    } else if constexpr (std::is_same_v<T, std::optional<at::Tensor>>) {
      if (value) __seep_tensor_forget(value->handle);
    } else if constexpr (std::is_convertible_v<T, at::TensorList>) {
      for (const at::Tensor &each : at::TensorList(value)) __seep_tensor_forget(each.handle);
    }
  }
};

Handle unknown_call(void *, void *, void *, void *, void *, void *, void *, void *) noexcept;
template <class T> T unknown_value() noexcept;
} // namespace seep

#define SEEP_ANY_ARGUMENTS                                                                                             \
  seep::Argument a = {}, seep::Argument b = {}, seep::Argument c = {}, seep::Argument d = {}, seep::Argument e = {},   \
                 seep::Argument f = {}, seep::Argument g = {}, seep::Argument h = {}, const More &...more

struct $ : at::Tensor {
  template <class... More> $(SEEP_ANY_ARGUMENTS) noexcept {
    (seep::Argument(more), ...);
    handle = seep::unknown_call(a.address, b.address, c.address, d.address, e.address, f.address, g.address, h.address);
  }
};
