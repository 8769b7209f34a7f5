// One block takes each row, and its threads stride along the columns through a row pointer.
#include <cuda_runtime.h>

__global__ void Embed(const int* ids, const float* table, float* out, int dim) {
  float* row = out + size_t(blockIdx.x) * dim;
  for (int c = threadIdx.x; c < dim; c += blockDim.x) row[c] = table[ids[blockIdx.x] * dim + c];
}

void Lookup(const int* d_ids, const float* d_table, float* host, int rows, int dim) {
  const size_t bytes = size_t(rows) * dim * sizeof(float);
  float* d;
  cudaMalloc(&d, bytes);
  Embed<<<rows, 96>>>(d_ids, d_table, d, dim);
  cudaMemcpy(host, d, bytes, cudaMemcpyDeviceToHost);
  cudaFree(d);
}
