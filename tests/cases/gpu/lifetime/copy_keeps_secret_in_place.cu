// A sum in the first word is the only secret of a buffer, and of its copy.
#include <cuda_runtime.h>

__global__ void add(const unsigned *password, unsigned *sum) { atomicAdd(sum, password[threadIdx.x]); }

void run(const unsigned *d_input) {
  unsigned *sums, *copy;
  cudaMalloc(&sums, 256);
  cudaMalloc(&copy, 256);
  cudaMemset(sums, 0, 256);
  add<<<1, 32>>>(d_input, sums);
  cudaMemcpy(copy, sums, 256, cudaMemcpyDeviceToDevice);
  cudaMemset(sums, 0, 4);
  cudaMemset(copy, 0, 4);
  cudaFree(sums);
  cudaFree(copy);
}
