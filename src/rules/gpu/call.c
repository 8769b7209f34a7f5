#include "rules/gpu/call.h"

#include "rules/gpu/boundary.h"
#include "rules/gpu/effect.h"
#include "rules/gpu/memory.h"
#include "rules/gpu/onchip.h"
#include "rules/gpu/pool.h"
#include "rules/gpu/tensor/tensor.h"
#include "rules/gpu/walk.h"

const IrFunction *call_target(Value value) {
  const Site *site = base_site(term_atom_of(value.term, ATOM_OBJECT));
  return site ? site->function : NULL;
}

Value call_parameter(Machine *machine, State *state, const Call *call, uint32_t index) {
  const IrParameter *parameter = &call->function->parameters[index];
  if (index >= call->count) return machine_unknown(machine, ATOM_UNKNOWN, call->context, index + 1, CONTENT_DATA);
  Value argument = call->arguments[index];
  // An object that manages several buffers is not all key because its name has the word in it. Its fields' names say.
  if (parameter->is_this && argument.label && argument.label->kind == ORIGIN_NAME &&
      g_hash_table_contains(machine->study->managers, parameter->record))
    argument.label = NULL;
  if (!parameter->copied_size) return argument;
  const Context *key = context_round(machine, call->context, call->function, (UINT64_C(1) << 62) | index);
  Value copy = value_of_address(machine_object(
      machine, key,
      (Site){
          .kind = SITE_SLOT, .is_private = machine->on_device, .size = parameter->copied_size, .stack = key->stack}));
  Term size = machine_term(machine, parameter->copied_size);
  memory_copy(machine, state, (Region){copy, size}, (Region){call->arguments[index], size}, call->context);
  return copy;
}

bool call_try(Machine *machine, const Call *call, const State *state, uint64_t budget, States *out) {
  uint64_t first_step = machine->steps;
  uint64_t outer_limit = machine->step_limit;
  uint64_t own_limit = first_step + budget;
  uint32_t first_access = machine->log.count;
  machine->step_limit = MIN(outer_limit, own_limit);
  States outcomes = {0};
  walk_function(machine, call, state_clone(state), &outcomes);
  machine->step_limit = outer_limit;
  if (!machine->is_stopped) {
    states_move(out, &outcomes);
    return true;
  }
  states_free(&outcomes);
  machine->log.count = MIN(machine->log.count, first_access);
  // When it was the caller's budget that ran out, the caller has failed, not this function.
  if (outer_limit < own_limit || machine->steps <= own_limit) return true;
  // A function fails only once, so those steps need not count against its callers.
  machine->is_stopped = false;
  machine->steps = first_step;
  return false;
}

static void summarise(Machine *machine, const Call *call, State *state, States *out) {
  uint32_t traits = study_traits(machine->study, call->function);
  if (traits & TRAIT_THROWS && !machine->scopes.count) {
    State *thrower = state_clone(state);
    thrower->is_throwing = true;
    thrower->thrown = thrower->thrown_type =
        machine_unknown(machine, ATOM_UNKNOWN, call->context, 1, CONTENT_DATA).term;
    VECTOR_PUSH(*out, thrower);
  }
  if (traits & TRAIT_NOT_COMPILED) outline_not_compiled(machine, call, state);
  outline_summary(machine, call, state);
  VECTOR_PUSH(*out, state);
}

static void enter_on_trial(Machine *machine, const Call *call, State *state, States *out) {
  Dossier *dossier = study_dossier(machine->study, call->function);
  bool is_done = dossier->weight == WEIGHT_LIGHT && call_try(machine, call, state, LIMIT_HELPER_STEPS, out);
  if (!is_done) dossier->weight = MAX(dossier->weight, WEIGHT_HEAVY);
  bool has_secret = !is_done && machine->on_device && outline_gets_secret(machine, call, state);
  if (!is_done && dossier->weight == WEIGHT_HEAVY &&
      (has_secret || memory_leads_to_buffer(machine, state, call->arguments, call->count))) {
    is_done = call_try(machine, call, state, has_secret ? LIMIT_SECRET_STEPS : LIMIT_HOLDER_STEPS, out);
    if (!is_done) dossier->weight = WEIGHT_TOO_HEAVY;
  }
  if (!is_done && has_secret) outline_too_large(machine, call);
  if (is_done)
    state_free(state);
  else
    summarise(machine, call, state, out);
}

// A function that is too large to follow from its caller becomes an entry point of its own. One that only computes is
// also left to its summary once it has been followed often enough.
static void enter_gpu_function(Machine *machine, const Call *call, State *state, States *out) {
  Dossier *dossier = study_dossier(machine->study, call->function);
  uint32_t traits = study_traits(machine->study, call->function);
  uint64_t steps = machine->steps;
  uint64_t budget = tensor_is_only_business(machine->study, call->function) ? LIMIT_OPERATOR_STEPS : LIMIT_CALL_STEPS;
  bool is_familiar = dossier->spent > LIMIT_CALL_STEPS &&
                     !(traits & (TRAIT_ALLOCATES | TRAIT_RELEASES | TRAIT_FILLS | TRAIT_COPIES)) &&
                     steps > LIMIT_CALL_STEPS && !(call->function->flags & IR_FUNCTION_SYSTEM) &&
                     !outline_gets_secret(machine, call, state);
  if (!call->context->parent || call->function->flags & IR_FUNCTION_SYSTEM) {
    walk_function(machine, call, state, out);
  } else if (!is_familiar && dossier->weight == WEIGHT_LIGHT && call_try(machine, call, state, budget, out)) {
    state_free(state);
    dossier->spent += machine->steps - steps;
  } else {
    if (!is_familiar) dossier->weight = WEIGHT_TOO_HEAVY;
    outline_unfollowed(machine, call, state);
    summarise(machine, call, state, out);
  }
}

static void enter(Machine *machine, const Call *call, State *state, States *out) {
  bool calls_gpu = !machine->on_device && study_traits(machine->study, call->function) & TRAIT_GPU;
  bool is_recursive = study_dossier(machine->study, call->function)->active >= LIMIT_RECURSION;
  if (call->context->depth >= LIMIT_CALL_DEPTH ||
      (is_recursive && !memory_leads_to_buffer(machine, state, call->arguments, call->count)) ||
      study_dossier(machine->study, call->function)->active >= 3 * LIMIT_RECURSION) {
    if (calls_gpu && call->context->depth >= LIMIT_CALL_DEPTH)
      machine_gap(machine, call->context, "calls are nested more deeply than seep follows",
                  "check the inner functions' file on its own");
    if (calls_gpu) outline_unfollowed(machine, call, state);
    summarise(machine, call, state, out);
  } else if (calls_gpu) {
    enter_gpu_function(machine, call, state, out);
  } else {
    enter_on_trial(machine, call, state, out);
  }
}

// A function's name may say that it gives a secret.
static void name_result(Machine *machine, const Call *call, State *state) {
  const IrFunction *function = call->function;
  if (!ir_label_is_secret(function->label) || state->is_throwing) return;
  const Origin *label = machine_origin(machine, function->label == IR_LABEL_SECRET_NAME ? ORIGIN_NAME : ORIGIN_DECLARED,
                                       function->name, call->context);
  if (call->count && function->parameter_count && function->parameters[0].is_result) {
    Place place = memory_place(machine, state, call->arguments[0].term);
    Range range = range_make(machine_prover(machine, state), place.offset,
                             memory_rest(machine, state, call->arguments[0]).width, NULL, NULL);
    if (place.base) memory_relabel(machine, state, place.base, range, label, NULL);
  } else if (call->type.kind == IR_POINTER) {
    state->result.label = label;
  } else {
    state->result = value_labelled(state->result, label);
  }
}

// A string that is made or resized with a count has that length from then on.
static void note_length(Machine *machine, const Model *model, const Call *call, State *state) {
  int32_t index = model_argument(model->operands[ROLE_BYTES], MIN(call->count, call->function->parameter_count));
  if (index < 0 || call->function->parameters[index].type.kind != IR_INTEGER) return;
  Model measure = *model;
  measure.effect = EFFECT_MEASURE;
  Value result = state->result;
  States same = {0};
  effect_apply(machine, &measure, call, state, &same);
  Term difference = term_subtract(machine->terms, state->result.term, call->arguments[index].term);
  facts_assume_if_allowed(machine->terms, &state->facts, term_is_zero(machine->terms, difference));
  state->result = result;
  VECTOR_FREE(same);
}

static void dispatch(Machine *machine, const Call *call, State *state, States *out) {
  const IrFunction *function = call->function;
  const Model *model = function ? program_model(machine->study->program, function) : NULL;
  if (model && !effect_applies(model, call)) model = NULL;
  if (model && model->effect != EFFECT_OPAQUE) {
    effect_apply(machine, model, call, state, out);
  } else if (function && function->block_count && !model) {
    PoolVisit visit = pool_before(machine, call, state);
    uint32_t first = out->count;
    enter(machine, call, state, out);
    for (uint32_t i = first; i < out->count; i++) pool_after(machine, call, &visit, out->items[i]);
    state_free(visit.before);
  } else if (machine->on_device && assembly_run(machine, call, state)) {
    VECTOR_PUSH(*out, state);
  } else if (function && function->flags & IR_FUNCTION_NO_RETURN) {
    state_free(state);
  } else {
    if (function && function->flags & IR_FUNCTION_NOT_COMPILED) outline_not_compiled(machine, call, state);
    outline_external(machine, call, state);
    unseen_call(machine, call, state);
    if (model) note_length(machine, model, call, state);
    if (model && (model->flags & (MODEL_GPU | MODEL_ITERATORS)) == MODEL_GPU)
      state->result = effect_status(machine, call);
    VECTOR_PUSH(*out, state);
  }
}

// An argument that was read from a table of buffers, at an index that the path can still decide, splits the path.
static State *split_on_aliases(Machine *machine, const Call *call, State *state, States *out) {
  for (uint32_t i = 0; state && !machine->scopes.count && i < call->count; i++) {
    const Atom *base = address_known_base(call->arguments[i].term);
    const Parts *aliases =
        base && base->kind == ATOM_UNKNOWN && base->payload ? g_hash_table_lookup(machine->aliases, base) : NULL;
    for (uint32_t j = 0; state && aliases && j < aliases->count; j++) {
      State *sides[2];
      walk_fork(machine, state,
                term_is_zero(machine->terms, term_offset(machine->terms, base->payload, -aliases->parts[j].offset)),
                sides);
      state = sides[1];
      if (!sides[0]) continue;
      g_autofree Value *arguments = g_memdup2(call->arguments, call->count * sizeof(Value));
      for (uint32_t k = i; k < call->count; k++)
        arguments[k].term = term_substitute(machine->terms, arguments[k].term, base, aliases->parts[j].value.term);
      call_perform(machine, &(Call){call->function, arguments, call->count, call->type, call->context}, sides[0], out);
    }
  }
  return state;
}

void call_perform(Machine *machine, const Call *call, State *state, States *out) {
  if (call->function && g_hash_table_size(machine->aliases) && study_traits(machine->study, call->function) & TRAIT_GPU)
    state = split_on_aliases(machine, call, state, out);
  if (!state || boundary_intercept(machine, call, state, out)) return;
  uint32_t first = out->count;
  State *before = thread_before(machine, call, state);
  dispatch(machine, call, state, out);
  thread_after(machine, call, before, out->count > first, out);
  for (uint32_t i = first; call->function && i < out->count; i++) name_result(machine, call, out->items[i]);
}

void call_back(Machine *machine, const Context *context, Value function, Value argument, State *state, States *out) {
  const IrFunction *target = call_target(function);
  const Context *stack = context->stack;
  Call call = {target, &argument, 1, target ? target->result : POINTER_TYPE,
               context_enter(machine, stack->parent ? context->parent : NULL, stack->at, target)};
  call_perform(machine, &call, state, out);
}

// Type descriptions point to those of their bases. The standard library's are not here to be read; of its classes,
// those that programs catch by a base are all exceptions, and are taken to be of whichever family is asked for.
static bool is_kind_of(Machine *machine, const IrGlobal *thrown, const IrGlobal *caught, int depth) {
  if (thrown == caught) return true;
  if (!thrown->is_defined) {
    bool is_root =
        g_str_equal(thrown->symbol, "_ZTISt13runtime_error") || g_str_equal(thrown->symbol, "_ZTISt11logic_error");
    bool asks_family =
        g_str_equal(caught->symbol, "_ZTISt13runtime_error") || g_str_equal(caught->symbol, "_ZTISt11logic_error");
    return g_str_has_prefix(thrown->symbol, "_ZTIS") &&
           (g_str_equal(caught->symbol, "_ZTISt9exception") || (asks_family && !is_root));
  }
  for (uint32_t i = 0; depth && i < thrown->initial_count; i++) {
    const IrConstant *constant = &thrown->initials[i].constant;
    const IrGlobal *base = constant->kind == IR_CONSTANT_ADDRESS
                               ? program_resolve(machine->study->program, thrown->unit, constant->symbol).global
                               : NULL;
    if (base && is_kind_of(machine, base, caught, depth - 1)) return true;
  }
  return false;
}

Value call_catch(Machine *machine, State *state, const IrFunction *function, const IrInstruction *instruction) {
  Value selector = machine_number(machine, 0);
  const Site *thrown = state->thrown_type ? base_site(address_base(state->thrown_type)) : NULL;
  for (uint32_t i = instruction->operand_count; i-- > 0;) {
    const IrConstant *constant = ir_constant(function, instruction->operands[i]);
    if (!constant) continue;
    Value type = machine_constant(machine, function->unit, constant);
    const Site *caught = base_site(address_base(type.term));
    if (!caught || !thrown ||
        (thrown->global && caught->global &&
         is_kind_of(machine, thrown->global, caught->global, LIMIT_CONDITION_DEPTH)))
      selector = type;
  }
  state->is_throwing = false;
  Value exception = {.term = state->thrown ? state->thrown : machine_term(machine, 0), .content = CONTENT_PUBLIC};
  return value_of_parts(machine, (Part[]){{0, 8, exception}, {8, 8, selector}}, 2);
}
