// AES as GPU code usually has it: the host expands the key, each block of threads keeps a lookup table in shared
// memory, and each thread encrypts whole blocks. There is one kernel for each home of the round keys.
// A word holds a column of the state with its first row in the low byte, so bytes need no swapping.
#include "aes.h"

#include <cuda_runtime.h>
#include <string.h>

enum { MAX_WORDS = 60, TABLE_SIZE = 256, THREADS = 256, MAX_GRID = 1024 };

static __constant__ uint32_t c_round_keys[MAX_WORDS];
static __device__ uint32_t d_table[TABLE_SIZE];

__host__ __device__ static inline uint32_t rotate(uint32_t word, int bits) {
  return word << bits | word >> (32 - bits);
}

// One column of SubBytes and ShiftRows alone. The second byte of a table entry is the S-box value.
__host__ __device__ static inline uint32_t substitute(const uint32_t *table, uint32_t a, uint32_t b, uint32_t c,
                                                      uint32_t d) {
  return (table[a & 255] >> 8 & 255) | (table[b >> 8 & 255] & 0xff00) | (table[c >> 16 & 255] & 0xff0000) |
         (table[d >> 24] << 8 & 0xff000000);
}

// One column of SubBytes, ShiftRows and MixColumns.
__device__ static inline uint32_t mix(const uint32_t *table, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
  return table[a & 255] ^ rotate(table[b >> 8 & 255], 8) ^ rotate(table[c >> 16 & 255], 16) ^
         rotate(table[d >> 24], 24);
}

__device__ static inline void load_table(uint32_t *table) {
  table[threadIdx.x] = d_table[threadIdx.x];
  __syncthreads();
}

__device__ static inline void encrypt_blocks(const uint32_t *table, const uint32_t *round_keys, int rounds,
                                             const uint4 *plaintext, uint4 *ciphertext, size_t blocks) {
  for (size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x; i < blocks; i += (size_t)gridDim.x * blockDim.x) {
    uint4 block = plaintext[i];
    uint32_t a = block.x ^ round_keys[0], b = block.y ^ round_keys[1];
    uint32_t c = block.z ^ round_keys[2], d = block.w ^ round_keys[3];
    for (int round = 1; round < rounds; round++) {
      uint32_t next_a = mix(table, a, b, c, d) ^ round_keys[4 * round];
      uint32_t next_b = mix(table, b, c, d, a) ^ round_keys[4 * round + 1];
      uint32_t next_c = mix(table, c, d, a, b) ^ round_keys[4 * round + 2];
      d = mix(table, d, a, b, c) ^ round_keys[4 * round + 3];
      a = next_a, b = next_b, c = next_c;
    }
    ciphertext[i] = make_uint4(substitute(table, a, b, c, d) ^ round_keys[4 * rounds],
                               substitute(table, b, c, d, a) ^ round_keys[4 * rounds + 1],
                               substitute(table, c, d, a, b) ^ round_keys[4 * rounds + 2],
                               substitute(table, d, a, b, c) ^ round_keys[4 * rounds + 3]);
  }
}

static __global__ void encrypt_global(const uint32_t *round_keys, int rounds, const uint4 *plaintext, uint4 *ciphertext,
                                      size_t blocks) {
  __shared__ uint32_t table[TABLE_SIZE];
  load_table(table);
  encrypt_blocks(table, round_keys, rounds, plaintext, ciphertext, blocks);
}

static __global__ void encrypt_constant(int rounds, const uint4 *plaintext, uint4 *ciphertext, size_t blocks) {
  __shared__ uint32_t table[TABLE_SIZE];
  load_table(table);
  encrypt_blocks(table, c_round_keys, rounds, plaintext, ciphertext, blocks);
}

static __global__ void encrypt_shared(const uint32_t *round_keys, int rounds, const uint4 *plaintext, uint4 *ciphertext,
                                      size_t blocks) {
  __shared__ uint32_t table[TABLE_SIZE];
  __shared__ uint32_t s_round_keys[MAX_WORDS];
  if (threadIdx.x < MAX_WORDS) s_round_keys[threadIdx.x] = round_keys[threadIdx.x];
  load_table(table);
  encrypt_blocks(table, s_round_keys, rounds, plaintext, ciphertext, blocks);
}

static __global__ void encrypt_local(const uint32_t *round_keys, int rounds, const uint4 *plaintext, uint4 *ciphertext,
                                     size_t blocks) {
  __shared__ uint32_t table[TABLE_SIZE];
  uint32_t l_round_keys[MAX_WORDS];
  for (int i = 0; i < MAX_WORDS; i++) l_round_keys[i] = round_keys[i];
  load_table(table);
  encrypt_blocks(table, l_round_keys, rounds, plaintext, ciphertext, blocks);
}

// Multiplication by x in the field of FIPS 197, section 4.
static uint32_t twice(uint32_t byte) { return byte << 1 ^ (byte >> 7) * 0x11b; }

// Entry i is the column that MixColumns makes of the S-box value of i.
static void make_table(uint32_t *table) {
  uint32_t powers[255]; // Of x + 1, which generates the field.
  powers[0] = 1;
  for (int i = 1; i < 255; i++) powers[i] = powers[i - 1] ^ twice(powers[i - 1]);
  for (int i = 0; i < TABLE_SIZE; i++) {
    uint32_t byte = i < 255 ? powers[i] : 0, inverse = i < 255 ? powers[(255 - i) % 255] : 0;
    uint32_t spread = inverse ^ inverse << 1 ^ inverse << 2 ^ inverse << 3 ^ inverse << 4;
    uint32_t value = (spread ^ spread >> 8 ^ 0x63) & 255;
    table[byte] = twice(value) | value << 8 | value << 16 | (twice(value) ^ value) << 24;
  }
}

static void expand_key(const uint32_t *table, const uint8_t *key, int key_words, uint32_t *round_keys) {
  memcpy(round_keys, key, key_words * sizeof(uint32_t));
  uint32_t constant = 1;
  for (int i = key_words; i < 4 * (key_words + 7); i++) {
    uint32_t word = round_keys[i - 1];
    if (i % key_words == 0) {
      word = rotate(substitute(table, word, word, word, word), 24) ^ constant;
      constant = twice(constant);
    } else if (key_words == 8 && i % key_words == 4) {
      word = substitute(table, word, word, word, word);
    }
    round_keys[i] = round_keys[i - key_words] ^ word;
  }
}

const char *aes_encrypt(AesPlacement placement, const uint8_t *key, int key_bytes, const uint8_t *plaintext,
                        uint8_t *ciphertext, size_t blocks) {
  if (key_bytes != 16 && key_bytes != 24 && key_bytes != 32) return "a key has 16, 24 or 32 bytes";
  if (blocks == 0) return NULL;
  uint32_t table[TABLE_SIZE], round_keys[MAX_WORDS] = {0};
  make_table(table);
  expand_key(table, key, key_bytes / 4, round_keys);
  int rounds = key_bytes / 4 + 6;
  size_t bytes = blocks * AES_BLOCK_BYTES;
  unsigned grid = blocks < MAX_GRID * THREADS ? (blocks + THREADS - 1) / THREADS : (size_t)MAX_GRID;

  uint32_t *d_round_keys = NULL;
  uint4 *d_plaintext = NULL, *d_ciphertext = NULL;
  if (cudaMalloc(&d_round_keys, sizeof round_keys) == cudaSuccess && cudaMalloc(&d_plaintext, bytes) == cudaSuccess &&
      cudaMalloc(&d_ciphertext, bytes) == cudaSuccess) {
    cudaMemcpyToSymbol(d_table, table, sizeof table);
    cudaMemcpy(d_plaintext, plaintext, bytes, cudaMemcpyHostToDevice);
    if (placement == AES_CONSTANT) {
      cudaMemcpyToSymbol(c_round_keys, round_keys, sizeof round_keys);
      encrypt_constant<<<grid, THREADS>>>(rounds, d_plaintext, d_ciphertext, blocks);
    } else {
      cudaMemcpy(d_round_keys, round_keys, sizeof round_keys, cudaMemcpyHostToDevice);
      if (placement == AES_SHARED)
        encrypt_shared<<<grid, THREADS>>>(d_round_keys, rounds, d_plaintext, d_ciphertext, blocks);
      else if (placement == AES_LOCAL)
        encrypt_local<<<grid, THREADS>>>(d_round_keys, rounds, d_plaintext, d_ciphertext, blocks);
      else
        encrypt_global<<<grid, THREADS>>>(d_round_keys, rounds, d_plaintext, d_ciphertext, blocks);
    }
    cudaMemcpy(ciphertext, d_ciphertext, bytes, cudaMemcpyDeviceToHost);
  }
  cudaFree(d_round_keys);
  cudaFree(d_plaintext);
  cudaFree(d_ciphertext);
  cudaError_t status = cudaGetLastError();
  return status == cudaSuccess ? NULL : cudaGetErrorString(status);
}
