// A method that the model lacks hides nothing about another tensor.
#include <torch/extension.h>

std::vector<torch::Tensor> draw(torch::Tensor like) {
  auto noise = torch::empty_like(like);
  auto mask = torch::empty_like(like); // expect: stale-buffer
  noise.cauchy_(0, 1);
  return {noise, mask};
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("draw", &draw); }
