// Movable owners are emplaced into a std::vector, and each wipes when the vector dies.
#include <cuda_runtime.h>
#include <vector>

class Share {
 public:
  Share(const void* host, size_t bytes) : bytes_(bytes) {
    cudaMalloc(&data_, bytes);
    cudaMemcpy(data_, host, bytes, cudaMemcpyHostToDevice);
  }
  Share(Share&& other) noexcept : data_(other.data_), bytes_(other.bytes_) { other.data_ = nullptr; }
  ~Share() {
    if (!data_) return;
    cudaMemset(data_, 0, bytes_);
    cudaFree(data_);
  }
  const unsigned* words() const { return static_cast<const unsigned*>(data_); }

 private:
  void* data_ = nullptr;
  size_t bytes_;
};

__global__ void Accumulate(const unsigned* share, unsigned* total) { total[threadIdx.x] ^= share[threadIdx.x]; }

void Recombine(const unsigned* secret_shares, int count, unsigned* d_total) {
  std::vector<Share> shares;
  for (int i = 0; i < count; ++i) shares.emplace_back(secret_shares + 8 * i, 32);
  for (const Share& s : shares) Accumulate<<<1, 8>>>(s.words(), d_total);
}
