// Shortest valid paths, for the sinks that one set of sanitizers guards.
#pragma once

#include "reach/question.h"

typedef struct Witnesses Witnesses;

Witnesses *witnesses_new(const GraphRows *graph, GraphLabels guards);
void witnesses_free(Witnesses *witnesses);
// As reach_witness.
GArray *witnesses_find(Witnesses *witnesses, uint32_t source, uint32_t sink);
