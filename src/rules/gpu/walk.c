#include "rules/gpu/walk.h"

#include "rules/gpu/call.h"
#include "rules/gpu/judge.h"
#include "rules/gpu/merge.h"
#include "rules/gpu/onchip.h"

void exits_free(Exits *exits) {
  VECTOR_EACH (exit, *exits) state_free(exit->state);
  VECTOR_FREE(*exits);
}

void exits_move(Exits *into, Exits *from) {
  VECTOR_EACH (exit, *from) VECTOR_PUSH(*into, *exit);
  VECTOR_FREE(*from);
}

// An allocation is taken to succeed until the path tests its status and finds otherwise.
static void settle_statuses(Machine *machine, State *state, uint32_t first_fact) {
  Prover prover = {machine->terms, &state->facts};
  bool met_status = false;
  for (uint32_t i = first_fact; i < state->facts.known.count; i++) {
    const Atom *atom = term_sole_atom(state->facts.known.items[i].term);
    met_status |= !atom || atom->kind == ATOM_STATUS || atom->kind == ATOM_MERGED;
    if (atom && atom->kind == ATOM_STATUS && prove_bounds(prover, atom->term).low > 0) state->failure = atom->payload;
  }
  for (uint32_t i = 0; met_status && i < state->objects.count; i++) {
    const Object *object = state->objects.items[i];
    Answer has_succeeded = object->status ? prove_fact(prover, (Fact){object->status, FACT_ZERO}) : ANSWER_UNKNOWN;
    if (has_succeeded == ANSWER_UNKNOWN) continue;
    Object *own = state_own(state, i);
    own->status = NULL;
    if (has_succeeded == ANSWER_YES) continue;
    own->life = LIFE_FAILED;
    own->pieces.count = 0;
  }
}

bool walk_assume(Machine *machine, State *state, Term condition) {
  uint32_t first_fact = MIN(state->facts.known.count, LIMIT_FACTS - LIMIT_CASE_FACTS);
  if (!facts_assume(machine->terms, &state->facts, condition)) return false;
  if (!machine->on_device) settle_statuses(machine, state, first_fact);
  return true;
}

void walk_fork(Machine *machine, State *state, Term condition, State *sides[2]) {
  Answer answer = prove_condition((Prover){machine->terms, &state->facts}, condition);
  sides[0] = answer == ANSWER_NO ? NULL : state;
  sides[1] = answer == ANSWER_YES ? NULL : state;
  if (answer != ANSWER_UNKNOWN) return;
  sides[1] = state_clone(state);
  machine->steps += state->objects.count / 32;
  const Term conditions[] = {condition, term_not(machine->terms, condition)};
  for (int i = 0; i < 2; i++) {
    if (walk_assume(machine, sides[i], conditions[i])) continue;
    state_free(sides[i]);
    sides[i] = NULL;
  }
  for (int i = 0; i < 2 && sides[0] && sides[1] && machine->scopes.count; i++) {
    VECTOR_PUSH(sides[i]->guards, conditions[i]);
    sides[i]->share /= 2;
  }
}

static void deliver(Frame *frame, Round *round, Exit exit) {
  if (exit.target == IR_NONE || !plan_loop_holds(frame->plan, round->loop, exit.target))
    VECTOR_PUSH(round->exits, exit);
  else if (exit.target == frame->plan->loops.items[round->loop].header)
    VECTOR_PUSH(round->again, exit.state);
  else
    VECTOR_PUSH(frame->waiting[exit.target], exit.state);
}

static Value incoming(Machine *machine, const Frame *frame, uint32_t phi, uint32_t block) {
  const IrInstruction *instruction = ir_definition(frame->function, phi);
  uint32_t i = 0;
  while (i + 1 < instruction->target_count && instruction->targets[i] != block) i++;
  return step_operand(machine, frame, instruction->operands[i]);
}

// Sends the running path to a segment, with the values that are live there.
static void send(Machine *machine, Frame *frame, Round *round, State *state, uint32_t from, uint32_t target) {
  if (!state) return;
  const Segment *segment = &frame->plan->segments.items[target];
  uint32_t block = frame->plan->segments.items[from].block;
  state->live.count = 0;
  for (uint32_t i = 0; i < segment->live.count; i++) {
    uint32_t value = segment->live.items[i];
    VECTOR_PUSH(state->live, i < segment->phi_count ? incoming(machine, frame, value, block) : frame->values[value]);
  }
  deliver(frame, round, (Exit){state, from, target});
}

static void run_switch(Machine *machine, Frame *frame, Round *round, State *state, uint32_t from,
                       const IrInstruction *instruction) {
  Term subject = step_operand(machine, frame, instruction->operands[0]).term;
  for (uint32_t i = 1; state && i < instruction->target_count; i++) {
    State *sides[2];
    walk_fork(machine, state,
              step_equal(machine, state, subject, step_operand(machine, frame, instruction->operands[i]).term), sides);
    send(machine, frame, round, sides[0], from, frame->plan->block_segments[instruction->targets[i]]);
    state = sides[1];
  }
  send(machine, frame, round, state, from, frame->plan->block_segments[instruction->targets[0]]);
}

// Whether a block, or a function that it calls, throws or fails at once, as a failed assertion does.
static bool is_fatal(Program *program, const IrFunction *function, uint32_t block, int depth) {
  const IrInstruction *first = &function->instructions[function->blocks[block].first];
  const IrInstruction *last = first + function->blocks[block].count - 1;
  for (const IrInstruction *call = first; call < last; call++) {
    const IrFunction *callee = call->opcode == IR_CALL ? plan_callee(program, function, call) : NULL;
    const Model *model = callee ? program_model(program, callee) : NULL;
    if (model ? model->effect == EFFECT_EXIT
              : callee && callee->block_count == 1 && depth && is_fatal(program, callee, 0, depth - 1))
      return true;
  }
  return last->opcode == IR_UNREACHABLE;
}

// A kernel that fails gives no result, so what keeps it from failing is a fact, and no guard on its writes.
static void run_branch(Machine *machine, Frame *frame, State *state, const IrInstruction *instruction,
                       State *sides[2]) {
  Term condition = step_truth(machine, step_operand(machine, frame, instruction->operands[0]));
  for (int i = 0; i < 2 && (machine->on_device || condition->is_opaque) && !term_is_constant(condition); i++) {
    if (!is_fatal(machine->study->program, frame->function, instruction->targets[i], 2)) continue;
    term_sole_atom(condition)->is_checked = true;
    if (!machine->on_device) break;
    bool goes_on = walk_assume(machine, state, i ? condition : term_not(machine->terms, condition));
    sides[i] = NULL;
    sides[!i] = goes_on ? state : NULL;
    if (!goes_on) state_free(state);
    return;
  }
  walk_fork(machine, state, condition, sides);
}

static void run_terminator(Machine *machine, Frame *frame, Round *round, State *state, uint32_t from,
                           const IrInstruction *instruction) {
  const uint32_t *starts = frame->plan->block_segments;
  State *sides[2];
  switch (instruction->opcode) {
  case IR_JUMP:
    if (instruction->span.line != frame->function->last_line) state->turn = instruction->span;
    send(machine, frame, round, state, from, starts[instruction->targets[0]]);
    break;
  case IR_BRANCH:
    run_branch(machine, frame, state, instruction, sides);
    for (int i = 0; i < 2; i++) send(machine, frame, round, sides[i], from, starts[instruction->targets[i]]);
    break;
  case IR_SWITCH: run_switch(machine, frame, round, state, from, instruction); break;
  case IR_RETURN:
  case IR_RESUME:
    state->is_throwing = instruction->opcode == IR_RESUME;
    state->result = instruction->opcode == IR_RETURN && instruction->operand_count
                        ? step_operand(machine, frame, instruction->operands[0])
                        : machine_number(machine, 0);
    if (!state->is_throwing && (!state->turn.line || instruction->span.line != frame->function->last_line))
      state->turn = instruction->span;
    deliver(frame, round, (Exit){state, from, IR_NONE});
    break;
  default: state_free(state);
  }
}

// A select splits the path like a branch, and the merge that follows works out what its value is.
static void run_select(Machine *machine, Frame *frame, State *state, const IrInstruction *instruction, States *out) {
  State *sides[2];
  walk_fork(machine, state, step_truth(machine, step_operand(machine, frame, instruction->operands[0])), sides);
  for (int i = 0; i < 2; i++) {
    if (!sides[i]) continue;
    sides[i]->result = step_operand(machine, frame, instruction->operands[i + 1]);
    VECTOR_PUSH(*out, sides[i]);
  }
}

static void run_call(Machine *machine, Frame *frame, State *state, const IrInstruction *instruction, States *out) {
  g_autofree Value *values = g_new(Value, instruction->operand_count);
  for (uint32_t i = 0; i < instruction->operand_count; i++)
    values[i] = step_operand(machine, frame, instruction->operands[i]);
  const IrFunction *callee = call_target(values[0]);
  Call call = {callee, values + 1, instruction->operand_count - 1, instruction->type,
               context_enter(machine, frame->context, instruction, callee)};
  // Destructors run at the closing brace, after the `return` that we want to point at.
  Span turn = instruction->span.line == frame->function->last_line ? state->turn : (Span){0};
  state->turn = (Span){0};
  call_perform(machine, &call, state, out);
  VECTOR_EACH (outcome, *out) (*outcome)->turn = (*outcome)->is_throwing && !turn.line ? instruction->span : turn;
}

// Runs a segment for one path. Gives the path back if it is alone and simply goes on to the next segment.
static State *run_segment(Machine *machine, Frame *frame, Round *round, State *state, uint32_t index, bool is_alone) {
  const Segment *segment = &frame->plan->segments.items[index];
  if (!machine_spend(machine, segment->end - segment->first, frame->context)) {
    state_free(state);
    return NULL;
  }
  for (uint32_t i = segment->first; i + 1 < segment->end; i++) step_instruction(machine, frame, state, i);
  const IrInstruction *last = &frame->function->instructions[segment->end - 1];
  if (last->opcode >= IR_JUMP) {
    run_terminator(machine, frame, round, state, index, last);
    return NULL;
  }
  States outcomes = {0};
  (last->opcode == IR_CALL ? run_call : run_select)(machine, frame, state, last, &outcomes);
  State *onward = NULL;
  VECTOR_EACH (outcome, outcomes) {
    frame->values[frame->function->parameter_count + segment->end - 1] = (*outcome)->result;
    if ((*outcome)->is_throwing && last->target_count)
      send(machine, frame, round, *outcome, index, frame->plan->block_segments[last->targets[0]]);
    else if ((*outcome)->is_throwing)
      deliver(frame, round, (Exit){*outcome, index, IR_NONE});
    else if (is_alone && outcomes.count == 1 && plan_loop_holds(frame->plan, round->loop, index + 1))
      onward = *outcome;
    else
      send(machine, frame, round, *outcome, index, index + 1);
  }
  VECTOR_FREE(outcomes);
  return onward;
}

static void run_paths(Machine *machine, Frame *frame, Round *round, const States *paths, uint32_t index) {
  const Indices *live = &frame->plan->segments.items[index].live;
  VECTOR_EACH (path, *paths) {
    for (uint32_t i = 0; i < live->count; i++) frame->values[live->items[i]] = (*path)->live.items[i];
    (*path)->live.count = 0;
    State *state = *path;
    for (uint32_t next = index; state; next++)
      state = run_segment(machine, frame, round, state, next, paths->count == 1);
  }
}

static void run_inner_loop(Machine *machine, Frame *frame, Round *round, const States *paths, uint32_t loop) {
  Exits exits = {0};
  VECTOR_EACH (path, *paths) loop_run(machine, frame, loop, *path, &exits);
  VECTOR_EACH (exit, exits) deliver(frame, round, *exit);
  VECTOR_FREE(exits);
}

static const Context *segment_context(Machine *machine, const Frame *frame, uint32_t index) {
  return context_enter(machine, frame->context,
                       &frame->function->instructions[frame->plan->segments.items[index].first], NULL);
}

// The end of `a && b` in a loop's condition only passes on which way each path came. Merging there would lose that.
static bool only_forwards(const Frame *frame, uint32_t index) {
  const Segment *segment = &frame->plan->segments.items[index];
  const IrInstruction *first = &frame->function->instructions[segment->first];
  return segment->phi_count == 1 && first->opcode == IR_BRANCH && first->operands[0] == segment->live.items[0];
}

void walk_round(Machine *machine, Frame *frame, Round *round, States *heads, const Context *context) {
  const Indices *members = &frame->plan->loops.items[round->loop].members;
  const Context *outer = frame->context;
  frame->context = context;
  states_move(&frame->waiting[members->items[0]], heads);
  VECTOR_EACH (index, *members) {
    States paths = frame->waiting[*index];
    if (!paths.count) continue;
    frame->waiting[*index] = (States){0};
    if (!round->loop && !machine->scopes.count)
      VECTOR_EACH (path, paths) tidy_path(machine, frame, *path, *index);
    uint32_t loop = frame->plan->segments.items[*index].loop;
    if (paths.count > 1 && !(loop == round->loop && only_forwards(frame, *index)))
      merge_settle(machine, &paths, segment_context(machine, frame, *index));
    if (loop == round->loop)
      run_paths(machine, frame, round, &paths, *index);
    else
      run_inner_loop(machine, frame, round, &paths, loop);
    VECTOR_FREE(paths);
  }
  if (round->again.count > 1) merge_settle(machine, &round->again, segment_context(machine, frame, members->items[0]));
  frame->context = outer;
}

// Paths are left waiting only where a `goto` jumps into a loop that nothing then ran.
static void drop_strays(Machine *machine, Frame *frame) {
  for (uint32_t i = 0; i < frame->plan->segments.count; i++) {
    if (frame->waiting[i].count && study_traits(machine->study, frame->function) & TRAIT_DIRECT_GPU)
      machine_gap(machine, segment_context(machine, frame, i), "a jump into the middle of a loop is not followed",
                  "enter the loop at its start");
    states_free(&frame->waiting[i]);
  }
}

static void end_slot(Machine *machine, State *state, Term address, const Call *call) {
  if (machine->on_device && machine->met_secret)
    onchip_judge_local(machine, state, address_base(address), call->context);
  state_remove(state, address_base(address));
}

void walk_function(Machine *machine, const Call *call, State *state, States *out) {
  const IrFunction *function = call->function;
  const Plan *plan = study_plan(machine->study, function);
  Frame frame = {function, plan, call->context, g_new0(Value, function->parameter_count + function->instruction_count),
                 .waiting = g_new0(States, plan->segments.count)};
  for (uint32_t i = 0; i < function->parameter_count; i++) frame.values[i] = call_parameter(machine, state, call, i);
  Dossier *dossier = study_dossier(machine->study, function);
  dossier->was_entered = true;
  dossier->active++;
  Round round = {0};
  States heads = {0};
  state->live.count = 0;
  VECTOR_PUSH(heads, state);
  walk_round(machine, &frame, &round, &heads, call->context);
  dossier->active--;
  drop_strays(machine, &frame);
  VECTOR_EACH (exit, round.exits) {
    VECTOR_EACH (slot, plan->slots) {
      Term address = frame.values[function->parameter_count + *slot].term;
      if (address) end_slot(machine, exit->state, address, call);
    }
    for (uint32_t i = 0; i < function->parameter_count; i++)
      if (function->parameters[i].copied_size) end_slot(machine, exit->state, frame.values[i].term, call);
    if (exit->state->is_throwing) exit->state->result = machine_number(machine, 0);
    if (!machine->on_device) judge_return(machine, exit->state, call);
    VECTOR_PUSH(*out, exit->state);
  }
  VECTOR_FREE(round.exits);
  g_free(frame.values);
  g_free(frame.waiting);
}
