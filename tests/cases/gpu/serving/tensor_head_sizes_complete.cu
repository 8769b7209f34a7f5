// A switch over head sizes inside a dispatch over twelve types has every size that the check lets through.
#include <torch/extension.h>

template <class T, int SIZE> __global__ void copy_head(const T *in, T *out) {
  out[(int64_t)blockIdx.x * SIZE + threadIdx.x] = in[(int64_t)blockIdx.x * SIZE + threadIdx.x];
}

torch::Tensor copy_heads(torch::Tensor x) {
  int heads = x.size(0), size = x.size(1);
  TORCH_CHECK(size == 32 || size == 64);
  auto out = torch::empty({heads, size}, x.options());
  AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND3(at::kHalf, at::kBFloat16, at::kBool, x.scalar_type(), "copy_heads", [&] {
    switch (size) {
    case 32: copy_head<scalar_t, 32><<<heads, 32>>>(x.data_ptr<scalar_t>(), out.data_ptr<scalar_t>()); break;
    case 64: copy_head<scalar_t, 64><<<heads, 64>>>(x.data_ptr<scalar_t>(), out.data_ptr<scalar_t>()); break;
    }
  });
  return out;
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("copy_heads", &copy_heads); }
