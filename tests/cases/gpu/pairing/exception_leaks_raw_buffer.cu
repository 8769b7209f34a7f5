// A validation helper throws between the allocation and the free.
#include <cuda_runtime.h>
#include <stdexcept>

static void require_even(int n) {
  if (n % 2) throw std::domain_error("odd length");
}

__global__ void halves(const float *in, float *out) { out[threadIdx.x] = in[2 * threadIdx.x] + in[2 * threadIdx.x + 1]; }

void downsample(const float *signal, int n, float *d_out) {
  float *d_in;
  cudaMalloc(&d_in, n * sizeof(float));  // expect: unreleased-buffer
  cudaMemcpy(d_in, signal, n * sizeof(float), cudaMemcpyHostToDevice);
  require_even(n);
  halves<<<1, n / 2>>>(d_in, d_out);
  cudaFree(d_in);
}
