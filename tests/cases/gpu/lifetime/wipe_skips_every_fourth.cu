// A guard that no range describes leaves a word in four.
#include <cuda_runtime.h>

__global__ void clear(unsigned *words, int count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count && i % 4 != 3) words[i] = 0;
}

void upload(const unsigned *password, int count) {
  unsigned *d;
  cudaMalloc(&d, count * sizeof *d); // expect: residue-buffer  reason: partial-wipe
  cudaMemcpy(d, password, count * sizeof *d, cudaMemcpyHostToDevice);
  clear<<<(count + 31) / 32, 32>>>(d, count);
  cudaFree(d);
}
