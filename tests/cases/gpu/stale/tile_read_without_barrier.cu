// Without a barrier a thread can count only on the elements that it wrote itself.
#include <cuda_runtime.h>

__global__ void mirror(const float *in, float *out) {
  __shared__ float tile[64]; // expect: stale-shared
  tile[63 - threadIdx.x] = in[threadIdx.x];
  out[threadIdx.x] = tile[threadIdx.x];
}

__global__ void own_element(const float *in, float *out) {
  __shared__ float tile[64];
  tile[threadIdx.x] = in[threadIdx.x];
  if (threadIdx.x == 0) *out = tile[0];
}

void run(const float *d_in, float *d_out) {
  mirror<<<1, 64>>>(d_in, d_out);
  own_element<<<1, 64>>>(d_in, d_out);
}
