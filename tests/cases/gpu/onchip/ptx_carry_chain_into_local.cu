// A secret goes through an add-with-carry in inline PTX into a helper's array.
#include <cuda_runtime.h>
#include <stdint.h>

__device__ uint32_t AddAndPick(const uint32_t* a, const uint32_t* b, unsigned which) {
  uint32_t sum[64];  // expect: residue-local
  for (int i = 0; i < 64; i += 2)
    asm("add.cc.u32 %0, %2, %3;\n\taddc.u32 %1, %4, %5;" : "=&r"(sum[i]), "=r"(sum[i + 1]) : "r"(a[i]), "r"(b[i]), "r"(a[i + 1]), "r"(b[i + 1]));
  return sum[which & 63];
}

__global__ void Tweak(const uint32_t* private_key, const uint32_t* offset, uint32_t* signature) {
  signature[threadIdx.x] = AddAndPick(private_key, offset, threadIdx.x);
}

void Run(const uint32_t* d_private_key, const uint32_t* d_offset, uint32_t* d_signature) { Tweak<<<1, 64>>>(d_private_key, d_offset, d_signature); }
