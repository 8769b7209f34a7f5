// Which block the stack gives is not known, but it is the one that the last tenant gave back.
#include <cuda_runtime.h>

constexpr int BLOCKS = 64, POSITIONS = 16, HEAD = 8;
static float *d_cache, *d_sums;
static int idle[BLOCKS], idle_count;

__global__ void attend(const float *block, int length, float *sums) {
  float sum = 0;
  for (int position = 0; position < length; position++) sum += block[position * HEAD + threadIdx.x];
  sums[threadIdx.x] = sum;
}

void start() {
  cudaMalloc(&d_cache, BLOCKS * POSITIONS * HEAD * sizeof(float)); // expect: stale-buffer
  cudaMalloc(&d_sums, HEAD * sizeof(float));
  cudaMemset(d_cache, 0, BLOCKS * POSITIONS * HEAD * sizeof(float));
  for (int i = 0; i < BLOCKS; i++) idle[i] = i;
  idle_count = BLOCKS;
}

void generate(const float *values, int length, float *reply) { // seep: boundary
  if (length < 1 || length > POSITIONS) return;
  int number = idle[--idle_count];
  float *block = d_cache + number * POSITIONS * HEAD;
  cudaMemcpy(block, values, length * HEAD * sizeof(float), cudaMemcpyHostToDevice);
  attend<<<1, HEAD>>>(block, POSITIONS, d_sums);
  cudaMemcpy(reply, d_sums, HEAD * sizeof(float), cudaMemcpyDeviceToHost);
  idle[idle_count++] = number;
}
