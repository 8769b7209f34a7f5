// numel() is kept in an int, after a check that it fits.
#include <torch/extension.h>

__global__ void negate(const float *in, float *out, int count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) out[i] = -in[i];
}

torch::Tensor negative(const torch::Tensor &x) {
  TORCH_CHECK(x.numel() <= INT32_MAX, "too many elements");
  auto out = torch::empty_like(x);
  int count = x.numel();
  negate<<<(count + 255) / 256, 256>>>(x.data_ptr<float>(), out.data_ptr<float>(), count);
  return out;
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("negative", &negative); }
