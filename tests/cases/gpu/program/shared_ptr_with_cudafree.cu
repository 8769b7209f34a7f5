// cudaFree itself is the deleter of a shared_ptr that holds a password from a std::string.
#include <cuda_runtime.h>
#include <memory>
#include <string>

__global__ void fold(const char *text, size_t n, unsigned *digest) {
  for (size_t i = 0; i < n; ++i) *digest = *digest * 31 + text[i];
}

void fingerprint(const std::string &password, unsigned *d_digest) {
  void *raw = nullptr;
  if (cudaMalloc(&raw, password.size()) != cudaSuccess) return;  // expect: residue-buffer
  std::shared_ptr<void> text(raw, cudaFree);
  cudaMemcpy(text.get(), password.c_str(), password.size(), cudaMemcpyHostToDevice);
  fold<<<1, 1>>>(static_cast<const char *>(text.get()), password.size(), d_digest);
}
