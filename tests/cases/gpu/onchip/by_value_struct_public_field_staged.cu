// A job passed by value points to a secret and to nonces; only the nonces go to shared memory.
#include <cuda_runtime.h>
#include <stdint.h>

struct Job {
  const uint32_t* secret_key;
  const uint32_t* nonces;
  uint32_t* ciphertext;
};

__global__ void Encrypt(Job job) {
  __shared__ uint32_t staged[64];
  staged[threadIdx.x] = job.nonces[threadIdx.x];
  __syncthreads();
  job.ciphertext[threadIdx.x] ^= staged[63 - threadIdx.x] + job.secret_key[threadIdx.x & 7];
}

void Run(const Job& job) { Encrypt<<<1, 64>>>(job); }
