// With the stable ABI, a grid that rounds up covers the result.
#include <torch/csrc/stable/library.h>
#include <torch/csrc/stable/ops.h>
#include <torch/csrc/stable/tensor.h>

__global__ void multiply(const float *a, const float *b, float *out, int64_t count) {
  int64_t i = (int64_t)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) out[i] = a[i] * b[i];
}

torch::stable::Tensor product(const torch::stable::Tensor &a, const torch::stable::Tensor &b) {
  STD_TORCH_CHECK(a.sizes().equals(b.sizes()));
  torch::stable::Tensor out = torch::stable::empty_like(a);
  int64_t count = b.numel();
  multiply<<<(count + 255) / 256, 256>>>(a.const_data_ptr<float>(), b.const_data_ptr<float>(), out.mutable_data_ptr<float>(), count);
  return out;
}

STABLE_TORCH_LIBRARY_IMPL(products, CUDA, m) { m.impl("product", TORCH_BOX(&product)); }
