// A shared_ptr's lambda deleter captures the size and wipes; the last of two owners runs it.
#include <cuda_runtime.h>
#include <memory>

static std::shared_ptr<unsigned char> device_bytes(size_t n) {
  unsigned char *raw = nullptr;
  cudaMalloc(&raw, n);
  return std::shared_ptr<unsigned char>(raw, [n](unsigned char *p) {
    cudaMemset(p, 0, n);
    cudaFree(p);
  });
}

__global__ void mac(const unsigned char *k, unsigned char *tag) { tag[threadIdx.x] ^= k[threadIdx.x]; }

void authenticate(const unsigned char *session_key, unsigned char *d_tag) {
  std::shared_ptr<unsigned char> kept;
  {
    auto fresh = device_bytes(32);
    cudaMemcpy(fresh.get(), session_key, 32, cudaMemcpyHostToDevice);
    kept = fresh;
  }
  mac<<<1, 32>>>(kept.get(), d_tag);
}
