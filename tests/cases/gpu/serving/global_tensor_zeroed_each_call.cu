// A global tensor is made on first use, and every call zeroes it before it adds to it.
#include <torch/extension.h>

static torch::Tensor sums;

__global__ void AddRow(const float* row, float* sums) { atomicAdd(&sums[threadIdx.x], row[blockIdx.x * 64 + threadIdx.x]); }

// seep: boundary
torch::Tensor ColumnSums(torch::Tensor x) {
  TORCH_CHECK(x.dim() == 2 && x.size(1) == 64);
  if (!sums.defined()) sums = torch::zeros({64}, x.options());
  sums.zero_();
  AddRow<<<x.size(0), 64>>>(x.data_ptr<float>(), sums.data_ptr<float>());
  return sums * 1.0;
}

TORCH_LIBRARY(stats, m) { m.def("column_sums", &ColumnSums); }
