// A search marks nodes in the walker's flags, and unmarks them from its queue, so it costs only what it reaches.
// The outer layer allows all that the inner one does, so a node that has been seen there is not entered again.
#include "reach/search.h"

#include <stdlib.h>

enum {
  SEEN_OUTER = NODE_FIRST_FREE_FLAG << LAYER_OUTER,
  SEEN_INNER = NODE_FIRST_FREE_FLAG << LAYER_INNER,
  SEEN = SEEN_OUTER | SEEN_INNER,
  SEEN_BEFORE = NODE_FIRST_FREE_FLAG << LAYER_COUNT,
};

enum { FEW_EDGES = 8, BATCH_STEPS = 512 };

typedef struct {
  uint8_t *flags;
  uint32_t *end;
} Frontier;

// Writes first and asks afterwards, as a branch here would often be mispredicted. A blocked node keeps its mark.
static inline void arrive(void *context, uint32_t node, uint32_t layer) {
  Frontier *frontier = context;
  uint32_t before = frontier->flags[node], seen = SEEN_OUTER << layer;
  frontier->flags[node] = before | seen;
  *frontier->end = walker_state(node, layer);
  frontier->end += !(before & (NODE_BLOCKED | SEEN_OUTER | seen));
}

// The source itself is at the head of the queue, unmarked until a path comes back to it. A loop over one node's
// few edges would end at a point that the processor cannot predict, so the edges of many nodes are first listed, by
// writing too many and counting only the real ones, and then taken in one loop.
static const uint32_t *explore(Walker *walker, uint32_t *queue, uint32_t source) {
  const GraphRows graph = *walker->question->graph; // A copy, which stores to the flags cannot alias.
  Frontier frontier = {walker->flags, queue + 1};
  queue[0] = walker_state(source, LAYER_OUTER);
  uint32_t steps[BATCH_STEPS + FEW_EDGES]; // Each an edge and a layer, packed as a state is.
  for (const uint32_t *state = queue; state < frontier.end;) {
    uint32_t count = 0;
    for (; state < frontier.end && count < BATCH_STEPS; state++) {
      uint32_t node = *state / LAYER_COUNT, first = graph.first_edge[node], edges = graph.first_edge[node + 1] - first;
      if (G_UNLIKELY(edges > FEW_EDGES)) {
        walker_leave(walker, &graph, *state, arrive, &frontier);
        continue;
      }
      uint32_t step = walker_state(first, *state % LAYER_COUNT);
      for (uint32_t i = 0; i < FEW_EDGES; i++) steps[count + i] = step + (i * LAYER_COUNT);
      count += edges;
    }
    for (uint32_t i = 0; i < count; i++)
      walker_take(walker, &graph, steps[i] / LAYER_COUNT, steps[i] % LAYER_COUNT, arrive, &frontier);
  }
  return frontier.end;
}

static void unmark(Search *search, uint8_t *flags, const uint32_t *end) {
  uint32_t nodes = 0, fresh = 0;
  for (const uint32_t *state = search->queue + 1; state < end; state++) {
    uint32_t node = *state / LAYER_COUNT, before = flags[node];
    flags[node] = (before & ~SEEN) | SEEN_BEFORE;
    nodes += (before & SEEN) != 0;
    fresh += !(before & SEEN_BEFORE);
    if (G_UNLIKELY(before & NODE_SINK) && before & SEEN) VECTOR_PUSH(search->sinks, node);
  }
  search->fresh += fresh;
  search->repeated += nodes - fresh;
}

static int compare_nodes(const void *a, const void *b) {
  uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
  return (first > second) - (first < second);
}

void search_from(Search *search, Walker *walker, uint32_t source, Hits *hits) {
  const Question *question = walker->question;
  uint32_t start = question->graph->sources.items[source].node;
  search->searches++;
  if (walker->flags[start] & NODE_BLOCKED) return;
  if (!search->queue) search->queue = g_new(uint32_t, ((size_t)question->graph->node_count * LAYER_COUNT) + 2);
  search->sinks.count = 0;
  unmark(search, walker->flags, explore(walker, search->queue, start));
  if (search->sinks.count > 1) qsort(search->sinks.items, search->sinks.count, sizeof(uint32_t), compare_nodes);
  VECTOR_EACH (node, search->sinks) {
    Slice sinks = question_sinks_at(question, *node);
    for (uint32_t i = 0; i < sinks.count; i++) VECTOR_PUSH(*hits, (Hit){source, sinks.first + i, 1});
  }
}

void search_clear(Search *search) {
  g_free(search->queue);
  VECTOR_FREE(search->sinks);
}
