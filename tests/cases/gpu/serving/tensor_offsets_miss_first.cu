// A prefix sum is put after the first offset, which nothing sets, and a copy is returned.
#include <torch/extension.h>

using torch::indexing::None;
using torch::indexing::Slice;

torch::Tensor offsets_of(torch::Tensor lengths) {
  auto offsets = torch::empty({lengths.size(0) + 1}, lengths.options()); // expect: stale-buffer
  offsets.index_put_({Slice(1, None)}, lengths.cumsum(0));
  return offsets.clone();
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("offsets_of", &offsets_of); }
