// Rows whose length is zero are written with zeros.
#include <torch/extension.h>

__global__ void average(const float *sums, const int *lengths, float *out, int width) {
  int row = blockIdx.x;
  for (int column = threadIdx.x; column < width; column += blockDim.x)
    out[(int64_t)row * width + column] = lengths[row] == 0 ? 0 : sums[(int64_t)row * width + column] / lengths[row];
}

torch::Tensor mean_rows(torch::Tensor sums, torch::Tensor lengths) {
  int rows = sums.size(0), width = sums.size(1);
  auto out = sums.new_empty({rows, width});
  average<<<rows, 128>>>(sums.data_ptr<float>(), lengths.data_ptr<int>(), out.data_ptr<float>(), width);
  return out;
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("mean_rows", &mean_rows); }
