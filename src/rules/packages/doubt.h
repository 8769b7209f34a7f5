// How much of a path is guesswork.
#pragma once

#include "flow/objects/solver.h"

// The doubt in a path of GraphEdge, from `source`. One unit halves the odds that the path can happen.
double doubt_of(const Solver *solver, const Mark *source, const GArray *path);
