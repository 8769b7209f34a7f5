// A lambda clears shared memory, and both ways out of the kernel call it.
#include <cuda_runtime.h>

__global__ void Attempt(const int* sk, const int* rejected, int* signature) {
  __shared__ int z[256];
  auto scrub = [&] {
    __syncthreads();
    z[threadIdx.x] = 0;
  };
  z[threadIdx.x] = sk[threadIdx.x];
  __syncthreads();
  if (rejected[blockIdx.x]) {
    scrub();
    return;
  }
  signature[blockIdx.x * 256 + threadIdx.x] += z[255 - threadIdx.x];
  scrub();
}

void Sign(const int* d_sk, const int* d_rejected, int* d_signature, int n) { Attempt<<<n, 256>>>(d_sk, d_rejected, d_signature); }
