// A library's function is run with inputs that its caller chooses. What it leaves in an object, a global or its result
// is judged where the library releases it: the function is followed by no, one or two others that work on the same
// holder, and then by each that destroys it. Those that serve tenants also follow each other, in every order.
#include "rules/gpu/boundary.h"
#include "rules/gpu/entry.h"
#include "rules/gpu/judge.h"
#include "rules/gpu/memory.h"
#include "rules/gpu/owner.h"
#include "rules/gpu/pool.h"
#include "rules/gpu/stale.h"
#include "rules/gpu/tenancy.h"
#include "rules/gpu/tensor/shape.h"

enum { MAX_SEQUEL_PATHS = 4, MAX_PAIRED_METHODS = 4, MAX_CONSTRUCTORS = 2, MAX_TURNS = 9 };
// Of the calls that follow a function, those for tenants come after the methods, the releasers and the constructors.
enum { FIRST_TENANT = LIMIT_METHODS + 3 };

typedef VECTOR(const IrFunction *) Functions;

// What holds the buffers that a function left, and the functions that can be given it.
typedef struct {
  Machine *machine;
  const IrFunction *creator;
  Value address;      // No term: the creator's globals.
  const char *record; // NULL with an address: the bare buffer.
  Functions methods, releasers;
  bool has_destructor;
  bool is_handle;   // It is passed as a `void *`, and only to functions that serve tenants.
  bool is_reusable; // The creator released a buffer that it had not made.
  bool is_new;      // We saw it being constructed, so we know all that its destructor has to release.
} Holder;

static bool is_offered(Study *study, const IrFunction *function) {
  const Traits *traits = program_traits(study->program, function);
  return traits->is_offered && traits->traits & TRAIT_GPU;
}

static bool is_inline(const IrFunction *function) {
  for (uint32_t i = 0; i < function->unit->symbol_count; i++)
    if (function->unit->symbols[i].function == function) return function->unit->symbols[i].linkage == IR_LINK_MERGED;
  return false;
}

bool library_is_entry(Study *study, const IrFunction *function) {
  const Traits *traits = program_traits(study->program, function);
  if (!(traits->traits & TRAIT_DIRECT_GPU) && (traits->is_called || !(traits->traits & TRAIT_GPU))) return false;
  if (function->flags & IR_FUNCTION_DESTRUCTOR || function == program_main(study->program)) return false;
  // Of a program, these are the functions that we could not follow it to, such as a thread's or a callback.
  if (program_main(study->program)) return traits->traits & (TRAIT_ALLOCATES | TRAIT_COPIES);
  // An inline wrapper around an allocation is judged in the functions that own what it allocates.
  if (traits->is_called && traits->traits & TRAIT_ALLOCATES && is_inline(function) && owner_is_wrapper(study, function))
    return false;
  return !traits->is_called || (traits->is_offered && !(function->flags & IR_FUNCTION_TEMPLATE));
}

// A C interface may hide its object behind a first parameter of type `void *`.
static bool takes_handle(const IrFunction *function) {
  const IrParameter *first = function->parameters;
  return function->parameter_count && first->type.kind == IR_POINTER && !first->record && !first->element_size &&
         !first->is_read_only && !first->is_result;
}

static uint32_t parameter_for(const Holder *holder, const IrFunction *function) {
  if (holder->is_handle) return takes_handle(function) ? 0 : IR_NONE;
  uint32_t found = IR_NONE;
  for (uint32_t i = function->parameter_count; i-- > 0;) {
    const IrParameter *parameter = &function->parameters[i];
    if (parameter->type.kind != IR_POINTER || parameter->is_result) continue;
    if (holder->record && parameter->record == holder->record && parameter->indirections >= 1 &&
        parameter->indirections <= 2)
      found = i;
    if (!holder->record && (found != IR_NONE || parameter->record)) return IR_NONE;
    if (!holder->record) found = i;
  }
  return found;
}

static bool is_sequel(const Holder *holder, const IrFunction *function) {
  Study *study = holder->machine->study;
  if (function->flags & IR_FUNCTION_CONSTRUCTOR || !is_offered(study, function)) return false;
  // A function is meant to be called again if it releases what it finds there.
  if (function == holder->creator && !(study_traits(study, function) & TRAIT_RELEASES && holder->is_reusable))
    return false;
  if (!holder->address.term) return pool_share_global(study, holder->creator, function);
  uint32_t traits = study_traits(study, function);
  if (!holder->record && (!(traits & TRAIT_RELEASES) || traits & (TRAIT_ALLOCATES | TRAIT_COPIES))) return false;
  uint32_t index = parameter_for(holder, function);
  return index != IR_NONE && (!(function->flags & IR_FUNCTION_DESTRUCTOR) || index == 0);
}

// A function that releases and allocates nothing itself is taken for the end of the holder's life.
static void find_sequels(Holder *holder) {
  Study *study = holder->machine->study;
  const GPtrArray *functions = program_functions(study->program);
  Functions others = {0};
  for (guint i = 0; i < functions->len; i++) {
    const IrFunction *function = functions->pdata[i];
    if (!is_sequel(holder, function)) continue;
    uint32_t traits = study_traits(study, function);
    bool is_destructor = function->flags & IR_FUNCTION_DESTRUCTOR;
    if (is_destructor && !holder->has_destructor) VECTOR_PUSH(holder->releasers, function);
    if (!is_destructor && traits & TRAIT_RELEASES && !(traits & TRAIT_ALLOCATES)) VECTOR_PUSH(others, function);
    if (!is_destructor && (!(traits & TRAIT_RELEASES) || traits & TRAIT_ALLOCATES) &&
        holder->methods.count < LIMIT_METHODS && study_dossier(study, function)->weight == WEIGHT_LIGHT)
      VECTOR_PUSH(holder->methods, function);
    holder->has_destructor |= is_destructor;
  }
  VECTOR_EACH (function, others) VECTOR_PUSH(holder->releasers, *function);
  VECTOR_FREE(others);
}

static void bind_holder(const Holder *holder, const IrFunction *function, const Context *context, State *state,
                        Value *arguments) {
  Machine *machine = holder->machine;
  uint32_t index = holder->address.term ? parameter_for(holder, function) : IR_NONE;
  if (index == IR_NONE) return;
  if (holder->record && function->parameters[index].indirections == 2)
    memory_store(machine, state, arguments[index], holder->address, 8, context);
  else
    arguments[index] = holder->address;
  // Whoever frees a bare buffer is trusted to pass its size.
  const Object *buffer =
      holder->record || holder->is_handle ? NULL : state_find(state, address_base(holder->address.term));
  for (uint32_t i = 0; buffer && i < function->parameter_count; i++)
    if (function->parameters[i].type.kind == IR_INTEGER && function->parameters[i].type.bits >= 32)
      arguments[i].term = buffer->size;
}

static bool has_succeeded(const State *state) { return !state->is_throwing && !state->failure; }

// Calls a function on copies of the paths. Those on which it succeeds go to `out`.
static void follow(const Holder *holder, const IrFunction *function, uint32_t position, const States *paths,
                   States *out) {
  Machine *machine = holder->machine;
  const Context *context = context_round(machine, NULL, function, position);
  g_autofree Value *arguments = g_new0(Value, function->parameter_count + 1);
  States ends = {0};
  VECTOR_EACH (path, *paths) {
    State *state = state_clone(*path);
    // Which call fills which buffer is for the library's user to get right.
    for (uint32_t i = 0; i < state->objects.count; i++) stale_forget(state, state->objects.items[i]->base);
    entry_inputs(machine, function, context, arguments);
    bind_holder(holder, function, context, state, arguments);
    entry_call(machine, &(Call){function, arguments, function->parameter_count, function->result, context}, state,
               LIMIT_LIBRARY_STEPS, &ends);
  }
  // The longest way through a function is the one that did its work, and it tends to come back last.
  for (uint32_t i = ends.count; i-- > 0;) {
    judge_end(machine, ends.items[i], context, false);
    if (has_succeeded(ends.items[i]) && out->count < MAX_SEQUEL_PATHS)
      VECTOR_PUSH(*out, g_steal_pointer(&ends.items[i]));
  }
  states_free(&ends);
}

// After its destructor, or a constructor that throws, an object holds nothing: what only it held is lost.
static void judge_destroyed(Machine *machine, Value object_address, const Context *context, State *state) {
  state_remove(state, address_base(object_address.term));
  VECTOR_EACH (object, state->objects)
    if (base_is((*object)->base, SITE_BUFFER) || base_is((*object)->base, SITE_HEAP))
      state_own_base(state, (*object)->base)->holder = state->deepest_holder = 1;
  state->result = machine_number(machine, 0);
  judge_return(machine, state, &(Call){context->function, .context = context});
  judge_end(machine, state, context, false);
}

static void release(const Holder *holder, const States *paths) {
  VECTOR_EACH (releaser, holder->releasers) {
    States ends = {0};
    bool is_destructor = (*releaser)->flags & IR_FUNCTION_DESTRUCTOR;
    follow(holder, *releaser, LIMIT_METHODS + !is_destructor, paths, &ends);
    if (!is_destructor && holder->has_destructor) {
      States closed = ends;
      ends = (States){0};
      follow(holder, holder->releasers.items[0], LIMIT_METHODS, &closed, &ends);
      states_free(&closed);
    }
    VECTOR_EACH (end, ends)
      if (holder->has_destructor && holder->is_new)
        judge_destroyed(holder->machine, holder->address,
                        context_round(holder->machine, NULL, holder->releasers.items[0], LIMIT_METHODS), *end);
    states_free(&ends);
  }
}

static bool is_called_by_name(Study *study, const IrFunction *function) {
  const GPtrArray *functions = program_functions(study->program);
  for (guint i = 0; i < functions->len; i++) {
    const IrFunction *caller = functions->pdata[i];
    for (uint32_t j = 0; study_dossier(study, caller)->serves && j < caller->instruction_count; j++)
      if (caller->instructions[j].opcode == IR_CALL &&
          plan_callee(study->program, caller, &caller->instructions[j]) == function)
        return true;
  }
  return false;
}

// One that its library does not offer is a tenant's way in if nothing calls it by name, as a callback is.
static bool is_server(const Holder *holder, const IrFunction *function) {
  Study *study = holder->machine->study;
  if (!study_dossier(study, function)->serves || function == program_main(study->program) ||
      function->flags & (IR_FUNCTION_CONSTRUCTOR | IR_FUNCTION_DESTRUCTOR) ||
      (!is_offered(study, function) && is_called_by_name(study, function)))
    return false;
  if (!holder->address.term) return pool_share_global(study, holder->creator, function);
  // A tensor that one tenant got back is not what the next one sends.
  return (holder->record || holder->is_handle) && !record_holds_tensors(holder->record) &&
         parameter_for(holder, function) != IR_NONE;
}

static uint32_t count_places(const States *paths) {
  uint32_t most = 0;
  VECTOR_EACH (path, *paths) most = MAX(most, tenancy_count_places(*path));
  return most;
}

// Serves one more tenant, and then others until a ring of buffers or slots has come round.
static void take_turns(const Holder *holder, const IrFunction *function, uint32_t turn, const States *paths) {
  States ends = {0};
  follow(holder, function, FIRST_TENANT + turn, paths, &ends);
  if (turn + 1 < MAX_TURNS && count_places(&ends) > count_places(paths)) take_turns(holder, function, turn + 1, &ends);
  states_free(&ends);
}

// A function is first followed by itself, and by the others for as long as the budget lasts.
static void serve_tenants(const Holder *holder, const States *paths) {
  Machine *machine = holder->machine;
  const GPtrArray *functions = program_functions(machine->study->program);
  Functions servers = {0};
  for (guint i = 0; i < functions->len; i++)
    if (is_server(holder, functions->pdata[i])) VECTOR_PUSH(servers, functions->pdata[i]);
  for (uint32_t i = 0; i < servers.count; i++) {
    uint64_t first_step = machine->steps;
    States once = {0};
    States starts = {0};
    VECTOR_EACH (path, *paths) VECTOR_PUSH(starts, state_clone(*path));
    VECTOR_EACH (start, starts) boundary_start_counters(machine, *start, holder->creator, servers.items[i]);
    follow(holder, servers.items[i], FIRST_TENANT, &starts, &once);
    states_free(&starts);
    for (uint32_t j = 0; j < servers.count; j++) {
      const IrFunction *next = servers.items[(i + j) % servers.count];
      if (j && machine->steps - first_step > LIMIT_LIBRARY_STEPS) {
        machine_gap(machine, context_enter(machine, NULL, NULL, servers.items[i]),
                    "what this function leaves was not followed into every other function that serves tenants",
                    "check with fewer boundaries at a time");
        break;
      }
      take_turns(holder, next, j ? MAX_TURNS : 1, &once);
    }
    states_free(&once);
  }
  VECTOR_FREE(servers);
}

static void run_sequels(Holder *holder, const States *paths) {
  holder->is_reusable = holder->machine->has_released_foreign;
  if (holder->machine->study->has_boundaries) serve_tenants(holder, paths);
  find_sequels(holder);
  bool may_end = holder->releasers.count || !holder->address.term;
  if (may_end) release(holder, paths);
  Machine *machine = holder->machine;
  for (uint32_t i = 0; may_end && i < holder->methods.count; i++) {
    machine->thinned += machine->sequel_steps > LIMIT_SEQUEL_STEPS;
    if (machine->sequel_steps > LIMIT_SEQUEL_STEPS) break;
    uint64_t first_step = machine->steps;
    States once = {0};
    follow(holder, holder->methods.items[i], 0, paths, &once);
    release(holder, &once);
    // With many methods, each is followed only by the next, as `set_key` is by `encrypt`.
    for (uint32_t j = 0; j < holder->methods.count; j++) {
      if (j == i || machine->steps - first_step > LIMIT_SEQUEL_STEPS / LIMIT_METHODS * 4 ||
          (holder->methods.count > MAX_PAIRED_METHODS && j != i + 1))
        continue;
      States twice = {0};
      follow(holder, holder->methods.items[j], 1, &once, &twice);
      release(holder, &twice);
      states_free(&twice);
    }
    states_free(&once);
    machine->sequel_steps += machine->steps - first_step;
  }
  VECTOR_FREE(holder->methods);
  VECTOR_FREE(holder->releasers);
}

// A buffer that went into a container that we could not follow may be in any holder.
static bool has_escaped_secret(const State *state) {
  VECTOR_EACH (object, state->objects)
    if (base_is((*object)->base, SITE_BUFFER) && (*object)->has_escaped && object_holds_secret(*object)) return true;
  return false;
}

static void try_holder(Machine *machine, const IrFunction *creator, State *state, Value address, const char *record,
                       bool is_new) {
  if (!address_known_base(address.term) ||
      !((record && has_escaped_secret(state)) || memory_leads_to_buffer(machine, state, &address, 1)))
    return;
  if (machine->study->has_boundaries && base_is(address_base(address.term), SITE_HEAP))
    serve_tenants(&(Holder){machine, creator, {.term = address.term, .content = CONTENT_PUBLIC}, .is_handle = true},
                  &(States){&state, 1, 1});
  if (!record && !base_is(address_base(address.term), SITE_BUFFER)) return;
  Holder holder = {machine, creator, {.term = address.term, .content = CONTENT_PUBLIC}, record, .is_new = is_new};
  machine->is_matching = !record;
  run_sequels(&holder, &(States){&state, 1, 1});
  machine->is_matching = false;
}

static bool globals_hold_anything(Machine *machine, const State *state) {
  VECTOR_EACH (object, state->objects) {
    Value address = value_of_address((*object)->base);
    const Atom *root = (*object)->base;
    while (root && root->kind == ATOM_LOAD) root = address_base(root->a);
    if (!base_is(root, SITE_GLOBAL)) continue;
    if (memory_leads_to_buffer(machine, state, &address, 1)) return true;
    if (base_on_gpu((*object)->base) && (object_holds_secret(*object) || (*object)->tenancy)) return true;
  }
  return false;
}

static void try_holders(Machine *machine, const Call *call, State *state, bool is_constructed) {
  const IrFunction *function = call->function;
  try_holder(machine, function, state, state->result,
             function->result.kind == IR_POINTER ? function->result_record : NULL, true);
  for (uint32_t i = 0; i < function->parameter_count; i++) {
    const IrParameter *parameter = &function->parameters[i];
    if (parameter->type.kind != IR_POINTER) continue;
    bool is_object = parameter->record && parameter->indirections == 1;
    Value address =
        is_object ? call->arguments[i] : memory_load(machine, state, call->arguments[i], POINTER_TYPE, call->context);
    bool is_made = parameter->is_this ? is_constructed || function->flags & IR_FUNCTION_CONSTRUCTOR
                                      : parameter->is_result || !is_object;
    try_holder(machine, function, state, address, parameter->record, is_made);
  }
  if (globals_hold_anything(machine, state) || has_escaped_secret(state))
    run_sequels(&(Holder){machine, function}, &(States){&state, 1, 1});
}

// A method that allocates runs on an object that its constructor made, so that flags and sizes agree with pointers.
static void construct(Machine *machine, const IrFunction *method, Value object, States *starts) {
  uint32_t index = pool_object_parameter(method);
  if (index == IR_NONE || !method->parameters[index].is_this || method->flags & IR_FUNCTION_CONSTRUCTOR) return;
  Holder holder = {machine, method, object, method->parameters[index].record};
  const GPtrArray *functions = program_functions(machine->study->program);
  States fresh = {0};
  VECTOR_PUSH(fresh, state_new());
  for (guint i = 0; i < functions->len && starts->count < MAX_CONSTRUCTORS; i++) {
    const IrFunction *function = functions->pdata[i];
    if (!(function->flags & IR_FUNCTION_CONSTRUCTOR) || !function->parameter_count ||
        function->parameters[0].record != holder.record)
      continue;
    if (function->parameter_count == 2 && function->parameters[1].record == holder.record) continue;
    if (!(study_traits(machine->study, function) & TRAIT_ALLOCATES))
      follow(&holder, function, LIMIT_METHODS + 2, &fresh, starts);
  }
  states_free(&fresh);
}

static void run_from(Machine *machine, const Call *call, State *start, bool is_constructed, bool has_sequels) {
  States ends = {0};
  entry_call(machine, call, start, LIMIT_LIBRARY_STEPS, &ends);
  uint32_t followed = 0;
  for (uint32_t i = ends.count; i-- > 0;) {
    if (ends.items[i]->is_throwing && call->function->flags & IR_FUNCTION_CONSTRUCTOR)
      judge_destroyed(machine, call->arguments[0], call->context, ends.items[i]);
    judge_end(machine, ends.items[i], call->context, false);
    if (has_sequels && has_succeeded(ends.items[i]) && followed++ < MAX_SEQUEL_PATHS)
      try_holders(machine, call, ends.items[i], is_constructed);
  }
  states_free(&ends);
}

void library_run(Machine *machine, const IrFunction *function) {
  const Context *context = context_enter(machine, NULL, NULL, function);
  machine->sequel_steps = 0;
  g_autofree Value *arguments = g_new0(Value, function->parameter_count + 1);
  entry_inputs(machine, function, context, arguments);
  Call call = {function, arguments, function->parameter_count, function->result, context};
  States starts = {0};
  uint32_t object = pool_object_parameter(function);
  if (object != IR_NONE && study_traits(machine->study, function) & TRAIT_ALLOCATES)
    construct(machine, function, arguments[object], &starts);
  // Any object at all may reach more of the method than a new one does, but only a new one has a known end.
  bool is_constructed = starts.count > 0;
  VECTOR_EACH (start, starts) run_from(machine, &call, *start, true, true);
  run_from(machine, &call, state_new(), false, !is_constructed);
  VECTOR_FREE(starts);
}
