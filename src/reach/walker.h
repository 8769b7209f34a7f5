// Turns the matching of calls and returns into plain reachability between states. A state is a node and a layer. In the
// outer layer no call is open, so any return may be taken. A call leads to the inner layer, where none may: calls that
// do return are crossed by shortcuts. A jump leads back to the outer layer. The states are never laid out in memory.
#pragma once

#include "reach/shortcuts.h"

enum { LAYER_OUTER, LAYER_INNER, LAYER_COUNT };

// What one thread knows of one question.
typedef struct {
  const Question *question;
  uint8_t *flags;
  Shortcuts shortcuts;
} Walker;

static inline Walker walker_start(const Question *question) {
  uint8_t *flags = question_flags(question);
  return (Walker){question, flags, {question->graph, flags}};
}

static inline void walker_clear(Walker *walker) {
  g_free(walker->flags);
  shortcuts_clear(&walker->shortcuts);
}

static inline uint32_t walker_state(uint32_t node, uint32_t layer) { return (node * LAYER_COUNT) + layer; }

// Told of a state that a step leads to, blocked or not. The functions that take one are always inlined, and it with them.
typedef void WalkerArrive(void *context, uint32_t node, uint32_t layer);

// Takes the edge at an index of the rows, from a layer.
__attribute__((always_inline)) static inline void walker_take(Walker *walker, const GraphRows *graph, uint32_t edge, uint32_t layer, WalkerArrive *arrive, void *context) {
  uint32_t to = graph_arc_end(graph->arcs[edge]);
  EdgeKind kind = graph_arc_kind(graph->arcs[edge]);
  if (G_LIKELY(kind == EDGE_PLAIN)) {
    arrive(context, to, layer);
  } else if (kind == EDGE_CALL) {
    arrive(context, to, LAYER_INNER);
    for (uint32_t cell = shortcuts_of(&walker->shortcuts, to, graph->sites[edge]); cell;) {
      ShortcutCell shortcut = walker->shortcuts.cells.items[cell];
      arrive(context, shortcut.node, layer);
      cell = shortcut.next;
    }
  } else if (kind == EDGE_JUMP || layer == LAYER_OUTER) {
    arrive(context, to, LAYER_OUTER);
  }
}

// Takes every edge of a state.
__attribute__((always_inline)) static inline void walker_leave(Walker *walker, const GraphRows *graph, uint32_t state, WalkerArrive *arrive, void *context) {
  uint32_t node = state / LAYER_COUNT;
  for (uint32_t edge = graph->first_edge[node], end = graph->first_edge[node + 1]; edge < end; edge++)
    walker_take(walker, graph, edge, state % LAYER_COUNT, arrive, context);
}
