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
  uint32_t *sink_index;
  Shortcuts shortcuts;
} Walker;

static inline Walker walker_start(const Question *question) {
  uint8_t *flags = question_flags(question);
  return (Walker){question, flags, question_index(question), {question->graph, flags}};
}

static inline void walker_clear(Walker *walker) {
  g_free(walker->flags);
  g_free(walker->sink_index);
  shortcuts_clear(&walker->shortcuts);
}

// Those of the question's sinks that are at a node. If there is none, `first` is the next one.
static inline Slice walker_sinks_at(const Walker *walker, uint32_t node) {
  const Question *question = walker->question;
  Slice sinks = {walker->sink_index[node / QUESTION_BLOCK_NODES]};
  while (sinks.first < question->sink_count && question->sinks[sinks.first].node < node) sinks.first++;
  while (sinks.first + sinks.count < question->sink_count && question->sinks[sinks.first + sinks.count].node == node)
    sinks.count++;
  return sinks;
}

static inline uint32_t walker_state(uint32_t node, uint32_t layer) { return (node * LAYER_COUNT) + layer; }

// Calls `arrive` for each state that follows one, blocked or not. It is always inlined, and `arrive` with it.
__attribute__((always_inline)) static inline void
walker_leave(Walker *walker, const GraphRows *graph, uint32_t state,
             void (*arrive)(void *context, uint32_t node, uint32_t layer), void *context) {
  uint32_t node = state / LAYER_COUNT, layer = state % LAYER_COUNT;
  for (uint32_t i = graph->first_edge[node], end = graph->first_edge[node + 1]; i < end; i++) {
    uint32_t to = graph_arc_end(graph->arcs[i]);
    EdgeKind kind = graph_arc_kind(graph->arcs[i]);
    if (G_LIKELY(kind == EDGE_PLAIN)) {
      arrive(context, to, layer);
    } else if (kind == EDGE_CALL) {
      arrive(context, to, LAYER_INNER);
      for (ShortcutCell cell = shortcuts_of(&walker->shortcuts, i); cell.node != SHORTCUT_END;
           cell = walker->shortcuts.cells.items[cell.next])
        arrive(context, cell.node, layer);
    } else if (kind == EDGE_JUMP || layer == LAYER_OUTER) {
      arrive(context, to, LAYER_OUTER);
    }
  }
}
