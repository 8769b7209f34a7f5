// Summaries are made bottom-up. Tarjan's search, with a stack of its own, finds the groups of functions that call each
// other below the one asked for. Each group is digested as it closes, when all its other callees already are.
#include "flow/values.h"

struct Summaries {
  Program *program;
  Arena *arena;
  GHashTable *digests; // IrFunction to Digest.
  GraphWatch watch;
};

typedef struct {
  GPtrArray *callees;
  guint next;
  guint position, lowest; // In `open`: its own, and the lowest that it leads to.
} Frame;

typedef struct {
  Summaries *summaries;
  VECTOR(Frame) frames;
  GPtrArray *open;       // The functions whose group has not closed.
  GHashTable *positions; // IrFunction to its place in `open`.
} Descent;

Summaries *summaries_new(Program *program) {
  Summaries *summaries = g_new(Summaries, 1);
  *summaries = (Summaries){program, arena_new(), g_hash_table_new(NULL, NULL)};
  return summaries;
}

void summaries_free(Summaries *summaries) {
  if (!summaries) return;
  g_hash_table_unref(summaries->digests);
  arena_free(summaries->arena);
  g_free(summaries);
}

void summaries_watch(Summaries *summaries, GraphWatch watch) { summaries->watch = watch; }

static void close_group(Descent *descent, guint first) {
  Summaries *summaries = descent->summaries;
  g_autoptr(GPtrArray) group = g_ptr_array_new();
  for (guint i = first; i < descent->open->len; i++) g_ptr_array_add(group, descent->open->pdata[i]);
  g_ptr_array_set_size(descent->open, (gint)first);
  Values values = values_start(summaries->program, summaries->digests, summaries->arena);
  for (guint i = 0; i < group->len; i++) body_declare(&values, group->pdata[i]);
  for (guint i = 0; i < group->len; i++) body_add(&values, group->pdata[i]);
  const GraphRows *rows = graph_rows(values.graph);
  if (summaries->watch.show)
    summaries->watch.show(summaries->watch.context, rows, ((const IrFunction *)group->pdata[0])->name);
  digests_add(&values, rows, group);
  values_end(&values);
}

static void enter(Descent *descent, const IrFunction *function) {
  Frame frame = {g_ptr_array_new(), 0, descent->open->len, descent->open->len};
  body_callees(descent->summaries->program, function, frame.callees);
  g_hash_table_insert(descent->positions, (IrFunction *)function, GUINT_TO_POINTER(frame.position));
  g_ptr_array_add(descent->open, (IrFunction *)function);
  VECTOR_PUSH(descent->frames, frame);
}

static void step(Descent *descent) {
  Frame *frame = &descent->frames.items[descent->frames.count - 1];
  if (frame->next < frame->callees->len) {
    const IrFunction *callee = frame->callees->pdata[frame->next++];
    void *position = NULL;
    if (g_hash_table_contains(descent->summaries->digests, callee)) return;
    if (g_hash_table_lookup_extended(descent->positions, callee, NULL, &position))
      frame->lowest = MIN(frame->lowest, GPOINTER_TO_UINT(position));
    else
      enter(descent, callee);
    return;
  }
  g_ptr_array_unref(frame->callees);
  descent->frames.count--;
  if (frame->lowest == frame->position)
    close_group(descent, frame->position);
  else
    frame[-1].lowest = MIN(frame[-1].lowest, frame->lowest);
}

const Summary *summaries_get(Summaries *summaries, const IrFunction *function) {
  if (!g_hash_table_contains(summaries->digests, function)) {
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    g_autoptr(GHashTable) positions = g_hash_table_new(NULL, NULL);
    Descent descent = {.summaries = summaries, .open = open, .positions = positions};
    enter(&descent, function);
    while (descent.frames.count) step(&descent);
    VECTOR_FREE(descent.frames);
  }
  const Digest *digest = g_hash_table_lookup(summaries->digests, function);
  return &digest->summary;
}
