// The peak starts above 0, so no row is left early.
#include <ATen/ATen.h>
#include <torch/library.h>
#include <tuple>

__global__ void quantize_rows(const float *w, int8_t *q, float *scales, int64_t width) {
  const int64_t r = blockIdx.x;
  float peak = 1e-6f;
  for (int64_t j = 0; j < width; ++j) peak = fmaxf(peak, fabsf(w[r * width + j]));
  if (peak == 0.f) return;
  if (threadIdx.x == 0) scales[r] = peak / 127.f;
  for (int64_t j = threadIdx.x; j < width; j += 32)
    q[r * width + j] = static_cast<int8_t>(rintf(w[r * width + j] * 127.f / peak));
}

std::tuple<at::Tensor, at::Tensor> quantize(const at::Tensor &w) {
  TORCH_CHECK(w.dim() == 2 && w.is_contiguous());
  at::Tensor q = at::zeros(w.sizes(), w.options().dtype(at::kChar));
  at::Tensor scales = at::empty({w.size(0), 1}, w.options());
  quantize_rows<<<w.size(0), 32>>>(w.data_ptr<float>(), q.data_ptr<int8_t>(), scales.data_ptr<float>(), w.size(1));
  return {q, scales.squeeze(1)};
}

TORCH_LIBRARY(w8, m) { m.def("quantize(Tensor w) -> (Tensor, Tensor)"); }
TORCH_LIBRARY_IMPL(w8, CUDA, m) { m.impl("quantize", &quantize); }
