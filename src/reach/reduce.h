// Shrinks the states that some sources reach to a small graph without cycles that has the same pairs.
#pragma once

#include "reach/circuit.h"
#include "reach/walker.h"

// `sources` are rising indices of the graph's sources. The circuit is backward, and has no pieces yet. Its first
// vertices are the question's sinks, and the seeds are those of them that are reached.
Circuit *reduce_graph(Walker *walker, const uint32_t *sources, uint32_t count);
