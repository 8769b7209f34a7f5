// A growable buffer wipes in its destructor, but Append frees the old storage after copying it.
#include <cuda_runtime.h>

class GrowingBuffer {
 public:
  GrowingBuffer() = default;
  GrowingBuffer(const GrowingBuffer&) = delete;
  ~GrowingBuffer() {
    if (data_) cudaMemset(data_, 0, size_);
    cudaFree(data_);
  }
  void Append(const void* bytes, size_t n) {
    char* larger;
    cudaMalloc(&larger, size_ + n);  // expect: residue-buffer
    if (data_) cudaMemcpy(larger, data_, size_, cudaMemcpyDeviceToDevice);
    cudaFree(data_);
    cudaMemcpy(larger + size_, bytes, n, cudaMemcpyHostToDevice);
    data_ = larger;
    size_ += n;
  }
  const char* data() const { return data_; }

 private:
  char* data_ = nullptr;
  size_t size_ = 0;
};

__global__ void Absorb(const char* in, unsigned* digest) { atomicAdd(digest, (unsigned)in[threadIdx.x]); }

void SaltedDigest(const char* password, const char* salt, unsigned* d_digest) {
  GrowingBuffer input;
  input.Append(password, 32);
  input.Append(salt, 16);
  Absorb<<<1, 48>>>(input.data(), d_digest);
}
