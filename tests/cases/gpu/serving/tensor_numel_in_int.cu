// numel() is kept in an int, so a tensor of billions of elements is only partly written.
#include <torch/extension.h>

__global__ void negate(const float *in, float *out, int count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) out[i] = -in[i];
}

torch::Tensor negative(const torch::Tensor &x) {
  auto out = torch::empty_like(x); // expect: stale-buffer
  int count = x.numel();
  negate<<<(count + 255) / 256, 256>>>(x.data_ptr<float>(), out.data_ptr<float>(), count);
  return out;
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("negative", &negative); }
