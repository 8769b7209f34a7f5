// CUB manages its own storage, and thread 0 sets the shared mean before the others read it.
#include <cuda_runtime.h>
#include <cub/block/block_reduce.cuh>

__global__ void Centre(float* x) {
  using Reduce = cub::BlockReduce<float, 256>;
  __shared__ Reduce::TempStorage temp;
  __shared__ float mean;
  float sum = Reduce(temp).Sum(x[blockIdx.x * 256 + threadIdx.x]);
  if (threadIdx.x == 0) mean = sum / 256;
  __syncthreads();
  x[blockIdx.x * 256 + threadIdx.x] -= mean;
}

void Run(float* d_x, int rows) { Centre<<<rows, 256>>>(d_x); }
