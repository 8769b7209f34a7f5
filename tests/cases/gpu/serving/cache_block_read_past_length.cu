// Attention reads a whole recycled cache block, of which the sequence filled only the start.
#include <cuda_runtime.h>

constexpr int kBlocks = 8, kPositions = 16, kHead = 64;

struct Cache {
  float *values, *output;
};

__global__ void Append(float* block, const float* tokens) {
  block[blockIdx.x * kHead + threadIdx.x] = tokens[blockIdx.x * kHead + threadIdx.x];
}

__global__ void Attend(const float* block, int length, float* output) {
  float sum = 0;
  for (int position = 0; position < length; position++) sum += block[position * kHead + threadIdx.x];
  output[threadIdx.x] = sum;
}

void CacheOpen(Cache* cache) {
  cudaMalloc(&cache->values, kBlocks * kPositions * kHead * sizeof(float));  // expect: stale-buffer
  cudaMalloc(&cache->output, kHead * sizeof(float));
  cudaMemset(cache->values, 0, kBlocks * kPositions * kHead * sizeof(float));
}

// seep: boundary
void Decode(Cache* cache, int block_id, const float* d_tokens, int length, float* reply) {
  if (block_id < 0 || block_id >= kBlocks || length < 1 || length > kPositions) return;
  float* block = cache->values + block_id * kPositions * kHead;
  Append<<<length, kHead>>>(block, d_tokens);
  Attend<<<1, kHead>>>(block, kPositions, cache->output);
  cudaMemcpy(reply, cache->output, kHead * sizeof(float), cudaMemcpyDeviceToHost);
}

void CacheClose(Cache* cache) {
  cudaFree(cache->values);
  cudaFree(cache->output);
}
