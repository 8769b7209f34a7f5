// AES block encryption (FIPS 197) on the GPU. An example with faults, for seep to find: do not use it on real data.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { AES_BLOCK_BYTES = 16 };

// Where the kernel keeps the round keys. Which is fastest depends on the GPU, so implementations often offer several.
enum AesPlacement { AES_GLOBAL, AES_CONSTANT, AES_SHARED, AES_LOCAL };

// Encrypts `blocks` independent blocks with a key of 16, 24 or 32 bytes. Returns NULL, or what went wrong.
const char *aes_encrypt(AesPlacement placement, const uint8_t *key, int key_bytes, const uint8_t *plaintext,
                        uint8_t *ciphertext, size_t blocks);
