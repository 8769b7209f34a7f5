// Seeded graphs for the benchmark.
#pragma once

#include "flow/graph.h"

#include <glib.h>

typedef struct Shape {
  const char *name;
  void (*add_edges)(const struct Shape *shape, Graph *graph, GRand *random);
  uint32_t nodes, sources, sinks;
  uint32_t part, span; // The nodes of one component or function, and the most that an edge leaps.
} Shape;

// Ends with a NULL name.
extern const Shape SHAPES[];

const GraphRows *shape_build(const Shape *shape, Arena *arena);
