// How much of a path is guesswork.
#pragma once

#include "flow/objects/solver.h"

// One unit of doubt halves the odds that a path can happen.

// That a credential goes to the foreign one of several hosts, where another is its own service.
#define DOUBT_OWN_SERVICE 2

// The least that an edge adds to any path.
double doubt_of_edge(const Solver *solver, const Edge *edge);
// The doubt that a source or sink is what it is taken for.
double doubt_of_mark(const Solver *solver, const Mark *mark);
// The doubt in a flow, along a path of `count` edges.
double doubt_of_flow(Solver *solver, const Mark *source, const Mark *sink, const EdgeId *path, uint32_t count);
