// A pool zeroes a block when it is new and whenever it comes back.
#include <cuda_runtime.h>

#include <vector>

constexpr size_t kBlock = 4096;
static std::vector<char*> spare;

static char* Take() {
  char* block;
  if (spare.empty()) {
    cudaMalloc(&block, kBlock);
    cudaMemset(block, 0, kBlock);
    return block;
  }
  block = spare.back();
  spare.pop_back();
  return block;
}

static void GiveBack(char* block) {
  cudaMemset(block, 0, kBlock);
  spare.push_back(block);
}

void Echo(const char* request, size_t length, char* reply) {  // seep: boundary
  if (length > kBlock) return;
  char* block = Take();
  cudaMemcpy(block, request, length, cudaMemcpyHostToDevice);
  cudaMemcpy(reply, block, kBlock, cudaMemcpyDeviceToHost);
  GiveBack(block);
}
