// Each of 32 threads wipes its own run of 64 bytes in a loop.
#include <cuda_runtime.h>

constexpr int kThreads = 32, kRun = 64;

__global__ void WipeRuns(unsigned char* base) {
  unsigned char* mine = base + threadIdx.x * kRun;
  for (int j = 0; j < kRun; ++j) mine[j] = 0xff;
}

void Forward(const unsigned char* session_keys, unsigned char* d_table) {
  unsigned char* d_copy;
  cudaMalloc(&d_copy, kThreads * kRun);
  cudaMemcpy(d_copy, session_keys, kThreads * kRun, cudaMemcpyHostToDevice);
  cudaMemcpy(d_table, d_copy, kThreads * kRun, cudaMemcpyDeviceToDevice);
  WipeRuns<<<1, kThreads>>>(d_copy);
  cudaFree(d_copy);
}
