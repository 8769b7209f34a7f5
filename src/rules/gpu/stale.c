#include "rules/gpu/stale.h"

#include "rules/gpu/effect.h"
#include "rules/gpu/suspicion.h"
#include "rules/gpu/tenancy.h"

enum { MAX_UNWRITTEN = 12 };

static void keep(Prover prover, Ranges *left, Range range) {
  if (!range_is_empty(prover, range)) VECTOR_PUSH(*left, range);
}

// The place of a block that a free list gave may be unknown, and yet be the same as before.
static bool is_lost(Terms *terms, Term offset, Range old) {
  return offset->is_opaque && term_subtract(terms, offset, old.start)->is_opaque;
}

// Adds parts of `old` that `write` surely leaves. False if there may be others.
static bool subtract(Prover prover, Range old, Range write, Ranges *left) {
  Terms *terms = prover.terms;
  if (range_disjoint(prover, old, write)) {
    VECTOR_PUSH(*left, old);
    return true;
  }
  if (range_contains(prover, write, old)) return true;
  Range sides[2];
  if (range_cut_columns(prover, old, write, sides)) {
    for (int i = 0; i < 2; i++) keep(prover, left, sides[i]);
    return true;
  }
  Term limit = range_limit(terms, write);
  if (old.pitch || is_lost(terms, write.start, old) || is_lost(terms, limit, old) || term_equals(limit, UNBOUNDED))
    return false;
  keep(prover, left, (Range){old.start, prove_minimum(prover, write.start, old.end)});
  keep(prover, left, (Range){prove_maximum(prover, limit, old.start), old.end});
  if (!write.pitch) return true;
  if (!prove_at_most(prover, old.start, write.start) || !prove_at_most(prover, limit, old.end)) return false;
  keep(prover, left,
       (Range){write.end, term_add(terms, write.start, write.pitch), write.pitch, term_offset(terms, write.rows, -1)});
  return true;
}

// One write against the unwritten ranges of one object.
typedef struct {
  Machine *machine;
  Prover prover;
  Range range;
  bool is_exact;
  const Pattern *pattern; // If it is not exact, this may still tell that it stays in the range,
  bool is_on_chip;        // and for shared memory what it leaves out.
} Write;

// False if the result is a guess.
static bool subtract_all(Write write, Ranges *unwritten) {
  Ranges left = {0};
  bool is_sure = true;
  VECTOR_EACH (old, *unwritten) {
    if (write.is_exact) {
      is_sure &= subtract(write.prover, *old, write.range, &left);
    } else if (range_disjoint(write.prover, *old, write.range)) {
      VECTOR_PUSH(left, *old);
    } else {
      is_sure = false;
      if (write.pattern) subtract(write.prover, *old, write.range, &left);
      if (write.is_on_chip) points_find_holes(write.machine, write.prover.facts, write.pattern, *old, true, &left);
    }
  }
  if (left.count > MAX_UNWRITTEN) {
    left.count = 0;
    is_sure = false;
  }
  VECTOR_FREE(*unwritten);
  *unwritten = left;
  return is_sure;
}

// The accesses that a write is made of; NULL if they are not known.
static const Pattern *pattern_of(Write write, const Piece *piece, const Pattern *pattern) {
  if (pattern && !write.is_exact) return pattern;
  return piece->flags & PIECE_ROUGH ? NULL : pattern_of_range(write.machine, piece->range);
}

// Takes a write out of the unwritten ranges. False if that is not all that can be said of it. One write that depends on
// the data leaves its bytes unwritten for some data. Two may make up for each other.
static bool apply(Write write, Object *object, bool is_conditional) {
  if (is_conditional && !object->is_partly_written) {
    object->is_partly_written = true;
    return false;
  }
  bool is_sure = subtract_all(write, &object->unwritten);
  object->is_vague |= !is_sure;
  return is_sure;
}

void stale_subtract(Machine *machine, Prover prover, Object *object, const Piece *piece, Sureness sureness,
                    const Pattern *pattern) {
  if ((!stale_is_open(object) && !object->is_vague) || piece->flags & PIECE_UPDATE) return;
  bool is_placed = !(piece->flags & PIECE_ROUGH);
  Write write = {machine,
                 prover,
                 piece->range,
                 is_placed && sureness == SURE_YES,
                 points_can_try(pattern) ? pattern : NULL,
                 base_is_shared(object->base)};
  if (write.is_exact && range_contains(prover, piece->range, (Range){object->whole.start, object->size})) {
    object->unwritten.count = 0;
    object->suspicions = NULL;
    object->is_vague = false;
    return;
  }
  Ranges before = object->unwritten;
  VECTOR_DETACH(before);
  // Once a write has been left out of the ranges, only the suspicion that began with it has them all.
  bool is_complete = !object->is_partly_written && !write.is_on_chip;
  if (before.count && !apply(write, object, is_placed && sureness == SURE_SOMETIMES) && is_complete)
    suspicion_begin(machine, object, &before);
  if (object->suspicions) suspicion_note_write(machine, object, pattern_of(write, piece, pattern));
  VECTOR_FREE(before);
}

// Until a stream is ordered after a write, the bytes are for that stream as they were before.
static void note_under_way(Machine *machine, State *state, Object *object, const Piece *piece) {
  Prover prover = machine_prover(machine, state);
  uint32_t kept = 0;
  VECTOR_EACH (early, object->overtakable) {
    bool is_unaffected = (stream_is_known(machine) && early->seen & machine->stream) ||
                         range_disjoint(prover, early->range, piece->range) || piece->flags & PIECE_UPDATE;
    if (early->seen != SEEN_BY_ALL && is_unaffected) object->overtakable.items[kept++] = *early;
  }
  object->overtakable.count = kept;
  if (!stream_is_known(machine) || piece->flags & PIECE_UPDATE) return;
  VECTOR_EACH (range, object->unwritten) {
    if (object->overtakable.count == MAX_UNWRITTEN || range_disjoint(prover, *range, piece->range)) continue;
    VECTOR_PUSH(object->overtakable, (Piece){.range = *range, .seen = machine->stream});
    state->has_pending_work = true;
  }
}

void stale_write(Machine *machine, State *state, Object *object, const Piece *piece, Sureness sureness,
                 const Pattern *pattern) {
  tenancy_note_write(machine, state, object, piece, sureness, pattern);
  note_under_way(machine, state, object, piece);
  if (stale_is_open(object)) g_hash_table_add(machine->written_sites, (gpointer)base_site(object->base)->stack);
  stale_subtract(machine, machine_prover(machine, state), object, piece, sureness, pattern);
}

Object *stale_overtaken(const Machine *machine, const Object *object) {
  Ranges early = {0};
  VECTOR_EACH (piece, object->overtakable)
    if (stream_is_known(machine) && !(piece->seen & machine->stream)) VECTOR_PUSH(early, piece->range);
  if (!early.count) return NULL;
  Object *copy = object_copy(object);
  VECTOR_FREE(copy->unwritten);
  copy->unwritten = early;
  copy->suspicions = NULL;
  copy->references = 1;
  return copy;
}

static bool races_within(const Object *a, const Object *b) {
  VECTOR_EACH (piece, a->overtakable) {
    bool is_found = piece->seen == SEEN_BY_ALL;
    VECTOR_EACH (other, b->overtakable)
      is_found |= other->seen == piece->seen && range_same(other->range, piece->range);
    if (!is_found) return false;
  }
  return true;
}

bool stale_races_agree(const Machine *machine, const Object *a, const Object *b) {
  bool has_two_streams = machine->created || machine->agents.count > 1;
  return !has_two_streams || (races_within(a, b) && races_within(b, a));
}

void stale_merge_overtakable(Object *object, const Object *other) {
  uint32_t kept = 0;
  VECTOR_EACH (piece, object->overtakable) {
    const Piece *twin = NULL;
    VECTOR_EACH (candidate, other->overtakable)
      if (range_same(candidate->range, piece->range)) twin = candidate;
    if (twin) object->overtakable.items[kept++] = (Piece){.range = piece->range, .seen = piece->seen | twin->seen};
  }
  object->overtakable.count = kept;
}

void stale_forget(State *state, const Atom *base) {
  const Object *object = state_find(state, base);
  if (!object || (!stale_is_open(object) && !object->overtakable.count)) return;
  Object *own = state_own_base(state, base);
  own->is_vague |= stale_is_open(own);
  own->suspicions = NULL;
  own->unwritten.count = own->overtakable.count = 0;
}

static void forget_key(gpointer base, G_GNUC_UNUSED gpointer value, gpointer state) { stale_forget(state, base); }

void stale_forget_all(Machine *machine, State *state, Value value) {
  if (!address_known_base(value.term) && !term_parts(value.term)) return;
  g_autoptr(GHashTable) bases = g_hash_table_new(NULL, NULL);
  memory_collect(machine, state, value, LIMIT_REACH_DEPTH, bases);
  g_hash_table_foreach(bases, forget_key, state);
}

bool stale_objects_agree(const Object *a, const Object *b) {
  for (uint32_t i = 0; a->unwritten.count == b->unwritten.count && i < a->unwritten.count; i++)
    if (!range_same(a->unwritten.items[i], b->unwritten.items[i])) return false;
  return a->unwritten.count == b->unwritten.count && a->suspicions == b->suspicions;
}

void stale_meet(State *state, const State *other) {
  for (uint32_t i = 0; i < state->objects.count; i++) {
    const Object *object = state->objects.items[i];
    const Object *twin = stale_is_open(object) ? state_find(other, object->base) : NULL;
    if (twin && twin->life == LIFE_LIVE && !stale_objects_agree(object, twin)) stale_forget(state, object->base);
  }
}
