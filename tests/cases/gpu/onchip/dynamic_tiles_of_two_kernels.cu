// Each kernel has its own `extern __shared__` array, and only the second leaves a secret there.
#include <cuda_runtime.h>

__global__ void wiped(const unsigned *password, unsigned *out) {
  extern __shared__ unsigned first[];
  first[threadIdx.x] = password[threadIdx.x];
  out[threadIdx.x] = first[threadIdx.x];
  first[threadIdx.x] = 0;
}

__global__ void unwiped(const unsigned *password, unsigned *out) {
  extern __shared__ unsigned second[]; // expect: residue-shared
  second[threadIdx.x] = password[threadIdx.x];
  out[threadIdx.x] = second[threadIdx.x];
}

void run(const unsigned *d_input, unsigned *d_out) {
  wiped<<<1, 32, 128>>>(d_input, d_out);
  unwiped<<<1, 32, 128>>>(d_input, d_out);
}
