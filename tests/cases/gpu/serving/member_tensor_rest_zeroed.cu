// A runner's input tensor has a fixed number of rows, and those past a short batch are zeroed.
#include <torch/extension.h>

class Runner {
 public:
  Runner() : inputs_(torch::zeros({8, 32}, torch::dtype(torch::kFloat32).device(torch::kCUDA))) {}

  torch::Tensor Run(const torch::Tensor& batch) {  // seep: boundary
    TORCH_CHECK(batch.dim() == 2 && batch.size(0) <= 8 && batch.size(1) == 32);
    inputs_.narrow(0, 0, batch.size(0)).copy_(batch);
    inputs_.narrow(0, batch.size(0), 8 - batch.size(0)).zero_();
    return inputs_.sum(0);
  }

 private:
  torch::Tensor inputs_;
};

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) {
  py::class_<Runner>(m, "Runner").def(py::init<>()).def("run", &Runner::Run);
}
