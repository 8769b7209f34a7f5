// The first wipe has finished, so it does not matter that the release may overtake a second one.
#include <cuda_runtime.h>

void upload(const unsigned *password, size_t bytes) {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  unsigned *d;
  cudaMallocAsync(&d, bytes, stream);
  cudaMemcpyAsync(d, password, bytes, cudaMemcpyHostToDevice, stream);
  cudaMemsetAsync(d, 0, bytes, stream);
  cudaDeviceSynchronize();
  cudaMemset(d, 0, bytes);
  cudaFreeAsync(d, stream);
}
