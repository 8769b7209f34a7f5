// Flattening, and plain search. The search is pyrograph's design, a queue and a bitset for each source, on CPU threads
// and without its caps on depth and queue, which lose pairs.
#include "peers.h"

#include "reach/team.h"
#include "reach/walker.h"

#include <stdatomic.h>
#include <stdlib.h>

typedef struct {
  const uint8_t *flags;
  uint32_t node_count;
  bool *is_reached;
  VECTOR(uint32_t) vertices;
} Gatherer;

static void gather(void *context, uint32_t node, uint32_t layer) {
  Gatherer *gatherer = context;
  uint32_t vertex = (layer * gatherer->node_count) + node;
  if (gatherer->flags[node] & NODE_BLOCKED || (gatherer->is_reached && gatherer->is_reached[vertex])) return;
  if (gatherer->is_reached) gatherer->is_reached[vertex] = true;
  VECTOR_PUSH(gatherer->vertices, vertex);
}

static uint32_t state_of(const GraphRows *graph, uint32_t vertex) {
  return walker_state(vertex % graph->node_count, vertex / graph->node_count);
}

// Asks a fresh walker for the shortcuts of each call that a source reaches.
static double time_summaries(const Question *question, const bool *is_reached) {
  const GraphRows *graph = question->graph;
  VECTOR(uint32_t) calls = {0};
  for (uint32_t node = 0; node < graph->node_count; node++)
    for (uint32_t i = graph->first_edge[node]; i < graph->first_edge[node + 1]; i++)
      if (graph_arc_kind(graph->arcs[i]) == EDGE_CALL && (is_reached[node] || is_reached[graph->node_count + node]))
        VECTOR_PUSH(calls, i);
  double best = calls.count ? G_MAXDOUBLE : 0; // Or a peer would be charged for reading the clock.
  for (int round = 0; round < 3; round++) {
    Walker walker = walker_start(question);
    double start = seconds_now(1);
    VECTOR_EACH (call, calls) shortcuts_of(&walker.shortcuts, *call);
    best = MIN(best, seconds_now(1) - start);
    walker_clear(&walker);
  }
  VECTOR_FREE(calls);
  return best;
}

static bool *find_reached(Walker *walker) {
  const GraphRows *graph = walker->question->graph;
  Gatherer reached = {walker->flags, graph->node_count, g_new0(bool, (size_t)LAYER_COUNT * graph->node_count + 1)};
  for (uint32_t i = 0; i < graph->sources.count; i++) gather(&reached, graph->sources.items[i].node, LAYER_OUTER);
  for (uint32_t i = 0; i < reached.vertices.count; i++)
    walker_leave(walker, graph, state_of(graph, reached.vertices.items[i]), gather, &reached);
  VECTOR_FREE(reached.vertices);
  return reached.is_reached;
}

// An edge to a node that is a sink also leads to that sink's own vertex.
Flat flat_new(const Question *question) {
  const GraphRows *graph = question->graph;
  Walker walker = walker_start(question);
  g_autofree bool *is_reached = find_reached(&walker);
  bool has_inner = memchr(is_reached + graph->node_count, true, graph->node_count);
  uint32_t states = graph->node_count * (has_inner ? LAYER_COUNT : 1);
  Flat flat = {states + question->sink_count, states, g_new0(uint32_t, states + question->sink_count + 1)};
  Gatherer ends = {walker.flags, graph->node_count};
  for (uint32_t vertex = 0; vertex < flat.vertex_count; vertex++) {
    if (vertex < states && is_reached[vertex]) walker_leave(&walker, graph, state_of(graph, vertex), gather, &ends);
    for (uint32_t i = flat.first_edge[vertex], end = ends.vertices.count; i < end; i++) {
      uint32_t node = ends.vertices.items[i] % graph->node_count;
      Slice sinks = walker.flags[node] & NODE_SINK ? walker_sinks_at(&walker, node) : (Slice){0};
      for (uint32_t j = 0; j < sinks.count; j++) VECTOR_PUSH(ends.vertices, states + sinks.first + j);
    }
    flat.first_edge[vertex + 1] = ends.vertices.count;
  }
  flat.ends = ends.vertices.items;
  flat.summary_seconds = time_summaries(question, is_reached);
  walker_clear(&walker);
  return flat;
}

void flat_clear(Flat *flat) {
  g_free(flat->first_edge);
  g_free(flat->ends);
}

typedef struct {
  Trial trial;
  bool is_tuned;
  atomic_uint next;
} Race;

static uint32_t fill_queue(const Flat *flat, uint32_t *queue, uint64_t *seen) {
  uint32_t count = 1;
  for (uint32_t head = 0; head < count; head++) {
    for (uint32_t i = flat->first_edge[queue[head]], end = flat->first_edge[queue[head] + 1]; i < end; i++) {
      uint32_t to = flat->ends[i];
      if (seen[to / 64] >> to % 64 & 1) continue;
      seen[to / 64] |= UINT64_C(1) << to % 64;
      queue[count++] = to;
    }
  }
  return count;
}

static int compare_vertices(const void *a, const void *b) {
  return (*(const uint32_t *)a > *(const uint32_t *)b) - (*(const uint32_t *)a < *(const uint32_t *)b);
}

// Like seep, it lists each source's sinks in order.
static void search_sources(void *context, G_GNUC_UNUSED unsigned index) {
  Race *race = context;
  const Trial *trial = &race->trial;
  g_autofree uint32_t *queue = g_new(uint32_t, trial->flat->vertex_count + 1);
  size_t words = (trial->flat->vertex_count / 64) + 1;
  g_autofree uint64_t *seen = g_new0(uint64_t, words);
  VECTOR(uint32_t) sinks = {0};
  for (uint32_t turn = (trial->count / 128) + 1, first; (first = atomic_fetch_add(&race->next, turn)) < trial->count;) {
    for (uint32_t i = first; i < MIN(first + turn, trial->count); i++) {
      queue[0] = trial->sources[i];
      uint32_t before = sinks.count, count = fill_queue(trial->flat, queue, seen);
      for (uint32_t j = 1; j < count; j++) {
        if (race->is_tuned) seen[queue[j] / 64] = 0;
        if (queue[j] >= trial->flat->first_sink) VECTOR_PUSH(sinks, queue[j]);
      }
      if (!race->is_tuned) memset(seen, 0, words * sizeof *seen);
      if (sinks.count > before) qsort(sinks.items + before, sinks.count - before, sizeof(uint32_t), compare_vertices);
      trial->sink_counts[i] += sinks.count - before;
    }
  }
  VECTOR_FREE(sinks);
}

double plain_search(Trial trial, bool is_tuned) {
  double start = seconds_now(trial.threads);
  team_run(MIN(trial.threads, trial.count), search_sources, &(Race){trial, is_tuned});
  return seconds_now(trial.threads) - start;
}
