// A search marks nodes in the walker's flags, and unmarks them afterwards, so it costs only what it reaches.
// The outer layer allows all that the inner one does, so a node that has been seen there is not entered again.
#include "reach/search.h"

#include <stdlib.h>

enum {
  SEEN_OUTER = NODE_FIRST_FREE_FLAG << LAYER_OUTER,
  SEEN_INNER = NODE_FIRST_FREE_FLAG << LAYER_INNER,
  SEEN = SEEN_OUTER | SEEN_INNER,
  SEEN_BEFORE = NODE_FIRST_FREE_FLAG << LAYER_COUNT,
};

enum {
  LOOKAHEAD = 8,      // States of the queue between asking for memory and using it.
  WIDE_FRONTIER = 64, // A narrower one tends to stay in the cache.
  // A search is dense if, beside a few states, it has one for so many of the nodes between its lowest and highest.
  DENSE_SHARE = 16,
  FEW_STATES = 32,
};

typedef struct {
  uint8_t *flags;
  uint32_t *end;
} Frontier;

// Writes first and asks afterwards, as a branch here would often be mispredicted.
static inline void arrive(void *context, uint32_t node, uint32_t layer) {
  Frontier *frontier = context;
  uint32_t before = frontier->flags[node], seen = SEEN_OUTER << layer;
  uint32_t is_new = !(before & (NODE_BLOCKED | SEEN_OUTER | seen));
  frontier->flags[node] = before | (seen & -is_new);
  *frontier->end = walker_state(node, layer);
  frontier->end += is_new;
}

// Most nodes have one or two edges, both plain. Taking the first and the last, even if they are the same, spares a loop
// whose end the processor cannot predict.
static inline void leave(Walker *walker, const GraphRows *graph, uint32_t state, Frontier *frontier) {
  uint32_t first = graph->first_edge[state / LAYER_COUNT], last = graph->first_edge[(state / LAYER_COUNT) + 1] - 1;
  if (G_LIKELY(last - first < 2 && graph_arc_kind(graph->arcs[first] | graph->arcs[last]) == EDGE_PLAIN)) {
    uint32_t one = graph_arc_end(graph->arcs[first]), other = graph_arc_end(graph->arcs[last]);
    arrive(frontier, one, state % LAYER_COUNT);
    arrive(frontier, other, state % LAYER_COUNT);
  } else {
    walker_leave(walker, graph, state, arrive, frontier);
  }
}

typedef struct {
  uint32_t states;
  uint32_t first_node, end_node;
} Extent;

// The source itself is at the head of the queue, unmarked until a path comes back to it.
static Extent explore(Walker *walker, uint32_t *queue, uint32_t source) {
  const GraphRows graph = *walker->question->graph; // A copy, which stores to the flags cannot alias.
  Frontier frontier = {walker->flags, queue + 1};
  uint32_t lowest = source, highest = source;
  queue[0] = walker_state(source, LAYER_OUTER);
  for (const uint32_t *state = queue; state < frontier.end; state++) {
    if (G_UNLIKELY(frontier.end - state > WIDE_FRONTIER)) {
      __builtin_prefetch(&graph.first_edge[state[2 * LOOKAHEAD] / LAYER_COUNT]);
      __builtin_prefetch(&graph.arcs[graph.first_edge[state[LOOKAHEAD] / LAYER_COUNT]]);
    }
    lowest = MIN(lowest, *state / LAYER_COUNT);
    highest = MAX(highest, *state / LAYER_COUNT);
    leave(walker, &graph, *state, &frontier);
  }
  return (Extent){frontier.end - queue, lowest, highest + 1};
}

static void add_hits(Hits *hits, uint32_t source, Slice sinks) {
  for (uint32_t i = 0; i < sinks.count; i++) VECTOR_PUSH(*hits, (Hit){source, sinks.first + i, 1});
}

static int compare_nodes(const void *a, const void *b) {
  uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
  return (first > second) - (first < second);
}

// Reads and clears the marks by way of the queue.
static void finish_sparse(Search *search, Walker *walker, Extent extent, uint32_t source, Hits *hits) {
  uint8_t *flags = walker->flags;
  uint32_t *queue = search->queue, sinks = 0, fresh = 0;
  for (uint32_t i = 1; i < extent.states; i++) {
    uint32_t node = queue[i] / LAYER_COUNT, before = flags[node];
    flags[node] = (before & ~SEEN) | SEEN_BEFORE;
    fresh += !(before & SEEN_BEFORE);
    if (G_UNLIKELY(before & NODE_SINK) && before & SEEN) queue[sinks++] = node;
  }
  search->fresh += fresh;
  if (sinks > 1) qsort(queue, sinks, sizeof *queue, compare_nodes);
  for (uint32_t i = 0; i < sinks; i++) add_hits(hits, source, walker_sinks_at(walker, queue[i]));
}

// The same in the order of memory, eight flags at a time.
static void finish_dense(Search *search, Walker *walker, Extent extent, uint32_t source, Hits *hits) {
  const Question *question = walker->question;
  uint8_t *flags = walker->flags;
  uint32_t sink = walker_sinks_at(walker, extent.first_node).first, fresh = 0;
  for (; sink < question->sink_count && question->sinks[sink].node < extent.end_node; sink++)
    if (flags[question->sinks[sink].node] & SEEN) add_hits(hits, source, (Slice){sink, 1});
  const uint64_t ones = UINT64_MAX / UINT8_MAX;
  for (uint32_t node = extent.first_node; node < extent.end_node; node += sizeof(uint64_t)) {
    uint64_t word;
    memcpy(&word, flags + node, sizeof word);
    uint64_t is_seen = (word / SEEN_OUTER | word / SEEN_INNER) & ones;
    fresh += (is_seen & ~(word / SEEN_BEFORE)) * ones >> 56; // The product's top byte is the sum of the bytes.
    word = (word & ~(SEEN * ones)) | is_seen * SEEN_BEFORE;
    memcpy(flags + node, &word, sizeof word);
  }
  search->fresh += fresh;
}

void search_from(Search *search, Walker *walker, uint32_t source, Hits *hits) {
  const GraphRows *graph = walker->question->graph;
  uint32_t start = graph->sources.items[source].node;
  search->searches++;
  if (graph->first_edge[start] == graph->first_edge[start + 1] || walker->flags[start] & NODE_BLOCKED) return;
  if (!search->queue) search->queue = g_new(uint32_t, ((size_t)graph->node_count * LAYER_COUNT) + 2);
  Extent extent = explore(walker, search->queue, start);
  search->visits += extent.states - 1;
  if (((extent.end_node - extent.first_node) / DENSE_SHARE) + FEW_STATES < extent.states)
    finish_dense(search, walker, extent, source, hits);
  else
    finish_sparse(search, walker, extent, source, hits);
}

void search_clear(Search *search) { g_free(search->queue); }
