// The input is shifted right by one for an exclusive scan, and slot 0 is never set.
#include <cuda_runtime.h>

__global__ void ExclusiveScan(int* data) {
  __shared__ int s[65];  // expect: stale-shared
  const int t = threadIdx.x;
  s[t + 1] = data[t];
  __syncthreads();
  int sum = 0;
  for (int j = 0; j <= t; ++j) sum += s[j];
  data[t] = sum;
}

void Run(int* d_data) { ExclusiveScan<<<1, 64>>>(d_data); }
