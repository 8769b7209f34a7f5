// A pointer that was moved past a header is freed without being moved back.
#include <cuda_runtime.h>

void moved_on(size_t bytes) {
  char *d;
  cudaMalloc(&d, bytes + 16); // expect: invalid-release
  d += 16;
  cudaMemset(d, 0, bytes);
  cudaFree(d);
}

void moved_back(size_t bytes) {
  char *d;
  cudaMalloc(&d, bytes + 16);
  d += 16;
  cudaMemset(d, 0, bytes);
  cudaFree(d - 16);
}
