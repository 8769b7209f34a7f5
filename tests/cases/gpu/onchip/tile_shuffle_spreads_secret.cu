// One lane loads the secret, a tile shuffle spreads it, and the lanes store it in shared memory.
#include <cuda_runtime.h>
#include <stdint.h>
#include <cooperative_groups.h>
namespace cg = cooperative_groups;

__global__ void Derive(const uint32_t* master_key, uint32_t* ciphertext) {
  __shared__ uint32_t pads[64];  // expect: residue-shared
  auto tile = cg::tiled_partition<16>(cg::this_thread_block());
  uint32_t v = tile.thread_rank() == 0 ? master_key[0] : 0;
  pads[threadIdx.x] = tile.shfl(v, 0) + threadIdx.x;
  __syncthreads();
  ciphertext[threadIdx.x] ^= pads[threadIdx.x ^ 32];
}

void Run(const uint32_t* d_master_key, uint32_t* d_ciphertext) { Derive<<<1, 64>>>(d_master_key, d_ciphertext); }
