// Each element searches for its segment. That none matches is no fault of the kernel.
#include <cuda_runtime.h>

__global__ void Label(const int *offsets, int segments, int *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  for (int s = 0; s < segments; s++)
    if (i >= offsets[s] && i < offsets[s + 1]) out[i] = s;
}

void Run(const int *d_offsets, int offset_count, int *host, int n) {
  int *d_out;
  cudaMalloc(&d_out, n * sizeof(int));
  Label<<<(n + 255) / 256, 256>>>(d_offsets, offset_count - 1, d_out, n);
  cudaMemcpy(host, d_out, n * sizeof(int), cudaMemcpyDeviceToHost);
  cudaFree(d_out);
}
