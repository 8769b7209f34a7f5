// cudaMemcpy between two device buffers returns at once, so a wipe on another stream may overtake it.
#include <cuda_runtime.h>

void duplicate(const unsigned *password, size_t bytes) {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  unsigned *first, *second;
  cudaMalloc(&first, bytes);
  cudaMalloc(&second, bytes); // expect: residue-buffer  reason: unordered-wipe
  cudaMemcpy(first, password, bytes, cudaMemcpyHostToDevice);
  cudaMemcpy(second, first, bytes, cudaMemcpyDeviceToDevice);
  cudaMemsetAsync(second, 0, bytes, stream);
  cudaMemset(first, 0, bytes);
  cudaFree(first);
  cudaFree(second);
}
