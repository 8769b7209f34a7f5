// Move assignment swaps pointer and size together, so each buffer is wiped to its own length.
#include <cuda_runtime.h>
#include <utility>

class Locked {
 public:
  Locked() = default;
  Locked(const void* host, size_t n) : n_(n) {
    cudaMalloc(&p_, n);
    cudaMemcpy(p_, host, n, cudaMemcpyHostToDevice);
  }
  Locked(Locked&& other) noexcept { swap(other); }
  Locked& operator=(Locked other) noexcept {
    swap(other);
    return *this;
  }
  ~Locked() {
    if (p_) {
      cudaMemset(p_, 0, n_);
      cudaFree(p_);
    }
  }
  void swap(Locked& other) noexcept {
    std::swap(p_, other.p_);
    std::swap(n_, other.n_);
  }
  const char* get() const { return p_; }

 private:
  char* p_ = nullptr;
  size_t n_ = 0;
};

__global__ void Stamp(const char* k, char* tag) { tag[threadIdx.x] ^= k[threadIdx.x]; }

void Rotate(const char* old_session_key, const char* new_session_key, char* d_tag) {
  Locked current(old_session_key, 16);
  Stamp<<<1, 16>>>(current.get(), d_tag);
  current = Locked(new_session_key, 32);
  Stamp<<<1, 32>>>(current.get(), d_tag);
}
