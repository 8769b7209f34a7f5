// Thread 0 has an output of its own, which keeps its path apart from the others'. Its write still comes before their read.
#include <cuda_runtime.h>

__global__ void Share(const float *in, float *first, float *rest) {
  __shared__ float chosen;
  float *out = threadIdx.x != 0 ? rest + threadIdx.x : first;
  if (threadIdx.x == 0) chosen = in[0];
  __syncthreads();
  *out = chosen;
}

void Run(const float *d_in) {
  float *d_first, *d_rest;
  cudaMalloc(&d_first, sizeof(float));
  cudaMalloc(&d_rest, 32 * sizeof(float));
  Share<<<1, 32>>>(d_in, d_first, d_rest);
  cudaFree(d_first);
  cudaFree(d_rest);
}
