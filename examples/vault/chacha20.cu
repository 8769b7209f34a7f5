// One thread computes one 64-byte block of the key stream. The author took care to wipe both buffers before freeing
// them, but one of the wipes has a mistake that is common in real code.
#include "chacha20.h"

#include <cuda_runtime.h>

enum { STATE_WORDS = 16, COUNTER_WORD = 12, BLOCK_BYTES = 64, THREADS = 128 };

__device__ static uint32_t rotate(uint32_t word, int bits) { return word << bits | word >> (32 - bits); }

__device__ static void quarter_round(uint32_t *x, int a, int b, int c, int d) {
  x[a] += x[b], x[d] = rotate(x[d] ^ x[a], 16);
  x[c] += x[d], x[b] = rotate(x[b] ^ x[c], 12);
  x[a] += x[b], x[d] = rotate(x[d] ^ x[a], 8);
  x[c] += x[d], x[b] = rotate(x[b] ^ x[c], 7);
}

__global__ void chacha20_blocks(const uint32_t *state, uint8_t *data, size_t size) {
  size_t block = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
  uint32_t input[STATE_WORDS], x[STATE_WORDS];
  for (int i = 0; i < STATE_WORDS; i++) x[i] = input[i] = state[i] + (i == COUNTER_WORD ? (uint32_t)block : 0);
  for (int round = 0; round < 20; round += 2) {
    for (int i = 0; i < 4; i++) quarter_round(x, i, 4 + i, 8 + i, 12 + i);
    for (int i = 0; i < 4; i++) quarter_round(x, i, 4 + (i + 1) % 4, 8 + (i + 2) % 4, 12 + (i + 3) % 4);
  }
  for (size_t i = 0, at = block * BLOCK_BYTES; i < BLOCK_BYTES && at < size; i++, at++)
    data[at] ^= (uint8_t)((x[i / 4] + input[i / 4]) >> 8 * (i % 4));
}

bool chacha20_apply(const uint8_t key[32], const uint8_t nonce[12], uint8_t *data, size_t size) {
  uint32_t *d_state;
  uint8_t *d_data;
  if (cudaMalloc(&d_state, STATE_WORDS * sizeof(uint32_t)) != cudaSuccess) return false;
  if (cudaMalloc(&d_data, size) != cudaSuccess) {
    cudaFree(d_state);
    return false;
  }

  // The state is four constant words, the key, the block counter and the nonce.
  const uint32_t first_block = 1;
  cudaMemcpy(d_state, "expand 32-byte k", 16, cudaMemcpyHostToDevice);
  cudaMemcpy(d_state + 4, key, 32, cudaMemcpyHostToDevice);
  cudaMemcpy(d_state + COUNTER_WORD, &first_block, 4, cudaMemcpyHostToDevice);
  cudaMemcpy(d_state + COUNTER_WORD + 1, nonce, 12, cudaMemcpyHostToDevice);
  cudaMemcpy(d_data, data, size, cudaMemcpyHostToDevice);

  size_t blocks = (size + BLOCK_BYTES - 1) / BLOCK_BYTES;
  chacha20_blocks<<<(blocks + THREADS - 1) / THREADS, THREADS>>>(d_state, d_data, size);
  cudaMemcpy(data, d_data, size, cudaMemcpyDeviceToHost);

  cudaMemset(d_data, 0, size);
  cudaMemset(d_state, 0, STATE_WORDS);
  cudaFree(d_data);
  cudaFree(d_state);
  return cudaGetLastError() == cudaSuccess;
}
