// Blocks are numbers on a free list, and each is zeroed when it is taken.
#include <cuda_runtime.h>

#include <vector>

constexpr int kBlocks = 32, kBlockFloats = 512;

class PagedCache {
 public:
  PagedCache() {
    cudaMalloc(&pages_, kBlocks * kBlockFloats * sizeof(float));
    cudaMemset(pages_, 0, kBlocks * kBlockFloats * sizeof(float));
    for (int i = 0; i < kBlocks; i++) free_.push_back(i);
  }
  ~PagedCache() { cudaFree(pages_); }

  bool Export(const float* keys, int count, float* reply) {  // seep: boundary
    if (free_.empty() || count < 1 || count > kBlockFloats) return false;
    int block = free_.back();
    free_.pop_back();
    float* page = pages_ + block * kBlockFloats;
    cudaMemset(page, 0, kBlockFloats * sizeof(float));
    cudaMemcpy(page, keys, count * sizeof(float), cudaMemcpyHostToDevice);
    cudaMemcpy(reply, page, kBlockFloats * sizeof(float), cudaMemcpyDeviceToHost);
    free_.push_back(block);
    return true;
  }

 private:
  float* pages_;
  std::vector<int> free_;
};

bool Export(PagedCache& cache, const float* keys, int count, float* reply) { return cache.Export(keys, count, reply); }
PagedCache* Open() { return new PagedCache; }
