// Tabulation, after Reps, Horwitz and Sagiv. Facts grow along plain edges. Calls and returns meet at the pair of an
// entry and a site: whichever arrives later is joined with those that came before. When no work is left, every entry
// that has been started is complete.
#include "reach/shortcuts.h"

static void add_fact(Shortcuts *shortcuts, uint32_t entry, uint32_t node) {
  if (!(shortcuts->flags[node] & NODE_BLOCKED) && table_add_node(&shortcuts->facts, entry, node))
    VECTOR_PUSH(shortcuts->work, (ShortcutFact){entry, node});
}

static void prepend(Shortcuts *shortcuts, uint32_t *head, uint32_t node) {
  if (!shortcuts->cells.count) VECTOR_PUSH(shortcuts->cells, (ShortcutCell){0});
  VECTOR_PUSH(shortcuts->cells, (ShortcutCell){node, *head});
  *head = shortcuts->cells.count - 1;
}

static void add_call(Shortcuts *shortcuts, uint32_t caller, uint32_t entry, uint32_t site) {
  TableValue *call = table_at(&shortcuts->calls, entry, site);
  if (call->first_caller && shortcuts->cells.items[call->first_caller].node == caller) return;
  prepend(shortcuts, &call->first_caller, caller);
  for (uint32_t i = call->first_return; i; i = shortcuts->cells.items[i].next)
    add_fact(shortcuts, caller, shortcuts->cells.items[i].node);
  add_fact(shortcuts, entry, entry);
}

static void add_return(Shortcuts *shortcuts, uint32_t entry, uint32_t site, uint32_t to) {
  TableValue *call = table_at(&shortcuts->calls, entry, site);
  if (call->first_return && shortcuts->cells.items[call->first_return].node == to) return;
  prepend(shortcuts, &call->first_return, to);
  for (uint32_t i = call->first_caller; i; i = shortcuts->cells.items[i].next)
    add_fact(shortcuts, shortcuts->cells.items[i].node, to);
}

static void extend(Shortcuts *shortcuts, ShortcutFact fact) {
  const GraphRows *graph = shortcuts->graph;
  for (uint32_t i = graph->first_edge[fact.node]; i < graph->first_edge[fact.node + 1]; i++) {
    uint32_t to = graph_arc_end(graph->arcs[i]);
    switch (graph_arc_kind(graph->arcs[i])) {
    case EDGE_PLAIN: add_fact(shortcuts, fact.entry, to); break;
    case EDGE_CALL: add_call(shortcuts, fact.entry, to, graph->sites[i]); break;
    case EDGE_RETURN: add_return(shortcuts, fact.entry, graph->sites[i], to); break;
    case EDGE_JUMP: break;
    }
  }
}

uint32_t shortcuts_of(Shortcuts *shortcuts, uint32_t entry, uint32_t site) {
  uint32_t first = table_get(&shortcuts->calls, entry, site).first_return;
  if (first) return first;
  add_fact(shortcuts, entry, entry);
  if (!shortcuts->work.count) return 0;
  while (shortcuts->work.count) extend(shortcuts, shortcuts->work.items[--shortcuts->work.count]);
  return table_get(&shortcuts->calls, entry, site).first_return;
}

void shortcuts_clear(Shortcuts *shortcuts) {
  table_clear(&shortcuts->facts);
  table_clear(&shortcuts->calls);
  VECTOR_FREE(shortcuts->cells);
  VECTOR_FREE(shortcuts->work);
}
