// An entry is keyed by the job and the tools. It holds the outcome, which lists the files that were read, and a digest
// of the state that they and the search path were in. It is believed only while that state is the same.
#include "front/cache.h"

#include "front/inputs.h"

struct Cache {
  Shelf *shelf;
  Digest tools;
  Inputs *inputs;
};

Cache *cache_new(const Store *store, const char *const *tools) {
  if (!store->results) return NULL;
  GChecksum *sum = digest_start();
  for (const char *const *tool = tools; *tool; tool++) shelf_add_tool(sum, *tool);
  digest_add_text(sum, store->headers);
  inputs_add_environment(sum);
  return g_memdup2(&(Cache){store->results, digest_finish(sum), inputs_new()}, sizeof(Cache));
}

void cache_free(Cache *cache) {
  if (!cache) return;
  inputs_free(cache->inputs);
  g_free(cache);
}

static Digest key_of(const Cache *cache, const Job *job) {
  g_autoptr(GBytes) packed = job_pack(job);
  GChecksum *sum = shelf_start_key(cache->shelf, "outcome");
  digest_add(sum, &cache->tools);
  digest_add_bytes(sum, packed);
  return digest_finish(sum);
}

static Digest digest_of_both(const Digest *key, const Digest *state) {
  return digest_of((Digest[]){*key, *state}, 2 * sizeof(Digest));
}

Outcome *cache_find(Cache *cache, const Job *job) {
  if (!cache) return NULL;
  Digest key = key_of(cache, job);
  g_autoptr(GBytes) entry = shelf_get(cache->shelf, &key);
  if (!entry || g_bytes_get_size(entry) < sizeof(Digest)) return NULL;
  g_autoptr(GBytes) packed = g_bytes_new_from_bytes(entry, sizeof(Digest), g_bytes_get_size(entry) - sizeof(Digest));
  g_autoptr(Outcome) outcome = outcome_unpack(packed);
  Digest state = inputs_digest(cache->inputs, job, outcome->inputs, NULL);
  if (!digest_equal(&state, g_bytes_get_data(entry, NULL))) return NULL;
  outcome->digest = digest_of_both(&key, &state);
  return g_steal_pointer(&outcome);
}

void cache_keep(Cache *cache, const Job *job, Outcome *outcome) {
  if (!cache || !outcome->is_repeatable) return;
  bool has_changed = false;
  Digest key = key_of(cache, job), state = inputs_digest(cache->inputs, job, outcome->inputs, &has_changed);
  if (has_changed) return;
  g_autoptr(GBytes) packed = outcome_pack(outcome);
  GByteArray *bytes = g_byte_array_append(g_byte_array_new(), state.bytes, sizeof state);
  g_byte_array_append(bytes, g_bytes_get_data(packed, NULL), (guint)g_bytes_get_size(packed));
  g_autoptr(GBytes) entry = g_byte_array_free_to_bytes(bytes);
  shelf_put(cache->shelf, &key, entry);
  outcome->digest = digest_of_both(&key, &state);
}
