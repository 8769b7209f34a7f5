// Key state arrives by value, and each thread works on its own copy with run-time indices.
#include <cuda_runtime.h>
#include <stdint.h>

struct ChachaState {
  uint32_t words[16];
};

__global__ void Keystream(ChachaState key, uint32_t* ciphertext, int rounds) {  // allow: residue-local
  ChachaState x = key;  // expect: residue-local
  x.words[12] = threadIdx.x;
  for (int r = 0; r < rounds; ++r) x.words[r & 15] += x.words[(r + 4) & 15] << 7;
  ciphertext[threadIdx.x] ^= x.words[threadIdx.x & 15];
}

void ChachaEncrypt(const ChachaState& key, uint32_t* d_ciphertext, int rounds) { Keystream<<<1, 64>>>(key, d_ciphertext, rounds); }
