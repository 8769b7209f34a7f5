// vault: encrypts a file on the GPU. It writes a fresh nonce and then the ciphertext to standard output.
// It is an example for seep, not a tool to rely on: among other things, it does not authenticate what it writes.
#include "chacha20.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

static int fail(const char *what) {
  fprintf(stderr, "vault: %s\n", what);
  return 1;
}

// Reads a whole file that is not empty. The caller frees the result.
static uint8_t *read_file(const char *path, size_t *size) {
  FILE *file = fopen(path, "rb");
  if (!file) return NULL;
  long length = fseek(file, 0, SEEK_END) ? -1 : ftell(file);
  rewind(file);
  uint8_t *bytes = length > 0 ? (uint8_t *)malloc(length) : NULL;
  *size = bytes ? fread(bytes, 1, length, file) : 0;
  fclose(file);
  return bytes;
}

int main(int argc, char **argv) {
  if (argc != 3) return fail("usage: vault KEY_FILE FILE > SEALED_FILE");
  size_t key_size = 0, size = 0;
  uint8_t *key = read_file(argv[1], &key_size);
  if (key_size != 32) return fail("the key file must hold 32 bytes");
  uint8_t *data = read_file(argv[2], &size);
  if (!size) return fail("cannot read the file, or it is empty");
  uint8_t nonce[12];
  if (getrandom(nonce, sizeof nonce, 0) != sizeof nonce) return fail("no random numbers");

  bool is_sealed = chacha20_apply(key, nonce, data, size);
  explicit_bzero(key, key_size);
  free(key);
  if (!is_sealed) return fail("the GPU failed");
  fwrite(nonce, 1, sizeof nonce, stdout);
  fwrite(data, 1, size, stdout);
  free(data);
  return fflush(stdout) ? fail("cannot write") : 0;
}
