// The move constructor takes the pointer and leaves the size at zero, so the destructor wipes nothing.
#include <cuda_runtime.h>
#include <utility>

struct Blob {
  unsigned char* data = nullptr;
  size_t size = 0;
  explicit Blob(size_t n) : size(n) { cudaMalloc(&data, n); }
  Blob(Blob&& other) : data(std::exchange(other.data, nullptr)) {}
  ~Blob() {
    if (!data) return;
    cudaMemset(data, 0, size);
    cudaFree(data);
  }
};

__global__ void Mix(const unsigned char* k, unsigned char* tag) { tag[threadIdx.x] ^= k[threadIdx.x]; }

static void Consume(Blob blob, unsigned char* d_tag) { Mix<<<1, 32>>>(blob.data, d_tag); }

void Authenticate(const unsigned char* secret, unsigned char* d_tag) {
  Blob blob(32);  // expect: residue-buffer
  cudaMemcpy(blob.data, secret, 32, cudaMemcpyHostToDevice);
  Consume(std::move(blob), d_tag);
}
