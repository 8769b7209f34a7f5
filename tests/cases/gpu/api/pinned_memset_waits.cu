// cudaMemset of pinned memory waits, and so for the legacy stream's work before it.
#include <cuda_runtime.h>

void stage(const unsigned *password, size_t bytes) {
  unsigned *d, *pinned;
  cudaMallocAsync(&d, bytes, 0);
  cudaMallocHost(&pinned, bytes);
  cudaMemcpy(d, password, bytes, cudaMemcpyHostToDevice);
  cudaMemset(d, 0, bytes);
  cudaMemset(pinned, 0, bytes);
  cudaFree(d);
  cudaFreeHost(pinned);
}
