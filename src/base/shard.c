// Work goes to a shard by a hash of its name, so adding or removing other work moves nothing.
#include "base/shard.h"

#include <glib.h>
#include <stdint.h>

enum { HASH_DIGITS = 15 };

bool shard_parse(const char *text, Shard *shard) {
  g_auto(GStrv) parts = g_strsplit(text, "/", 2);
  guint64 number = 0, count = 0;
  if (g_strv_length(parts) != 2 || !g_ascii_string_to_unsigned(parts[1], 10, 1, LIMIT_SHARDS, &count, NULL) ||
      !g_ascii_string_to_unsigned(parts[0], 10, 1, count, &number, NULL))
    return false;
  *shard = (Shard){(unsigned)number, (unsigned)count};
  return true;
}

const char *shard_name(const char *path, const char *working_folder) {
  if (!g_str_has_prefix(path, working_folder)) return path;
  const char *rest = path + strlen(working_folder);
  return !*rest || *rest == '/' ? rest + (*rest == '/') : path;
}

bool shard_has(Shard shard, const char *name) {
  if (shard.count <= 1) return true;
  g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, name, -1);
  hash[HASH_DIGITS] = '\0';
  return g_ascii_strtoull(hash, NULL, 16) % shard.count + 1 == shard.number;
}
