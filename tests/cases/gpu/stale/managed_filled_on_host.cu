// The host fills managed memory in a loop before the kernel reads it.
#include <cuda_runtime.h>
#include <cstdio>

__global__ void Twice(int* v, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) v[i] *= 2;
}

int main(int argc, char**) {
  const int n = 1000 * argc;
  int* v;
  cudaMallocManaged(&v, n * sizeof(int));
  for (int i = 0; i < n; ++i) v[i] = i;
  Twice<<<(n + 255) / 256, 256>>>(v, n);
  cudaDeviceSynchronize();
  std::printf("%d\n", v[0]);
  cudaFree(v);
}
