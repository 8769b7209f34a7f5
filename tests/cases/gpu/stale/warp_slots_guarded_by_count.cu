// Lanes beyond the number of warps take zero instead of reading a slot.
#include <cuda_runtime.h>

__global__ void Votes(const int* flags, int* out) {
  __shared__ int per_warp[32];
  const int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  int v = __popc(__ballot_sync(~0u, flags[threadIdx.x]));
  if (lane == 0) per_warp[warp] = v;
  __syncthreads();
  v = lane < blockDim.x / 32 ? per_warp[lane] : 0;
  for (int d = 16; d > 0; d /= 2) v += __shfl_down_sync(~0u, v, d);
  if (threadIdx.x == 0) *out = v;
}

void Run(const int* d_flags, int* d_out) { Votes<<<1, 192>>>(d_flags, d_out); }
