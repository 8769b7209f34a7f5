// Chooses how to run a loop.
//
// A loop that calls the GPU is unrolled. While its count is known it runs as written, up to a limit. Otherwise it runs
// twice, so that every loop over the same count sees the same 0, 1 or 2 buffers. If by then a round leaves the buffers
// as they were, one more round, with its numbers forgotten, stands for all later ones.
//
// Any other loop is swept (sweep.h), and run as written only if it is short, or moves addresses and its count is known.
#include "rules/gpu/carry.h"
#include "rules/gpu/merge.h"
#include "rules/gpu/stale.h"
#include "rules/gpu/sweep.h"

enum { CHEAP_LOOP_STEPS = 600 };

typedef struct {
  Machine *machine;
  Frame *frame;
  uint32_t loop;
  uint32_t rounds;
  Exits exits;
  bool has_ended; // Some path has left by the loop's own condition.
} Unroller;

// Runs a round for `heads`, and replaces them by the paths that go round again. True if others left by the condition.
static bool run_round(Unroller *unroller, States *heads) {
  Frame *frame = unroller->frame;
  Round round = {unroller->loop};
  uint64_t name = ((uint64_t)unroller->loop << 16) | unroller->rounds++;
  walk_round(unroller->machine, frame, &round, heads,
             context_round(unroller->machine, frame->context, frame->function, name));
  bool has_ended = false;
  VECTOR_EACH (exit, round.exits) has_ended |= exit->from == frame->plan->loops.items[unroller->loop].test;
  unroller->has_ended |= has_ended;
  exits_move(&unroller->exits, &round.exits);
  *heads = round.again;
  return has_ended;
}

static States states_clone(const States *states) {
  States copies = {0};
  VECTOR_EACH (state, *states) VECTOR_PUSH(copies, state_clone(*state));
  return copies;
}

static const State *find_alike(Machine *machine, const States *earlier, const State *state) {
  VECTOR_EACH (other, *earlier)
    if (merge_buffers_agree(machine, *other, state)) return *other;
  return NULL;
}

static bool is_stable(Machine *machine, const States *earlier, const States *heads) {
  VECTOR_EACH (head, *heads)
    if (!find_alike(machine, earlier, *head)) return false;
  return true;
}

static bool keeps_writing(const States *earlier, const States *heads) {
  g_assert(earlier->items && heads->items);
  VECTOR_EACH (object, heads->items[0]->objects) {
    const Object *old = state_find(earlier->items[0], (*object)->base);
    if (old && !stale_objects_agree(old, *object)) return true;
  }
  return false;
}

static bool ends_on_order(const Unroller *unroller) {
  const Frame *frame = unroller->frame;
  uint32_t test = frame->plan->loops.items[unroller->loop].test;
  const IrInstruction *branch =
      test == IR_NONE ? NULL : &frame->function->instructions[frame->plan->segments.items[test].end - 1];
  const IrInstruction *condition =
      branch && branch->opcode == IR_BRANCH ? ir_definition(frame->function, branch->operands[0]) : NULL;
  return condition && condition->opcode == IR_COMPARE && condition->number >= IR_LESS;
}

// Forgets the numbers that the latest round changed, but for the way in which they move.
static void widen(Unroller *unroller, const State *earlier, State *state) {
  Machine *machine = unroller->machine;
  const Plan *plan = unroller->frame->plan;
  Carries carries = {0};
  for (uint32_t i = 0; i < plan->segments.items[plan->loops.items[unroller->loop].header].phi_count; i++)
    VECTOR_PUSH(carries, (Carried){.phi = i, .first = earlier->live.items[i]});
  carries_find(machine, earlier, state, UINT32_MAX, &carries);
  // Skipping rounds by the dozen keeps `i % 2` and `i % 3` known, and so which of a few buffers is meant.
  int64_t period = ends_on_order(unroller) ? 12 : 1;
  VECTOR_EACH (carried, carries) {
    Value value = carried_read(machine, state, carried);
    const Atom *base = address_known_base(value.term);
    if (value.term == carried->first.term || base != address_known_base(carried->first.term) ||
        carried->first.content == CONTENT_UNWRITTEN)
      continue;
    Term step = term_subtract(machine->terms, value.term, carried->first.term);
    bool is_toggle = term_is_constant(step) && term_is_boolean(value.term) && term_is_boolean(carried->first.term) &&
                     unroller->rounds > 1;
    if (is_toggle) continue;
    if (term_is_constant(step) && (base || carried->first.content != CONTENT_ZERO || !carried->base)) {
      Atom *more = atom_fresh(machine->terms, ATOM_UNKNOWN);
      more->range.low = 0;
      value.term =
          term_add(machine->terms, value.term, term_scale(machine->terms, more->term, step->constant * period));
    } else if (!base_is(base, SITE_BUFFER)) {
      value = carried_forget(machine, value);
    }
    carried_write(machine, state, carried, value);
  }
  VECTOR_FREE(carries);
}

// The rounds that we skip may wipe or release whatever the latest one changed.
static void blur(const State *earlier, State *state) {
  for (uint32_t i = 0; i < state->objects.count; i++) {
    const Object *object = state->objects.items[i];
    const Object *old = state_find(earlier, object->base);
    if (!base_is(object->base, SITE_BUFFER) || (old && merge_objects_agree(old, object))) continue;
    for (uint32_t j = 0; j < state->objects.count; j++) {
      const Atom *other = state->objects.items[j]->base;
      if (base_is(other, SITE_BUFFER) && base_site(other)->stack == base_site(object->base)->stack)
        state_own(state, j)->is_blurred = true;
    }
  }
}

static void run_later_rounds(Unroller *unroller, const States *earlier, States *heads) {
  Machine *machine = unroller->machine;
  uint32_t kept = 0;
  g_assert(earlier->items);
  VECTOR_EACH (head, *heads) {
    const State *alike = find_alike(machine, earlier, *head);
    if (!alike && unroller->has_ended) {
      state_free(*head);
      continue;
    }
    stale_meet(*head, alike ? alike : earlier->items[0]);
    if (!alike) blur(earlier->items[0], *head);
    widen(unroller, alike ? alike : earlier->items[0], *head);
    heads->items[kept++] = *head;
  }
  heads->count = kept;
  if (!kept) return;
  States widened = states_clone(heads);
  bool was_stable = is_stable(machine, earlier, heads);
  run_round(unroller, heads);
  // Something that only a late round does, such as `if (i == last) cudaFree(p)`, has to reach the loop's end too.
  if (was_stable && !is_stable(machine, &widened, heads)) run_round(unroller, heads);
  states_free(&widened);
}

// That a loop may run no rounds at all is held against what it writes only where the program has checked both ends of
// the count's range, and let zero pass.
static bool admits_no_rounds(Machine *machine, const State *entry, const State *skipped, const State *entered) {
  Term count = facts_split(machine->terms, &entered->facts, &skipped->facts);
  if (!count || count->is_opaque) return false;
  Interval later_rounds = prove_bounds((Prover){machine->terms, &entry->facts}, count);
  return later_rounds.low == -1 && later_rounds.high < INT16_MAX;
}

static void unroll(Unroller *unroller, State *state) {
  Machine *machine = unroller->machine;
  uint64_t first_step = machine->steps;
  uint32_t open_rounds = 0;
  States heads = {0};
  VECTOR_PUSH(heads, state);
  while (heads.count) {
    States earlier = states_clone(&heads);
    open_rounds += run_round(unroller, &heads);
    if (unroller->rounds == 1 && open_rounds && heads.count && earlier.items)
      VECTOR_EACH (exit, unroller->exits)
        if (!admits_no_rounds(machine, earlier.items[0], exit->state, heads.items[0]))
          stale_meet(exit->state, heads.items[0]);
    bool is_long = unroller->rounds >= LIMIT_SHORT_ROUNDS || machine->steps - first_step > LIMIT_SHORT_LOOP_STEPS;
    bool may_stop =
        open_rounds >= LIMIT_OPEN_ROUNDS || (is_long && (open_rounds || unroller->rounds >= LIMIT_OPEN_ROUNDS));
    if (!open_rounds && heads.count && keeps_writing(&earlier, &heads)) may_stop = false;
    if (open_rounds > LIMIT_OPEN_ROUNDS || unroller->rounds > LIMIT_ROUNDS ||
        (may_stop && is_stable(machine, &earlier, &heads))) {
      run_later_rounds(unroller, &earlier, &heads);
      states_free(&heads);
    }
    states_free(&earlier);
  }
  states_free(&heads);
}

// False if the loop's count turns out to be unknown or too large.
static bool run_as_written(Unroller *unroller, const State *state) {
  States heads = {0};
  VECTOR_PUSH(heads, state_clone(state));
  bool is_open = false;
  while (heads.count && !is_open && unroller->rounds <= LIMIT_ROUNDS) is_open = run_round(unroller, &heads);
  bool is_done = !heads.count;
  states_free(&heads);
  return is_done;
}

static bool is_worth_running(const Machine *machine, const State *state, const Sweep *sweep) {
  if (!sweep->repeats) return true;
  Interval rounds =
      sweep->rounds ? prove_bounds(machine_prover(machine, state), sweep->rounds) : (Interval){0, UNBOUNDED};
  // A reduction halves its stride, which is no straight line but ends soon.
  if (machine->on_device && !sweep->rounds && sweep->pass_steps <= CHEAP_LOOP_STEPS) return true;
  if (machine->met_addresses) return !sweep->rounds || (rounds.low == rounds.high && rounds.high <= LIMIT_ROUNDS);
  return !machine->scopes.count && rounds.low == rounds.high && rounds.high <= LIMIT_SHORT_ROUNDS &&
         rounds.high * sweep->pass_steps <= CHEAP_LOOP_STEPS;
}

static void sweep_or_run(Unroller *unroller, const State *state) {
  Machine *machine = unroller->machine;
  bool met_addresses = machine->met_addresses;
  uint32_t first_access = machine->log.count;
  machine->met_addresses = false;
  Sweep sweep = sweep_loop(machine, unroller->frame, unroller->loop, state);
  uint32_t swept_end = machine->log.count;
  if (is_worth_running(machine, state, &sweep)) {
    for (uint32_t i = first_access; i < swept_end; i++) machine->log.items[i].is_stale = true;
    if (run_as_written(unroller, state)) {
      exits_free(&sweep.exits);
    } else {
      exits_free(&unroller->exits);
      machine->log.count = swept_end;
      for (uint32_t i = first_access; i < swept_end; i++) machine->log.items[i].is_stale = false;
    }
  }
  exits_move(&unroller->exits, &sweep.exits);
  machine->met_addresses |= met_addresses;
}

void loop_run(Machine *machine, Frame *frame, uint32_t loop, State *state, Exits *exits) {
  Unroller unroller = {machine, frame, loop};
  if (++machine->loop_nesting > LIMIT_LOOP_NESTING) {
    machine_gap(machine, frame->context, "loops are nested more deeply than seep follows", "flatten them");
    state_free(state);
  } else if (frame->plan->loops.items[loop].calls_gpu && !machine->scopes.count) {
    unroll(&unroller, state);
  } else {
    sweep_or_run(&unroller, state);
    state_free(state);
  }
  machine->loop_nesting--;
  exits_move(exits, &unroller.exits);
}
