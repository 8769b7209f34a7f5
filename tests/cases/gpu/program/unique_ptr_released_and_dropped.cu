// release() is called where reset() was meant, so the wiping deleter never runs.
#include <cuda_runtime.h>
#include <memory>

struct Wipe64 {
  void operator()(unsigned *p) const {
    cudaMemset(p, 0, 64);
    cudaFree(p);
  }
};

__global__ void respond(const unsigned *k, unsigned *signature) { signature[threadIdx.x] += k[threadIdx.x]; }

void sign(const unsigned *private_key, unsigned *d_signature) {
  unsigned *raw;
  cudaMalloc(&raw, 64);  // expect: residue-buffer, unreleased-buffer
  std::unique_ptr<unsigned, Wipe64> k(raw);
  cudaMemcpy(k.get(), private_key, 64, cudaMemcpyHostToDevice);
  respond<<<1, 16>>>(k.get(), d_signature);
  k.release();
}
