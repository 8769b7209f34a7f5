// Parameters that are set on some paths only, and an optional output: the grid has a block for every other row.
#include <cuda_runtime.h>
#include <string.h>

struct Params {
  int columns, extra_stride;
  float *out, *extra;
};

__global__ void Fill(Params p) {
  float *extra = p.extra && blockIdx.x == 0 ? p.extra + threadIdx.x * p.extra_stride : nullptr;
  for (int i = threadIdx.x; i < p.columns; i += blockDim.x) p.out[blockIdx.x * p.columns + i] = i;
  if (extra) *extra = 1;
}

void Run(float *host, int rows, int columns, float *d_extra, int extra_stride) {
  Params p;
  memset(&p, 0, sizeof p);
  p.columns = columns;
  if (extra_stride > 0) {
    p.extra = d_extra;
    p.extra_stride = extra_stride;
  }
  cudaMalloc(&p.out, sizeof(float) * rows * columns);  // expect: stale-buffer
  Fill<<<(rows + 1) / 2, 64>>>(p);
  cudaMemcpy(host, p.out, sizeof(float) * rows * columns, cudaMemcpyDeviceToHost);
  cudaFree(p.out);
}
