// The plain engine: for each category of sink, one breadth-first search from each source. A state is a node and a
// phase. In the outer phase no call is open, so any return may be taken. A call edge leads to the inner phase, where
// none may: calls that do return are crossed by shortcuts. A jump leads back to the outer phase.
#include "reach/reach.h"

#include "reach/shortcuts.h"

enum { PHASE_OUTER, PHASE_INNER, PHASE_COUNT };

typedef struct {
  uint32_t state;    // The node times PHASE_COUNT, plus the phase.
  uint32_t previous; // The visit that `step` left from.
  Step step;
} Visit;

// The searches for one category.
typedef struct {
  const GraphRows *graph;
  bool *is_blocked, *is_sink;
  bool *is_seen; // For each state.
  Shortcuts shortcuts;
  VECTOR(Visit) visits; // Visit 0 is the source itself, which is not seen until a path returns to it.
} Search;

static Search search_start(const GraphRows *graph, uint32_t category) {
  uint32_t count = graph->node_count + 1;
  Search search = {graph, g_new0(bool, count), g_new0(bool, count), g_new0(bool, (size_t)count *PHASE_COUNT)};
  for (uint32_t i = 0; i < graph->sanitizers.count; i++) {
    GraphLabel label = graph->sanitizers.items[i];
    if (label.category == GRAPH_NO_CATEGORY || label.category == category) search.is_blocked[label.node] = true;
  }
  for (uint32_t i = 0; i < graph->sinks.count; i++)
    if (graph->sinks.items[i].category == category) search.is_sink[graph->sinks.items[i].node] = true;
  search.shortcuts = shortcuts_find(graph, search.is_blocked);
  return search;
}

static void search_end(Search *search) {
  g_free(search->is_blocked);
  g_free(search->is_sink);
  g_free(search->is_seen);
  shortcuts_clear(&search->shortcuts);
  VECTOR_FREE(search->visits);
}

static void arrive(Search *search, uint32_t node, uint32_t phase, uint32_t previous, Step step) {
  uint32_t state = (node * PHASE_COUNT) + phase;
  if (search->is_blocked[node] || search->is_seen[state]) return;
  search->is_seen[state] = true;
  VECTOR_PUSH(search->visits, (Visit){state, previous, step});
}

static void leave(Search *search, uint32_t visit) {
  const GraphRows *graph = search->graph;
  uint32_t node = search->visits.items[visit].state / PHASE_COUNT;
  uint32_t phase = search->visits.items[visit].state % PHASE_COUNT;
  for (uint32_t i = graph->first_edge[node]; i < graph->first_edge[node + 1]; i++) {
    const GraphEdge *edge = &graph->edges[i];
    if (edge->kind == EDGE_RETURN && phase == PHASE_INNER) continue;
    bool is_inner = edge->kind == EDGE_CALL || (edge->kind == EDGE_PLAIN && phase == PHASE_INNER);
    arrive(search, edge->to, is_inner ? PHASE_INNER : PHASE_OUTER, visit, (Step){i, false});
  }
  const Shortcut *shortcuts = search->shortcuts.list.items;
  for (uint32_t i = search->shortcuts.first_from[node]; i != REACH_NONE; i = shortcuts[i].next_from_node)
    arrive(search, shortcuts[i].to, phase, visit, (Step){i, true});
}

// Costs only what it and the search before it reach.
static void search_from(Search *search, uint32_t source) {
  VECTOR_EACH (visit, search->visits) search->is_seen[visit->state] = false;
  search->visits.count = 0;
  if (search->is_blocked[source]) return;
  VECTOR_PUSH(search->visits, (Visit){.state = (source * PHASE_COUNT) + PHASE_OUTER});
  for (uint32_t i = 0; i < search->visits.count; i++) leave(search, i);
}

static void add_pairs(const Search *search, uint32_t source, uint32_t category, GArray *pairs) {
  for (uint32_t i = 1; i < search->visits.count; i++) {
    uint32_t state = search->visits.items[i].state;
    ReachPair pair = {source, state / PHASE_COUNT, category};
    bool is_repeat = state % PHASE_COUNT == PHASE_INNER && search->is_seen[state - PHASE_INNER];
    if (search->is_sink[pair.sink] && !is_repeat) g_array_append_val(pairs, pair);
  }
}

static int compare_pairs(const void *a, const void *b) {
  const ReachPair *first = a;
  const ReachPair *second = b;
  if (first->source != second->source) return first->source < second->source ? -1 : 1;
  if (first->sink != second->sink) return first->sink < second->sink ? -1 : 1;
  return (first->category > second->category) - (first->category < second->category);
}

struct ReachEngine {
  ReachOptions options;
};

struct ReachQuery {
  const GraphRows *graph;
};

ReachEngine *reach_engine_new(ReachOptions options, G_GNUC_UNUSED GError **error) {
  return g_memdup2(&(ReachEngine){options}, sizeof(ReachEngine));
}

void reach_engine_free(ReachEngine *engine) { g_free(engine); }

ReachQuery *reach_query_new(G_GNUC_UNUSED ReachEngine *engine, const GraphRows *graph) {
  return g_memdup2(&(ReachQuery){graph}, sizeof(ReachQuery));
}

void reach_query_free(ReachQuery *query) { g_free(query); }

GArray *reach_pairs(ReachQuery *query) {
  const GraphRows *graph = query->graph;
  GArray *pairs = g_array_new(false, false, sizeof(ReachPair));
  for (uint32_t i = 0; i < graph->sinks.count; i++) {
    uint32_t category = graph->sinks.items[i].category;
    if (i > 0 && category == graph->sinks.items[i - 1].category) continue;
    Search search = search_start(graph, category);
    for (uint32_t j = 0; j < graph->sources.count; j++) {
      search_from(&search, graph->sources.items[j].node);
      add_pairs(&search, graph->sources.items[j].node, category, pairs);
    }
    search_end(&search);
  }
  g_array_sort(pairs, compare_pairs);
  return pairs;
}

GArray *reach_witness(ReachQuery *query, ReachPair pair) {
  const GraphRows *graph = query->graph;
  Search search = search_start(graph, pair.category);
  search_from(&search, pair.source);
  const Visit *visits = search.visits.items;
  uint32_t visit = 1;
  while (visit < search.visits.count && visits[visit].state / PHASE_COUNT != pair.sink) visit++;
  g_autoptr(GArray) backwards = g_array_new(false, false, sizeof(GraphEdge));
  for (; visit > 0 && visit < search.visits.count; visit = visits[visit].previous)
    shortcuts_expand(&search.shortcuts, graph, visits[visit].step, backwards);
  search_end(&search);
  GArray *path = g_array_sized_new(false, false, sizeof(GraphEdge), backwards->len);
  for (guint i = backwards->len; i-- > 0;) g_array_append_val(path, g_array_index(backwards, GraphEdge, i));
  return path;
}
