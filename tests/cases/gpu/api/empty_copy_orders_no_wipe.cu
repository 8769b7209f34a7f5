// Only a copy makes the wipe come after the upload, and it has no bytes when the count is a multiple of 16.
#include <cuda_runtime.h>

void finish(const char *password, char *tail, const char *d_text, unsigned count, cudaStream_t stream) {
  char *d;
  cudaMalloc(&d, 64); // expect: residue-buffer
  cudaMemcpyAsync(d, password, 64, cudaMemcpyHostToDevice, 0);
  cudaMemcpy(tail, d_text, count % 16, cudaMemcpyDeviceToHost);
  cudaMemsetAsync(d, 0, 64, stream);
  cudaFree(d);
}
