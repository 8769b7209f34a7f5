// A value of variable size is preceded by that size.
#include "base/digest.h"

void digest_add_number(GChecksum *sum, uint64_t number) {
  g_checksum_update(sum, (const guchar *)&number, sizeof number);
}

void digest_add_data(GChecksum *sum, const void *data, size_t size) {
  digest_add_number(sum, size);
  if (size) g_checksum_update(sum, data, (gssize)size);
}

void digest_add_bytes(GChecksum *sum, GBytes *bytes) {
  digest_add_data(sum, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

void digest_add_text(GChecksum *sum, const char *text) { digest_add_data(sum, text, text ? strlen(text) + 1 : 0); }

void digest_add_list(GChecksum *sum, const char *const *list) {
  for (; list && *list; list++) digest_add_text(sum, *list);
  digest_add_text(sum, NULL);
}

void digest_add(GChecksum *sum, const Digest *digest) { g_checksum_update(sum, digest->bytes, sizeof digest->bytes); }

Digest digest_finish(GChecksum *sum) {
  Digest digest;
  gsize size = sizeof digest.bytes;
  g_checksum_get_digest(sum, digest.bytes, &size);
  g_checksum_free(sum);
  return digest;
}

Digest digest_of(const void *data, size_t size) {
  GChecksum *sum = digest_start();
  digest_add_data(sum, data, size);
  return digest_finish(sum);
}

bool digest_equal(const Digest *a, const Digest *b) { return memcmp(a->bytes, b->bytes, sizeof a->bytes) == 0; }

bool digest_is_set(const Digest *digest) { return !digest_equal(digest, &(Digest){0}); }

char *digest_text(const Digest *digest) {
  GString *text = g_string_sized_new(2 * sizeof digest->bytes);
  for (size_t i = 0; i < sizeof digest->bytes; i++) g_string_append_printf(text, "%02x", digest->bytes[i]);
  return g_string_free(text, FALSE);
}
