// The kernel's names are neutral; its caller hands it a private key.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void Flip(const uint32_t* in, uint32_t* out) {
  __shared__ uint32_t tmp[32];  // expect: residue-shared
  tmp[threadIdx.x] = in[threadIdx.x];
  __syncthreads();
  out[threadIdx.x] = __byte_perm(tmp[31 - threadIdx.x], 0, 0x0123);
}

void ToBigEndian(const uint32_t* d_private_key, uint32_t* d_out) { Flip<<<1, 32>>>(d_private_key, d_out); }
