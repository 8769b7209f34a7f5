// The file that extension.py times: three operators of an inference server, each for four types of elements.
#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDAGuard.h>
#include <torch/all.h>
#include <torch/library.h>

#define CHECK_INPUT(x) TORCH_CHECK(x.is_cuda() && x.is_contiguous(), #x " must be a contiguous CUDA tensor")
#define DISPATCH(x, name, ...) AT_DISPATCH_FLOATING_TYPES_AND2(at::kHalf, at::kBFloat16, x.scalar_type(), name, __VA_ARGS__)

constexpr int THREADS = 256;

__device__ float block_sum(float value) {
  __shared__ float partial[THREADS];
  partial[threadIdx.x] = value;
  __syncthreads();
  for (int step = THREADS / 2; step > 0; step /= 2) {
    if (threadIdx.x < step) partial[threadIdx.x] += partial[threadIdx.x + step];
    __syncthreads();
  }
  return partial[0];
}

template <class T>
__global__ void rms_norm_kernel(const T *in, const T *weight, T *out, int64_t width, float epsilon) {
  const T *row = in + blockIdx.x * width;
  float squares = 0;
  for (int64_t i = threadIdx.x; i < width; i += blockDim.x) squares += (float)row[i] * (float)row[i];
  float scale = rsqrtf(block_sum(squares) / width + epsilon);
  for (int64_t i = threadIdx.x; i < width; i += blockDim.x)
    out[blockIdx.x * width + i] = (float)row[i] * scale * (float)weight[i];
}

template <class T> __global__ void gated_kernel(const T *gate, const T *value, T *out, int64_t count) {
  for (int64_t i = (int64_t)blockIdx.x * blockDim.x + threadIdx.x; i < count; i += (int64_t)blockDim.x * gridDim.x)
    out[i] = (float)gate[i] / (1 + expf(-(float)gate[i])) * (float)value[i];
}

template <class T> __global__ void embed_kernel(const T *table, const int64_t *tokens, T *out, int64_t width) {
  for (int64_t i = threadIdx.x; i < width; i += blockDim.x)
    out[blockIdx.x * width + i] = table[tokens[blockIdx.x] * width + i];
}

torch::Tensor rms_norm(const torch::Tensor &in, const torch::Tensor &weight, double epsilon) {
  CHECK_INPUT(in);
  CHECK_INPUT(weight);
  TORCH_CHECK(in.dim() == 2 && in.size(0) <= INT32_MAX && weight.numel() == in.size(1), "the sizes do not fit");
  const at::cuda::OptionalCUDAGuard guard(device_of(in));
  auto out = torch::empty_like(in);
  DISPATCH(in, "rms_norm", [&] {
    rms_norm_kernel<<<in.size(0), THREADS, 0, at::cuda::getCurrentCUDAStream()>>>(
        in.data_ptr<scalar_t>(), weight.data_ptr<scalar_t>(), out.data_ptr<scalar_t>(), in.size(1), epsilon);
  });
  C10_CUDA_KERNEL_LAUNCH_CHECK();
  return out;
}

torch::Tensor gated(const torch::Tensor &gate, const torch::Tensor &value) {
  CHECK_INPUT(gate);
  CHECK_INPUT(value);
  TORCH_CHECK(gate.sizes() == value.sizes(), "the sizes differ");
  const at::cuda::OptionalCUDAGuard guard(device_of(gate));
  auto out = torch::empty_like(gate);
  DISPATCH(gate, "gated", [&] {
    gated_kernel<<<1024, THREADS, 0, at::cuda::getCurrentCUDAStream()>>>(
        gate.data_ptr<scalar_t>(), value.data_ptr<scalar_t>(), out.data_ptr<scalar_t>(), gate.numel());
  });
  C10_CUDA_KERNEL_LAUNCH_CHECK();
  return out;
}

torch::Tensor embed(const torch::Tensor &table, const torch::Tensor &tokens) {
  CHECK_INPUT(table);
  CHECK_INPUT(tokens);
  TORCH_CHECK(table.dim() == 2 && tokens.dim() == 1 && tokens.size(0) <= INT32_MAX, "the sizes do not fit");
  const at::cuda::OptionalCUDAGuard guard(device_of(table));
  auto out = torch::empty({tokens.size(0), table.size(1)}, table.options());
  DISPATCH(table, "embed", [&] {
    embed_kernel<<<tokens.size(0), THREADS, 0, at::cuda::getCurrentCUDAStream()>>>(
        table.data_ptr<scalar_t>(), tokens.data_ptr<int64_t>(), out.data_ptr<scalar_t>(), table.size(1));
  });
  C10_CUDA_KERNEL_LAUNCH_CHECK();
  return out;
}

TORCH_LIBRARY(serving, m) {
  m.def("rms_norm(Tensor x, Tensor weight, float epsilon) -> Tensor");
  m.def("gated(Tensor gate, Tensor value) -> Tensor");
  m.def("embed(Tensor table, Tensor tokens) -> Tensor");
}

TORCH_LIBRARY_IMPL(serving, CUDA, m) {
  m.impl("rms_norm", &rms_norm);
  m.impl("gated", &gated);
  m.impl("embed", &embed);
}
