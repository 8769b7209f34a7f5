// The loop's step takes every thread past the end, so only the first 16 words get the key, and those are wiped.
#include <stdint.h>

__global__ void wipes_all_it_wrote(const uint32_t *key, uint32_t *ciphertext) {
  __shared__ uint32_t tile[32];
  for (int j = threadIdx.x; j < 32; j += 2 * blockDim.x) tile[j] = key[j];
  __syncthreads();
  ciphertext[threadIdx.x] ^= tile[15 - threadIdx.x];
  __syncthreads();
  tile[threadIdx.x] = 0;
}

// One word more gives the first thread a second round.
__global__ void leaves_second_round(const uint32_t *key, uint32_t *ciphertext) {
  __shared__ uint32_t tile[33]; // expect: residue-shared
  for (int j = threadIdx.x; j < 33; j += 2 * blockDim.x) tile[j] = key[j];
  __syncthreads();
  ciphertext[threadIdx.x] ^= tile[15 - threadIdx.x];
  __syncthreads();
  tile[threadIdx.x] = 0;
}

void whiten(const uint32_t *d_key, uint32_t *d_ciphertext) {
  wipes_all_it_wrote<<<1, 16>>>(d_key, d_ciphertext);
  leaves_second_round<<<1, 16>>>(d_key, d_ciphertext);
}
