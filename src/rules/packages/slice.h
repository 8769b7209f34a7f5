// The part of a package's flows that the engine is asked about.
#pragma once

#include "flow/graph.h"
#include "flow/objects/solver.h"

typedef struct {
  const GraphRows *rows;
  Ids cells; // For each node.
  Arena *arena;
} Slice;

// The graph of what reaches the sinks of the `wanted` categories without too much doubt; or, if `is_whole`, of all
// cells.
Slice slice_new(Solver *solver, Categories wanted, bool is_whole);
void slice_clear(Slice *slice);
