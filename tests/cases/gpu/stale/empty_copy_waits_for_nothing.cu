// Only a copy makes the kernel on another stream come after the clearing, and a copy of no bytes does not wait.
#include <cuda_runtime.h>

__global__ void tally(int *total) { atomicAdd(total, 1); }

void may_be_empty(const char *text, char *d_text, int length) {
  if (length < 0 || length > 4096) return;
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  int *d_total;
  cudaMalloc(&d_total, sizeof(int)); // expect: stale-buffer
  cudaMemset(d_total, 0, sizeof(int));
  cudaMemcpy(d_text, text, length, cudaMemcpyHostToDevice);
  tally<<<1, 32, 0, stream>>>(d_total);
  cudaFree(d_total);
}

void never_empty(const char *text, char *d_text, int length) {
  if (length < 1 || length > 4096) return;
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  int *d_total;
  cudaMalloc(&d_total, sizeof(int));
  cudaMemset(d_total, 0, sizeof(int));
  cudaMemcpy(d_text, text, length, cudaMemcpyHostToDevice);
  tally<<<1, 32, 0, stream>>>(d_total);
  cudaFree(d_total);
}
