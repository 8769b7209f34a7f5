// Stable ABI: every tap count that passes the check has a launch.
#include <cuda_runtime.h>
#include <torch/csrc/stable/library.h>
#include <torch/csrc/stable/ops.h>
#include <torch/csrc/stable/tensor.h>

namespace ts = torch::stable;

template <int kTaps>
__global__ void box_filter(const float *signal, float *smooth, int64_t samples) {
  for (int64_t s = blockIdx.x * 256LL + threadIdx.x; s < samples; s += gridDim.x * 256LL) {
    float total = 0.f;
#pragma unroll
    for (int k = 0; k < kTaps; ++k) total += s >= k ? signal[s - k] : 0.f;
    smooth[s] = total / kTaps;
  }
}

ts::Tensor smooth(ts::Tensor signal, int64_t taps) {
  STD_TORCH_CHECK(signal.dim() == 1 && signal.is_contiguous(), "need a flat signal");
  STD_TORCH_CHECK(signal.scalar_type() == torch::headeronly::ScalarType::Float, "need float");
  STD_TORCH_CHECK(taps >= 2 && taps <= 4, "2 to 4 taps");
  const int64_t samples = signal.size(0);
  ts::Tensor result = ts::new_empty(signal, {samples});
  auto *in = reinterpret_cast<const float *>(signal.data_ptr());
  auto *out = reinterpret_cast<float *>(result.data_ptr());
  if (taps == 2) box_filter<2><<<120, 256>>>(in, out, samples);
  if (taps == 3) box_filter<3><<<120, 256>>>(in, out, samples);
  if (taps == 4) box_filter<4><<<120, 256>>>(in, out, samples);
  return result;
}

void boxed_smooth(StableIValue *stack, uint64_t, uint64_t) {
  stack[0] = from(smooth(to<ts::Tensor>(stack[0]), to<int64_t>(stack[1])));
}

STABLE_TORCH_LIBRARY(dsp, m) { m.def("smooth(Tensor signal, int taps) -> Tensor"); }
STABLE_TORCH_LIBRARY_IMPL(dsp, CUDA, m) { m.impl("smooth", &boxed_smooth); }
