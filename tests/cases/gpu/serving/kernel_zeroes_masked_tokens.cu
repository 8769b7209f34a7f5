// The kernel writes zero for a masked token.
#include <cuda_runtime.h>

constexpr int kTokens = 256;
static float* scores;

__global__ void Score(const int* tokens, float* scores) {
  int token = tokens[threadIdx.x];
  scores[threadIdx.x] = token != 0 ? 1.0f / token : 0;
}

void Rank(const int* d_tokens, float* reply) {  // seep: boundary
  if (!scores) {
    cudaMalloc(&scores, kTokens * sizeof(float));
    cudaMemset(scores, 0, kTokens * sizeof(float));
  }
  Score<<<1, kTokens>>>(d_tokens, scores);
  cudaMemcpy(reply, scores, kTokens * sizeof(float), cudaMemcpyDeviceToHost);
}
