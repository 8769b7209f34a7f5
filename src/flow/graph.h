// A value-flow graph. flow/ appends; reach/ only reads.
// Everything lives in the arena given to graph_new, so there is no graph_free.
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Graph Graph;
typedef struct {
  uint32_t index;
} NodeId;

typedef enum {
  EDGE_PLAIN,
  EDGE_CALL,   // Opens its call site.
  EDGE_RETURN, // Must close the latest open call, if one is open.
  EDGE_JUMP,   // Through a global: forgets the open calls.
} EdgeKind;

typedef struct {
  uint32_t from, to;
  uint32_t site; // For a call or a return.
  EdgeKind kind;
} GraphEdge;

// A sanitizer of this category guards every sink. A sink of it is guarded only by such sanitizers.
#define GRAPH_NO_CATEGORY 0U

typedef struct {
  uint32_t node, category;
} GraphLabel;

typedef struct {
  const GraphLabel *items; // By category, then node, without repeats.
  uint32_t count;
} GraphLabels;

// An edge's end and kind, packed so that a search reads four bytes for each edge.
typedef uint32_t GraphArc;
enum { GRAPH_KIND_BITS = 2 };
static inline uint32_t graph_arc_end(GraphArc arc) { return arc >> GRAPH_KIND_BITS; }
static inline EdgeKind graph_arc_kind(GraphArc arc) { return (EdgeKind)(arc & ((1U << GRAPH_KIND_BITS) - 1)); }

// The graph in compressed sparse rows: node n's edges are those from first_edge[n] up to first_edge[n + 1].
typedef struct {
  uint32_t node_count;
  const uint32_t *first_edge;
  const GraphArc *arcs;
  const uint32_t *sites;
  GraphLabels sources, sinks, sanitizers;
} GraphRows;

// The edge at `index` of the rows, which must be one of those of `from`.
static inline GraphEdge graph_edge(const GraphRows *rows, uint32_t from, uint32_t index) {
  return (GraphEdge){from, graph_arc_end(rows->arcs[index]), rows->sites[index], graph_arc_kind(rows->arcs[index])};
}

// Someone who is shown graphs as they are made. The graph and its title last only for the call.
typedef struct {
  void (*show)(void *context, const GraphRows *graph, const char *title); // May be NULL.
  void *context;
} GraphWatch;

Graph *graph_new(Arena *arena);
// Adds `count` nodes with consecutive indices, and returns the first.
NodeId graph_add_nodes(Graph *graph, uint32_t count);
// Adds a plain edge.
void graph_add_edge(Graph *graph, NodeId from, NodeId to);
// Adds an edge of any kind. `site` pairs a call with its returns.
void graph_add_edge_of_kind(Graph *graph, EdgeKind kind, NodeId from, NodeId to, uint32_t site);
// A node may have any number of labels.
void graph_add_source(Graph *graph, NodeId node);
void graph_add_sink(Graph *graph, NodeId node, uint32_t category);
void graph_add_sanitizer(Graph *graph, NodeId node, uint32_t category);
// Lays out the graph as it is now, in time linear in its nodes and edges.
const GraphRows *graph_rows(const Graph *graph);
// The same in another arena, for rows that outlive the graph.
const GraphRows *graph_rows_in(const Graph *graph, Arena *arena);
