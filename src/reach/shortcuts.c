// Tabulation, after Reps, Horwitz and Sagiv. Facts grow along plain edges. Calls and returns meet at the pair of an
// entry and a site: whichever arrives later is joined with those that came before. When no work is left, every entry
// that has been started is complete.
#include "reach/shortcuts.h"

#define ONE_NODE (UINT32_C(1) << 31)
enum { EDGES_FOR_READING = 128 }; // Clearing memory for so many edges takes as long as one reading of the tables.

static void add_fact(Shortcuts *shortcuts, uint32_t entry, uint32_t node) {
  if (!(shortcuts->flags[node] & NODE_BLOCKED) && table_add_node(&shortcuts->facts, entry, node))
    VECTOR_PUSH(shortcuts->work, (ShortcutFact){entry, node});
}

static void prepend(Shortcuts *shortcuts, uint32_t *head, uint32_t node) {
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

static uint32_t find_returns(Shortcuts *shortcuts, uint32_t entry, uint32_t site) {
  uint32_t first = table_get(&shortcuts->calls, entry, site).first_return;
  if (first) return first;
  add_fact(shortcuts, entry, entry);
  if (!shortcuts->work.count) return 0;
  while (shortcuts->work.count) extend(shortcuts, shortcuts->work.items[--shortcuts->work.count]);
  return table_get(&shortcuts->calls, entry, site).first_return;
}

// The tables are slow to read, as they are in no order. Once they are read often, what they say of an edge is kept
// beside its neighbours' answers: ONE_NODE plus the node, or else one more than the index of the first cell.
ShortcutCell shortcuts_of(Shortcuts *shortcuts, uint32_t edge) {
  uint32_t known = shortcuts->known ? shortcuts->known[edge] : 0;
  if (known) return known >= ONE_NODE ? (ShortcutCell){known - ONE_NODE} : shortcuts->cells.items[known - 1];
  const GraphRows *graph = shortcuts->graph;
  uint32_t edge_count = graph->first_edge[graph->node_count];
  if (!shortcuts->cells.count) VECTOR_PUSH(shortcuts->cells, (ShortcutCell){SHORTCUT_END});
  if (!shortcuts->known && ++shortcuts->readings > edge_count / EDGES_FOR_READING)
    shortcuts->known = g_new0(uint32_t, edge_count);
  uint32_t first = find_returns(shortcuts, graph_arc_end(graph->arcs[edge]), graph->sites[edge]);
  ShortcutCell cell = shortcuts->cells.items[first];
  if (shortcuts->known) shortcuts->known[edge] = first && !cell.next ? ONE_NODE + cell.node : first + 1;
  return cell;
}

void shortcuts_clear(Shortcuts *shortcuts) {
  g_free(shortcuts->known);
  table_clear(&shortcuts->facts);
  table_clear(&shortcuts->calls);
  VECTOR_FREE(shortcuts->cells);
  VECTOR_FREE(shortcuts->work);
}
