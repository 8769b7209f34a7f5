// The second member of the result exists only when it is written.
#include <torch/extension.h>

__global__ void normalise(const float *in, float *out, float *scales, int rows) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= rows) return;
  out[row] = in[row] < 0 ? -1 : 1;
  if (scales) scales[row] = fabsf(in[row]);
}

std::tuple<torch::Tensor, std::optional<torch::Tensor>> signs(torch::Tensor x, bool wants_scales) {
  int rows = x.size(0);
  auto out = torch::empty({rows}, x.options());
  std::optional<torch::Tensor> scales;
  if (wants_scales) scales = torch::empty({rows}, x.options());
  normalise<<<(rows + 255) / 256, 256>>>(x.data_ptr<float>(), out.data_ptr<float>(),
                                        wants_scales ? scales->data_ptr<float>() : nullptr, rows);
  return {out, scales};
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("signs", &signs); }
