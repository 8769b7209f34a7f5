// Each carried value is first taken to stand still or to move by a fixed step. A pass over the body then confirms the
// guess or corrects it, until nothing changes. What moves in no straight line is forgotten.
#include "rules/gpu/sweep.h"

#include "rules/gpu/blank.h"
#include "rules/gpu/carry.h"
#include "rules/gpu/guard.h"
#include "rules/gpu/pattern.h"
#include "rules/gpu/scope.h"

typedef struct {
  Machine *machine;
  Frame *frame;
  uint32_t loop, scope, clock;
  State *entry, *head;
  Term counter;
  Carries carries;
  Round round;
} Sweeper;

// Follows a phi's next value back to the phi. Gives MOTION_LINEAR with the step for constant steps, MOTION_STILL where
// a pass has to find the step, and MOTION_WILD where there can be none.
static Motion trace_step(const IrFunction *function, IrOperand phi, IrOperand next, int64_t *step) {
  Motion motion = MOTION_LINEAR;
  for (int depth = 0; next != phi; depth++) {
    const IrInstruction *instruction = ir_definition(function, next);
    if (!instruction || depth == LIMIT_CONDITION_DEPTH) return MOTION_WILD;
    IrOpcode opcode = instruction->opcode;
    if (opcode == IR_ADD || opcode == IR_SUBTRACT || opcode == IR_INDEX) {
      const IrConstant *amount = ir_constant(function, instruction->operands[1]);
      int64_t scale = opcode == IR_INDEX ? instruction->number : 1;
      if (amount && amount->kind == IR_CONSTANT_INTEGER && ABS(amount->value / 2) < INT32_MAX && scale < INT32_MAX / 4)
        *step += amount->value * (opcode == IR_SUBTRACT ? -1 : scale);
      else
        motion = MOTION_STILL;
    } else if (opcode != IR_NAME && opcode != IR_CONVERT) {
      return opcode == IR_PHI || opcode == IR_SELECT ? MOTION_STILL : MOTION_WILD;
    }
    next = instruction->operands[0];
  }
  return motion;
}

static void guess_phis(Sweeper *sweeper) {
  const Plan *plan = sweeper->frame->plan;
  const Segment *header = &plan->segments.items[plan->loops.items[sweeper->loop].header];
  for (uint32_t i = 0; i < header->phi_count; i++) {
    const IrInstruction *phi = ir_definition(sweeper->frame->function, header->live.items[i]);
    uint32_t inner = 0;
    while (inner + 1 < phi->target_count &&
           !plan_loop_holds(plan, sweeper->loop, plan->block_segments[phi->targets[inner]]))
      inner++;
    int64_t step = 0;
    Carried carried = {.phi = i, .first = sweeper->entry->live.items[i]};
    carried.motion = trace_step(sweeper->frame->function, header->live.items[i], phi->operands[inner], &step);
    carried.step = machine_term(sweeper->machine, step);
    if (carried.motion == MOTION_WILD && phi->type.kind == IR_POINTER) carried.motion = MOTION_STILL;
    // Unless all data is secret, starting at "data" saves a pass for every sum.
    if (carried.motion == MOTION_WILD && sweeper->machine->study->options->secrets != SECRETS_ALL)
      value_absorb(&carried.first, (Value){.content = CONTENT_DATA});
    VECTOR_PUSH(sweeper->carries, carried);
  }
}

static Value value_in_round(const Sweeper *sweeper, const Carried *carried) {
  Terms *terms = sweeper->machine->terms;
  Value value = carried->first;
  if (carried->motion == MOTION_WILD) return carried_forget(sweeper->machine, value);
  if (carried->motion == MOTION_STILL) return value;
  value.term = term_add(terms, value.term, term_multiply(terms, carried->step, sweeper->counter));
  value.place = NULL;
  value.content = MAX(value.content, CONTENT_TABLE);
  return value;
}

static bool revise_motion(Sweeper *sweeper, Carried *carried, Value before, Value after) {
  Machine *machine = sweeper->machine;
  Atom *from = address_known_base(before.term);
  Atom *to = address_known_base(after.term);
  if (from != to && (base_site(from) || base_site(to))) {
    machine->met_addresses |= before.content != CONTENT_UNWRITTEN;
    // One of the objects that it points to in turn has to stand for all.
    if (carried->motion == MOTION_WILD || before.content == CONTENT_UNWRITTEN) return false;
    memory_escape(machine, sweeper->entry, after);
    carried->motion = MOTION_WILD;
    return true;
  }
  Term step = term_subtract(machine->terms, after.term, before.term);
  if (carried->motion == MOTION_WILD ||
      (carried->motion == MOTION_LINEAR ? step == carried->step : term_equals(step, 0)))
    return false;
  bool is_straight = carried->motion == MOTION_STILL && step->newest < sweeper->clock &&
                     before.content != CONTENT_UNWRITTEN && !term_parts(after.term);
  carried->motion = is_straight ? MOTION_LINEAR : MOTION_WILD;
  carried->step = step;
  return true;
}

static bool revise(Sweeper *sweeper, const State *again) {
  Machine *machine = sweeper->machine;
  bool has_changed = carries_add_ranges(machine, sweeper->entry, sweeper->head, again, sweeper->clock);
  carries_find(machine, sweeper->head, again, sweeper->clock, &sweeper->carries);
  VECTOR_EACH (carried, sweeper->carries) {
    Value before = carried_read(machine, sweeper->head, carried);
    Value after = carried_read(machine, again, carried);
    if (machine->on_device && carried->motion == MOTION_WILD && sweeper->round.again.count == 1 &&
        before.term->newest >= sweeper->clock)
      blank_note_round(machine->terms, before.term, carried->first.term, after.term);
    has_changed |= revise_motion(sweeper, carried, before, after);
    if (address_known_base(after.term)) {
      // A pointer that we forget, such as that of a growing vector, has to say for itself that it leads to a secret.
      if (carried->motion == MOTION_WILD && !after.label)
        after.label = memory_deep_content(machine, again, after).secret;
      has_changed |=
          label_is_secret(after.label) && !label_is_secret(carried->first.label) && before.content != CONTENT_UNWRITTEN;
      if (label_is_secret(after.label)) carried->first.label = after.label;
    } else if (after.content > before.content) {
      has_changed |=
          after.secret || carried->motion != MOTION_LINEAR || machine->study->options->secrets == SECRETS_ALL;
      value_absorb(&carried->first, after);
    }
  }
  return has_changed;
}

// Runs the body once under the present guesses. True if they have to be tried again.
static bool run_pass(Sweeper *sweeper) {
  Machine *machine = sweeper->machine;
  sweeper->head = state_clone(sweeper->entry);
  VECTOR_EACH (carried, sweeper->carries)
    if (!carried->base || carried->motion != MOTION_STILL || carried->first.secret)
      carried_write(machine, sweeper->head, carried, value_in_round(sweeper, carried));
  States heads = {0};
  VECTOR_PUSH(heads, state_clone(sweeper->head));
  sweeper->round = (Round){sweeper->loop};
  // Every pass has a context of its own, so that whatever it makes is newer than the scope.
  uint64_t name = (UINT64_C(1) << 63) | atom_fresh(machine->terms, ATOM_UNKNOWN)->serial;
  machine->scopes.items[sweeper->scope].must_repeat = false;
  walk_round(machine, sweeper->frame, &sweeper->round, &heads,
             context_round(machine, sweeper->frame->context, sweeper->frame->function, name));
  bool has_changed = machine->scopes.items[sweeper->scope].must_repeat;
  VECTOR_EACH (again, sweeper->round.again) has_changed |= revise(sweeper, *again);
  state_free(sweeper->head);
  return has_changed && sweeper->round.again.count;
}

// The first round in which a condition on the counter holds, given that it then keeps holding or ends the loop.
static Term first_round_of(const Sweeper *sweeper, Term condition) {
  Terms *terms = sweeper->machine->terms;
  Prover prover = machine_prover(sweeper->machine, sweeper->entry);
  Fact fact = fact_of_condition(terms, condition);
  Term rest = NULL;
  Term step = term_factor(terms, fact.term, term_sole_atom(sweeper->counter), &rest);
  if (term_equals(step, 0) || step->newest >= sweeper->clock || rest->newest >= sweeper->clock) return NULL;
  Term distance = term_scale(terms, rest, -1);
  if (fact.relation == FACT_ZERO) return term_divide_exactly(terms, distance, step);
  if (fact.relation != FACT_NATURAL || !prove_natural(prover, step)) return NULL;
  return prove_maximum(prover, term_divide_up(terms, distance, step), term_constant(terms, 0));
}

static void set_counter(Sweeper *sweeper, State *state, Term rounds) {
  Machine *machine = sweeper->machine;
  const Atom *counter = term_sole_atom(sweeper->counter);
  VECTOR_EACH (value, state->live) value->term = term_substitute(machine->terms, value->term, counter, rounds);
  VECTOR_EACH (carried, sweeper->carries) {
    if (!carried->base || carried->motion != MOTION_LINEAR) continue;
    Value value = carried_read(machine, state, carried);
    value.term = term_substitute(machine->terms, value.term, counter, rounds);
    carried_write(machine, state, carried, value);
  }
  facts_free(&state->facts);
  state->facts = sweeper->entry->facts;
  facts_detach(&state->facts);
}

// Works out the number of rounds. False if the loop may also end early, for a reason that its guards do not tell.
static bool count_rounds(Sweeper *sweeper, Term *rounds) {
  uint32_t first_guard = sweeper->entry->guards.count;
  bool is_regular = true;
  VECTOR_EACH (exit, sweeper->round.exits) {
    State *state = exit->state;
    Term first = state->guards.count > first_guard
                     ? first_round_of(sweeper, state->guards.items[state->guards.count - 1])
                     : NULL;
    is_regular &= first != NULL;
    if (!first || state->guards.count != first_guard + 1 || state->share < sweeper->entry->share * 0.499) continue;
    *rounds = first;
    set_counter(sweeper, state, first);
  }
  return is_regular;
}

static void finish(Sweeper *sweeper, Sweep *sweep, uint32_t first_access) {
  Machine *machine = sweeper->machine;
  bool is_regular = count_rounds(sweeper, &sweep->rounds);
  for (uint32_t i = first_access; !is_regular && i < machine->log.count; i++) {
    machine->log.items[i].reach.sureness = SURE_UNKNOWN;
    machine->log.items[i].pattern = pattern_loosen(machine, machine->log.items[i].pattern);
  }
  double total = 0;
  VECTOR_EACH (exit, sweeper->round.exits) total += exit->state->share;
  VECTOR_EACH (exit, sweeper->round.exits) {
    guards_restore(exit->state, sweeper->entry);
    exit->state->share *= total > 0 ? sweeper->entry->share / total : 1;
    scope_apply(machine, exit->state, sweeper->scope, first_access);
  }
  sweep->exits = sweeper->round.exits;
}

Sweep sweep_loop(Machine *machine, Frame *frame, uint32_t loop, const State *state) {
  Sweeper sweeper = {
      machine, frame, loop, scope_open(machine, state, SCOPE_LOOP), terms_clock(machine->terms), state_clone(state)};
  uint32_t first_access = machine->log.count;
  sweeper.counter = scope_add_counter(machine, NULL);
  guess_phis(&sweeper);
  Sweep sweep = {0};
  for (uint32_t pass = 1;; pass++) {
    uint64_t steps = machine->steps;
    bool must_repeat = run_pass(&sweeper);
    sweep.pass_steps = machine->steps - steps;
    sweep.repeats = sweeper.round.again.count > 0;
    states_free(&sweeper.round.again);
    if (!must_repeat || pass == LIMIT_LOOP_PASSES) break;
    exits_free(&sweeper.round.exits);
    for (uint32_t i = first_access; i < machine->log.count; i++) machine->log.items[i].is_stale = true;
  }
  scope_close(machine);
  finish(&sweeper, &sweep, first_access);
  scope_forget(machine, sweeper.scope, first_access);
  VECTOR_FREE(sweeper.carries);
  state_free(sweeper.entry);
  return sweep;
}
