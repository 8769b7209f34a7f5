// Whichever stream the wipe is on, cudaFree waits for it.
#include <cuda_runtime.h>

void upload(const unsigned *password, size_t bytes, bool in_background) {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  unsigned *d;
  cudaMalloc(&d, bytes);
  cudaMemcpy(d, password, bytes, cudaMemcpyHostToDevice);
  if (in_background)
    cudaMemsetAsync(d, 0, bytes, stream);
  else
    cudaMemset(d, 0, bytes);
  cudaFree(d);
}
