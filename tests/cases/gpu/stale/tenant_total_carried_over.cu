// The total is cleared once at start-up, so each tenant adds to what the last one left.
#include <cuda_runtime.h>

static int* g_total;

__global__ void Count(const int* tokens, int* total) { atomicAdd(total, tokens[threadIdx.x]); }

void Start() {
  cudaMalloc(&g_total, sizeof(int));  // expect: stale-buffer
  cudaMemset(g_total, 0, sizeof(int));
}

int Serve(const int* d_tokens) {  // seep: boundary
  int total;
  Count<<<1, 64>>>(d_tokens, g_total);
  cudaMemcpy(&total, g_total, sizeof total, cudaMemcpyDeviceToHost);
  return total;
}
