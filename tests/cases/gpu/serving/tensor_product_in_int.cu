// Each dimension fits in an int, but their product need not.
#include <torch/extension.h>

__global__ void halve(const float *in, float *out, int64_t count) {
  for (int64_t i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) out[i] = in[i] / 2;
}

torch::Tensor half_of(torch::Tensor x) {
  TORCH_CHECK(x.dim() == 2 && x.is_contiguous());
  auto out = torch::empty({x.size(0), x.size(1)}, x.options()); // expect: stale-buffer
  int count = x.size(0) * x.size(1);
  halve<<<128, 256>>>(x.data_ptr<float>(), out.data_ptr<float>(), count);
  return out;
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("half_of", &half_of); }
