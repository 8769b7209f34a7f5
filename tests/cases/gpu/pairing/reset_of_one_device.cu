// Each device is cleaned up and reset in turn; the first reset leaves the second device's buffer alone.
#include <cuda_runtime.h>

int main() {
  float *first, *second;
  cudaSetDevice(0);
  cudaMalloc(&first, 1024);
  cudaSetDevice(1);
  cudaMalloc(&second, 1024);
  cudaSetDevice(0);
  cudaFree(first);
  cudaDeviceReset();
  cudaSetDevice(1);
  cudaFree(second);
  cudaDeviceReset();
  return 0;
}
