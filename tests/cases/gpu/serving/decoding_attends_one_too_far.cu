// Each step of a sequence attends to one position more than it has stored.
#include <cuda_runtime.h>

constexpr int kPositions = 64, kWidth = 32;
static float* cache;

__global__ void Store(float* cache, const float* x, int position) { cache[position * kWidth + threadIdx.x] = x[threadIdx.x]; }

__global__ void Attend(const float* cache, int length, float* x) {
  float sum = 0;
  for (int position = 0; position < length; position++) sum += cache[position * kWidth + threadIdx.x];
  x[threadIdx.x] = sum;
}

void Start() {
  cudaMalloc(&cache, kPositions * kWidth * sizeof(float));  // expect: stale-buffer
  cudaMemset(cache, 0, kPositions * kWidth * sizeof(float));
}

void Generate(float* d_x, int steps) {  // seep: boundary
  if (steps >= kPositions) return;
  for (int position = 0; position < steps; position++) {
    Store<<<1, kWidth>>>(cache, d_x, position);
    Attend<<<1, kWidth>>>(cache, position + 2, d_x);
  }
}
