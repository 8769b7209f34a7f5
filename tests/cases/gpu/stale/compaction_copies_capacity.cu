// Matches are appended through a counter, and the full capacity is copied back.
#include <cuda_runtime.h>

__global__ void Select(const int* in, int n, int* out, int* count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n && in[i] > 0) out[atomicAdd(count, 1)] = in[i];
}

void Positives(const int* d_in, int n, int* d_count, int* host) {
  int* d_out;
  cudaMalloc(&d_out, n * sizeof(int));  // expect: stale-buffer
  cudaMemset(d_count, 0, sizeof(int));
  Select<<<(n + 255) / 256, 256>>>(d_in, n, d_out, d_count);
  cudaMemcpy(host, d_out, n * sizeof(int), cudaMemcpyDeviceToHost);
  cudaFree(d_out);
}
