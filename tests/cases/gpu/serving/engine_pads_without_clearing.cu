// The kernel sums a row that is padded to 32, and the padding is what the last request left.
#include <cuda_runtime.h>

__global__ void Sum(const float* row, int padded, float* total) {
  float sum = 0;
  for (int i = 0; i < padded; i++) sum += row[i];
  *total = sum;
}

class Engine {
 public:
  Engine();
  ~Engine();
  float Score(const float* features, int count);

 private:
  static constexpr int kWidth = 256;
  float *row_, *total_;
};

Engine::Engine() {
  cudaMalloc(&row_, kWidth * sizeof(float));  // expect: stale-buffer
  cudaMalloc(&total_, sizeof(float));
  cudaMemset(row_, 0, kWidth * sizeof(float));
}

Engine::~Engine() {
  cudaFree(row_);
  cudaFree(total_);
}

float Engine::Score(const float* features, int count) {  // seep: boundary
  if (count < 1 || count > kWidth) return 0;
  int padded = (count + 31) / 32 * 32;
  cudaMemcpy(row_, features, count * sizeof(float), cudaMemcpyHostToDevice);
  Sum<<<1, 1>>>(row_, padded, total_);
  float total;
  cudaMemcpy(&total, total_, sizeof total, cudaMemcpyDeviceToHost);
  return total;
}
