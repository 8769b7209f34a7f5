// `sk` is the filter's taps in shared memory, as code on tensors often calls them.
#include <cuda_runtime.h>

struct Tensor {
  float *data;
};

__global__ void blur(const float *taps, const float *in, float *out) {
  __shared__ float sk[32];
  sk[threadIdx.x] = taps[threadIdx.x];
  __syncthreads();
  out[threadIdx.x] = in[threadIdx.x] * sk[31 - threadIdx.x];
}

void filter(const Tensor &taps, const Tensor &in, Tensor &out) { blur<<<1, 32>>>(taps.data, in.data, out.data); }
