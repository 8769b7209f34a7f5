// The grid's x counts rows and its y columns, the other way round from the kernel.
#include <cuda_runtime.h>

__global__ void Checker(int* out, int w, int h) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < w && y < h) out[y * w + x] = (x ^ y) & 1;
}

void Board(int* host) {
  const int w = 640, h = 480;
  int* d;
  cudaMalloc(&d, w * h * sizeof(int));  // expect: stale-buffer
  Checker<<<dim3(h / 16, w / 16), dim3(16, 16)>>>(d, w, h);
  cudaMemcpy(host, d, w * h * sizeof(int), cudaMemcpyDeviceToHost);
  cudaFree(d);
}
