#include "rules/gpu/pool.h"

#include "rules/gpu/carry.h"
#include "rules/gpu/judge.h"

uint32_t pool_object_parameter(const IrFunction *function) {
  uint32_t index = function->parameter_count && function->parameters[0].is_result;
  return index < function->parameter_count && function->parameters[index].record &&
                 function->parameters[index].indirections == 1
             ? index
             : IR_NONE;
}

bool pool_share_global(Study *study, const IrFunction *a, const IrFunction *b) {
  const GPtrArray *left = program_globals_used(study->program, a);
  const GPtrArray *right = program_globals_used(study->program, b);
  for (guint i = 0; i < left->len; i++)
    if (g_ptr_array_find((GPtrArray *)right, left->pdata[i], NULL)) return true;
  return false;
}

static bool may_serve_pool(Machine *machine, const Call *call) {
  const IrFunction *function = call->function;
  if (machine->scopes.count ||
      function->flags & (IR_FUNCTION_SYSTEM | IR_FUNCTION_CONSTRUCTOR | IR_FUNCTION_DESTRUCTOR))
    return false;
  return call->count >= function->parameter_count &&
         !(study_traits(machine->study, function) & (TRAIT_LAUNCHES | TRAIT_COPIES));
}

static bool changes_pool(Study *study, const IrFunction *function) {
  const Summary *summary = summaries_get(study->summaries, function);
  uint32_t object = pool_object_parameter(function);
  return object == IR_NONE ? summary->global_count > 0 : summary->outputs[object].is_written;
}

// The pool itself, or another of its class, as in a move or a swap.
static bool is_peer(const IrFunction *function, uint32_t index) {
  uint32_t object = pool_object_parameter(function);
  return object != IR_NONE && index < function->parameter_count &&
         function->parameters[index].record == function->parameters[object].record;
}

static bool is_allocator(Study *study, const IrFunction *function) {
  bool returns_address =
      function->result.kind == IR_POINTER || (function->result.kind != IR_FLOAT && function->result.bits >= 64);
  uint32_t object = pool_object_parameter(function);
  if ((!returns_address && (object == IR_NONE || function->parameter_count < 2)) || !changes_pool(study, function))
    return false;
  if (object == IR_NONE) return true;
  const Summary *summary = summaries_get(study->summaries, function);
  uint64_t sources = returns_address ? summary->result.parameters : 0;
  for (uint32_t i = 0; i < function->parameter_count; i++)
    sources |= is_peer(function, i) ? 0 : summary->outputs[i].parameters;
  return sources >> object & 1;
}

PoolVisit pool_before(Machine *machine, const Call *call, const State *state) {
  return (PoolVisit){may_serve_pool(machine, call) && is_allocator(machine->study, call->function) ? state_clone(state)
                                                                                                   : NULL};
}

static Term pool_of(const Call *call) {
  uint32_t object = pool_object_parameter(call->function);
  return object == IR_NONE ? NULL : call->arguments[object].term;
}

// Whether the pool that an allocator serves is filled with GPU memory anywhere.
static bool holds_gpu_memory(Study *study, const IrFunction *allocator) {
  uint32_t object = pool_object_parameter(allocator);
  const GPtrArray *functions = program_functions(study->program);
  for (guint i = 0; i < functions->len; i++) {
    const IrFunction *other = functions->pdata[i];
    uint32_t other_object = pool_object_parameter(other);
    if (!(study_traits(study, other) & TRAIT_ALLOCATES) || study_traits(study, other) & TRAIT_LAUNCHES ||
        (object == IR_NONE) != (other_object == IR_NONE))
      continue;
    if (object == IR_NONE ? pool_share_global(study, allocator, other)
                          : other->parameters[other_object].record == allocator->parameters[object].record)
      return true;
  }
  return false;
}

// A library's caller made the pool, but what comes out of it is ours to leave clean. It becomes a buffer from now on.
static Value adopt(Machine *machine, const Call *call, State *state, Value address) {
  Atom *unknown = address_base(address.term);
  Atom *base =
      machine_object(machine, call->context,
                     (Site){.kind = SITE_BUFFER, .on_gpu = true, .is_untracked = true, .stack = call->context->stack});
  memory_create(machine, state, base, NULL, CONTENT_PUBLIC);
  if (address.term != unknown->term)
    memory_store(machine, state, (Value){.term = unknown->a}, value_of_address(base), 8, call->context);
  address.term = term_substitute(machine->terms, address.term, unknown, base->term);
  return address;
}

// An arena's offset is the number that the allocator moved from before the address to past it.
static void find_cursor(Machine *machine, const State *before, const State *state, Loan *loan) {
  Prover prover = machine_prover(machine, state);
  Carries changes = {0};
  carries_find(machine, before, state, UINT32_MAX, &changes);
  VECTOR_EACH (change, changes) {
    Term from = change->first.term;
    Term to = carried_read(machine, state, change).term;
    Term shift = address_known_base(to) == loan->base ? loan->base->term : machine_term(machine, 0);
    Term position = term_add(machine->terms, loan->offset, shift);
    if (loan->pool ? change->base != address_base(loan->pool) : !base_is(change->base, SITE_GLOBAL)) continue;
    if (from == to || to == position || !prove_at_most(prover, from, position) || !prove_at_most(prover, position, to))
      continue;
    if (term_subtract(machine->terms, change->range.end, change->range.start)->constant < 4 ||
        term_equals(term_subtract(machine->terms, to, from), 1))
      continue;
    *loan = (Loan){loan->base,    loan->offset, term_subtract(machine->terms, to, shift),
                   loan->stack,   loan->pool,   change->base,
                   change->range, from};
    break;
  }
  VECTOR_FREE(changes);
}

static void lend(Machine *machine, const Call *call, const State *before, State *state, Value address) {
  Place place = memory_place(machine, state, address.term);
  if (!base_is(place.base, SITE_BUFFER) || state->loans.count >= LIMIT_PIECES) return;
  Loan loan = {.base = place.base, .offset = place.offset, .stack = call->context->stack, .pool = pool_of(call)};
  if (state_find(before, place.base) || base_site(place.base)->is_untracked) find_cursor(machine, before, state, &loan);
  VECTOR_PUSH(state->loans, loan);
}

static void lend_results(Machine *machine, const Call *call, const State *before, State *state) {
  const Atom *base = address_known_base(state->result.term);
  if (base && base->kind == ATOM_LOAD && machine->is_library && holds_gpu_memory(machine->study, call->function))
    state->result = adopt(machine, call, state, state->result);
  const Parts *parts = term_parts(state->result.term);
  for (uint32_t i = 0; parts && i < parts->count; i++) lend(machine, call, before, state, parts->parts[i].value);
  if (address_known_base(state->result.term)) lend(machine, call, before, state, state->result);
  for (uint32_t i = 0; i < call->function->parameter_count; i++) {
    if (is_peer(call->function, i) || !base_is(address_known_base(call->arguments[i].term), SITE_SLOT)) continue;
    Place place = memory_place(machine, state, call->arguments[i].term);
    Range first = {place.offset, term_offset(machine->terms, place.offset, 8)};
    Value given = memory_peek(machine, state, place.base, first);
    if (address_known_base(given.term) && given.term != memory_peek(machine, before, place.base, first).term)
      lend(machine, call, before, state, given);
  }
}

static bool is_given(Machine *machine, const Call *call, const State *state, const Loan *loan) {
  Term address = term_add(machine->terms, loan->base->term, loan->offset);
  for (uint32_t i = 0; i < call->count; i++) {
    Term argument = call->arguments[i].term;
    if (argument == address) return true;
    const Object *holder = !is_peer(call->function, i) && base_is(address_known_base(argument), SITE_SLOT)
                               ? state_find(state, address_base(argument))
                               : NULL;
    if (holder)
      VECTOR_EACH (piece, holder->pieces)
        if (piece->value.term == address) return true;
  }
  return false;
}

static bool is_handed_back(Machine *machine, const Call *call, const State *state, const Loan *loan) {
  if (loan->cursor && prove_at_most(machine_prover(machine, state),
                                    memory_peek(machine, state, loan->cursor, loan->cursor_range).term, loan->before))
    return true;
  const IrFunction *allocator = loan->stack->function;
  if (call->function == allocator || !may_serve_pool(machine, call) || pool_of(call) != loan->pool ||
      !is_given(machine, call, state, loan))
    return false;
  return changes_pool(machine->study, call->function) &&
         (loan->pool || pool_share_global(machine->study, allocator, call->function));
}

// The block's bytes are judged here and then count as somebody else's.
static void hand_back(Machine *machine, const Call *call, State *state, const Loan *loan) {
  Prover prover = machine_prover(machine, state);
  Object *object = state_own_base(state, loan->base);
  Range range = {loan->offset, loan->end ? loan->end : range_limit(machine->terms, object->whole)};
  VECTOR_EACH (other, state->loans)
    if (!loan->end && other->base == loan->base && other->offset != loan->offset &&
        prove_at_most(prover, loan->offset, other->offset))
      range.end = prove_minimum(prover, range.end, other->offset);
  judge_hand_back(machine, state, object, loan, range, call->context);
  VECTOR_EACH (piece, object->pieces)
    if (!range_disjoint(prover, piece->range, range))
      *piece = (Piece){.range = piece->range, .value.content = CONTENT_PUBLIC, .seen = SEEN_BY_ALL};
  object->wiped = object->attempt = NULL;
}

void pool_after(Machine *machine, const Call *call, const PoolVisit *visit, State *state) {
  if (machine->scopes.count || call->function->flags & IR_FUNCTION_SYSTEM) return;
  for (uint32_t i = state->loans.count; i-- > 0;) {
    Loan loan = state->loans.items[i];
    const Object *object = state_find(state, loan.base);
    bool is_live = object && object->life == LIFE_LIVE &&
                   (!loan.cursor || !base_site(loan.cursor) || state_find(state, loan.cursor));
    if (is_live && !is_handed_back(machine, call, state, &loan)) continue;
    state->loans.count--;
    memmove(&state->loans.items[i], &state->loans.items[i + 1], (state->loans.count - i) * sizeof(Loan));
    if (is_live) hand_back(machine, call, state, &loan);
  }
  if (visit->before && !state->is_throwing) lend_results(machine, call, visit->before, state);
}
