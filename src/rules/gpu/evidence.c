// Two lists in one arena, behind a lock. A loop may make the same objection many times, so those are a set too.
#include "rules/gpu/evidence.h"

struct Evidence {
  unsigned rules;
  GMutex lock;
  Arena *arena;
  GPtrArray *remnants, *objections;
  GHashTable *objected;
};

static guint objection_hash(const void *key) { return ((const Objection *)key)->span.line; }

static gboolean objection_equal(const void *left, const void *right) {
  const Objection *a = left, *b = right;
  return span_equal(a->span, b->span) && a->reason == b->reason;
}

Evidence *evidence_new(unsigned rules) {
  Evidence *evidence = g_new(Evidence, 1);
  *evidence = (Evidence){.rules = rules,
                         .arena = arena_new(),
                         .remnants = g_ptr_array_new(),
                         .objections = g_ptr_array_new(),
                         .objected = g_hash_table_new(objection_hash, objection_equal)};
  g_mutex_init(&evidence->lock);
  return evidence;
}

void evidence_free(Evidence *evidence) {
  g_mutex_clear(&evidence->lock);
  g_hash_table_unref(evidence->objected);
  g_ptr_array_unref(evidence->remnants);
  g_ptr_array_unref(evidence->objections);
  arena_free(evidence->arena);
  g_free(evidence);
}

static Places copy_places(Arena *arena, Places places) {
  return (Places){places.count, arena_copy(arena, places.spans, places.count * sizeof(Span))};
}

static Trail copy_trail(Arena *arena, Trail trail) {
  Frame *frames = arena_copy(arena, trail.frames, trail.count * sizeof(Frame));
  for (Frame *frame = frames; frame < frames + trail.count; frame++) {
    frame->uses = copy_places(arena, frame->uses);
    frame->barriers = copy_places(arena, frame->barriers);
  }
  return (Trail){trail.count, frames};
}

Remnant *remnant_copy(Arena *arena, const Remnant *remnant) {
  Remnant *copy = arena_copy(arena, remnant, sizeof *remnant);
  Staleness *stale = &copy->stale;
  const char **texts[] = {&copy->fault, &copy->name, &stale->cost, &stale->allocator, &stale->buffer, &stale->size};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
    if (*texts[i]) *texts[i] = arena_printf(arena, "%s", *texts[i]);
  copy->obtained = copy_trail(arena, copy->obtained);
  copy->written = copy_trail(arena, copy->written);
  copy->ended = copy_trail(arena, copy->ended);
  stale->narrowings = copy_places(arena, stale->narrowings);
  return copy;
}

void evidence_add_remnant(Evidence *evidence, const Remnant *remnant) {
  if (!(evidence->rules & 1U << remnant->rule)) return;
  g_mutex_lock(&evidence->lock);
  g_ptr_array_add(evidence->remnants, remnant_copy(evidence->arena, remnant));
  g_mutex_unlock(&evidence->lock);
}

void evidence_add_objection(Evidence *evidence, Objection objection) {
  g_mutex_lock(&evidence->lock);
  if (!g_hash_table_contains(evidence->objected, &objection)) {
    Objection *copy = arena_copy(evidence->arena, &objection, sizeof objection);
    g_hash_table_add(evidence->objected, copy);
    g_ptr_array_add(evidence->objections, copy);
  }
  g_mutex_unlock(&evidence->lock);
}

const GPtrArray *evidence_remnants(const Evidence *evidence) { return evidence->remnants; }

const GPtrArray *evidence_objections(const Evidence *evidence) { return evidence->objections; }
