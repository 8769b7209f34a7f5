// Rows are padded to a multiple of eight, and the padding is returned with them.
#include <torch/extension.h>

__global__ void spread(const float *in, float *out, int width, int pitch) {
  for (int column = threadIdx.x; column < width; column += blockDim.x)
    out[(int64_t)blockIdx.x * pitch + column] = in[(int64_t)blockIdx.x * width + column];
}

torch::Tensor align_rows(torch::Tensor x) {
  int rows = x.size(0), width = x.size(1);
  int pitch = (width + 7) / 8 * 8;
  auto out = torch::empty({rows, pitch}, x.options()); // expect: stale-buffer
  spread<<<rows, 256>>>(x.data_ptr<float>(), out.data_ptr<float>(), width, pitch);
  return out;
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("align_rows", &align_rows); }
