// With no columns to add up, the sums are returned before anything wrote them.
#include <torch/extension.h>

__global__ void add_columns(const float *in, float *out, int rows, int columns) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= rows) return;
  float sum = 0;
  for (int column = 0; column < columns; column++) sum += in[(int64_t)row * columns + column];
  out[row] = sum;
}

torch::Tensor row_sums(torch::Tensor x) {
  auto sums = torch::empty({x.size(0)}, x.options()); // expect: stale-buffer
  if (x.numel() == 0) return sums;
  add_columns<<<(x.size(0) + 63) / 64, 64>>>(x.data_ptr<float>(), sums.data_ptr<float>(), x.size(0), x.size(1));
  return sums;
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("row_sums", &row_sums); }
