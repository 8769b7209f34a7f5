// A kernel clears each row, and the next adds to every other element.
#include <cuda_runtime.h>

__global__ void Clear(float *sums, int columns) {
  for (int i = threadIdx.x; i < columns; i += blockDim.x) sums[i * gridDim.x + blockIdx.x] = 0;
}

__global__ void Add(const float *in, float *sums, int count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  bool is_wanted = i < count && i % 2 == 0;
  if (is_wanted) atomicAdd(&sums[i], in[i]);
}

void Run(const float *d_in, int rows, int columns) {
  float *d_sums;
  cudaMalloc(&d_sums, sizeof(float) * rows * columns);
  Clear<<<rows, 256>>>(d_sums, columns);
  Add<<<(rows * columns + 255) / 256, 256>>>(d_in, d_sums, rows * columns);
  cudaFree(d_sums);
}
