// The builder keeps edges and labels in the order given; graph_rows sorts the edges by counting.
#include "flow/graph.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

// An array that doubles inside the arena.
typedef struct {
  char *items;
  uint32_t count, capacity;
} List;

struct Graph {
  Arena *arena;
  uint32_t node_count;
  List edges, sources, sinks, sanitizers;
};

static void append(Graph *graph, List *list, const void *item, size_t size) {
  if (list->count == list->capacity) {
    g_assert(list->capacity <= UINT32_MAX / 2);
    list->capacity = MAX(list->capacity * 2, FIRST_CAPACITY);
    char *items = arena_alloc(graph->arena, list->capacity * size);
    if (list->count) memcpy(items, list->items, list->count * size);
    list->items = items;
  }
  memcpy(list->items + (list->count++ * size), item, size);
}

Graph *graph_new(Arena *arena) {
  Graph *graph = ARENA_NEW(arena, Graph, 1);
  graph->arena = arena;
  return graph;
}

NodeId graph_add_nodes(Graph *graph, uint32_t count) {
  g_assert(count < INT32_MAX - graph->node_count);
  graph->node_count += count;
  return (NodeId){graph->node_count - count};
}

void graph_add_edge_of_kind(Graph *graph, EdgeKind kind, NodeId from, NodeId to, uint32_t site) {
  g_assert(from.index < graph->node_count && to.index < graph->node_count);
  append(graph, &graph->edges, &(GraphEdge){from.index, to.index, site, kind}, sizeof(GraphEdge));
}

void graph_add_edge(Graph *graph, NodeId from, NodeId to) { graph_add_edge_of_kind(graph, EDGE_PLAIN, from, to, 0); }

static void add_label(Graph *graph, List *list, NodeId node, uint32_t category) {
  g_assert(node.index < graph->node_count);
  append(graph, list, &(GraphLabel){node.index, category}, sizeof(GraphLabel));
}

void graph_add_source(Graph *graph, NodeId node) { add_label(graph, &graph->sources, node, GRAPH_NO_CATEGORY); }
void graph_add_sink(Graph *graph, NodeId node, uint32_t category) { add_label(graph, &graph->sinks, node, category); }
void graph_add_sanitizer(Graph *graph, NodeId node, uint32_t category) {
  add_label(graph, &graph->sanitizers, node, category);
}

static int compare_labels(const void *a, const void *b) {
  const GraphLabel *first = a;
  const GraphLabel *second = b;
  if (first->category != second->category) return first->category < second->category ? -1 : 1;
  return (first->node > second->node) - (first->node < second->node);
}

static GraphLabels sort_labels(Arena *arena, const List *list) {
  GraphLabel *labels = arena_copy(arena, list->items, list->count * sizeof(GraphLabel));
  qsort(labels, list->count, sizeof *labels, compare_labels);
  uint32_t count = 0;
  for (uint32_t i = 0; i < list->count; i++)
    if (count == 0 || compare_labels(&labels[count - 1], &labels[i]) != 0) labels[count++] = labels[i];
  return (GraphLabels){labels, count};
}

const GraphRows *graph_rows(const Graph *graph) {
  Arena *arena = graph->arena;
  const GraphEdge *given = (const void *)graph->edges.items;
  uint32_t *first_edge = ARENA_NEW(arena, uint32_t, graph->node_count + 1);
  GraphEdge *edges = ARENA_NEW(arena, GraphEdge, graph->edges.count);
  for (uint32_t i = 0; i < graph->edges.count; i++) first_edge[given[i].from]++;
  for (uint32_t node = 0; node < graph->node_count; node++) first_edge[node + 1] += first_edge[node];
  for (uint32_t i = graph->edges.count; i-- > 0;) edges[--first_edge[given[i].from]] = given[i];
  GraphRows *rows = ARENA_NEW(arena, GraphRows, 1);
  *rows = (GraphRows){graph->node_count,
                      first_edge,
                      edges,
                      sort_labels(arena, &graph->sources),
                      sort_labels(arena, &graph->sinks),
                      sort_labels(arena, &graph->sanitizers)};
  return rows;
}
