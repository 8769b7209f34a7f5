// SHA-256 over a sequence of values. Each is framed, so that no two sequences have the same bytes, whoever chose them.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
  uint8_t bytes[32];
} Digest;

static inline GChecksum *digest_start(void) { return g_checksum_new(G_CHECKSUM_SHA256); }
void digest_add_data(GChecksum *sum, const void *data, size_t size);
void digest_add_bytes(GChecksum *sum, GBytes *bytes);
void digest_add_number(GChecksum *sum, uint64_t number);
// NULL differs from the empty text.
void digest_add_text(GChecksum *sum, const char *text);
// `list` ends with NULL, or is NULL.
void digest_add_list(GChecksum *sum, const char *const *list);
void digest_add(GChecksum *sum, const Digest *digest);
// Frees `sum`.
Digest digest_finish(GChecksum *sum);

Digest digest_of(const void *data, size_t size);
bool digest_equal(const Digest *a, const Digest *b);
// All zero stands for no digest.
bool digest_is_set(const Digest *digest);
// In hexadecimal; the caller frees it.
char *digest_text(const Digest *digest);
