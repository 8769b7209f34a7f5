// Distances are written above the diagonal, and the whole matrix is copied back.
#include <cuda_runtime.h>

__global__ void Pairwise(const float* p, float* dist, int n) {
  int i = blockIdx.y * blockDim.y + threadIdx.y, j = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n && j < n && j >= i) dist[i * n + j] = fabsf(p[i] - p[j]);
}

void Distances(const float* d_p, float* host, int n) {
  float* d;
  cudaMalloc(&d, sizeof(float) * n * n);  // expect: stale-buffer
  Pairwise<<<dim3((n + 7) / 8, (n + 7) / 8), dim3(8, 8)>>>(d_p, d, n);
  cudaMemcpy(host, d, sizeof(float) * n * n, cudaMemcpyDeviceToHost);
  cudaFree(d);
}
