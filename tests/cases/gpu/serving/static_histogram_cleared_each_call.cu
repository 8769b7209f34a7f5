// A function's static histogram is zeroed for each tenant.
#include <cuda_runtime.h>

constexpr int kBins = 256;

__global__ void Tally(const unsigned char* text, int length, int* bins) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < length) atomicAdd(&bins[text[i]], 1);
}

static int* MakeBins() {
  int* bins;
  cudaMalloc(&bins, kBins * sizeof(int));
  cudaMemset(bins, 0, kBins * sizeof(int));
  return bins;
}

void Histogram(const unsigned char* d_text, int length, int* reply) {  // seep: boundary
  static int* bins = MakeBins();
  cudaMemset(bins, 0, kBins * sizeof(int));
  Tally<<<(length + 255) / 256, 256>>>(d_text, length, bins);
  cudaMemcpy(reply, bins, kBins * sizeof(int), cudaMemcpyDeviceToHost);
}
