// Dynamic shared memory is reached through a typed helper; each thread clears its own element.
#include <cuda_runtime.h>
#include <stdint.h>

template <class T>
__device__ T* SharedAs() {
  extern __shared__ __align__(8) unsigned char raw[];
  return reinterpret_cast<T*>(raw);
}

template <class T>
__global__ void Reverse(const T* plaintext, T* ciphertext) {
  T* s = SharedAs<T>();
  s[threadIdx.x] = plaintext[threadIdx.x];
  __syncthreads();
  ciphertext[threadIdx.x] ^= s[blockDim.x - 1 - threadIdx.x];
  __syncthreads();
  s[threadIdx.x] = T();
}

void Run(const uint64_t* d_plaintext, uint64_t* d_ciphertext, int n) { Reverse<<<1, n, n * sizeof(uint64_t)>>>(d_plaintext, d_ciphertext); }
