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

// The graph in compressed sparse rows: node n's edges are edges[first_edge[n]] up to edges[first_edge[n + 1]].
typedef struct {
  uint32_t node_count;
  const uint32_t *first_edge;
  const GraphEdge *edges;
  GraphLabels sources, sinks, sanitizers;
} GraphRows;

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
