// One run of Tarjan's search, with stacks of its own. While a component is open, the vertices that it leads to gather
// on a stack. When it closes, it is dropped if there is none, takes the name of the vertex if there is one, and
// becomes a new vertex only if there are several. Components close after all that they lead to, so links come out in
// the order that a sweep needs.
#include "reach/reduce.h"

// A state's mark is 0 before it is met, its place on the stack of members while it is open, and then CLOSED plus its
// vertex, or DROPPED.
#define CLOSED (UINT32_C(1) << 31)
#define DROPPED UINT32_MAX

typedef struct {
  uint32_t place, lowest;          // On the stack of members: its own, and the lowest that it leads to.
  uint32_t first_work, first_exit; // Where its parts of those stacks start.
} Frame;

typedef struct {
  Walker *walker;
  GraphRows graph;
  uint32_t *marks;
  Frame frame; // The innermost.
  VECTOR(Frame) frames;
  VECTOR(uint32_t) members; // The indices of their marks.
  VECTOR(uint32_t) work;    // States that were new when an edge to them was seen.
  VECTOR(uint32_t) exits;
  VECTOR(uint32_t) stamps; // For each vertex, the last component that listed it. 0 for a sink that is not reached.
  uint32_t stamp;
  Circuit *circuit;
} Reduction;

// Layer by layer, so that a graph without calls touches only half of the marks.
static uint32_t mark_index(const Reduction *reduction, uint32_t node, uint32_t layer) {
  return (layer * reduction->graph.node_count) + node;
}

static inline void meet(Reduction *reduction, uint32_t mark) {
  if (mark < CLOSED)
    reduction->frame.lowest = MIN(reduction->frame.lowest, mark);
  else if (mark != DROPPED)
    VECTOR_PUSH(reduction->exits, mark - CLOSED);
}

static inline void arrive(void *context, uint32_t node, uint32_t layer) {
  Reduction *reduction = context;
  uint32_t mark = reduction->marks[mark_index(reduction, node, layer)];
  if (mark) {
    meet(reduction, mark);
    return;
  }
  __builtin_prefetch(&reduction->graph.first_edge[node]);
  VECTOR_PUSH(reduction->work, walker_state(node, layer));
}

static void add_sinks(Reduction *reduction, uint32_t node) {
  Slice sinks = walker_sinks_at(reduction->walker, node);
  for (uint32_t i = sinks.first; i < sinks.first + sinks.count; i++) {
    reduction->stamps.items[i] = UINT32_MAX;
    VECTOR_PUSH(reduction->exits, i);
  }
}

// Says whether the state is entered: whether it is new, and not blocked.
static inline bool enter(Reduction *reduction, uint32_t state) {
  uint32_t node = state / LAYER_COUNT, index = mark_index(reduction, node, state % LAYER_COUNT);
  if (reduction->marks[index]) {
    meet(reduction, reduction->marks[index]);
    return false;
  }
  uint8_t flags = reduction->walker->flags[node];
  if (flags & NODE_BLOCKED) return false;
  VECTOR_PUSH(reduction->members, index);
  VECTOR_PUSH(reduction->frames, reduction->frame);
  uint32_t place = reduction->marks[index] = reduction->members.count;
  reduction->frame = (Frame){place, place, reduction->work.count, reduction->exits.count};
  if (flags & NODE_SINK) add_sinks(reduction, node);
  return true;
}

static void drop_repeated_exits(Reduction *reduction, uint32_t first) {
  uint32_t *exits = reduction->exits.items, *stamps = reduction->stamps.items;
  uint32_t stamp = ++reduction->stamp, kept = first;
  for (uint32_t i = first; i < reduction->exits.count; i++) {
    uint32_t vertex = exits[kept] = exits[i];
    kept += stamps[vertex] != stamp;
    stamps[vertex] = stamp;
  }
  reduction->exits.count = kept;
}

// Replaces the exits from `first` on with the one vertex that stands for them, if any, and returns its mark.
static inline uint32_t join_exits(Reduction *reduction, uint32_t first) {
  if (reduction->exits.count == first) return DROPPED;
  if (reduction->exits.count > first + 1) drop_repeated_exits(reduction, first);
  if (reduction->exits.count > first + 1) {
    uint32_t vertex = reduction->stamps.count;
    VECTOR_PUSH(reduction->stamps, 0);
    for (uint32_t i = first; i < reduction->exits.count; i++)
      VECTOR_PUSH(reduction->circuit->links, (CircuitLink){vertex, reduction->exits.items[i]});
    reduction->exits.items[first] = vertex;
    reduction->exits.count = first + 1;
  }
  return CLOSED + reduction->exits.items[first];
}

// Whatever exits are left belong to the frame below.
static inline void leave(Reduction *reduction) {
  Frame frame = reduction->frame;
  reduction->frame = reduction->frames.items[--reduction->frames.count];
  if (frame.lowest < frame.place) {
    reduction->frame.lowest = MIN(reduction->frame.lowest, frame.lowest);
    return;
  }
  uint32_t mark = join_exits(reduction, frame.first_exit);
  for (uint32_t i = frame.place - 1; i < reduction->members.count; i++)
    reduction->marks[reduction->members.items[i]] = mark;
  reduction->members.count = frame.place - 1;
}

// A path has at least one edge, so the source is left without being entered. Returns the mark of all that it leads to.
static uint32_t descend(Reduction *reduction, uint32_t source) {
  reduction->frame = (Frame){0};
  reduction->exits.count = 0;
  for (uint32_t state = walker_state(source, LAYER_OUTER);;) {
    walker_leave(reduction->walker, &reduction->graph, state, arrive, reduction);
    do {
      while (reduction->work.count == reduction->frame.first_work) {
        if (!reduction->frames.count) return join_exits(reduction, 0);
        leave(reduction);
      }
      state = reduction->work.items[--reduction->work.count];
    } while (!enter(reduction, state));
  }
}

Circuit *reduce_graph(Walker *walker, const uint32_t *sources, uint32_t count) {
  const Question *question = walker->question;
  const GraphRows *graph = question->graph;
  Circuit *circuit = g_new0(Circuit, 1);
  g_autofree uint32_t *marks = g_new0(uint32_t, (size_t)graph->node_count *LAYER_COUNT);
  Reduction reduction = {walker, *graph, marks, .circuit = circuit};
  for (uint32_t i = 0; i < question->sink_count; i++) VECTOR_PUSH(reduction.stamps, 0);
  for (uint32_t i = 0; i < count; i++) {
    uint32_t node = graph->sources.items[sources[i]].node;
    uint32_t mark = walker->flags[node] & NODE_BLOCKED ? DROPPED : descend(&reduction, node);
    if (mark != DROPPED) VECTOR_PUSH(circuit->taps, (CircuitEnd){mark - CLOSED, sources[i]});
  }
  for (uint32_t i = 0; i < question->sink_count; i++)
    if (reduction.stamps.items[i]) VECTOR_PUSH(circuit->seeds, (CircuitEnd){i, i});
  circuit->vertex_count = reduction.stamps.count;
  VECTOR_FREE(reduction.frames);
  VECTOR_FREE(reduction.members);
  VECTOR_FREE(reduction.work);
  VECTOR_FREE(reduction.exits);
  VECTOR_FREE(reduction.stamps);
  return circuit;
}
