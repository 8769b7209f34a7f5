// What size(0) gives is one dimension, which fits in an int. What numel() gives need not, even of a flat tensor.
#include <torch/extension.h>

__global__ void count_up(float *out, int count) {
  int64_t i = (int64_t)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) out[i] = i;
}

torch::Tensor by_size(torch::Tensor like, int64_t k) {
  auto out = torch::empty({k}, like.options().dtype(torch::kFloat32));
  int n = out.size(0);
  count_up<<<(n + 255) / 256, 256>>>(out.data_ptr<float>(), n);
  return out;
}

torch::Tensor by_count(torch::Tensor like, int64_t k) {
  auto out = torch::empty({k}, like.options().dtype(torch::kFloat32)); // expect: stale-buffer
  int n = out.numel();
  count_up<<<(n + 255) / 256, 256>>>(out.data_ptr<float>(), n);
  return out;
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) {
  m.def("by_size", &by_size);
  m.def("by_count", &by_count);
}
