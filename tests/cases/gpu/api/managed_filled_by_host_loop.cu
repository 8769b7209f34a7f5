// The host stores a secret into managed memory element by element, and nothing clears it.
#include <cuda_runtime.h>
#include <vector>

__global__ void dot(const int *s, int n, int *public_key) {
  if (threadIdx.x < n) atomicAdd(public_key, s[threadIdx.x] * 7681);
}

void commit(const std::vector<signed char> &secret_key, int *d_public_key) {
  const size_t n = secret_key.size();
  int *wide;
  cudaMallocManaged(&wide, n * sizeof(int));  // expect: residue-buffer
  for (size_t i = 0; i < n; ++i) wide[i] = secret_key[i];
  dot<<<1, 1024>>>(wide, n, d_public_key);
  cudaDeviceSynchronize();
  cudaFree(wide);
}
