// The pool does not wipe, but its user clears what it wrote before handing the block back.
#include <cuda_runtime.h>
#include <vector>

class Cache {
 public:
  float* Borrow() {
    float* block = nullptr;
    if (spare_.empty()) {
      cudaMalloc(&block, 8192);
    } else {
      block = spare_.back();
      spare_.pop_back();
    }
    return block;
  }
  void Return(float* block) { spare_.push_back(block); }
  ~Cache() {
    for (float* block : spare_) cudaFree(block);
  }

 private:
  std::vector<float*> spare_;
};

__global__ void Encode(const float* m, float* ciphertext) { ciphertext[threadIdx.x] += 1024.f * m[threadIdx.x]; }

void EncodeSlots(Cache& cache, const float* plaintext, float* d_ciphertext) {
  float* m = cache.Borrow();
  cudaMemcpy(m, plaintext, 512 * sizeof(float), cudaMemcpyHostToDevice);
  Encode<<<1, 512>>>(m, d_ciphertext);
  cudaMemset(m, 0, 512 * sizeof(float));
  cache.Return(m);
}
