// One block for each row writes pairs, and its first thread the last element of an odd row.
#include <cuda_runtime.h>

__global__ void Scale(const float *in, float *out, int columns) {
  size_t row = (size_t)blockIdx.x * columns;
  for (int i = threadIdx.x; i < columns / 2; i += blockDim.x) {
    out[row + 2 * i] = 2 * in[row + 2 * i];
    out[row + 2 * i + 1] = 2 * in[row + 2 * i + 1];
  }
  if (threadIdx.x == 0 && columns % 2) out[row + columns - 1] = 2 * in[row + columns - 1];
}

void Run(const float *d_in, float *host, int rows, int columns) {
  size_t bytes = sizeof(float) * rows * columns;
  float *d_out;
  cudaMalloc(&d_out, bytes);
  Scale<<<rows, columns < 256 ? 32 : 256>>>(d_in, d_out, columns);
  cudaMemcpy(host, d_out, bytes, cudaMemcpyDeviceToHost);
  cudaFree(d_out);
}
