// add_() reads the tensor that it adds to.
#include <torch/extension.h>

std::vector<torch::Tensor> combine(torch::Tensor a, torch::Tensor b) {
  auto total = torch::empty_like(a); // expect: stale-buffer
  auto product = torch::empty_like(a);
  total.add_(a);
  total += b;
  torch::mul_out(product, a, b);
  return {total, product};
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("combine", &combine); }
