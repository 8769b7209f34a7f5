// A request without a mask gets a neutral one.
#include <cuda_runtime.h>

constexpr int kWidth = 128;

struct Model {
  float *weights, *mask, *output;
};

__global__ void Apply(const float* weights, const float* mask, float* output) {
  output[threadIdx.x] = weights[threadIdx.x] + mask[threadIdx.x];
}

void ModelLoad(Model* model, const float* weights) {
  cudaMalloc(&model->weights, kWidth * sizeof(float));
  cudaMalloc(&model->mask, kWidth * sizeof(float));
  cudaMalloc(&model->output, kWidth * sizeof(float));
  cudaMemcpy(model->weights, weights, kWidth * sizeof(float), cudaMemcpyHostToDevice);
  cudaMemset(model->mask, 0, kWidth * sizeof(float));
}

void ModelInfer(Model* model, const float* mask, float* reply) {  // seep: boundary
  if (mask) cudaMemcpy(model->mask, mask, kWidth * sizeof(float), cudaMemcpyHostToDevice);
  if (!mask) cudaMemset(model->mask, 0, kWidth * sizeof(float));
  Apply<<<1, kWidth>>>(model->weights, model->mask, model->output);
  cudaMemcpy(reply, model->output, kWidth * sizeof(float), cudaMemcpyDeviceToHost);
}
