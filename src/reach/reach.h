// Which sources of a graph reach which sinks. It knows nothing of programs.
// A pair needs a path of one edge or more that touches no sanitizer guarding its sink, ends included, and in which each
// return matches the latest open call, if one is open. The answer is exact.
#pragma once

#include "flow/graph.h"

#include <glib.h>

typedef struct {
  uint32_t source, sink;
  uint32_t category; // The sink's. A node that is a sink of two categories may be in two pairs with one source.
} ReachPair;

// Every pair (ReachPair), by source, then sink, then category. The caller owns the array.
GArray *reach_pairs(const GraphRows *graph);
// The edges (GraphEdge) of one path for a pair, in order; empty if there is none. The caller owns the array.
// Nested calls can make the shortest path exponentially long, so past LIMIT_WITNESS_EDGES a call that returns is given
// by its call and return edges alone.
GArray *reach_witness(const GraphRows *graph, ReachPair pair);
