// The builder keeps edges and labels in the order given, in chunks that never move; graph_rows sorts them by counting.
#include "flow/graph.h"

#include <glib.h>
#include <stdlib.h>

enum { FIRST_CHUNK_ITEMS = 16, LAST_CHUNK_ITEMS = 1 << 16, MOST_NODES = 1 << 29 };

// An edge, or a label with its category as the detail.
typedef struct {
  uint32_t node;
  GraphArc arc;
  uint32_t detail;
} Item;

typedef struct Chunk {
  struct Chunk *previous;
  uint32_t count, capacity;
  Item items[];
} Chunk;

typedef struct {
  Chunk *last;
  uint32_t count;
} List;

struct Graph {
  Arena *arena;
  uint32_t node_count;
  List edges, sources, sinks, sanitizers;
};

static void append(Graph *graph, List *list, Item item) {
  g_assert(item.node < graph->node_count && list->count < INT32_MAX);
  if (!list->last || list->last->count == list->last->capacity) {
    uint32_t capacity = CLAMP(list->count, FIRST_CHUNK_ITEMS, LAST_CHUNK_ITEMS);
    Chunk *chunk = arena_alloc(graph->arena, sizeof(Chunk) + (capacity * sizeof(Item)));
    *chunk = (Chunk){list->last, 0, capacity};
    list->last = chunk;
  }
  list->last->items[list->last->count++] = item;
  list->count++;
}

Graph *graph_new(Arena *arena) {
  Graph *graph = ARENA_NEW(arena, Graph, 1);
  graph->arena = arena;
  return graph;
}

NodeId graph_add_nodes(Graph *graph, uint32_t count) {
  g_assert(count < MOST_NODES - graph->node_count);
  graph->node_count += count;
  return (NodeId){graph->node_count - count};
}

void graph_add_edge_of_kind(Graph *graph, EdgeKind kind, NodeId from, NodeId to, uint32_t site) {
  g_assert(to.index < graph->node_count);
  append(graph, &graph->edges, (Item){from.index, to.index << GRAPH_KIND_BITS | kind, site});
}

void graph_add_edge(Graph *graph, NodeId from, NodeId to) { graph_add_edge_of_kind(graph, EDGE_PLAIN, from, to, 0); }

void graph_add_source(Graph *graph, NodeId node) {
  append(graph, &graph->sources, (Item){node.index, .detail = GRAPH_NO_CATEGORY});
}

void graph_add_sink(Graph *graph, NodeId node, uint32_t category) {
  append(graph, &graph->sinks, (Item){node.index, .detail = category});
}

void graph_add_sanitizer(Graph *graph, NodeId node, uint32_t category) {
  append(graph, &graph->sanitizers, (Item){node.index, .detail = category});
}

static int compare_labels(const void *a, const void *b) {
  const GraphLabel *first = a;
  const GraphLabel *second = b;
  if (first->category != second->category) return first->category < second->category ? -1 : 1;
  return (first->node > second->node) - (first->node < second->node);
}

static GraphLabels sort_labels(Arena *arena, const List *list) {
  GraphLabel *labels = ARENA_NEW(arena, GraphLabel, list->count);
  uint32_t left = list->count;
  for (const Chunk *chunk = list->last; chunk; chunk = chunk->previous)
    for (uint32_t i = chunk->count; i-- > 0;)
      labels[--left] = (GraphLabel){chunk->items[i].node, chunk->items[i].detail};
  qsort(labels, list->count, sizeof *labels, compare_labels);
  uint32_t count = 0;
  for (uint32_t i = 0; i < list->count; i++)
    if (count == 0 || compare_labels(&labels[count - 1], &labels[i]) != 0) labels[count++] = labels[i];
  return (GraphLabels){labels, count};
}

const GraphRows *graph_rows(const Graph *graph) { return graph_rows_in(graph, graph->arena); }

const GraphRows *graph_rows_in(const Graph *graph, Arena *arena) {
  uint32_t *first_edge = ARENA_NEW(arena, uint32_t, graph->node_count + 1);
  GraphArc *arcs = ARENA_NEW(arena, GraphArc, graph->edges.count);
  uint32_t *sites = ARENA_NEW(arena, uint32_t, graph->edges.count);
  for (const Chunk *chunk = graph->edges.last; chunk; chunk = chunk->previous)
    for (uint32_t i = 0; i < chunk->count; i++) first_edge[chunk->items[i].node]++;
  for (uint32_t node = 0; node < graph->node_count; node++) first_edge[node + 1] += first_edge[node];
  for (const Chunk *chunk = graph->edges.last; chunk; chunk = chunk->previous) {
    for (uint32_t i = chunk->count; i-- > 0;) {
      const Item *edge = &chunk->items[i];
      uint32_t index = --first_edge[edge->node];
      arcs[index] = edge->arc;
      if (edge->detail) sites[index] = edge->detail; // Pages that hold no site stay untouched.
    }
  }
  GraphRows *rows = ARENA_NEW(arena, GraphRows, 1);
  *rows = (GraphRows){graph->node_count,
                      first_edge,
                      arcs,
                      sites,
                      sort_labels(arena, &graph->sources),
                      sort_labels(arena, &graph->sinks),
                      sort_labels(arena, &graph->sanitizers)};
  return rows;
}
