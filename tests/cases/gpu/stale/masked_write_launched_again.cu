// A write under a mask that is passed by value leaves the same bytes out however often it is repeated. Its opposite
// makes up for it.
#include <cuda_runtime.h>

struct Channels {
  unsigned char is_on[8];
};

__global__ void pick(Channels channels, bool wanted, const float *in, float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n && (channels.is_on[i % 8] != 0) == wanted) out[i] = in[i];
}

void repeated(const Channels *channels, const float *d_in, float *result, int n) {
  float *d_out;
  cudaMalloc(&d_out, n * sizeof(float)); // expect: stale-buffer
  for (int round = 0; round < 3; round++) pick<<<(n + 127) / 128, 128>>>(*channels, true, d_in, d_out, n);
  cudaMemcpy(result, d_out, n * sizeof(float), cudaMemcpyDeviceToHost);
  cudaFree(d_out);
}

void both_ways(const Channels *channels, const float *d_in, float *result, int n) {
  float *d_out;
  cudaMalloc(&d_out, n * sizeof(float));
  pick<<<(n + 127) / 128, 128>>>(*channels, true, d_in, d_out, n);
  pick<<<(n + 127) / 128, 128>>>(*channels, false, d_in, d_out, n);
  cudaMemcpy(result, d_out, n * sizeof(float), cudaMemcpyDeviceToHost);
  cudaFree(d_out);
}
