// See boundary.h, and tenancy.h for what is remembered from one call to the next.
#include "rules/gpu/boundary.h"

#include "rules/gpu/call.h"
#include "rules/gpu/entry.h"
#include "rules/gpu/memory.h"
#include "rules/gpu/tenancy.h"
#include "rules/gpu/tensor/tensor.h"

// A mark on a kernel speaks of its launches.
static bool is_boundary(const Study *study, const IrFunction *function) {
  const IrFunction *kernel = function->kernel ? program_kernel(study->program, function) : NULL;
  return (kernel ? kernel : function)->mark == IR_MARK_BOUNDARY;
}

static bool calls_server(Study *study, const IrFunction *function) {
  for (uint32_t i = 0; i < function->instruction_count; i++) {
    const IrInstruction *call = &function->instructions[i];
    const IrFunction *callee = call->opcode == IR_CALL ? plan_callee(study->program, function, call) : NULL;
    if (callee && (is_boundary(study, callee) || study_dossier(study, callee)->serves)) return true;
  }
  return false;
}

static bool has_mark(const IrUnit *unit) {
  for (uint32_t i = 0; i < unit->symbol_count; i++)
    if (unit->symbols[i].function && unit->symbols[i].function->mark == IR_MARK_BOUNDARY) return true;
  return false;
}

// The system's functions count too: a std::function leads to its lambda through them. True if any more serve.
static bool spread(Study *study, const IrUnit *unit) {
  bool has_grown = false;
  for (uint32_t i = 0; !unit->is_device && i < unit->symbol_count; i++) {
    const IrFunction *function = unit->symbols[i].function;
    if (!function || !function->block_count || study_dossier(study, function)->serves) continue;
    has_grown |= study_dossier(study, function)->serves = is_boundary(study, function) || calls_server(study, function);
  }
  return has_grown;
}

void boundary_survey(Study *study) {
  const GPtrArray *units = program_units(study->program);
  for (guint i = 0; i < units->len; i++) study->has_boundaries |= has_mark(units->pdata[i]);
  bool has_grown = study->has_boundaries;
  for (int depth = 0; has_grown && depth < LIMIT_CALL_DEPTH; depth++) {
    has_grown = false;
    for (guint i = 0; i < units->len; i++) has_grown |= spread(study, units->pdata[i]);
  }
}

static bool is_idle(Study *study, const IrFunction *function) {
  return is_boundary(study, function) && !study_dossier(study, function)->was_repeated &&
         program_is_first_with(study->program, function);
}

bool boundary_is_any_idle(Study *study) {
  const GPtrArray *functions = program_functions(study->program);
  for (guint i = 0; study->has_boundaries && i < functions->len; i++)
    if (is_idle(study, functions->pdata[i])) return true;
  return false;
}

void boundary_report_idle(Study *study) {
  const GPtrArray *functions = program_functions(study->program);
  for (guint i = 0; study->has_boundaries && i < functions->len; i++) {
    const IrFunction *function = functions->pdata[i];
    if (!is_idle(study, function)) continue;
    report_add_notice(study->report, "idle-boundary", function->span,
                      arena_printf(study->arena,
                                   "no GPU memory was seen to pass from one tenant's call to a call of `%s`; if some "
                                   "does, check the code that allocates it too, or describe its allocator",
                                   function->name));
  }
}

static bool uses_global(Study *study, const IrFunction *function, const IrGlobal *global) {
  return g_ptr_array_find((GPtrArray *)program_globals_used(study->program, function), global, NULL);
}

// A helper's uses count as those of its callers.
static bool is_only_for_servers(Study *study, const IrGlobal *global) {
  const GPtrArray *functions = program_functions(study->program);
  for (guint i = 0; i < functions->len; i++) {
    const Traits *traits = program_traits(study->program, functions->pdata[i]);
    if ((traits->is_offered || !traits->is_called) && !study_dossier(study, functions->pdata[i])->serves &&
        uses_global(study, functions->pdata[i], global))
      return false;
  }
  return true;
}

void boundary_start_counters(Machine *machine, State *state, const IrFunction *creator, const IrFunction *server) {
  Study *study = machine->study;
  const GPtrArray *globals = program_globals_used(study->program, server);
  for (guint i = 0; i < globals->len; i++) {
    const IrGlobal *global = globals->pdata[i];
    if (global->space != IR_SPACE_HOST || !global->is_defined || global->content != IR_CONTENT_ZERO ||
        global->size > sizeof(uint64_t) || uses_global(study, creator, global) || !is_only_for_servers(study, global))
      continue;
    Atom *base = address_base(machine_global(machine, global).term);
    if (!state_find(state, base))
      memory_create(machine, state, base, machine_term(machine, (int64_t)global->size), CONTENT_ZERO);
  }
}

Atom *boundary_received(Machine *machine, const Context *call, int64_t which) {
  const IrFunction *function = call->function;
  bool is_request = machine->study->has_boundaries && !machine->on_device && function && !function->block_count;
  const Model *model = is_request ? program_model(machine->study->program, function) : NULL;
  if (model && model->effect != EFFECT_INPUT)
    is_request = model->effect == EFFECT_QUERY && !(model->flags & MODEL_GPU) && !machine->boundary;
  else if (!model)
    is_request &= !machine->boundary;
  Atom *atom = atom_keyed(machine->terms, is_request ? ATOM_INPUT : ATOM_UNKNOWN, call, which);
  atom->is_request = is_request;
  return atom;
}

// A test's `main` may send constants, which would pass for a wipe once they are uploaded.
static void receive_array(State *state, const Atom *base) {
  const Object *object = base && !base_on_gpu(base) ? state_find(state, base) : NULL;
  for (uint32_t i = 0; object && i < object->pieces.count; i++) {
    const Piece *piece = &object->pieces.items[i];
    if (piece->value.content > CONTENT_TABLE || piece_holds_address(piece)) continue;
    object = state_own_base(state, base);
    object->pieces.items[i].value.content = CONTENT_DATA;
  }
}

// Of a record, only the arrays that it points to are taken for data: a zero among its own fields may be a null pointer.
static void receive_address(Machine *machine, State *state, const IrParameter *parameter, Value address) {
  Atom *base = address_base(address.term);
  if (!parameter->record && base_is(base, SITE_GLOBAL) && !base_on_gpu(base)) memory_own(machine, state, base);
  if (!parameter->record) receive_array(state, base);
  if (memory_leads_to_buffer(machine, state, &address, 1)) return;
  base->is_request = true;
  for (uint32_t i = 0; state_find(state, base) && i < state_find(state, base)->pieces.count; i++)
    receive_array(state, address_known_base(state_find(state, base)->pieces.items[i].value.term));
}

static void receive(Machine *machine, const Call *call, State *state, Value *arguments) {
  for (uint32_t i = 0; i < MIN(call->count, call->function->parameter_count); i++) {
    const IrParameter *parameter = &call->function->parameters[i];
    if (parameter->is_this || parameter->is_result) continue;
    if (address_known_base(arguments[i].term))
      receive_address(machine, state, parameter, arguments[i]);
    else if (arguments[i].content == CONTENT_FILL || arguments[i].content == CONTENT_TABLE)
      arguments[i].content = CONTENT_DATA;
  }
}

static void serve(Machine *machine, const Call *call, State *state, States *out) {
  Dossier *dossier = study_dossier(machine->study, call->function);
  g_autofree Value *arguments = g_memdup2(call->arguments, call->count * sizeof(Value));
  dossier->was_repeated |= tenancy_has_history(state);
  receive(machine, call, state, arguments);
  uint32_t first = out->count;
  uint64_t summarised = machine->summarised;
  machine->boundary = call->context;
  tenancy_begin(machine, state);
  call_perform(machine, &(Call){call->function, arguments, call->count, call->type, call->context}, state, out);
  for (uint32_t i = first; i < out->count; i++) {
    if (machine->survey) tensor_end_request(machine, call, out->items[i]);
    tenancy_end(machine, out->items[i]);
  }
  machine->boundary = NULL;
  if (machine->summarised > summarised && dossier->weight == WEIGHT_TOO_HEAVY)
    machine_gap(machine, call->context,
                arena_printf(machine->arena,
                             "`%s` is too large to follow from here, so what one tenant leaves the next is not judged",
                             call->function->name),
                "mark the smaller functions that it calls as boundaries instead");
}

// A callback gets the caller's own pointer back through its last pointer that is no request's constant data.
static void pass_user_data(Machine *machine, const Call *call, const State *state, const IrFunction *callback,
                           Value *arguments) {
  uint32_t index = callback->parameter_count;
  while (index && (callback->parameters[index - 1].type.kind != IR_POINTER || callback->parameters[index - 1].record ||
                   callback->parameters[index - 1].element_size))
    index--;
  for (uint32_t i = 0; index && i < call->count; i++)
    if (memory_leads_to_buffer(machine, state, &call->arguments[i], 1)) arguments[index - 1] = call->arguments[i];
}

static void call_for_two_tenants(Machine *machine, const Call *call, const State *state, const IrFunction *callback,
                                 const Value *closure) {
  States paths = {0};
  VECTOR_PUSH(paths, state_clone(state));
  g_autofree Value *arguments = g_new0(Value, callback->parameter_count + 1);
  for (int tenant = 0; tenant < 2; tenant++) {
    const Context *turn = context_round(machine, call->context, call->function, tenant);
    const Context *context = context_enter(machine, turn, NULL, callback);
    entry_inputs(machine, callback, context, arguments);
    for (uint32_t i = 0; i < callback->parameter_count; i++) term_sole_atom(arguments[i].term)->is_request = true;
    if (closure)
      arguments[0] = *closure;
    else
      pass_user_data(machine, call, state, callback, arguments);
    States ends = {0};
    VECTOR_EACH (path, paths)
      if (!(*path)->is_throwing)
        call_perform(machine, &(Call){callback, arguments, callback->parameter_count, callback->result, context},
                     g_steal_pointer(path), &ends);
    states_free(&paths);
    paths = ends;
  }
  VECTOR_EACH (path, paths) judge_end(machine, *path, call->context, false);
  states_free(&paths);
}

static const IrFunction *server_at(Study *study, Value value) {
  const IrFunction *function = value.term ? call_target(value) : NULL;
  return function && study_dossier(study, function)->serves && !study_dossier(study, function)->active ? function
                                                                                                       : NULL;
}

// A function that serves tenants, or the invoker of a std::function that does, which takes that object first.
static const IrFunction *find_callback(Study *study, const State *state, Value argument) {
  const IrFunction *callback = server_at(study, argument);
  const Atom *base = address_known_base(argument.term);
  const Object *closure = base_is(base, SITE_SLOT) ? state_find(state, base) : NULL;
  for (uint32_t i = 0; !callback && closure && i < closure->pieces.count; i++) {
    const IrFunction *invoker = server_at(study, closure->pieces.items[i].value);
    if (invoker && invoker->flags & IR_FUNCTION_SYSTEM && invoker->parameter_count && !invoker->parameters[0].is_result)
      callback = invoker;
  }
  return callback;
}

// A tensor is stored by its own class's code, which has no name for the global or field that keeps it.
static void name_kept_tensor(Machine *machine, const Call *call, State *state) {
  if (!machine->survey || !call->count || !call->arguments[0].place || !call->function->parameter_count ||
      !call->function->parameters[0].is_this)
    return;
  Place place = memory_place(machine, state, call->arguments[0].term);
  if (!place.base || !state_find(state, place.base)) return;
  Value held =
      memory_peek(machine, state, place.base, (Range){place.offset, term_offset(machine->terms, place.offset, 8)});
  Site *site = base_site(address_known_base(held.term));
  if (!site || !site->is_cached || site->name_count) return;
  site->names[site->name_count++].name = call->arguments[0].place->name;
}

bool boundary_intercept(Machine *machine, const Call *call, State *state, States *out) {
  const IrFunction *function = call->function;
  if (!machine->study->has_boundaries || !function || machine->on_device || machine->scopes.count ||
      machine->boundary == call->context)
    return false;
  name_kept_tensor(machine, call, state);
  bool is_start = is_boundary(machine->study, function);
  if (machine->boundary) {
    if (is_start) study_dossier(machine->study, function)->was_repeated = true;
    return false;
  }
  if (is_start) serve(machine, call, state, out);
  if (is_start || function->block_count || program_model(machine->study->program, function)) return is_start;
  for (uint32_t i = 0; i < call->count; i++) {
    const IrFunction *callback = find_callback(machine->study, state, call->arguments[i]);
    if (callback)
      call_for_two_tenants(machine, call, state, callback,
                           call_target(call->arguments[i]) ? NULL : &call->arguments[i]);
  }
  return false;
}
