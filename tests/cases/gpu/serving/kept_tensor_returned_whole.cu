// A function's static tensor is filled to the request's length, and a copy of all of it is returned.
#include <torch/extension.h>

constexpr int64_t kCapacity = 4096;

__global__ void Double(const float* in, float* out, int64_t count) {
  int64_t i = (int64_t)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) out[i] = 2 * in[i];
}

at::Tensor Forward(const at::Tensor& x) {  // seep: boundary
  TORCH_CHECK(x.numel() <= kCapacity);
  static at::Tensor workspace = at::zeros({kCapacity}, x.options());  // expect: stale-buffer
  Double<<<(x.numel() + 255) / 256, 256>>>(x.data_ptr<float>(), workspace.data_ptr<float>(), x.numel());
  return workspace.clone();
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("forward", &Forward); }
