// A second wipe on the freeing stream helps only if it comes after the secret, and does not hurry the first.
#include <cuda_runtime.h>

void ahead_of_secret(const char *password, cudaStream_t work, cudaStream_t other) {
  char *d;
  cudaMallocAsync(&d, 64, work); // expect: residue-buffer
  cudaMemcpyAsync(d, password, 64, cudaMemcpyHostToDevice, work);
  cudaMemsetAsync(d, 0, 64, work);
  cudaMemsetAsync(d, 0, 64, other);
  cudaFreeAsync(d, other);
}

void freed_before_both(const char *password, cudaStream_t work, cudaStream_t other, cudaStream_t last) {
  char *d;
  cudaMallocAsync(&d, 64, work); // expect: residue-buffer
  cudaMemcpyAsync(d, password, 64, cudaMemcpyHostToDevice, work);
  cudaStreamSynchronize(work);
  cudaMemsetAsync(d, 0, 64, work);
  cudaMemsetAsync(d, 0, 64, other);
  cudaFreeAsync(d, last);
}

void after_secret(const char *password, cudaStream_t work, cudaStream_t other, cudaEvent_t uploaded) {
  char *d;
  cudaMallocAsync(&d, 64, work);
  cudaMemcpyAsync(d, password, 64, cudaMemcpyHostToDevice, work);
  cudaEventRecord(uploaded, work);
  cudaMemsetAsync(d, 0, 64, work);
  cudaStreamWaitEvent(other, uploaded, 0);
  cudaMemsetAsync(d, 0, 64, other);
  cudaFreeAsync(d, other);
}
