// The first request loads the weights, which all may read, but the output is longer than what is computed.
#include <cuda_runtime.h>

constexpr int kWidth = 256;
static float *table, *output;

__global__ void Tabulate(float* table) { table[threadIdx.x] = 1.0f / (1 + threadIdx.x); }
__global__ void Scale(const float* in, const float* table, float* out) { out[threadIdx.x] = in[threadIdx.x] * table[threadIdx.x]; }

void Rotate(const float* d_in, int count, float* reply) {  // seep: boundary
  if (count < 1 || count > kWidth) return;
  if (!table) {
    cudaMalloc(&table, kWidth * sizeof(float));
    cudaMalloc(&output, kWidth * sizeof(float));  // expect: stale-buffer
    Tabulate<<<1, kWidth>>>(table);
  }
  Scale<<<1, count>>>(d_in, table, output);
  cudaMemcpy(reply, output, kWidth * sizeof(float), cudaMemcpyDeviceToHost);
}
