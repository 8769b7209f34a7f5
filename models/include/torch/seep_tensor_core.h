// The few operations on tensors that seep's analysis knows. The rest of the PyTorch model is written in terms of them,
// or only declared: models/torch.yaml says what such a declaration means.
//
// A tensor is one Handle and nothing else, and is copied as bytes. A null handle is an undefined tensor. Its memory goes
// back to the caching allocator when nothing leads to it any more, so no references are counted.
// Dimensions and indices may be negative, as in PyTorch. `dtype` and `device` are the numbers of c10::ScalarType and
// c10::DeviceType. Null strides mean row-major order.
#pragma once

#include <stdint.h>

namespace seep {
struct TensorState;
typedef TensorState *Handle;
} // namespace seep

extern "C" {
// Questions.
int64_t __seep_tensor_dim(seep::Handle) noexcept;
int64_t __seep_tensor_numel(seep::Handle) noexcept;
int64_t __seep_tensor_size(seep::Handle, int64_t dim) noexcept;
int64_t __seep_tensor_stride(seep::Handle, int64_t dim) noexcept;
const int64_t *__seep_tensor_sizes(seep::Handle) noexcept;
const int64_t *__seep_tensor_strides(seep::Handle) noexcept;
int64_t __seep_tensor_storage_offset(seep::Handle) noexcept;
bool __seep_tensor_is_contiguous(seep::Handle) noexcept;
int __seep_tensor_dtype(seep::Handle) noexcept;
int __seep_tensor_device(seep::Handle) noexcept;
int64_t __seep_dtype_size(int dtype) noexcept;
bool __seep_shapes_equal(const int64_t *a, int64_t a_count, const int64_t *b, int64_t b_count) noexcept;
// The first element. A typed access gives the size of its type, any other 0.
void *__seep_tensor_data(seep::Handle, int64_t element_size) noexcept;

// New tensors. The first two are unwritten, and `like` keeps the order of the dimensions in memory.
seep::Handle __seep_tensor_empty(const int64_t *sizes, const int64_t *strides, int64_t count, int dtype,
                                 int device) noexcept;
seep::Handle __seep_tensor_empty_like(seep::Handle, int dtype, int device) noexcept;
seep::Handle __seep_tensor_from_blob(void *data, const int64_t *sizes, const int64_t *strides, int64_t count, int dtype,
                                     int device) noexcept;
// These give the tensor itself if it is as asked for, and else a copy.
seep::Handle __seep_tensor_contiguous(seep::Handle) noexcept;
seep::Handle __seep_tensor_to(seep::Handle, int dtype, int device) noexcept;

// Views.
seep::Handle __seep_tensor_reshape(seep::Handle, const int64_t *sizes, int64_t count) noexcept; // One may be -1.
seep::Handle __seep_tensor_flatten(seep::Handle, int64_t first, int64_t last) noexcept;
seep::Handle __seep_tensor_slice(seep::Handle, int64_t dim, int64_t start, int64_t end, int64_t step) noexcept;
seep::Handle __seep_tensor_narrow(seep::Handle, int64_t dim, int64_t start, int64_t length) noexcept;
seep::Handle __seep_tensor_select(seep::Handle, int64_t dim, int64_t index) noexcept;
seep::Handle __seep_tensor_transpose(seep::Handle, int64_t a, int64_t b) noexcept;
seep::Handle __seep_tensor_permute(seep::Handle, const int64_t *dims, int64_t count) noexcept;
seep::Handle __seep_tensor_unsqueeze(seep::Handle, int64_t dim) noexcept;
seep::Handle __seep_tensor_squeeze(seep::Handle, int64_t dim) noexcept; // INT64_MAX: each of size 1.
seep::Handle __seep_tensor_retype(seep::Handle, int dtype) noexcept;
seep::Handle __seep_tensor_as_strided(seep::Handle, const int64_t *sizes, const int64_t *strides, int64_t count,
                                      int64_t storage_offset) noexcept;

// Effects on the elements. Each gives its first argument back.
seep::Handle __seep_tensor_zero(seep::Handle) noexcept;
seep::Handle __seep_tensor_fill(seep::Handle) noexcept;  // With any one constant.
seep::Handle __seep_tensor_write(seep::Handle) noexcept; // With other data.
seep::Handle __seep_tensor_copy(seep::Handle to, seep::Handle from) noexcept;
seep::Handle __seep_tensor_read(seep::Handle) noexcept;
seep::Handle __seep_tensor_resize(seep::Handle, const int64_t *sizes, int64_t count) noexcept;
// Something unknown is done with it: what it holds is no longer judged.
seep::Handle __seep_tensor_forget(seep::Handle) noexcept;

// A block of the caching allocator, which goes back when nothing leads to it, or when it is deleted.
void *__seep_block_allocate(uint64_t bytes) noexcept;
void __seep_block_delete(void *block) noexcept;

// A check has failed. The path ends here, and is not judged.
[[noreturn]] void __seep_check_failed() noexcept;
// Python can call this function. `serves_gpu` is false for a dispatch key such as CPU or Meta.
void __seep_register(const void *function, bool serves_gpu) noexcept;
}

namespace seep {
template <class Result, class... Arguments> void expose(Result (*function)(Arguments...), bool serves_gpu = true) {
  __seep_register(reinterpret_cast<const void *>(function), serves_gpu);
}

// The first word of a pointer to a method is its address, unless it is virtual.
template <class Method, class Class> void expose(Method Class::*method, bool serves_gpu = true) {
  const void *address;
  __builtin_memcpy(&address, &method, sizeof address);
  __seep_register(address, serves_gpu);
}

template <class Functor>
auto expose(const Functor &, bool serves_gpu = true) -> decltype(void(&Functor::operator())) {
  expose(&Functor::operator(), serves_gpu);
}
} // namespace seep
