// Eight bytes would fit in registers, but not when an index into them varies.
#include <cuda_runtime.h>

__global__ void pick(const unsigned char *password, unsigned char *out) {
  unsigned char bytes[8]; // expect: residue-local
  for (int j = 0; j < 8; j++) bytes[j] = password[j] + j;
  out[threadIdx.x] = bytes[threadIdx.x % 8];
}

void run(const unsigned char *d_input, unsigned char *d_out) { pick<<<1, 32>>>(d_input, d_out); }
