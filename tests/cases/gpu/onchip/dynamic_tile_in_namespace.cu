// A namespace mangles the symbol of an `extern __shared__` array; the finding still stands at its declaration.
#include <cuda_runtime.h>

namespace vault {
__global__ void mix(const unsigned *password, unsigned *out) {
  extern __shared__ unsigned tile[]; // expect: residue-shared
  tile[threadIdx.x] = password[threadIdx.x];
  __syncthreads();
  out[threadIdx.x] = tile[31 - threadIdx.x];
}

void run(const unsigned *d_input, unsigned *d_out) { mix<<<1, 32, 128>>>(d_input, d_out); }
}
