// A kernel argument switches the wipe on, and the only launch passes true.
#include <cuda_runtime.h>
#include <stdint.h>

static __global__ void Pad(const uint64_t* session_key, uint64_t* ciphertext, bool scrub) {
  __shared__ uint64_t words[4];
  if (threadIdx.x < 4) words[threadIdx.x] = session_key[threadIdx.x];
  __syncthreads();
  ciphertext[threadIdx.x] ^= words[threadIdx.x & 3];
  __syncthreads();
  if (scrub && threadIdx.x < 4) words[threadIdx.x] = 0;
}

void Run(const uint64_t* d_session_key, uint64_t* d_ciphertext) { Pad<<<1, 256>>>(d_session_key, d_ciphertext, true); }
