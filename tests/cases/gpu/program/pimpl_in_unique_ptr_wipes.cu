// A library class hides its buffer in a private implementation, whose destructor wipes.
#include <cuda_runtime.h>
#include <memory>
#include <vector>

class Mac {
 public:
  explicit Mac(const std::vector<unsigned char>& secret_key);
  ~Mac();
  void Apply(unsigned char* d_tag) const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

struct Mac::Impl {
  unsigned char* material = nullptr;
  size_t length = 0;
  ~Impl() {
    cudaMemset(material, 0, length);
    cudaFree(material);
  }
};

__global__ void Fold(const unsigned char* k, unsigned char* tag) { tag[threadIdx.x] ^= k[threadIdx.x]; }

Mac::Mac(const std::vector<unsigned char>& secret_key) : impl_(std::make_unique<Impl>()) {
  impl_->length = secret_key.size();
  cudaMalloc(&impl_->material, impl_->length);
  cudaMemcpy(impl_->material, secret_key.data(), secret_key.size(), cudaMemcpyHostToDevice);
}
Mac::~Mac() = default;
void Mac::Apply(unsigned char* d_tag) const { Fold<<<1, impl_->length>>>(impl_->material, d_tag); }
