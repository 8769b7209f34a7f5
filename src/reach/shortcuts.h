// Summary edges. A shortcut leads from the start of a call edge to the end of a matching return edge, where a balanced
// path joins the two. With shortcuts, a search never has to remember which calls are open.
#pragma once

#include "base/vector.h"
#include "flow/graph.h"

#include <stdbool.h>

#define REACH_NONE UINT32_MAX

// One step of a path: an edge of the graph, or a shortcut.
typedef struct {
  uint32_t index;
  bool is_shortcut;
} Step;

// A balanced path from `entry`, the end of some call edge, to `node`.
typedef struct {
  uint32_t entry, node;
  uint32_t previous; // The fact that `step` extends; REACH_NONE for the empty path.
  Step step;
  uint32_t next_at_node;
} Fact;

typedef struct {
  uint32_t to;
  uint32_t call_edge, inner_fact, return_edge;
  uint32_t next_from_node;
} Shortcut;

typedef struct {
  VECTOR(Fact) facts;
  VECTOR(Shortcut) list;
  uint32_t *first_from; // For each node, the head of its shortcuts, or REACH_NONE.
} Shortcuts;

// Finds the shortcuts that touch no blocked node. shortcuts_clear releases them.
Shortcuts shortcuts_find(const GraphRows *graph, const bool *is_blocked);
void shortcuts_clear(Shortcuts *shortcuts);
// Appends the edges (GraphEdge) of a step to `path`, last first.
void shortcuts_expand(const Shortcuts *shortcuts, const GraphRows *graph, Step step, GArray *path);
