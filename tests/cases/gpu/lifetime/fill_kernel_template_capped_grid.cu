// A templated helper launches a striding fill, through a device function, on a grid that is capped with std::min.
// args: --secrets all
#include <algorithm>
#include <cuda_runtime.h>

__device__ inline size_t first_index() { return size_t(blockIdx.x) * blockDim.x + threadIdx.x; }

template <typename T>
__global__ void fill_kernel(T *data, size_t count, T value) {
  size_t i = first_index();
  while (i < count) {
    data[i] = value;
    i += size_t(blockDim.x) * gridDim.x;
  }
}

template <typename T>
static void fill(T *data, size_t count, T value) {
  const size_t blocks = std::min<size_t>(count / 256 + 1, 1024);
  fill_kernel<<<blocks, 256>>>(data, count, value);
}

void echo(double *samples, size_t count) {
  double *d_samples;
  cudaMalloc(&d_samples, count * sizeof(double));
  cudaMemcpy(d_samples, samples, count * sizeof(double), cudaMemcpyHostToDevice);
  cudaMemcpy(samples, d_samples, count * sizeof(double), cudaMemcpyDeviceToHost);
  fill(d_samples, count, -1.0);
  cudaFree(d_samples);
}
