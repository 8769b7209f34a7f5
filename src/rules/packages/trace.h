// Turns a path of cells into the steps that a report shows.
#pragma once

#include "flow/objects/solver.h"

// A step, and the cell that it stands at.
typedef struct {
  Step step;
  CellId cell;
} TraceStep;

typedef VECTOR(TraceStep) Trace;

// Adds a step. One that stands where the last does replaces it only if it is `essential`.
void trace_add(Solver *solver, Trace *trace, CellId cell, const char *message, bool is_essential);
// Adds the steps for data that moves along an edge.
void trace_follow(Solver *solver, Trace *trace, EdgeId edge);
// Adds the steps from the constant `origin` to `cell`, which a search backwards finds it from.
void trace_from(Solver *solver, Trace *trace, CellId origin, CellId cell, const char *message);
