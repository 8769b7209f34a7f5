// A grid-stride wipe covers everything with one block, but a grid that is rounded down may have none.
#include <cuda_runtime.h>

__global__ void clear(unsigned *words, int count) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += blockDim.x * gridDim.x) words[i] = 0;
}

void rounded_down(const unsigned *password, int count) {
  unsigned *d;
  cudaMalloc(&d, count * sizeof *d); // expect: residue-buffer
  cudaMemcpy(d, password, count * sizeof *d, cudaMemcpyHostToDevice);
  clear<<<count / 64, 64>>>(d, count);
  cudaFree(d);
}

void rounded_up(const unsigned *password, int count) {
  unsigned *d;
  cudaMalloc(&d, count * sizeof *d);
  cudaMemcpy(d, password, count * sizeof *d, cudaMemcpyHostToDevice);
  clear<<<(count + 63) / 64, 64>>>(d, count);
  cudaFree(d);
}
