// Finds the value that each read of a place gets, one place at a time. A walk backwards from the reads marks the
// blocks in which the place is live. One walk forwards through those carries its value along, and drafts a phi where
// values differ or an edge comes from further down. Phis that turn out to choose nothing are then forwarded.
//
// That costs as much as the place's live range is long. A function has a budget in proportion to its size, and the
// variables that are left when it is spent stay reads and writes.
#include "front/syntax/places.h"

enum { PHI_STEPS = 16, GUARD_CHAIN = 8 };

// The marks are the number of the place that made them, from 1, so they need no clearing.
typedef struct {
  uint32_t live, defines;
  Value value; // At the end of the block.
} BlockState;

typedef struct {
  Value draft;
  uint32_t block;
} Phi;

typedef struct {
  Builder *builder;
  Access *accesses;
  const Block *blocks;
  BlockState *states;
  const Place *place;
  uint32_t mark;
  uint32_t first_block, last_block; // Of the place's range.
  int64_t steps_left;
  VECTOR(Phi) phis;
} Renamer;

Value ssa_resolve(const Builder *builder, Value value) {
  Value root = value;
  while (!value_is_constant(root) && draft_at(builder, root)->forward != VALUE_NONE)
    root = draft_at(builder, root)->forward;
  while (value != root) {
    Draft *draft = draft_at(builder, value);
    value = draft->forward;
    draft->forward = root;
  }
  return root;
}

// Each draft is replaced once, and never by itself, so the chains have no cycles.
static void replace(const Builder *builder, Value draft, Value value) {
  if (ssa_resolve(builder, value) != draft) draft_at(builder, draft)->forward = value;
}

static const uint32_t *sources_of(const Renamer *renamer, uint32_t block) {
  return renamer->builder->sources.items + renamer->blocks[block].first_source;
}

static void mark_live(Renamer *renamer, uint32_t block) {
  BlockState *state = &renamer->states[block];
  if (state->live == renamer->mark || state->defines == renamer->mark) return;
  state->live = renamer->mark;
  renamer->first_block = MIN(renamer->first_block, block);
  renamer->last_block = MAX(renamer->last_block, block);
  builder_push(renamer->builder, block);
}

static void find_range(Renamer *renamer) {
  const Place *place = renamer->place;
  Builder *builder = renamer->builder;
  renamer->first_block = renamer->accesses[place->first_access].block;
  renamer->last_block = renamer->accesses[place->last_access].block;
  // Above the first guard, a place that has only guards is unwritten.
  uint32_t floor = place->is_complete ? 0 : renamer->first_block;
  for (uint32_t i = place->first_access; i != IR_NONE; i = renamer->accesses[i].next) {
    const Access *access = &renamer->accesses[i];
    if (access->kind != ACCESS_WRITE && access->kind != ACCESS_FORGET) mark_live(renamer, access->block);
    if (access->kind != ACCESS_READ && access->kind != ACCESS_STORE)
      renamer->states[access->block].defines = renamer->mark;
  }
  while (builder->stack.count) {
    uint32_t block = builder->stack.items[--builder->stack.count];
    const uint32_t *sources = sources_of(renamer, block);
    for (uint32_t i = 0; i < renamer->blocks[block].source_count; i++)
      if (sources[i] >= floor) mark_live(renamer, sources[i]);
    renamer->steps_left -= renamer->blocks[block].source_count;
  }
  renamer->steps_left -= (renamer->last_block - renamer->first_block) / 4;
}

static Value value_after(const Renamer *renamer, uint32_t block) {
  const BlockState *state = &renamer->states[block];
  return state->live == renamer->mark || state->defines == renamer->mark ? state->value : VALUE_UNWRITTEN;
}

// Follows only phis, as reads may yet be given other values.
static Value settled(const Builder *builder, Value value) {
  Value root = value;
  while (draft_is(builder, root, IR_PHI) && draft_at(builder, root)->forward != VALUE_NONE)
    root = draft_at(builder, root)->forward;
  if (root != value) draft_at(builder, value)->forward = root;
  return root;
}

static Value guarded_by(const Builder *builder, Value guard) {
  return draft_is(builder, guard, IR_GUARD) ? settled(builder, draft_operands(builder, guard)[0]) : VALUE_NONE;
}

static bool is_narrowed(const Builder *builder, Value value, Value from) {
  for (unsigned i = 0; i < GUARD_CHAIN && value != VALUE_NONE; i++, value = guarded_by(builder, value))
    if (value == from) return true;
  return false;
}

// The one value that stands for both, or VALUE_NONE: a value takes in its guards, and both sides of a test make a
// whole.
static Value merge(const Renamer *renamer, Value a, Value b) {
  const Builder *builder = renamer->builder;
  if (is_narrowed(builder, a, b)) return b;
  if (is_narrowed(builder, b, a)) return a;
  Value whole = guarded_by(builder, a);
  if (whole == VALUE_NONE || whole != guarded_by(builder, b)) return VALUE_NONE;
  bool is_one_test = draft_operands(builder, a)[1] == draft_operands(builder, b)[1];
  return is_one_test && draft_at(builder, a)->number != draft_at(builder, b)->number ? whole : VALUE_NONE;
}

// What the sources of a block agree on, or VALUE_NONE. `phi` is the block's own, if it has one.
static Value merge_sources(const Renamer *renamer, uint32_t block, Value phi) {
  const uint32_t *sources = sources_of(renamer, block);
  Value merged = VALUE_NONE;
  bool differs = false;
  for (uint32_t i = renamer->blocks[block].source_count; i--;) {
    Value value = settled(renamer->builder, value_after(renamer, sources[i]));
    if (value == VALUE_UNWRITTEN && !renamer->place->is_complete) return value;
    if (differs || is_narrowed(renamer->builder, value, phi)) continue;
    merged = merged == VALUE_NONE ? value : merge(renamer, merged, value);
    differs = merged == VALUE_NONE;
  }
  return merged;
}

static Value value_before(Renamer *renamer, uint32_t block) {
  uint32_t count = renamer->blocks[block].source_count;
  if (!count) return VALUE_UNWRITTEN;
  bool is_loop = sources_of(renamer, block)[count - 1] >= block;
  Value value = is_loop ? VALUE_NONE : merge_sources(renamer, block, VALUE_NONE);
  if (value != VALUE_NONE) return value;
  value = draft_new(renamer->builder, NULL, IR_PHI, 0, NULL, 0);
  VECTOR_PUSH(renamer->phis, (Phi){value, block});
  renamer->steps_left -= PHI_STEPS;
  return value;
}

static Value apply_access(const Builder *builder, Access *access, Value value) {
  access->found = value;
  switch (access->kind) {
  case ACCESS_WRITE: return draft_operands(builder, access->draft)[0];
  case ACCESS_GUARD: draft_operands(builder, access->draft)[0] = value; return access->draft;
  case ACCESS_FORGET: return VALUE_UNWRITTEN;
  default: return value;
  }
}

static void carry_values(Renamer *renamer) {
  uint32_t next = renamer->place->first_access;
  for (uint32_t block = renamer->first_block; block <= renamer->last_block; block++) {
    BlockState *state = &renamer->states[block];
    Value value = state->live == renamer->mark ? value_before(renamer, block) : VALUE_UNWRITTEN;
    for (; next != IR_NONE && renamer->accesses[next].block == block; next = renamer->accesses[next].next)
      value = apply_access(renamer->builder, &renamer->accesses[next], value);
    state->value = value;
  }
}

// Forwards the phis that choose nothing, in one direction, and says whether there were any.
static bool forward_phis(Renamer *renamer, bool is_backwards) {
  bool has_changed = false;
  for (uint32_t i = 0; i < renamer->phis.count; i++) {
    Phi phi = renamer->phis.items[is_backwards ? renamer->phis.count - 1 - i : i];
    Draft *draft = draft_at(renamer->builder, phi.draft);
    if (draft->forward != VALUE_NONE) continue;
    draft->forward = merge_sources(renamer, phi.block, phi.draft);
    has_changed |= draft->forward != VALUE_NONE;
    renamer->steps_left -= renamer->blocks[phi.block].source_count;
  }
  return has_changed;
}

// False if the budget ran out first.
static bool simplify_phis(Renamer *renamer) {
  for (bool is_backwards = true; forward_phis(renamer, is_backwards); is_backwards = !is_backwards)
    if (renamer->steps_left < 0) return false;
  return true;
}

static void place_phis(Renamer *renamer) {
  Builder *builder = renamer->builder;
  VECTOR_EACH (phi, renamer->phis) {
    if (draft_at(builder, phi->draft)->forward != VALUE_NONE) continue;
    uint32_t count = renamer->blocks[phi->block].source_count;
    for (uint32_t i = 0; i < count; i++)
      builder_push(builder, value_after(renamer, sources_of(renamer, phi->block)[i]));
    draft_set_operands(builder, phi->draft, builder->stack.items, count);
    builder->stack.count = 0;
    draft_prepend(builder, phi->block, phi->draft);
  }
}

static void forward_reads(const Renamer *renamer) {
  const Builder *builder = renamer->builder;
  for (uint32_t i = renamer->place->first_access; i != IR_NONE; i = renamer->accesses[i].next) {
    const Access *access = &renamer->accesses[i];
    Value value = settled(builder, access->found);
    if (access->kind == ACCESS_GUARD || access->kind == ACCESS_STORE)
      draft_operands(builder, access->draft)[0] = value == VALUE_UNWRITTEN ? access->fallback : value;
    else if (access->kind == ACCESS_READ && value != VALUE_UNWRITTEN)
      replace(builder, access->draft, value);
  }
}

static bool rename_place(Renamer *renamer) {
  if (renamer->steps_left < 0) return false;
  renamer->phis.count = 0;
  find_range(renamer);
  carry_values(renamer);
  if (!simplify_phis(renamer)) return false;
  place_phis(renamer);
  forward_reads(renamer);
  return true;
}

static void rename_places(Places *places) {
  Builder *builder = places->builder;
  const Function *function = draft_function(builder);
  g_autofree BlockState *states = g_new0(BlockState, function->blocks.count);
  Renamer renamer = {builder, places->accesses.items, function->blocks.items, states};
  renamer.steps_left = (int64_t)LIMIT_SSA_STEPS_PER_ITEM * (function->blocks.count + places->accesses.count);
  VECTOR_EACH (place, places->places) {
    renamer.place = place;
    renamer.mark++;
    if (place->first_access != IR_NONE && !rename_place(&renamer))
      builder->variables.items[place->variable].is_stored_at_closures = false;
  }
  VECTOR_FREE(renamer.phis);
}

void ssa_forward(Places *places) {
  const Builder *builder = places->builder;
  if (places->accesses.count) rename_places(places);
  VECTOR_EACH (read, places->simple_reads) {
    const Variable *variable = draft_variable(builder, *read);
    if (draft_at(builder, *read)->forward == VALUE_NONE)
      replace(builder, *read,
              variable->write_count ? draft_operands(builder, variable->last_write)[0] : VALUE_UNDEFINED);
  }
}
