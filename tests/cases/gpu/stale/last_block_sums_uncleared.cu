// The block that draws the last ticket adds to a total that nothing cleared.
#include <cuda_runtime.h>

__global__ void Total(const float *partials, unsigned *tickets, float *total) {
  __shared__ bool is_last;
  if (threadIdx.x == 0) is_last = atomicAdd(tickets, 1) == gridDim.x - 1;
  __syncthreads();
  if (!is_last || threadIdx.x) return;
  float sum = 0;
  for (unsigned i = 0; i < gridDim.x; i++) sum += partials[i];
  *total += sum;
}

void Run(const float *d_partials, unsigned *d_tickets, float *host, int blocks) {
  float *d_total;
  cudaMalloc(&d_total, sizeof(float));  // expect: stale-buffer
  cudaMemset(d_tickets, 0, sizeof(unsigned));
  Total<<<blocks, 32>>>(d_partials, d_tickets, d_total);
  cudaMemcpy(host, d_total, sizeof(float), cudaMemcpyDeviceToHost);
  cudaFree(d_total);
}
