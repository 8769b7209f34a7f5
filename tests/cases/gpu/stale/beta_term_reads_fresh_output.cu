// The kernel computes alpha * x + beta * y over a stream-ordered y that was just allocated.
#include <cuda_runtime.h>

struct Axpby {
  const float* x;
  float* y;
  float alpha, beta;
  int n;
};

__global__ void Apply(Axpby p) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < p.n) p.y[i] = p.alpha * p.x[i] + p.beta * p.y[i];
}

void Scale(const float* d_x, float* host, int n, float alpha, float beta, cudaStream_t s) {
  float* y;
  cudaMallocAsync(&y, n * sizeof(float), s);  // expect: stale-buffer
  Apply<<<(n + 255) / 256, 256, 0, s>>>(Axpby{d_x, y, alpha, beta, n});
  cudaMemcpyAsync(host, y, n * sizeof(float), cudaMemcpyDeviceToHost, s);
  cudaFreeAsync(y, s);
}
