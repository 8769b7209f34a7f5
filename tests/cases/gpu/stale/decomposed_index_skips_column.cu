// A flat index is taken apart and put together in another order, and the guard leaves out the last column.
#include <cuda_runtime.h>

__global__ void Permute(const float *in, float *out, int planes, int height, int width) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < planes * height * width; i += blockDim.x * gridDim.x) {
    int x = i % width, y = i / width % height, plane = i / width / height;
    if (x + 1 < width || x == 0) out[(y * width + x) * planes + plane] = in[i];
  }
}

void Run(const float *d_in, float *host, int planes, int height, int width) {
  int count = planes * height * width;
  float *d_out;
  cudaMalloc(&d_out, count * sizeof(float));  // expect: stale-buffer
  Permute<<<min((count + 511) / 512, 4096), 512>>>(d_in, d_out, planes, height, width);
  cudaMemcpy(host, d_out, count * sizeof(float), cudaMemcpyDeviceToHost);
  cudaFree(d_out);
}
