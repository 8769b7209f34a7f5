// copy_() and an operator with out= write the whole tensor.
#include <torch/extension.h>

std::vector<torch::Tensor> combine(torch::Tensor a, torch::Tensor b) {
  auto total = torch::empty_like(a);
  auto product = torch::empty_like(a);
  total.copy_(a);
  total += b;
  torch::mul_out(product, a, b);
  return {total, product};
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("combine", &combine); }
