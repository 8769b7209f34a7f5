// aes: encrypts blocks that are given in hexadecimal, and prints the ciphertext likewise.
#include "aes.h"

#include <stdio.h>
#include <string.h>

enum { MAX_BYTES = 16384 };

static const char *const PLACEMENTS[] = {"global", "constant", "shared", "local"};

static int fail(const char *what) {
  fprintf(stderr, "aes: %s\n", what);
  return 2;
}

// Returns the number of bytes, or -1 if `text` is not hexadecimal or does not fit.
static int parse_hex(const char *text, uint8_t *bytes, size_t room) {
  size_t digits = strlen(text);
  if (digits % 2 || digits / 2 > room || strspn(text, "0123456789abcdefABCDEF") != digits) return -1;
  for (size_t i = 0; i < digits / 2; i++) sscanf(text + 2 * i, "%2hhx", &bytes[i]);
  return digits / 2;
}

int main(int argc, char **argv) {
  if (argc != 4) return fail("usage: aes global|constant|shared|local KEY BLOCKS");
  int placement = AES_GLOBAL;
  while (strcmp(argv[1], PLACEMENTS[placement]) != 0)
    if (++placement > AES_LOCAL) return fail("the round keys go in global, constant, shared or local memory");
  uint8_t key[32], plaintext[MAX_BYTES], ciphertext[MAX_BYTES];
  int key_bytes = parse_hex(argv[2], key, sizeof key), bytes = parse_hex(argv[3], plaintext, sizeof plaintext);
  if (bytes < 0 || bytes % AES_BLOCK_BYTES) return fail("give up to 1024 blocks, each of 32 hexadecimal digits");
  const char *error =
      aes_encrypt((AesPlacement)placement, key, key_bytes, plaintext, ciphertext, bytes / AES_BLOCK_BYTES);
  if (error) return fail(error);
  for (int i = 0; i < bytes; i++) printf("%02x", ciphertext[i]);
  printf("\n");
  return 0;
}
