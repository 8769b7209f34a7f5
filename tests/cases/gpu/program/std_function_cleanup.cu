// The cleanup is a lambda held in a std::function, and a guard object calls it on every return.
#include <cuda_runtime.h>
#include <functional>

class Defer {
 public:
  explicit Defer(std::function<void()> action) : action_(std::move(action)) {}
  ~Defer() { action_(); }

 private:
  std::function<void()> action_;
};

__global__ void Check(const char* text, unsigned* digest) { atomicXor(digest, (unsigned)text[threadIdx.x]); }

bool Verify(const char* passphrase, size_t n, unsigned* d_digest) {
  char* d_text = nullptr;
  if (cudaMalloc(&d_text, n) != cudaSuccess) return false;
  Defer cleanup([&] {
    cudaMemset(d_text, 0, n);
    cudaFree(d_text);
  });
  if (cudaMemcpy(d_text, passphrase, n, cudaMemcpyHostToDevice) != cudaSuccess) return false;
  Check<<<1, n>>>(d_text, d_digest);
  return cudaDeviceSynchronize() == cudaSuccess;
}
