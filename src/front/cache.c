// An entry is named by a hash of the job and the tools. It starts with a seal: a hash of the outcome and of the content
// of every input that the outcome lists. One comparison so finds both damage and change.
#include "front/cache.h"

#include "input/tree.h"

#include <string.h>
#include <sys/stat.h>

enum { SEAL_SIZE = 40 }; // The hexadecimal digits of SHA-1, which keeps the outcome aligned as well.

struct Cache {
  const Store *store;
  GChecksum *tools;
  int64_t opened; // In microseconds.
  GMutex lock;
  GHashTable *hashes; // From a path to the hash of its content.
};

static void add_text(GChecksum *sum, const char *text) {
  g_checksum_update(sum, (const guchar *)text, strlen(text) + 1);
}

static void add_bytes(GChecksum *sum, GBytes *bytes) {
  g_checksum_update(sum, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

// Installed headers are large, many and replaced only whole, so their stamp stands for their content.
static char *hash_of(const char *path) {
  size_t size = 0;
  g_autofree char *text =
      tree_is_under(path, "/usr") && !tree_is_under(path, "/usr/src") ? NULL : tree_read(path, &size, NULL);
  return text ? g_compute_checksum_for_data(G_CHECKSUM_SHA1, (const guchar *)text, size) : store_stamp(path);
}

static void add_input(Cache *cache, GChecksum *sum, const char *path) {
  g_mutex_lock(&cache->lock);
  char *hash = g_hash_table_lookup(cache->hashes, path);
  if (!hash) g_hash_table_insert(cache->hashes, g_strdup(path), hash = hash_of(path));
  g_mutex_unlock(&cache->lock);
  add_text(sum, hash);
}

Cache *cache_new(const Store *store, const char *worker, const char *clang) {
  if (!store->results) return NULL;
  Cache *cache = g_new0(Cache, 1);
  cache->store = store;
  cache->opened = g_get_real_time();
  cache->hashes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_mutex_init(&cache->lock);
  cache->tools = g_checksum_new(G_CHECKSUM_SHA1);
  g_autofree char *clang_stamp = store_stamp(clang);
  add_text(cache->tools, clang_stamp);
  add_text(cache->tools, store->headers);
  add_input(cache, cache->tools, worker);
  static const char *const variables[] = {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"};
  for (size_t i = 0; i < G_N_ELEMENTS(variables); i++)
    add_text(cache->tools, g_getenv(variables[i]) ? g_getenv(variables[i]) : "");
  return cache;
}

void cache_free(Cache *cache) {
  if (!cache) return;
  g_checksum_free(cache->tools);
  g_hash_table_unref(cache->hashes);
  g_mutex_clear(&cache->lock);
  g_free(cache);
}

static char *entry_path(const Cache *cache, GBytes *job) {
  g_autoptr(GChecksum) sum = g_checksum_copy(cache->tools);
  add_bytes(sum, job);
  return g_build_filename(cache->store->results, g_checksum_get_string(sum), NULL);
}

static char *seal_of(Cache *cache, GBytes *packed, const Outcome *outcome) {
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA1);
  add_bytes(sum, packed);
  for (guint i = 0; i < outcome->inputs->len; i++) add_input(cache, sum, outcome->inputs->pdata[i]);
  return g_strdup(g_checksum_get_string(sum));
}

Outcome *cache_find(Cache *cache, GBytes *job) {
  if (!cache) return NULL;
  g_autofree char *path = entry_path(cache, job);
  char *text = NULL;
  size_t size = 0;
  if (!g_file_get_contents(path, &text, &size, NULL)) return NULL;
  g_autoptr(GBytes) entry = g_bytes_new_take(text, size);
  if (size <= SEAL_SIZE) return NULL;
  g_autoptr(GBytes) packed = g_bytes_new_from_bytes(entry, SEAL_SIZE, size - SEAL_SIZE);
  g_autoptr(Outcome) outcome = outcome_unpack(packed);
  g_autofree char *seal = seal_of(cache, packed, outcome);
  if (memcmp(seal, text, SEAL_SIZE) != 0) return NULL;
  store_touch(path);
  return g_steal_pointer(&outcome);
}

static bool changed_during_run(const Cache *cache, const char *path) {
  struct stat status;
  return stat(path, &status) == 0 &&
         status.st_ctim.tv_sec * G_USEC_PER_SEC + status.st_ctim.tv_nsec / 1000 >= cache->opened;
}

void cache_keep(Cache *cache, GBytes *job, const Outcome *outcome) {
  if (!cache || !outcome->is_repeatable) return;
  g_autoptr(GBytes) packed = outcome_pack(outcome);
  g_autofree char *seal = seal_of(cache, packed, outcome);
  for (guint i = 0; i < outcome->inputs->len; i++)
    if (changed_during_run(cache, outcome->inputs->pdata[i])) return;
  g_autoptr(GString) entry =
      g_string_append_len(g_string_new(seal), g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
  g_autofree char *path = entry_path(cache, job);
  g_file_set_contents_full(path, entry->str, entry->len, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}
