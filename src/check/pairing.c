// Rounds go from the strictest key to the loosest, and each sees only what the earlier ones left. So where several
// findings look alike, the one that is left over is the one that was added.
#include "check/pairing.h"

static int answers_for(const void *left, const void *right) {
  const Finding *older = left, *newer = right;
  return !(older->level >= newer->level && older->runs >= newer->runs);
}

// Adds the findings that find a partner, on either side, to `paired`.
static void pair_round(PairingSide older, PairingSide newer, PairingKey *key_of, unsigned round, GHashTable *paired) {
  g_autoptr(GHashTable) waiting = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);
  for (uint32_t i = 0; i < older.count; i++) {
    const Finding *finding = &older.findings[i];
    g_autofree char *key = g_hash_table_contains(paired, finding) ? NULL : key_of(older.context, finding, round);
    if (!key) continue;
    GQueue *queue = g_hash_table_lookup(waiting, key);
    if (!queue) g_hash_table_insert(waiting, g_steal_pointer(&key), queue = g_queue_new());
    g_queue_push_tail(queue, (void *)finding);
  }
  for (uint32_t i = 0; i < newer.count && g_hash_table_size(waiting); i++) {
    const Finding *finding = &newer.findings[i];
    g_autofree char *key = g_hash_table_contains(paired, finding) ? NULL : key_of(newer.context, finding, round);
    GQueue *queue = key ? g_hash_table_lookup(waiting, key) : NULL;
    GList *partner = queue ? g_queue_find_custom(queue, finding, answers_for) : NULL;
    if (!partner) continue;
    g_hash_table_add(paired, partner->data);
    g_hash_table_add(paired, (void *)finding);
    g_queue_delete_link(queue, partner);
  }
}

static GArray *select_findings(PairingSide side, GHashTable *paired, bool wants_paired) {
  GArray *findings = g_array_new(FALSE, FALSE, sizeof(Finding));
  for (uint32_t i = 0; i < side.count; i++)
    if (g_hash_table_contains(paired, &side.findings[i]) == wants_paired)
      g_array_append_val(findings, side.findings[i]);
  return findings;
}

Pairing pairing_make(PairingSide older, PairingSide newer, PairingKey *key_of, unsigned rounds) {
  g_autoptr(GHashTable) paired = g_hash_table_new(NULL, NULL);
  for (unsigned round = 0; round < rounds; round++) pair_round(older, newer, key_of, round, paired);
  return (Pairing){select_findings(newer, paired, true), select_findings(newer, paired, false),
                   select_findings(older, paired, false)};
}

void pairing_clear(Pairing *pairing) {
  g_clear_pointer(&pairing->kept, g_array_unref);
  g_clear_pointer(&pairing->added, g_array_unref);
  g_clear_pointer(&pairing->gone, g_array_unref);
}
