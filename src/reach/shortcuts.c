// Tabulation, after Reps, Horwitz and Sagiv: facts grow along plain edges and shortcuts from the end of every call
// edge. A fact that arrives at a return edge makes a shortcut for each call of that entry from that site, and a new
// shortcut extends the facts that were waiting at its start. The list of facts is its own queue.
#include "reach/shortcuts.h"

#include "base/limits.h"

#include <string.h>

typedef struct {
  const GraphRows *graph;
  const bool *is_blocked;
  Shortcuts found;
  GHashTable *known_facts, *known_shortcuts; // Sets of pairs of nodes.
  GHashTable *first_call;                    // An entry and a site to one more than the index of a call edge.
  uint32_t *next_call;                       // For each call edge, the next with the same entry and site.
  uint32_t *first_fact_at;
} Tabulation;

static void *pair_key(uint32_t a, uint32_t b) { return GSIZE_TO_POINTER((uint64_t)a << 32 | b); }

// g_direct_hash would drop the upper half.
static guint hash_pair(const void *key) { return (guint)(GPOINTER_TO_SIZE(key) * UINT64_C(0x9e3779b97f4a7c15) >> 32); }

static uint32_t *new_heads(uint32_t count) {
  uint32_t *heads = g_new(uint32_t, count + 1);
  memset(heads, 0xff, (count + 1) * sizeof *heads);
  return heads;
}

static void add_fact(Tabulation *table, uint32_t entry, uint32_t node, uint32_t previous, Step step) {
  if (table->is_blocked[node] || !g_hash_table_add(table->known_facts, pair_key(entry, node))) return;
  VECTOR_PUSH(table->found.facts, (Fact){entry, node, previous, step, table->first_fact_at[node]});
  table->first_fact_at[node] = table->found.facts.count - 1;
}

static void add_shortcut(Tabulation *table, uint32_t call_edge, uint32_t inner_fact, uint32_t return_edge) {
  Shortcuts *found = &table->found;
  uint32_t from = table->graph->edges[call_edge].from;
  uint32_t to = table->graph->edges[return_edge].to;
  if (table->is_blocked[to] || !g_hash_table_add(table->known_shortcuts, pair_key(from, to))) return;
  Step step = {found->list.count, true};
  VECTOR_PUSH(found->list, (Shortcut){to, call_edge, inner_fact, return_edge, found->first_from[from]});
  found->first_from[from] = step.index;
  for (uint32_t fact = table->first_fact_at[from]; fact != REACH_NONE; fact = found->facts.items[fact].next_at_node)
    add_fact(table, found->facts.items[fact].entry, to, fact, step);
}

static uint32_t first_call(const Tabulation *table, uint32_t entry, uint32_t site) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(table->first_call, pair_key(entry, site))) - 1;
}

static void extend(Tabulation *table, uint32_t index) {
  const GraphRows *graph = table->graph;
  Fact fact = table->found.facts.items[index];
  for (uint32_t i = graph->first_edge[fact.node]; i < graph->first_edge[fact.node + 1]; i++) {
    const GraphEdge *edge = &graph->edges[i];
    if (edge->kind == EDGE_PLAIN) add_fact(table, fact.entry, edge->to, index, (Step){i, false});
    if (edge->kind != EDGE_RETURN) continue;
    for (uint32_t call = first_call(table, fact.entry, edge->site); call != REACH_NONE; call = table->next_call[call])
      add_shortcut(table, call, index, i);
  }
  for (uint32_t i = table->found.first_from[fact.node]; i != REACH_NONE; i = table->found.list.items[i].next_from_node)
    add_fact(table, fact.entry, table->found.list.items[i].to, index, (Step){i, true});
}

Shortcuts shortcuts_find(const GraphRows *graph, const bool *is_blocked) {
  uint32_t edge_count = graph->first_edge[graph->node_count];
  g_autoptr(GHashTable) facts = g_hash_table_new(hash_pair, NULL);
  g_autoptr(GHashTable) shortcuts = g_hash_table_new(hash_pair, NULL);
  g_autoptr(GHashTable) calls = g_hash_table_new(hash_pair, NULL);
  g_autofree uint32_t *next_call = new_heads(edge_count);
  g_autofree uint32_t *first_fact_at = new_heads(graph->node_count);
  Tabulation table = {graph,     is_blocked,   {.first_from = new_heads(graph->node_count)}, facts, shortcuts, calls,
                      next_call, first_fact_at};
  for (uint32_t i = 0; i < edge_count; i++) {
    const GraphEdge *edge = &graph->edges[i];
    if (edge->kind != EDGE_CALL || is_blocked[edge->from]) continue;
    next_call[i] = first_call(&table, edge->to, edge->site);
    g_hash_table_insert(calls, pair_key(edge->to, edge->site), GUINT_TO_POINTER(i + 1));
    add_fact(&table, edge->to, edge->to, REACH_NONE, (Step){0});
  }
  for (uint32_t i = 0; i < table.found.facts.count; i++) extend(&table, i);
  return table.found;
}

void shortcuts_clear(Shortcuts *shortcuts) {
  VECTOR_FREE(shortcuts->facts);
  VECTOR_FREE(shortcuts->list);
  g_free(shortcuts->first_from);
}

void shortcuts_expand(const Shortcuts *shortcuts, const GraphRows *graph, Step step, GArray *path) {
  // What is left of each shortcut that has been entered from its end.
  VECTOR(Shortcut) open = {0};
  for (;;) {
    if (step.is_shortcut) VECTOR_PUSH(open, shortcuts->list.items[step.index]);
    g_array_append_val(path, graph->edges[step.is_shortcut ? open.items[open.count - 1].return_edge : step.index]);
    const Fact *fact = NULL;
    while (open.count && !fact) {
      const Shortcut *shortcut = &open.items[open.count - 1];
      fact = &shortcuts->facts.items[shortcut->inner_fact];
      if (fact->previous != REACH_NONE && path->len < LIMIT_WITNESS_EDGES) break;
      g_array_append_val(path, graph->edges[shortcut->call_edge]);
      open.count--;
      fact = NULL;
    }
    if (!fact) break;
    open.items[open.count - 1].inner_fact = fact->previous;
    step = fact->step;
  }
  VECTOR_FREE(open);
}
