// The first call fills a buffer from its own request, and every later one reads that.
#include <cuda_runtime.h>

struct Request {
  const float* bias;
  float* d_values;
};

const float* ModelBias();
static float* bias;

__global__ void Add(const float* bias, float* values) { values[threadIdx.x] += bias[threadIdx.x]; }

void Shift(const Request& request) {  // seep: boundary
  if (!bias) {
    cudaMalloc(&bias, 64 * sizeof(float));  // expect: stale-buffer
    cudaMemcpy(bias, request.bias, 64 * sizeof(float), cudaMemcpyHostToDevice);
  }
  Add<<<1, 64>>>(bias, request.d_values);
}
