// A histogram is added into a tensor that nothing cleared.
#include <torch/extension.h>

__global__ void count(const int64_t *bins, int *counts, int64_t length) {
  int64_t i = (int64_t)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < length) atomicAdd(&counts[bins[i]], 1);
}

torch::Tensor histogram(torch::Tensor bins, int64_t bin_count) {
  auto counts = torch::empty({bin_count}, bins.options().dtype(torch::kInt)); // expect: stale-buffer
  count<<<(bins.numel() + 255) / 256, 256>>>(bins.data_ptr<int64_t>(), counts.data_ptr<int>(), bins.numel());
  return counts;
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("histogram", &histogram); }
