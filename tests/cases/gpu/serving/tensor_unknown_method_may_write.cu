// A method that the model lacks may write the tensor that it is called on.
#include <torch/extension.h>

std::vector<torch::Tensor> draw(torch::Tensor like) {
  auto noise = torch::empty_like(like);
  auto mask = torch::ones_like(like);
  noise.cauchy_(0, 1);
  return {noise, mask};
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("draw", &draw); }
