// The kernel writes groups of four, and a check rules out any other size.
#include <ATen/ATen.h>
#include <ATen/cuda/CUDAContext.h>
#include <torch/library.h>

__global__ void copy_groups(const float4 *in, float4 *out, int64_t groups) {
  int64_t i = (int64_t)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < groups) out[i] = in[i];
}

at::Tensor duplicate(const at::Tensor &x) {
  TORCH_CHECK(x.numel() % 4 == 0);
  at::Tensor out = at::empty(x.sizes(), x.options());
  int64_t groups = x.numel() / 4;
  copy_groups<<<(groups + 127) / 128, 128, 0, at::cuda::getCurrentCUDAStream()>>>((const float4 *)x.data_ptr<float>(),
                                                                                 (float4 *)out.data_ptr<float>(), groups);
  return out;
}

TORCH_LIBRARY(copies, m) { m.def("duplicate(Tensor x) -> Tensor"); }
TORCH_LIBRARY_IMPL(copies, CUDA, m) { m.impl("duplicate", &duplicate); }
