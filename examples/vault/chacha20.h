// ChaCha20 (RFC 8439) on the GPU.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Encrypts or decrypts `size` bytes in place, starting at block 1. Returns false if the GPU fails.
bool chacha20_apply(const uint8_t key[32], const uint8_t nonce[12], uint8_t *data, size_t size);
