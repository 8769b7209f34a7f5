// A loop that ends on `a && b` stays below both bounds, so the padding never holds the secret.
#include <cuda_runtime.h>

__global__ void mask(const unsigned *password, unsigned *out, int count) {
  int share = (count + gridDim.x - 1) / gridDim.x, first = blockIdx.x * share;
  for (int i = first + threadIdx.x; i < first + share && i < count; i += blockDim.x) out[i] = password[i] ^ 0x5c;
}

void run(const unsigned *d_input, int count) {
  unsigned *d;
  cudaMalloc(&d, (count + 8) * sizeof *d);
  mask<<<2, 64>>>(d_input, d, count);
  cudaMemset(d, 0, count * sizeof *d);
  cudaFree(d);
}
