// CUB's temporary storage is cleared byte by byte after the scan.
#include <cuda_runtime.h>
#include <cub/block/block_scan.cuh>

__global__ void Chain(const unsigned* plaintext, unsigned* ciphertext) {
  using Scan = cub::BlockScan<unsigned, 64>;
  __shared__ Scan::TempStorage temp;
  unsigned v = plaintext[threadIdx.x];
  Scan(temp).InclusiveSum(v, v);
  ciphertext[threadIdx.x] ^= v;
  __syncthreads();
  char* raw = reinterpret_cast<char*>(&temp);
  for (unsigned i = threadIdx.x; i < sizeof(temp); i += blockDim.x) raw[i] = 0;
}

void Run(const unsigned* d_plaintext, unsigned* d_ciphertext) { Chain<<<1, 64>>>(d_plaintext, d_ciphertext); }
