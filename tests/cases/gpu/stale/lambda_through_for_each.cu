// A generic grid-stride kernel writes the output through a device lambda.
#include <cuda_runtime.h>

template <class F>
__global__ void ForEach(size_t n, F f) {
  for (size_t i = blockIdx.x * size_t(blockDim.x) + threadIdx.x; i < n; i += size_t(gridDim.x) * blockDim.x) f(i);
}

void Linspace(double* host, size_t n, double step) {
  double* d;
  cudaMalloc(&d, n * sizeof(double));
  ForEach<<<120, 256>>>(n, [=] __device__(size_t i) { d[n - 1 - i] = step * i; });
  cudaMemcpy(host, d, n * sizeof(double), cudaMemcpyDeviceToHost);
  cudaFree(d);
}
