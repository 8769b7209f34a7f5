// A dtype that neither branch names is refused.
#include <torch/extension.h>

template <class T> __global__ void square(const T *in, T *out, int64_t count) {
  int64_t i = (int64_t)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) out[i] = in[i] * in[i];
}

template <class T> void launch(const torch::Tensor &x, torch::Tensor &out) {
  square<<<(x.numel() + 255) / 256, 256>>>(x.data_ptr<T>(), out.data_ptr<T>(), x.numel());
}

torch::Tensor squares(torch::Tensor x) {
  auto out = torch::empty_like(x);
  if (x.scalar_type() == torch::kFloat)
    launch<float>(x, out);
  else if (x.scalar_type() == torch::kHalf)
    launch<at::Half>(x, out);
  else
    TORCH_CHECK(false, "unsupported dtype ", x.scalar_type());
  return out;
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("squares", &squares); }
