// Only the slots that a batch filled are copied out.
#include <cuda_runtime.h>

constexpr int kSlots = 8, kClasses = 128;

__global__ void Classify(const float* inputs, float* logits) {
  int at = blockIdx.x * kClasses + threadIdx.x;
  logits[at] = 2 * inputs[at];
}

struct Batcher {
  float* logits;

  Batcher() {
    cudaMalloc(&logits, kSlots * kClasses * sizeof(float));
    cudaMemset(logits, 0, kSlots * kClasses * sizeof(float));
  }
  ~Batcher() { cudaFree(logits); }

  void Run(const float* d_inputs, int rows, float* replies) {  // seep: boundary
    if (rows < 1 || rows > kSlots) return;
    Classify<<<rows, kClasses>>>(d_inputs, logits);
    cudaMemcpy(replies, logits, rows * kClasses * sizeof(float), cudaMemcpyDeviceToHost);
  }
};

bool NextBatch(const float** d_inputs, int* rows, float** replies);

int main() {
  Batcher batcher;
  const float* d_inputs;
  float* replies;
  int rows;
  while (NextBatch(&d_inputs, &rows, &replies)) batcher.Run(d_inputs, rows, replies);
}
