// The base destructor calls a virtual scrub(), which by then is the base's empty one.
#include <cuda_runtime.h>

class Storage {
 public:
  explicit Storage(size_t n) : n_(n) { cudaMalloc(&p_, n); }
  virtual ~Storage() {
    scrub();
    cudaFree(p_);
  }
  char* get() { return p_; }

 protected:
  virtual void scrub() {}
  char* p_;
  size_t n_;
};

class SafeStorage : public Storage {
 public:
  using Storage::Storage;

 protected:
  void scrub() override { cudaMemset(p_, 0, n_); }
};

__global__ void Mix(const char* k, char* tag) { tag[threadIdx.x] ^= k[threadIdx.x]; }

void Authenticate(const char* master_key, char* d_tag) {
  SafeStorage storage(32);  // expect: residue-buffer
  cudaMemcpy(storage.get(), master_key, 32, cudaMemcpyHostToDevice);
  Mix<<<1, 32>>>(storage.get(), d_tag);
}
