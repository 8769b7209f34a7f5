// The constructor throws after the upload, so the wiping destructor never runs.
#include <cuda_runtime.h>
#include <stdexcept>

class Signer {
 public:
  Signer(const unsigned char* private_key, int curve_bits);
  ~Signer();
  Signer(const Signer&) = delete;

 private:
  unsigned char* scalar_ = nullptr;
};

Signer::Signer(const unsigned char* private_key, int curve_bits) {
  cudaMalloc(&scalar_, 32);  // expect: residue-buffer, unreleased-buffer
  cudaMemcpy(scalar_, private_key, 32, cudaMemcpyHostToDevice);
  if (curve_bits != 256) throw std::invalid_argument("unsupported curve");
}

Signer::~Signer() {
  cudaMemset(scalar_, 0, 32);
  cudaFree(scalar_);
}
