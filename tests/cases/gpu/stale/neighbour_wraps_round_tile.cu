// The last thread that has an element reads its neighbour's, which has none.
#include <cuda_runtime.h>

__global__ void rotate(const float *in, float *out, int count) {
  __shared__ float tile[32]; // expect: stale-shared
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) tile[threadIdx.x] = in[i];
  __syncthreads();
  if (i < count) out[i] = tile[(threadIdx.x + 1) % 32];
}

void run(const float *d_in, float *d_out, int count) { rotate<<<(count + 31) / 32, 32>>>(d_in, d_out, count); }
