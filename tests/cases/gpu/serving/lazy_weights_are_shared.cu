// The first request computes a table that does not depend on it, and later ones read that.
#include <cuda_runtime.h>

constexpr int kWidth = 256;
static float *table, *output;

__global__ void Tabulate(float* table) { table[threadIdx.x] = 1.0f / (1 + threadIdx.x); }
__global__ void Scale(const float* in, const float* table, float* out) { out[threadIdx.x] = in[threadIdx.x] * table[threadIdx.x]; }

void Rotate(const float* d_in, int count, float* reply) {  // seep: boundary
  if (count < 1 || count > kWidth) return;
  if (!table) {
    cudaMalloc(&table, kWidth * sizeof(float));
    cudaMalloc(&output, kWidth * sizeof(float));
    Tabulate<<<1, kWidth>>>(table);
  }
  Scale<<<1, count>>>(d_in, table, output);
  cudaMemcpy(reply, output, count * sizeof(float), cudaMemcpyDeviceToHost);
}
