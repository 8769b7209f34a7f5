// Eight threads of each block write their elements; a second kernel may make up for the others.
#include <cuda_runtime.h>

__global__ void first_lanes(float *out, int count) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += blockDim.x * gridDim.x)
    if (threadIdx.x < 8) out[i] = i;
}

__global__ void other_lanes(float *out, int count) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += blockDim.x * gridDim.x)
    if (threadIdx.x >= 8) out[i] = i;
}

void with_holes(float *host, int count) {
  float *d;
  cudaMalloc(&d, count * sizeof *d); // expect: stale-buffer
  first_lanes<<<3, 32>>>(d, count);
  cudaMemcpy(host, d, count * sizeof *d, cudaMemcpyDeviceToHost);
  cudaFree(d);
}

void whole(float *host, int count) {
  float *d;
  cudaMalloc(&d, count * sizeof *d);
  first_lanes<<<3, 32>>>(d, count);
  other_lanes<<<3, 32>>>(d, count);
  cudaMemcpy(host, d, count * sizeof *d, cudaMemcpyDeviceToHost);
  cudaFree(d);
}
