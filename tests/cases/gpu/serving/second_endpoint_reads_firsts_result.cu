// Two endpoints share a result buffer, and one returns more of it than it writes.
#include <cuda_runtime.h>

static float *table, *result;

__global__ void Look(const float* table, const int* ids, float* result) { result[threadIdx.x] = table[ids[threadIdx.x]]; }

void Load(const float* embeddings) {
  cudaMalloc(&table, 1000 * sizeof(float));
  cudaMalloc(&result, 64 * sizeof(float));  // expect: stale-buffer
  cudaMemcpy(table, embeddings, 1000 * sizeof(float), cudaMemcpyHostToDevice);
  cudaMemset(result, 0, 64 * sizeof(float));
}

void Long(const int* d_ids, float* reply) {  // seep: boundary
  Look<<<1, 64>>>(table, d_ids, result);
  cudaMemcpy(reply, result, 64 * sizeof(float), cudaMemcpyDeviceToHost);
}

void Short(const int* d_ids, float* reply) {  // seep: boundary
  Look<<<1, 16>>>(table, d_ids, result);
  cudaMemcpy(reply, result, 64 * sizeof(float), cudaMemcpyDeviceToHost);
}
