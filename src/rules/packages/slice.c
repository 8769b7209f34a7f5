// Searches backwards from the sinks in the order of rising doubt, with one bucket for each half unit. The search
// ignores calling contexts, so it keeps every path that could be reported, and it is small even where the package is
// not.
#include "rules/packages/slice.h"

#include "flow/objects/cell.h"
#include "flow/objects/contents.h"
#include "flow/objects/guards.h"
#include "flow/objects/rows.h"
#include "rules/packages/address.h"
#include "rules/packages/doubt.h"

enum { BUCKETS_PER_UNIT = 2, BUCKETS = LIMIT_NOTED_DOUBT * BUCKETS_PER_UNIT };

typedef struct {
  Solver *solver;
  Ids buckets[BUCKETS];
  PairMap nodes; // By cell, from 1.
  Ids cells, edges;
  bool is_whole;
} Search;

static bool is_wanted(const Solver *solver, const Mark *mark, Categories wanted) {
  return wanted & categories_of(mark->category) && !rows_is_void(solver, mark->use);
}

static bool offer(Search *search, CellId cell, uint32_t bucket, double doubt) {
  bucket += search->is_whole ? 0 : (uint32_t)(doubt * BUCKETS_PER_UNIT);
  if (bucket >= BUCKETS) return false;
  VECTOR_PUSH(search->buckets[bucket], cell);
  return true;
}

static void settle(Search *search, CellId cell, uint32_t bucket) {
  Solver *solver = search->solver;
  if (map_get(&search->nodes, cell, 0)) return;
  VECTOR_PUSH(search->cells, cell);
  map_put(&search->nodes, cell, 0, search->cells.count);
  contents_connect(solver, cell);
  EDGES_IN (id, solver, cell) {
    const Edge *edge = edge_at(solver, id);
    const Cell *from = cell_at(solver, edge->from);
    if (edge->kind == LINK_TEST || (from->role == ROLE_CONSTANT && !from->first_in)) continue;
    if (offer(search, edge->from, bucket, search->is_whole ? 0 : doubt_of_edge(solver, edge)))
      VECTOR_PUSH(search->edges, id);
  }
}

static NodeId node_of(const Search *search, CellId cell) { return (NodeId){map_get(&search->nodes, cell, 0) - 1}; }

static void add_edges(const Search *search, Graph *graph) {
  VECTOR_EACH (id, search->edges) {
    const Edge *edge = edge_at(search->solver, *id);
    bool is_matched = edge->crossing == CROSS_CALL || edge->crossing == CROSS_RETURN;
    EdgeKind kind = edge_leaves_home(search->solver, edge) ? EDGE_JUMP : EDGE_PLAIN;
    if (is_matched) kind = edge->crossing == CROSS_CALL ? EDGE_CALL : EDGE_RETURN;
    graph_add_edge_of_kind(graph, kind, node_of(search, edge->from), node_of(search, edge->to),
                           is_matched ? edge->origin : 0);
  }
}

static void add_labels(const Search *search, Graph *graph, Categories wanted) {
  Solver *solver = search->solver;
  Categories sinks = 0;
  uint64_t sink_count = 0, pair_count = 0;
  VECTOR_EACH (sink, solver->sinks) {
    if (!is_wanted(solver, sink, wanted) || !map_get(&search->nodes, sink->cell, 0)) continue;
    if (sink->category == CATEGORY_URL && cell_at(solver, sink->cell)->flags & CELL_REQUEST &&
        address_has_open_host(solver, sink->cell))
      sink->category = CATEGORY_HOST;
    graph_add_sink(graph, node_of(search, sink->cell), sink->category);
    sinks |= categories_of(sink->category);
    sink_count++;
  }
  VECTOR_EACH (source, solver->sources) {
    if (!is_wanted(solver, source, wanted) || !map_get(&search->nodes, source->cell, 0)) continue;
    if (search->is_whole || (pair_count += sink_count) <= LIMIT_PAIRS)
      graph_add_source(graph, node_of(search, source->cell));
    else
      solver->omission = "it has too many sources and sinks to pair them all";
  }
  VECTOR_EACH (sanitizer, solver->sanitizers) {
    if (!map_get(&search->nodes, sanitizer->cell, 0)) continue;
    if (sanitizer->categories == CATEGORIES_ALL)
      graph_add_sanitizer(graph, node_of(search, sanitizer->cell), GRAPH_NO_CATEGORY);
    for (Categories left = sanitizer->categories == CATEGORIES_ALL ? 0 : sanitizer->categories & sinks; left;
         left &= left - 1)
      graph_add_sanitizer(graph, node_of(search, sanitizer->cell), __builtin_ctzll(left));
  }
}

Slice slice_new(Solver *solver, Categories wanted, bool is_whole) {
  Search search = {solver, .is_whole = is_whole};
  for (CellId cell = solver->cells.count - 1; is_whole && cell; cell--) offer(&search, cell, 0, 0);
  VECTOR_EACH (sink, solver->sinks)
    if (is_wanted(solver, sink, wanted)) offer(&search, sink->cell, 0, doubt_of_mark(solver, sink));
  for (uint32_t bucket = 0; bucket < BUCKETS; bucket++) {
    Ids *waiting = &search.buckets[bucket];
    while (waiting->count) settle(&search, waiting->items[--waiting->count], bucket);
    VECTOR_FREE(*waiting);
  }
  guards_decide(solver);
  Arena *arena = arena_new();
  Graph *graph = graph_new(arena);
  graph_add_nodes(graph, search.cells.count);
  add_edges(&search, graph);
  add_labels(&search, graph, wanted);
  map_clear(&search.nodes);
  VECTOR_FREE(search.edges);
  return (Slice){graph_rows(graph), search.cells, arena};
}

void slice_clear(Slice *slice) {
  VECTOR_FREE(slice->cells);
  arena_free(slice->arena);
}
