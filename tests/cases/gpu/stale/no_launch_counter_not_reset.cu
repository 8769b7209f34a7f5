// No launch is in sight; a shared counter is incremented and nothing ever sets it.
#include <cuda_runtime.h>

extern "C" __global__ void Rank(const float* score, float cut, int* ranks) {
  __shared__ int next;  // expect: stale-shared
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  ranks[i] = score[i] > cut ? atomicAdd(&next, 1) : -1;
}
