// Recording an event on a non-blocking stream does not make the legacy stream wait for it.
#include <cuda_runtime.h>

void upload(const unsigned *password, size_t bytes) {
  cudaStream_t stream;
  cudaEvent_t event;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  cudaEventCreate(&event);
  unsigned *d;
  cudaMalloc(&d, bytes); // expect: residue-buffer  reason: unordered-wipe
  cudaMemcpyAsync(d, password, bytes, cudaMemcpyHostToDevice, stream);
  cudaEventRecord(event, stream);
  cudaMemset(d, 0, bytes);
  cudaFree(d);
}
