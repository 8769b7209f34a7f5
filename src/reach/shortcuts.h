// Call summaries. A shortcut leads from the start of a call edge to the end of a matching return edge, where a balanced
// path joins the two. With shortcuts, a search never has to remember which calls are open. They are found when first
// asked for, so code that no source reaches costs nothing.
#pragma once

#include "reach/question.h"
#include "reach/table.h"

// A cell of a list of nodes. The cell at index 0 ends every list, and holds SHORTCUT_END.
#define SHORTCUT_END UINT32_MAX
typedef struct {
  uint32_t node, next;
} ShortcutCell;

// A balanced path leads from `entry`, the end of some call edge, to `node`.
typedef struct {
  uint32_t entry, node;
} ShortcutFact;

// Set `graph` and `flags`, and zero the rest.
typedef struct {
  const GraphRows *graph;
  const uint8_t *flags; // No shortcut passes through a blocked node, though one may end there.
  Table facts;          // A set of nodes for each entry.
  Table calls;          // An entry and a site to where they return, and to the entries whose facts make that call.
  VECTOR(ShortcutCell) cells;
  VECTOR(ShortcutFact) work;
  uint32_t readings;
  uint32_t *known; // For each edge, 0 or its list in short: most calls return to one node at most.
} Shortcuts;

void shortcuts_clear(Shortcuts *shortcuts);
// The first cell of the nodes that the call edge at an index of the rows returns to.
ShortcutCell shortcuts_of(Shortcuts *shortcuts, uint32_t edge);
