// A helper throws; its caller catches by type and goes on to the common wipe.
#include <cstdio>
#include <cuda_runtime.h>
#include <stdexcept>

struct GpuError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

__global__ void Respond(const unsigned* k, unsigned* signature) { signature[threadIdx.x] += k[threadIdx.x]; }

static void Run(unsigned* d_k, const unsigned* host, unsigned* d_signature) {
  if (cudaMemcpy(d_k, host, 64, cudaMemcpyHostToDevice) != cudaSuccess) throw GpuError("upload");
  Respond<<<1, 16>>>(d_k, d_signature);
  if (cudaDeviceSynchronize() != cudaSuccess) throw GpuError("kernel");
}

bool TrySign(const unsigned* private_key, unsigned* d_signature) {
  unsigned* d_k;
  if (cudaMalloc(&d_k, 64) != cudaSuccess) return false;
  bool ok = true;
  try {
    Run(d_k, private_key, d_signature);
  } catch (const std::exception& error) {
    std::puts(error.what());
    ok = false;
  }
  cudaMemset(d_k, 0, 64);
  cudaFree(d_k);
  return ok;
}
