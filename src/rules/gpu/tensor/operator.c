// Operators that are only declared. PyTorch's naming says much of what each does: `add_` works in place, and `add_out`
// writes the tensors that it gets by plain reference. Its row in models/torch.yaml says the rest.
#include "rules/gpu/stale.h"
#include "rules/gpu/tensor/shape.h"

static void add_handle(const State *state, Value value, Handles *handles, GHashTable *seen, int depth) {
  const Parts *parts = term_parts(value.term);
  for (uint32_t i = 0; parts && i < parts->count; i++) add_handle(state, parts->parts[i].value, handles, seen, depth);
  const Atom *base = parts ? NULL : address_known_base(value.term);
  if (!base) return;
  if (tensor_is_known(state, value) || base_is(base, SITE_BUFFER) || !base_site(base)) {
    VECTOR_PUSH(*handles, value);
    return;
  }
  const Object *holder = depth && g_hash_table_add(seen, (gpointer)base) ? state_find(state, base) : NULL;
  if (holder)
    VECTOR_EACH (piece, holder->pieces)
      if (piece->value.term) add_handle(state, piece->value, handles, seen, depth - 1);
}

void handles_find(const State *state, Value value, Handles *handles) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  add_handle(state, value, handles, seen, LIMIT_REACH_DEPTH);
}

static bool is_tensor(const IrParameter *parameter) {
  const char *record = parameter->record;
  return record && !parameter->is_result &&
         (g_str_has_suffix(record, "::Tensor") || g_str_has_suffix(record, "::TensorBase"));
}

// The tensors of one call.
typedef struct {
  Value first, first_argument; // No term if it has none.
  Handles others;              // That it reads.
  Handles outputs;
  Value output_argument;
} Operands;

static const char *last_name(const IrFunction *function) { return g_strrstr(function->name, "::") + 2; }

static bool is_in_place(const char *name) {
  static const char *const COMPARISONS[] = {"operator==", "operator!=", "operator<=", "operator>=", NULL};
  if (g_str_has_prefix(name, "operator")) return g_str_has_suffix(name, "=") && !g_strv_contains(COMPARISONS, name);
  return g_str_has_suffix(name, "_") && !g_str_has_suffix(name, "__");
}

static Operands read_operands(const Action *action) {
  const Call *call = action->call;
  const char *name = last_name(call->function);
  bool has_outputs = g_str_has_suffix(name, "_out") || g_str_has_suffix(name, "_outf");
  Operands operands = {0};
  for (uint32_t i = 0; i < MIN(call->count, call->function->parameter_count); i++) {
    const IrParameter *parameter = &call->function->parameters[i];
    Value argument = call->arguments[i];
    if (!is_tensor(parameter)) {
      if (parameter->record && !parameter->is_result) handles_find(action->state, argument, &operands.others);
      continue;
    }
    Value handle = parameter->indirections
                       ? memory_load(action->machine, action->state, argument, POINTER_TYPE, call->context)
                       : argument;
    if (has_outputs && parameter->indirections && !parameter->is_read_only) {
      VECTOR_PUSH(operands.outputs, handle);
      operands.output_argument = argument;
    } else if (operands.first.term) {
      VECTOR_PUSH(operands.others, handle);
    } else {
      operands.first = handle;
      operands.first_argument = argument;
    }
  }
  return operands;
}

static void take_content(const Action *action, Value handle, Value *content) {
  value_absorb(content,
               memory_content(action->machine, action->state, memory_rest(action->machine, action->state, handle)));
}

static void read_input(const Action *action, Value handle, Value *content) {
  if (!address_base(handle.term)) return;
  storage_read(action->machine, action->state, handle, FAULT_STALE_READ, action->call->context);
  take_content(action, handle, content);
}

// Only a result with a secret in it needs memory of its own: any other is as good as one that the caller passed.
Value operator_result(const Action *action, const Tensor *shape, Value content) {
  Machine *machine = action->machine;
  Value handle = machine_unknown(machine, ATOM_INPUT, action->call->context, KEY_RESULT, CONTENT_PUBLIC);
  term_sole_atom(handle.term)->is_address = true;
  if (!content.secret) return shape ? tensor_view(machine, handle, shape) : handle;
  handle = storage_create(action, shape ? *shape : tensor_given(machine, handle.term));
  storage_write(action, handle, content);
  return handle;
}

static void give_result(const Action *action, const Tensor *like, Value content) {
  Machine *machine = action->machine;
  const Call *call = action->call;
  if (call->function->parameter_count && call->function->parameters[0].is_result) {
    Region to = memory_rest(machine, action->state, call->arguments[0]);
    Value source = operator_result(action, NULL, (Value){0});
    source.label = content.secret;
    memory_copy(machine, action->state, to, (Region){source, to.width}, call->context);
  } else if (call->type.kind == IR_POINTER) {
    // Promotion, a comparison or an argument may give it another dtype.
    Tensor shape = like ? *like : (Tensor){0};
    if (like) shape.dtype = tensor_given(machine, operator_result(action, NULL, (Value){0}).term).dtype;
    shape.start = machine_term(machine, 0);
    tensor_pack(machine, &shape);
    action->state->result = operator_result(action, like ? &shape : NULL, content);
  } else {
    action->state->result = machine_unknown(machine, call->type.kind == IR_INTEGER ? ATOM_INPUT : ATOM_UNKNOWN,
                                            call->context, KEY_ITEM, CONTENT_DATA);
    value_absorb(&action->state->result, content);
  }
}

static void answer(const Action *action, Value first) {
  const Call *call = action->call;
  give_result(action, NULL, (Value){0});
  if (call->type.kind != IR_INTEGER) return;
  const void *subject = first.term ? (const void *)first.term : call->context;
  Atom *same = atom_keyed(action->machine->terms, ATOM_INPUT, subject, g_str_hash(call->function->symbol));
  if (call->type.bits == 1) same->range = (Interval){0, 1};
  action->state->result.term = same->term;
}

static void write_output(const Action *action, Value handle, Value content) {
  Machine *machine = action->machine;
  Tensor tensor = tensor_of(machine, action->state, handle);
  // An output with no elements is resized to fit.
  if (term_equals(tensor_count(machine, &tensor), 0))
    storage_resize(action, handle, tensor_open(machine, action->call->context, NULL, NULL));
  storage_write(action, handle, content);
}

static void change_first(const Action *action, Operation operation, const Operands *operands, Value content) {
  Machine *machine = action->machine;
  if (operation == OPERATION_ALTER || operation == OPERATION_BLEND || operation == OPERATION_MASK) {
    if (operation == OPERATION_MASK)
      storage_write_some(action, operands->first);
    else
      stale_forget(action->state, address_base(operands->first.term));
    if (content.secret)
      memory_fill(machine, action->state, memory_rest(machine, action->state, operands->first), content, SURE_SOMETIMES,
                  action->call->context);
  } else {
    storage_write(action, operands->first, content);
  }
  action->state->result = operands->first_argument;
}

static void apply(const Action *action, const Operands *operands) {
  Operation operation = action->model->operation;
  bool has_first = operands->first.term && address_base(operands->first.term);
  if (operation == OPERATION_COMPUTE && is_in_place(last_name(action->call->function))) operation = OPERATION_UPDATE;
  Value content = {.content = CONTENT_DATA};
  if (has_first && (operation <= OPERATION_MAP || operation == OPERATION_UPDATE))
    read_input(action, operands->first, &content);
  if (operation != OPERATION_CREATE && operation != OPERATION_PICK)
    VECTOR_EACH (handle, operands->others) read_input(action, *handle, &content);
  if (has_first && (operation == OPERATION_PICK || operation == OPERATION_BLEND))
    take_content(action, operands->first, &content);
  if (operands->outputs.count) {
    VECTOR_EACH (handle, operands->outputs) write_output(action, *handle, content);
    give_result(action, NULL, (Value){0});
    if (operands->outputs.count == 1) action->state->result = operands->output_argument;
  } else if (has_first && is_in_place(last_name(action->call->function))) {
    change_first(action, operation, operands, content);
  } else if (has_first && operation == OPERATION_ALTER) {
    change_first(action, operation, operands, content);
    give_result(action, NULL, (Value){0});
    Tensor view = tensor_open(action->machine, action->call->context, NULL, NULL);
    Tensor whole = tensor_of(action->machine, action->state, operands->first);
    view = (Tensor){.dtype = whole.dtype, .device = whole.device, .open = view.open, .rank = RANK_UNKNOWN};
    if (action->call->type.kind == IR_POINTER)
      action->state->result = tensor_view(action->machine, operands->first, &view);
  } else {
    Tensor like = has_first && operation == OPERATION_MAP ? tensor_of(action->machine, action->state, operands->first)
                                                          : (Tensor){0};
    give_result(action, like.dtype ? &like : NULL, content);
  }
}

void operator_apply(const Action *action) {
  Operands operands = read_operands(action);
  if (action->model->operation == OPERATION_ASK)
    answer(action, operands.first);
  else
    apply(action, &operands);
  VECTOR_FREE(operands.others);
  VECTOR_FREE(operands.outputs);
}
