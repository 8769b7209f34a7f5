// Encrypts with the test key of FIPS 197, and then looks for that key's round keys as the next user of the GPU in this
// process could: in fresh buffers, in the program's constant memory, and in the shared and local memory of a later
// kernel. It counts only the words that it expects. It prints how many distinct words of the round keys it found
// in the place that its argument names, how many there are, the ciphertext, and the device's name.
#include "aes.cu" // Its constant memory and key schedule are private to it.

#include <stdio.h>
#include <stdlib.h>

enum { KEY_WORDS = 4, SCHEDULE_WORDS = 44, BLOCKS = 2 * THREADS };
enum { BUFFERS = 8, BUFFER_WORDS = 64, SHARED_WORDS = 1024, LOCAL_WORDS = 128 };

// A kernel gets each word only as a product, so that the search itself leaves no copy that it could find.
#define DISGUISE 0x9e3779b1u
struct Wanted {
  uint32_t products[SCHEDULE_WORDS];
};

// For each word of the round keys, whether it was seen.
__device__ uint32_t d_seen[SCHEDULE_WORDS];

__device__ static void compare(const Wanted &wanted, uint32_t word) {
  for (int i = 0; i < SCHEDULE_WORDS; i++)
    if (word * DISGUISE == wanted.products[i]) atomicOr(&d_seen[i], 1u);
}

__global__ void search_buffer(Wanted wanted, const uint32_t *buffer) { compare(wanted, buffer[threadIdx.x]); }

__global__ void search_constant(Wanted wanted) { compare(wanted, c_round_keys[threadIdx.x]); }

// In these two, `written` is always zero. But as the compiler must allow for writes, it cannot drop the reads.
__global__ void search_shared(Wanted wanted, int written) {
  __shared__ volatile uint32_t words[SHARED_WORDS];
  for (int i = threadIdx.x; i < written; i += blockDim.x) words[i] = i;
  for (int i = threadIdx.x; i < SHARED_WORDS; i += blockDim.x) compare(wanted, words[i]);
}

__global__ void search_local(Wanted wanted, int written, int size) {
  volatile uint32_t words[LOCAL_WORDS];
  for (int i = 0; i < written; i++) words[i] = i;
  for (int i = 0; i < size; i++) compare(wanted, words[i]);
}

static void require(const char *error) {
  if (!error) return;
  fprintf(stderr, "search: %s\n", error);
  exit(2);
}

static void require(cudaError_t status) { require(status == cudaSuccess ? NULL : cudaGetErrorString(status)); }

static void search(AesPlacement placement, const Wanted &wanted, int grid) {
  if (placement == AES_CONSTANT) search_constant<<<1, MAX_WORDS>>>(wanted);
  if (placement == AES_SHARED) search_shared<<<grid, THREADS>>>(wanted, 0);
  if (placement == AES_LOCAL) search_local<<<grid, THREADS>>>(wanted, 0, LOCAL_WORDS);
  if (placement == AES_GLOBAL) {
    uint32_t *buffers[BUFFERS];
    for (uint32_t *&buffer : buffers) require(cudaMalloc(&buffer, BUFFER_WORDS * sizeof(uint32_t)));
    for (uint32_t *buffer : buffers) search_buffer<<<1, BUFFER_WORDS>>>(wanted, buffer);
    for (uint32_t *buffer : buffers) require(cudaFree(buffer));
  }
  require(cudaGetLastError());
}

int main(int argc, char **argv) {
  static const char *const PLACES[] = {"global", "constant", "shared", "local"};
  // Appendix B.
  static const uint8_t KEY[] = {0x2b, 0x7e, 0x15, 0x16, 0x28, 0xae, 0xd2, 0xa6,
                                0xab, 0xf7, 0x15, 0x88, 0x09, 0xcf, 0x4f, 0x3c};
  static const uint8_t INPUT[] = {0x32, 0x43, 0xf6, 0xa8, 0x88, 0x5a, 0x30, 0x8d,
                                  0x31, 0x31, 0x98, 0xa2, 0xe0, 0x37, 0x07, 0x34};
  int placement = AES_LOCAL;
  while (placement >= 0 && (argc != 2 || strcmp(argv[1], PLACES[placement]) != 0)) placement--;
  if (placement < 0) require("usage: search global|constant|shared|local");

  uint32_t table[TABLE_SIZE], seen[SCHEDULE_WORDS];
  Wanted wanted;
  make_table(table);
  expand_key(table, KEY, KEY_WORDS, wanted.products);
  for (uint32_t &word : wanted.products) word *= DISGUISE;
  static uint8_t plaintext[BLOCKS][AES_BLOCK_BYTES], ciphertext[BLOCKS][AES_BLOCK_BYTES];
  for (uint8_t *block : plaintext) memcpy(block, INPUT, sizeof INPUT);
  cudaDeviceProp device;
  require(cudaGetDeviceProperties(&device, 0));
  // Any real program has another buffer alive. It keeps the driver from giving up the page that small buffers share.
  void *neighbour;
  require(cudaMalloc(&neighbour, 1));

  require(aes_encrypt((AesPlacement)placement, KEY, sizeof KEY, plaintext[0], ciphertext[0], BLOCKS));
  search((AesPlacement)placement, wanted, 8 * device.multiProcessorCount);

  require(cudaMemcpyFromSymbol(seen, d_seen, sizeof seen));
  require(cudaFree(neighbour));
  int found = 0;
  for (uint32_t is_seen : seen) found += is_seen;
  for (uint8_t *block : ciphertext) require(memcmp(block, ciphertext[0], AES_BLOCK_BYTES) ? "the blocks differ" : NULL);
  printf("%d %d ", found, SCHEDULE_WORDS);
  for (uint8_t byte : ciphertext[0]) printf("%02x", byte);
  printf(" %s\n", device.name);
  return 0;
}
