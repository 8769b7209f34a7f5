#include "rules/gpu/effect.h"

#include "ir/floats.h"
#include "rules/gpu/call.h"
#include "rules/gpu/judge.h"
#include "rules/gpu/tensor/tensor.h"

bool action_has(const Action *action, Role role) {
  ModelOperand operand = action->model->operands[role];
  return operand.kind == OPERAND_CONSTANT || operand.kind == OPERAND_RESULT ||
         model_argument(operand, action->call->count) >= 0;
}

static Value field_address(const Action *action, ModelOperand operand) {
  Value address = action->call->arguments[model_argument(operand, action->call->count)];
  address.term = term_offset(action->machine->terms, address.term, operand.number);
  address.place = NULL;
  return address;
}

static bool is_address_role(Role role) {
  return role == ROLE_BUFFER || role == ROLE_SOURCE || role == ROLE_END || role == ROLE_SOURCE_END ||
         role == ROLE_HOST || role == ROLE_SOURCE_HOST;
}

// An address that comes out of a container that we could not follow, when just one buffer went into such a place, is
// taken to be that buffer. The guess is good for seeing that no wipe precedes its release, and nothing else.
static Value recover(const Action *action, Value address) {
  const Atom *unknown = term_atom_of(address.term, ATOM_LOAD);
  if (!unknown || !unknown->is_opaque || g_hash_table_contains(action->machine->aliases, unknown)) return address;
  Atom *only = NULL;
  VECTOR_EACH (object, action->state->objects) {
    if (!base_is((*object)->base, SITE_BUFFER) || !(*object)->has_escaped || (*object)->life != LIFE_LIVE) continue;
    if (only && base_site(only)->stack != base_site((*object)->base)->stack) return address;
    only = (*object)->base;
  }
  if (!only) return address;
  base_site(only)->is_untracked = true;
  address.term = only->term;
  return address;
}

Value action_value(const Action *action, Role role) {
  Machine *machine = action->machine;
  ModelOperand operand = action->model->operands[role];
  if (operand.kind == OPERAND_CONSTANT) return machine_number(machine, operand.number);
  int32_t index = model_argument(operand, action->call->count);
  if (index < 0) return machine_number(machine, 0);
  Value value = action->call->arguments[index];
  if (operand.kind == OPERAND_ARGUMENT)
    return role == ROLE_BUFFER && action->model->flags & MODEL_GPU ? recover(action, value) : value;
  IrType type = {is_address_role(role) ? IR_POINTER : IR_INTEGER, 8U * (uint32_t)(operand.size ? operand.size : 8)};
  return memory_load(machine, action->state, field_address(action, operand), type, action->call->context);
}

Term action_term(const Action *action, Role role, Term absent) {
  return action_has(action, role) ? action_value(action, role).term : absent;
}

void action_give(const Action *action, Role role, Value value) {
  ModelOperand operand = action->model->operands[role];
  if (operand.kind == OPERAND_RESULT) {
    action->state->result = value;
  } else if (action_has(action, role)) {
    Value address = operand.kind == OPERAND_FIELD ? field_address(action, operand) : action_value(action, role);
    memory_store(action->machine, action->state, address, value, 8, action->call->context);
  }
}

// In a large program each failure unwinds much the same code, so a call and its caller's fail only the first times.
static bool has_failed_enough(Machine *machine, const Context *stack) {
  while (stack->parent && stack->parent->function->flags & IR_FUNCTION_SYSTEM) stack = stack->parent;
  gpointer key = (gpointer)context_enter(
      machine, context_enter(machine, NULL, stack->parent ? stack->parent->at : NULL, NULL), stack->at, NULL);
  guint times = GPOINTER_TO_UINT(g_hash_table_lookup(machine->failed_calls, key));
  g_hash_table_insert(machine->failed_calls, key, GUINT_TO_POINTER(times + 1));
  machine->thinned += times == LIMIT_OPEN_ROUNDS && machine->steps > LIMIT_THOROUGH_STEPS;
  return times >= LIMIT_OPEN_ROUNDS && machine->steps > LIMIT_THOROUGH_STEPS;
}

Value effect_status(Machine *machine, const Call *call) {
  if (has_failed_enough(machine, call->context->stack)) return machine_number(machine, 0);
  Value status = machine_unknown(machine, ATOM_STATUS, call->context, 0, CONTENT_PUBLIC);
  term_sole_atom(status.term)->payload = call->context->stack;
  return status;
}

static bool is_writable_address(const Call *call, uint32_t index) {
  const IrFunction *function = call->function;
  Atom *base = address_known_base(call->arguments[index].term);
  if (!base || base_on_gpu(base) || base_is(base, SITE_FUNCTION) || base_is(base, SITE_HANDLE)) return false;
  return !(base_site(base) && base_site(base)->global && base_site(base)->global->is_constant) &&
         (index >= function->parameter_count || !function->parameters[index].is_read_only);
}

static void query(const Action *action) {
  Machine *machine = action->machine;
  const Call *call = action->call;
  for (uint32_t i = 0; i < call->count; i++) {
    if (action_has(action, ROLE_OUT) && model_argument(action->model->operands[ROLE_OUT], call->count) != (int32_t)i)
      continue;
    if (!is_writable_address(call, i)) continue;
    memory_fill(machine, action->state, memory_rest(machine, action->state, call->arguments[i]),
                (Value){.content = CONTENT_DATA}, SURE_YES, call->context);
  }
}

static void compute(const Action *action) {
  Machine *machine = action->machine;
  const Call *call = action->call;
  Value result = {.term = machine_term(machine, 0), .content = CONTENT_TABLE};
  bool reads_memory = call->count == 0;
  for (uint32_t i = 0; i < call->count; i++) {
    Value argument = call->arguments[i];
    // What an address leads to is told by its first byte, which is named after the write that put it there.
    Place place = address_known_base(argument.term) ? memory_place(machine, action->state, argument.term) : (Place){0};
    if (place.base)
      result.term = term_add(machine->terms, result.term,
                             memory_peek(machine, action->state, place.base,
                                         (Range){place.offset, term_offset(machine->terms, place.offset, 1)})
                                 .term);
    reads_memory |= place.base != NULL;
    value_absorb(&result, memory_deep_content(machine, action->state, argument));
    result.term = atom_derived(machine->terms, ATOM_APPLY, result.term, argument.term,
                               ir_computation_named(call->function->symbol))
                      ->term;
  }
  // What a shuffle or a vote gives depends on the other lanes. The device's mathematics does not.
  bool asks_lanes = machine->on_device && !reads_memory && !g_str_has_prefix(call->function->symbol, "__nv_");
  if (asks_lanes) result.term = memory_communal(machine);
  if (reads_memory)
    result.term = call->count && !machine->on_device
                      ? atom_keyed(machine->terms, ATOM_INPUT, result.term, EFFECT_COMPUTE)->term
                      : action->state->result.term;
  // A special register is no input: which values it takes together with the thread's index is not ours to choose.
  if (machine->on_device && !call->count) result.term = atom_fresh(machine->terms, ATOM_UNKNOWN)->term;
  if (call->type.kind == IR_POINTER)
    result = (Value){.term = result.term, .label = result.secret, .content = CONTENT_PUBLIC};
  action->state->result = result;
}

// A length is named after the bytes that it measures, so it is the same for as long as they are.
static void measure(const Action *action) {
  Machine *machine = action->machine;
  Value address = action_value(action, ROLE_BUFFER);
  Place place = memory_place(machine, action->state, address.term);
  if (!place.base) return;
  const IrGlobal *global = base_site(place.base) ? base_site(place.base)->global : NULL;
  Term first = memory_peek(machine, action->state, place.base,
                           (Range){place.offset, term_offset(machine->terms, place.offset, 1)})
                   .term;
  Atom *length =
      atom_keyed(machine->terms, ATOM_INPUT, term_atom_of(first, ATOM_LOAD) ? first : address.term, EFFECT_MEASURE);
  length->range.low = 0;
  action->state->result = (Value){.term = length->term, .content = CONTENT_DATA};
  if (global && global->text && term_equals(place.offset, 0))
    action->state->result = machine_number(machine, (int64_t)strlen(global->text));
}

static void view(const Action *action) {
  Value address = action_value(action, ROLE_BUFFER);
  address.term = term_add(action->machine->terms, address.term, action_value(action, ROLE_OFFSET).term);
  address.place = NULL;
  if (action_has(action, ROLE_OUT))
    action_give(action, ROLE_OUT, address);
  else
    action->state->result = address;
}

static bool takes_references(const Call *call) { return call->type.kind == IR_POINTER; }

bool effect_applies(const Model *model, const Call *call) {
  if (model->effect == EFFECT_UPDATE && !(model->flags & MODEL_ITERATORS)) return !call->function->block_count;
  if (model->effect != EFFECT_MINIMUM && model->effect != EFFECT_MAXIMUM) return true;
  const IrParameter *first = call->function->parameters;
  if (call->count != 2 || !call->function->parameter_count) return false;
  return takes_references(call)
             ? !first->record && first->indirections == 1 && first->element_size && first->element_size <= 8
             : first->type.kind != IR_POINTER;
}

static void extreme(const Action *action) {
  Machine *machine = action->machine;
  const Call *call = action->call;
  uint32_t size = call->function->parameters[0].element_size;
  Value values[] = {call->arguments[0], call->arguments[1]};
  for (int i = 0; i < 2 && takes_references(call); i++)
    values[i] = memory_load(machine, action->state, values[i], (IrType){IR_INTEGER, 8 * size}, call->context);
  Prover prover = {machine->terms, &action->state->facts};
  Value result = {.term = (action->model->effect == EFFECT_MINIMUM ? prove_minimum : prove_maximum)(
                      prover, values[0].term, values[1].term)};
  value_absorb(&result, values[0]);
  value_absorb(&result, values[1]);
  action->state->result = result;
  if (!takes_references(call)) return;
  Site site = {.kind = SITE_SLOT, .is_private = machine->on_device, .size = size, .stack = call->context->stack};
  action->state->result = value_of_address(machine_object(machine, call->context, site));
  memory_store(machine, action->state, action->state->result, result, size, call->context);
}

static void open_path(const Action *action) {
  Machine *machine = action->machine;
  const Site *site = base_site(address_base(action_value(action, ROLE_SOURCE).term));
  const char *path = site && site->global ? site->global->text : NULL;
  Value handle = {.term = action->state->result.term, .content = CONTENT_DATA};
  if (path && machine->study->options->secrets != SECRETS_DECLARED &&
      models_is_secret_path(program_models(machine->study->program), path))
    term_sole_atom(handle.term)->payload = machine_origin(machine, ORIGIN_SOURCE, path, action->call->context);
  action_give(action, ROLE_OUT, handle);
}

static void create_handle(const Action *action) {
  const Context *here = action->call->context;
  Site site = {.kind = SITE_HANDLE, .stack = here->stack};
  Term flags = action_value(action, ROLE_VALUE).term;
  site.is_non_blocking = !term_is_constant(flags) || flags->constant & 1;
  action_give(action, ROLE_OUT,
              action_has(action, ROLE_SOURCE) ? action_value(action, ROLE_SOURCE)
                                              : value_of_address(machine_object(action->machine, here, site)));
}

static bool is_iterator(const IrParameter *parameter) {
  if (!parameter->element_size || parameter->is_read_only) return false;
  return parameter->indirections || strstr(parameter->record ? parameter->record : "", "iterator") ||
         strstr(parameter->record ? parameter->record : "", "_ptr<");
}

static void transform(const Action *action) {
  Machine *machine = action->machine;
  const Call *call = action->call;
  Value content = {.content = CONTENT_TABLE};
  uint32_t output = MIN(call->count, call->function->parameter_count);
  while (output && !is_iterator(&call->function->parameters[output - 1])) output--;
  if (!output) return;
  Atom *base = address_base(call->arguments[output - 1].term);
  for (uint32_t i = 0; i < call->count; i++)
    if (i + 1 != output) value_absorb(&content, memory_deep_content(machine, action->state, call->arguments[i]));
  Value start = call->arguments[output - 1];
  if (base_site(base)) start.term = base->term;
  memory_fill(machine, action->state, memory_rest(machine, action->state, start), content, SURE_SOMETIMES,
              call->context);
}

static void update(const Action *action) {
  if (action->model->flags & MODEL_ITERATORS) {
    transform(action);
    return;
  }
  Machine *machine = action->machine;
  const Call *call = action->call;
  Value address = action_value(action, ROLE_BUFFER);
  IrType type = {IR_INTEGER, MAX(call->type.bits, 8U)};
  Value changed = action->state->result = memory_load(machine, action->state, address, type, call->context);
  value_absorb(&changed, (Value){.content = CONTENT_TABLE});
  for (uint32_t i = 1; i < call->count; i++) value_absorb(&changed, call->arguments[i]);
  machine->store_flags = PIECE_UPDATE;
  memory_fill(machine, action->state, (Region){address, machine_term(machine, ir_type_size(type))}, changed,
              SURE_SOMETIMES, call->context);
  machine->store_flags = 0;
  if (machine->on_device) action->state->result.term = memory_communal(machine);
}

static void read_register(const Action *action) {
  int64_t index = action_value(action, ROLE_VALUE).term->constant;
  if (action->machine->on_device && index >= 0 && index < THREAD_REGISTERS)
    action->state->result = (Value){.term = action->machine->registers[index], .content = CONTENT_TABLE};
}

static void barrier(const Action *action) {
  if (action->machine->scopes.count)
    VECTOR_PUSH(action->machine->log, (Access){ACCESS_BARRIER, .is_for_warp = action_has(action, ROLE_VALUE)});
}

static void add_handler(const Action *action) {
  if (action->state->handlers.count < LIMIT_PIECES)
    VECTOR_PUSH(action->state->handlers,
                (Handler){action_value(action, ROLE_FUNCTION), action_value(action, ROLE_BUFFER)});
}

static void submit_transfer(const Action *action) { stream_submit(action, transfer_read(action)); }

static void submit_launch(const Action *action) {
  if (action->machine->survey)
    tensor_launch(action);
  else
    stream_submit(action, kernel_read(action));
}

static void last_error(const Action *action) {
  if (action->state->has_just_wiped) action->state->result = machine_number(action->machine, 0);
}

// The effects after which the one path simply goes on.
static void (*const plain_effects[EFFECT_COUNT])(const Action *) = {
    [EFFECT_QUERY] = query,
    [EFFECT_COMPUTE] = compute,
    [EFFECT_MEASURE] = measure,
    [EFFECT_VIEW] = view,
    [EFFECT_MINIMUM] = extreme,
    [EFFECT_MAXIMUM] = extreme,
    [EFFECT_ALLOCATE] = lifetime_allocate,
    [EFFECT_RELEASE] = submit_transfer,
    [EFFECT_FILL] = submit_transfer,
    [EFFECT_COPY] = submit_transfer,
    [EFFECT_INPUT] = transfer_input,
    [EFFECT_SECRET] = transfer_input,
    [EFFECT_OPEN] = open_path,
    [EFFECT_MAP] = lifetime_map,
    [EFFECT_UNMAP] = lifetime_unmap,
    [EFFECT_RESET] = lifetime_reset,
    [EFFECT_SELECT] = lifetime_select,
    [EFFECT_STREAM_CREATE] = create_handle,
    [EFFECT_HANDLE_CREATE] = create_handle,
    [EFFECT_SYNCHRONIZE] = stream_control,
    [EFFECT_EVENT_RECORD] = stream_control,
    [EFFECT_EVENT_WAIT] = stream_control,
    [EFFECT_CAPTURE_BEGIN] = stream_control,
    [EFFECT_CAPTURE_END] = stream_control,
    [EFFECT_GRAPH_LAUNCH] = stream_control,
    [EFFECT_LAST_ERROR] = last_error,
    [EFFECT_LAUNCH_PUSH] = kernel_push,
    [EFFECT_LAUNCH_POP] = kernel_pop,
    [EFFECT_LAUNCH] = submit_launch,
    [EFFECT_THREAD_INDEX] = read_register,
    [EFFECT_UPDATE] = update,
    [EFFECT_BARRIER] = barrier,
    [EFFECT_AT_EXIT] = add_handler,
};

// An exit counts as an error unless it may have status 0 on a path where nothing has failed.
static void exit_process(const Action *action) {
  Machine *machine = action->machine;
  State *state = action->state;
  bool is_normal = action_has(action, ROLE_VALUE) && !state->failure && !machine->is_library && !machine->scopes.count;
  if (is_normal && facts_assume(machine->terms, &state->facts,
                                term_is_zero(machine->terms, action_value(action, ROLE_VALUE).term))) {
    judge_exit(machine, state, action->call->context);
    gpu_end_process(machine, state, action->call->context);
  } else {
    state_free(state);
  }
}

// What the standard library or Thrust throws by itself is not the source's exception, and is not followed.
static void throw_exception(const Action *action, States *out) {
  State *state = action->state;
  bool is_new = action_has(action, ROLE_SOURCE);
  if (is_new && action->call->context->parent->function->flags & IR_FUNCTION_SYSTEM) {
    state_free(state);
    return;
  }
  if (is_new) {
    state->thrown = action_value(action, ROLE_BUFFER).term;
    state->thrown_type = action_value(action, ROLE_SOURCE).term;
  }
  state->is_throwing = true;
  VECTOR_PUSH(*out, state);
}

static void invoke(const Action *action, States *out) {
  uint32_t first = out->count;
  call_back(action->machine, action->call->context, action_value(action, ROLE_FUNCTION),
            action_value(action, ROLE_BUFFER), action->state, out);
  for (uint32_t i = first; i < out->count; i++) out->items[i]->result = machine_number(action->machine, 0);
}

void effect_apply(Machine *machine, const Model *model, const Call *call, State *state, States *out) {
  Action action = {machine, model, call, state};
  if (model->flags & MODEL_GPU) g_hash_table_add(machine->study->reached, (gpointer)call->context->at);
  state->result = model->flags & MODEL_GPU && !(model->flags & MODEL_ITERATORS) && model->effect != EFFECT_TENSOR
                      ? effect_status(machine, call)
                      : machine_unknown(machine, ATOM_INPUT, call->context, 0, CONTENT_DATA);
  for (uint32_t i = 0; model->flags & MODEL_ITERATORS && model->effect != EFFECT_FILL && i < call->count; i++)
    memory_use(machine, state, call->arguments[i], call->context);
  if (model->effect == EFFECT_EXIT) {
    exit_process(&action);
  } else if (model->effect == EFFECT_THROW) {
    throw_exception(&action, out);
  } else if (model->effect == EFFECT_INVOKE) {
    invoke(&action, out);
  } else if (model->effect == EFFECT_TENSOR && !tensor_apply(&action)) {
    state_free(state);
  } else {
    if (plain_effects[model->effect]) plain_effects[model->effect](&action);
    VECTOR_PUSH(*out, state);
  }
}
