// No launch is in sight; a constant-memory key is stirred into a per-thread table, which is then assigned zeros.
#include <cuda_runtime.h>
#include <stdint.h>

__constant__ uint8_t c_secret_key[16] = {7, 1, 8, 2, 8, 1, 8, 2, 8, 4, 5, 9, 0, 4, 5, 2};

struct Table {
  uint8_t s[256];
};

extern "C" __global__ void Stir(uint8_t* ciphertext) {
  Table t;  // expect: residue-local
  for (int i = 0; i < 256; ++i) t.s[i] = c_secret_key[i & 15] + i;
  ciphertext[threadIdx.x] ^= t.s[t.s[threadIdx.x & 255]];
  t = Table{};
}
