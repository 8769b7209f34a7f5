// Two views of one tensor are filled, and the row between them is not.
#include <torch/extension.h>

torch::Tensor pad_rows(torch::Tensor x, int64_t total) {
  int64_t rows = x.size(0);
  TORCH_CHECK(total > rows);
  auto out = torch::empty({total, x.size(1)}, x.options()); // expect: stale-buffer
  out.narrow(0, 0, rows).copy_(x);
  out.slice(0, rows + 1).fill_(0);
  return out;
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("pad_rows", &pad_rows); }
