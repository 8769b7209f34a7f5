#include "rules/gpu/carry.h"

#include "rules/gpu/stale.h"

Value carried_read(Machine *machine, const State *state, const Carried *carried) {
  return carried->base ? memory_peek(machine, state, carried->base, carried->range) : state->live.items[carried->phi];
}

void carried_write(Machine *machine, State *state, const Carried *carried, Value value) {
  if (carried->base)
    pieces_write(machine, state, memory_own(machine, state, carried->base),
                 (Piece){.range = carried->range, .value = value, .write = carried->write}, SURE_YES);
  else
    state->live.items[carried->phi] = value;
}

Value carried_forget(Machine *machine, Value value) {
  Atom *base = address_known_base(value.term);
  Atom *unknown = atom_fresh(machine->terms, ATOM_UNKNOWN);
  unknown->is_address = base && !base_site(base);
  if (term_is_boolean(value.term) && !term_is_constant(value.term)) unknown->range = (Interval){0, 1};
  value.term = base_site(base) ? term_add(machine->terms, base->term, unknown->term) : unknown->term;
  value.place = NULL;
  value.content = MAX(value.content, CONTENT_TABLE);
  return value;
}

static bool is_carried(const Object *object, const State *before, uint32_t clock) {
  const Atom *base = object->base;
  if (object == state_find(before, base) || base->newest >= clock) return false;
  return !base_site(base) || base_is(base, SITE_GLOBAL) || base->serial < clock;
}

static bool is_fixed(Range range, uint32_t clock) { return range.start->newest < clock && range.end->newest < clock; }

static bool has_piece(const Object *object, const Piece *piece) {
  VECTOR_EACH (other, object->pieces)
    if (range_same(other->range, piece->range) && other->value.term == piece->value.term &&
        other->value.content == piece->value.content)
      return true;
  return false;
}

static void find_scalars(Machine *machine, const State *before, const Object *own, const Object *other, uint32_t clock,
                         Carries *carries) {
  VECTOR_EACH (piece, own->pieces) {
    if (!piece->value.term || !is_fixed(piece->range, clock) || has_piece(other, piece)) continue;
    bool is_listed = false;
    VECTOR_EACH (carried, *carries) is_listed |= carried->base == own->base && range_same(carried->range, piece->range);
    if (!is_listed)
      VECTOR_PUSH(*carries, (Carried){own->base, .range = piece->range, .write = piece->write,
                                      .first = memory_peek(machine, before, own->base, piece->range)});
  }
}

void carries_find(Machine *machine, const State *before, const State *after, uint32_t clock, Carries *carries) {
  VECTOR_EACH (object, after->objects) {
    if (!is_carried(*object, before, clock) || base_on_gpu((*object)->base)) continue;
    if (base_is((*object)->base, SITE_HEAP) && !state_find(before, (*object)->base)) continue;
    const Object *old = memory_object(machine, before, (*object)->base);
    find_scalars(machine, before, *object, old, clock, carries);
    find_scalars(machine, before, old, *object, clock, carries);
  }
}

static bool is_held(Prover prover, const Object *object, const Piece *piece) {
  VECTOR_EACH (other, object->pieces)
    if (other->value.content >= piece->value.content &&
        (range_same(other->range, piece->range) || range_contains(prover, other->range, piece->range)))
      return true;
  return false;
}

bool carries_add_ranges(Machine *machine, State *entry, const State *before, const State *after, uint32_t clock) {
  bool has_grown = false;
  stale_meet(entry, after);
  VECTOR_EACH (object, after->objects) {
    Atom *base = (*object)->base;
    if (!is_carried(*object, before, clock) || (*object)->life != LIFE_LIVE) continue;
    if (base_is(base, SITE_BUFFER) && !state_find(entry, base)) continue;
    if ((*object)->has_escaped) memory_own(machine, entry, base)->has_escaped = true;
    VECTOR_EACH (piece, (*object)->pieces) {
      if ((piece->value.term && !base_on_gpu(base)) || piece->value.content == CONTENT_UNWRITTEN) continue;
      Piece added = *piece;
      added.source = NULL;
      if (!is_fixed(added.range, clock)) added.range = (*object)->whole;
      if (is_held(machine_prover(machine, entry), memory_object(machine, entry, base), &added)) continue;
      pieces_write(machine, entry, memory_own(machine, entry, base), added, SURE_SOMETIMES);
      has_grown |= added.value.content >= CONTENT_DATA;
    }
  }
  return has_grown;
}
