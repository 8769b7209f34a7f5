// The beginning and end of buffers and host allocations.
//
// The bytes of VMM memory are kept with the address range while it is mapped, and move to the handle's buffer when it
// is unmapped. The buffer ends at the later of that and the release of its handle.
#include "rules/gpu/effect.h"
#include "rules/gpu/judge.h"
#include "rules/gpu/walk.h"

static Term read_rows(const Action *action) {
  Term one = machine_term(action->machine, 1);
  return term_multiply(action->machine->terms, action_term(action, ROLE_ROWS, one),
                       action_term(action, ROLE_LAYERS, one));
}

static void allocate_host(const Action *action) {
  Machine *machine = action->machine;
  const Context *here = action->call->context;
  Atom *base =
      machine_object(machine, here, (Site){.kind = SITE_HEAP, .is_private = machine->on_device, .stack = here->stack});
  Term size = term_multiply(machine->terms, action_value(action, ROLE_BYTES).term, read_rows(action));
  memory_create(machine, action->state, base, size, action_has(action, ROLE_VALUE) ? CONTENT_ZERO : CONTENT_UNWRITTEN)
      ->holder = here->depth - 1;
  action->state->deepest_holder = MAX(action->state->deepest_holder, here->depth - 1);
  Value old = action_value(action, ROLE_SOURCE);
  if (address_base(old.term)) {
    Region from = memory_rest(machine, action->state, old);
    memory_copy(machine, action->state, (Region){value_of_address(base), from.width}, from, here);
    if (base_is(address_base(old.term), SITE_HEAP)) state_remove(action->state, address_base(old.term));
  }
  action->state->result = machine_number(machine, 0);
  action_give(action, ROLE_OUT, value_of_address(base));
}

static void assume_natural(Machine *machine, State *state, Term term) {
  facts_assume_if_allowed(machine->terms, &state->facts, term_is_natural(machine->terms, term));
}

void lifetime_allocate(const Action *action) {
  Machine *machine = action->machine;
  State *state = action->state;
  Family family = action->model->family;
  if (family == FAMILY_HOST || machine->on_device) {
    allocate_host(action);
    return;
  }
  const Context *here = action->call->context;
  Atom *base = machine_object(machine, here,
                              (Site){.kind = SITE_BUFFER,
                                     .family = family,
                                     .on_gpu = true,
                                     .is_cached = action->model->flags & MODEL_KEPT,
                                     .stack = here->stack});
  bool is_filled = action_has(action, ROLE_VALUE);
  Term width = action_value(action, ROLE_BYTES).term;
  Term pitch = NULL;
  assume_natural(machine, state, width);
  if (action_has(action, ROLE_PITCH_OUT)) {
    Value given = machine_unknown(machine, ATOM_INPUT, here, ROLE_PITCH_OUT, CONTENT_PUBLIC);
    pitch = given.term;
    assume_natural(machine, state, term_subtract(machine->terms, pitch, width));
    action_give(action, ROLE_PITCH_OUT, given);
  }
  Term rows = read_rows(action);
  bool is_array = family == FAMILY_ARRAY || family == FAMILY_MIPMAP;
  Object *object =
      memory_create(machine, state, base, is_array ? NULL : term_multiply(machine->terms, pitch ? pitch : width, rows),
                    is_filled ? CONTENT_ZERO : CONTENT_UNWRITTEN);
  if (pitch) object->whole = range_make(machine_prover(machine, state), object->whole.start, width, pitch, rows);
  if (family < FAMILY_VMM && !is_filled) VECTOR_PUSH(object->unwritten, ((Range){object->whole.start, object->size}));
  if (action->call->type.bits == 1) state->result = machine_number(machine, 1); // True is success.
  bool has_status = !term_is_constant(state->result.term) && action->model->operands[ROLE_OUT].kind != OPERAND_RESULT;
  object->status = has_status ? state->result.term : NULL;
  object->device = state->device;
  object->holder = here->depth - 1;
  state->deepest_holder = MAX(state->deepest_holder, object->holder);
  state->has_just_wiped = false;
  action_give(action, ROLE_OUT, value_of_address(base));
}

static void end_buffer(Machine *machine, State *state, Atom *base, Life life, uint64_t waits_for, const Context *here) {
  judge_release(machine, state, state_find(state, base), waits_for, here);
  Object *object = state_own_base(state, base);
  object->life = life;
  object->end = here->stack;
  object->status = NULL;
  object->pieces.count = object->unwritten.count = object->overtakable.count = 0;
}

static void release_unknown(Machine *machine, State *state, const Atom *base) {
  const Parts *aliases = g_hash_table_lookup(machine->aliases, base);
  for (uint32_t i = 0; aliases && i < aliases->count; i++) {
    Atom *candidate = address_base(aliases->parts[i].value.term);
    if (base_is(candidate, SITE_BUFFER) && state_find(state, candidate))
      state_own_base(state, candidate)->is_blurred = true;
  }
}

static bool is_host_memory(const Site *site) {
  if (site->kind == SITE_HEAP) return site->stack->function != NULL;
  return !site->on_gpu && (site->variable || (site->global && site->global->variable));
}

static bool is_interior(Machine *machine, const State *state, Value address) {
  Place place = memory_place(machine, state, address.term);
  return base_site(place.base)->family < FAMILY_VMM && !place.offset->is_opaque &&
         prove_natural((Prover){machine->terms, &state->facts}, term_offset(machine->terms, place.offset, -1));
}

void lifetime_release(Machine *machine, State *state, const Work *work) {
  Atom *base = address_base(work->to.address.term);
  const Site *site = base_site(base);
  const Object *object = base ? state_find(state, base) : NULL;
  if (base && !site) release_unknown(machine, state, base);
  machine->has_released_foreign |= base && base->kind == ATOM_LOAD && work->model->flags & MODEL_GPU;
  if (site && is_host_memory(site) && work->model->flags & MODEL_GPU && !machine->on_device && !machine->is_matching)
    judge_misuse(machine, state, memory_object(machine, state, base), FAULT_HOST_RELEASE, work->context);
  if (site && site->kind == SITE_HEAP && work->model->families & 1U << FAMILY_HOST) state_remove(state, base);
  if (!site || site->kind != SITE_BUFFER || !object || object->life == LIFE_FAILED || machine->on_device) return;
  if (object->life >= LIFE_RELEASED) {
    judge_misuse(machine, state, object, FAULT_SECOND_RELEASE, work->context);
    return;
  }
  bool is_foreign = !(work->model->families & 1U << site->family) && site->family != FAMILY_HOST;
  if (is_foreign && machine->is_matching) return;
  if (is_foreign)
    judge_misuse(machine, state, object, FAULT_WRONG_FAMILY, work->context);
  else if (is_interior(machine, state, work->to.address))
    judge_misuse(machine, state, object, FAULT_INTERIOR_RELEASE, work->context);
  if (site->family == FAMILY_VMM && object->mappings) {
    state_own_base(state, base)->is_unnamed = true;
    return;
  }
  // A plain free waits for the work on its memory, unless that is stream-ordered.
  uint64_t waits_for = site->family == FAMILY_ORDERED ? AGENT_HOST : SEEN_BY_ALL;
  if (work->model->operands[ROLE_STREAM].kind) waits_for = machine->stream;
  if (work->model->operands[ROLE_VALUE].kind) state_own_base(state, base)->pieces.count = 0;
  end_buffer(machine, state, base, LIFE_RELEASED, waits_for, work->context);
}

void lifetime_select(const Action *action) {
  const Context *here = action->call->context;
  Value device = action_value(action, action_has(action, ROLE_SOURCE) ? ROLE_SOURCE : ROLE_VALUE);
  if (action_has(action, ROLE_OUT))
    device = value_of_address(machine_object(action->machine, here, (Site){.kind = SITE_HANDLE, .stack = here->stack}));
  action_give(action, ROLE_OUT, device);
  action->state->device = device.term;
}

// A buffer that may or may not be on the device that is reset is no longer ours to judge.
void lifetime_reset(const Action *action) {
  Machine *machine = action->machine;
  State *state = action->state;
  Term device = action_term(action, ROLE_SOURCE, state->device);
  for (uint32_t i = 0; i < state->objects.count; i++) {
    const Object *object = state->objects.items[i];
    if (!base_is(object->base, SITE_BUFFER) || object->life > LIFE_LOST ||
        base_site(object->base)->family >= FAMILY_ORDERED)
      continue;
    bool is_same = object->device == device || (!object->device && action_has(action, ROLE_SOURCE));
    Term first = machine_term(machine, 0);
    Answer answer = is_same ? ANSWER_YES
                            : prove_condition(machine_prover(machine, state),
                                              step_equal(machine, state, object->device ? object->device : first,
                                                         device ? device : first));
    if (answer == ANSWER_YES) end_buffer(machine, state, object->base, LIFE_RESET, SEEN_BY_ALL, action->call->context);
    if (answer == ANSWER_UNKNOWN) state_own(state, i)->has_escaped = true;
  }
  state->result = machine_number(machine, 0);
}

// Moves the secrets in a range of one object to another, shifted.
static void move_secrets(Machine *machine, State *state, Atom *from, Range range, Atom *to, Term shift) {
  Prover prover = machine_prover(machine, state);
  Object *source = memory_own(machine, state, from);
  Object *target = memory_own(machine, state, to);
  VECTOR_EACH (piece, source->pieces) {
    if (!piece->value.secret || !piece->write || range_disjoint(prover, piece->range, range)) continue;
    Piece moved = *piece;
    if (!moved.range.pitch)
      moved.range = (Range){prove_maximum(prover, moved.range.start, range.start),
                            prove_minimum(prover, moved.range.end, range.end)};
    moved.range = range_shift(machine->terms, moved.range, shift);
    piece->seen = SEEN_BY_ALL;
    VECTOR_PUSH(target->pieces, moved);
  }
  if (source->wiped) target->wiped = source->wiped;
  if (source->attempt) target->attempt = source->attempt;
  const Event *wiped = source->wiped;
  pieces_write(machine, state, source, (Piece){.range = range, .value.content = CONTENT_TABLE}, SURE_YES);
  source->wiped = wiped;
}

void lifetime_map(const Action *action) {
  Machine *machine = action->machine;
  State *state = action->state;
  Place place = memory_place(machine, state, action_value(action, ROLE_BUFFER).term);
  Atom *buffer = address_base(action_value(action, ROLE_SOURCE).term);
  if (!base_is(buffer, SITE_BUFFER) || !memory_use(machine, state, value_of_address(buffer), action->call->context))
    return;
  if (!base_is(place.base, SITE_BUFFER) || place.base == buffer) {
    state_own_base(state, buffer)->has_escaped = true;
    return;
  }
  Mapping mapping = {place.base, buffer, place.offset, action_value(action, ROLE_BYTES).term};
  move_secrets(machine, state, buffer, (Range){machine_term(machine, 0), mapping.size}, mapping.range, mapping.offset);
  if (!state_find(state, buffer)->was_mapped) {
    Object *range = memory_own(machine, state, mapping.range);
    VECTOR_PUSH(range->unwritten, ((Range){mapping.offset, term_add(machine->terms, mapping.offset, mapping.size)}));
  }
  state_own_base(state, buffer)->was_mapped = true;
  state_own_base(state, buffer)->mappings++;
  VECTOR_PUSH(state->mappings, mapping);
}

void lifetime_end_mapping(Machine *machine, State *state, uint32_t index) {
  Mapping mapping = state->mappings.items[index];
  state->mappings.items[index] = state->mappings.items[--state->mappings.count];
  if (!state_find(state, mapping.buffer)) return;
  Range range = {mapping.offset, term_add(machine->terms, mapping.offset, mapping.size)};
  move_secrets(machine, state, mapping.range, range, mapping.buffer, term_scale(machine->terms, mapping.offset, -1));
  state_own_base(state, mapping.buffer)->mappings--;
}

void lifetime_unmap(const Action *action) {
  Machine *machine = action->machine;
  State *state = action->state;
  Place place = memory_place(machine, state, action_value(action, ROLE_BUFFER).term);
  for (uint32_t i = state->mappings.count; place.base && i-- > 0;) {
    Mapping mapping = state->mappings.items[i];
    Range gone = {place.offset, term_add(machine->terms, place.offset, action_value(action, ROLE_BYTES).term)};
    if (mapping.range != place.base ||
        range_disjoint(machine_prover(machine, state), gone,
                       (Range){mapping.offset, term_add(machine->terms, mapping.offset, mapping.size)}))
      continue;
    lifetime_end_mapping(machine, state, i);
    const Object *buffer = state_find(state, mapping.buffer);
    if (buffer && buffer->life <= LIFE_LOST && buffer->is_unnamed && !buffer->mappings)
      end_buffer(machine, state, mapping.buffer, LIFE_RELEASED, SEEN_BY_ALL, action->call->context);
  }
  state->result = machine_number(machine, 0);
}
