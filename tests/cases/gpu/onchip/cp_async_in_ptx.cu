// An inline cp.async brings plaintext into shared memory, where it stays.
#include <cuda_runtime.h>
#include <stdint.h>

__global__ void Absorb(const uint4* plaintext, uint32_t* tag) {
  __shared__ uint4 stage[64];  // expect: residue-shared
  unsigned dst = static_cast<unsigned>(__cvta_generic_to_shared(&stage[threadIdx.x]));
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(dst), "l"(plaintext + threadIdx.x) : "memory");
  asm volatile("cp.async.wait_all;" ::: "memory");
  __syncthreads();
  tag[threadIdx.x] = stage[63 - threadIdx.x].x ^ stage[threadIdx.x].w;
}

void Mac(const uint4* d_plaintext, uint32_t* d_tag) { Absorb<<<1, 64>>>(d_plaintext, d_tag); }
