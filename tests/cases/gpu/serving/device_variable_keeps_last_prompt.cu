// A __device__ array holds the prompt, and the kernel reads all of it whatever the length.
#include <cuda_runtime.h>

constexpr int kTokens = 128;
__device__ int prompt[kTokens];  // expect: stale-buffer

__global__ void Embed(float* embedded) { embedded[threadIdx.x] = 0.5f * prompt[threadIdx.x]; }

void Encode(const int* tokens, int count, float* d_embedded) {  // seep: boundary
  if (count < 1 || count > kTokens) return;
  cudaMemcpyToSymbol(prompt, tokens, count * sizeof(int));
  Embed<<<1, kTokens>>>(d_embedded);
}
