// The kernel leaves a masked token's output as the last tenant had it.
#include <cuda_runtime.h>

constexpr int kTokens = 256;
static float* scores;

__global__ void Score(const int* tokens, float* scores) {
  int token = tokens[threadIdx.x];
  if (token != 0) scores[threadIdx.x] = 1.0f / token;
}

void Rank(const int* d_tokens, float* reply) {  // seep: boundary
  if (!scores) {
    cudaMalloc(&scores, kTokens * sizeof(float));  // expect: stale-buffer
    cudaMemset(scores, 0, kTokens * sizeof(float));
  }
  Score<<<1, kTokens>>>(d_tokens, scores);
  cudaMemcpy(reply, scores, kTokens * sizeof(float), cudaMemcpyDeviceToHost);
}
