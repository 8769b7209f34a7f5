// A request whose slot is negative is padding, and its block writes zeros. An assertion is no early return.
#include <cuda_runtime.h>
#include <assert.h>

__global__ void Gather(const float *table, const int *slots, int slot_count, float *out, int width) {
  int slot = slots ? slots[blockIdx.x] : blockIdx.x;
  assert(slot < slot_count);
  float *row = out + (size_t)blockIdx.x * 2 * width;
  if (slot < 0) {
    for (int i = threadIdx.x; i < 2 * width; i += blockDim.x) row[i] = 0;
    return;
  }
  for (int i = threadIdx.x; i < width; i += blockDim.x) {
    row[i] = table[slot * width + i];
    row[width + i] = -table[slot * width + i];
  }
}

void Run(const float *d_table, const int *d_slots, int slot_count, float *host, int requests, int width) {
  size_t bytes = sizeof(float) * requests * 2 * width;
  float *d_out;
  cudaMalloc(&d_out, bytes);
  Gather<<<requests, 128>>>(d_table, d_slots, slot_count, d_out, width);
  cudaMemcpy(host, d_out, bytes, cudaMemcpyDeviceToHost);
  cudaFree(d_out);
}
