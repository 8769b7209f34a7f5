// The functions of models/include/torch/seep_tensor_core.h, but for those that give views.
#include "rules/gpu/call.h"
#include "rules/gpu/stale.h"
#include "rules/gpu/tensor/shape.h"

enum { OPTIONAL_TENSOR_BYTES = 16 };

static Value argument(const Action *action, uint32_t index) { return action->call->arguments[index]; }

static Tensor subject(const Action *action) { return tensor_of(action->machine, action->state, argument(action, 0)); }

static Term shapes_equal(const Action *action) {
  Terms *terms = action->machine->terms;
  Term numbers[2][TENSOR_MAX_RANK];
  int counts[2];
  for (uint32_t i = 0; i < 2; i++)
    counts[i] = list_read(action, argument(action, 2 * i), argument(action, (2 * i) + 1).term, numbers[i]);
  Term equal = term_is_zero(terms, term_subtract(terms, argument(action, 1).term, argument(action, 3).term));
  if (counts[0] == RANK_UNKNOWN || counts[1] == RANK_UNKNOWN) {
    survey_observe(action->machine, &(IrInstruction){IR_COMPARE}, argument(action, 1).term, argument(action, 3).term);
    Atom *rest = atom_keyed(terms, ATOM_UNKNOWN, action->call->context, KEY_FLAG);
    rest->range = (Interval){0, 1};
    return action->machine->survey->stage == STAGE_RANKS ? equal : term_both(terms, equal, rest->term);
  }
  for (int i = 0; i < MIN(counts[0], counts[1]); i++)
    equal = term_both(terms, equal, term_is_zero(terms, term_subtract(terms, numbers[0][i], numbers[1][i])));
  return equal;
}

// Whether the caller's tensors are contiguous is the caller's choice, although they are laid out as if they were.
static Term is_contiguous(const Action *action, const Tensor *tensor) {
  Machine *machine = action->machine;
  Value handle = argument(action, 0);
  if (!tensor->start || !tensor_is_packed(machine, tensor)) {
    Atom *unknown = atom_keyed(machine->terms, ATOM_UNKNOWN, handle.term, KEY_FLAG);
    unknown->range = (Interval){0, 1};
    return unknown->term;
  }
  Given *given =
      tensor_is_known(action->state, handle) ? NULL : g_hash_table_lookup(machine->survey->handles, handle.term);
  return given ? given_attribute(machine, given, ATTRIBUTE_CONTIGUOUS, 0) : machine_term(machine, 1);
}

static Term storage_offset(const Action *action, const Tensor *tensor) {
  Machine *machine = action->machine;
  if (!tensor->start) return atom_keyed(machine->terms, ATOM_UNKNOWN, argument(action, 0).term, KEY_DATA)->term;
  return term_divide(machine->terms, tensor->start, tensor_element_size(machine, action->state, tensor->dtype));
}

// NULL if PyTorch would throw.
static Term ask(const Action *action) {
  Machine *machine = action->machine;
  Operation operation = action->model->operation;
  if (operation == OPERATION_SHAPES_EQUAL) return shapes_equal(action);
  if (operation == OPERATION_DTYPE_SIZE) return tensor_element_size(machine, action->state, argument(action, 0).term);
  Tensor tensor = subject(action);
  switch (operation) {
  case OPERATION_DIM: return tensor_rank(machine, &tensor);
  case OPERATION_NUMEL:
    if (tensor.open) tensor.open->is_counted = true;
    return tensor_count(machine, &tensor);
  case OPERATION_SIZE:
    return storage_note_dimension(machine,
                                  tensor_measure(action, &tensor, ATTRIBUTE_OPEN_SIZE, argument(action, 1).term));
  case OPERATION_STRIDE: return tensor_measure(action, &tensor, ATTRIBUTE_OPEN_STRIDE, argument(action, 1).term);
  case OPERATION_SIZES: return list_of(machine, &tensor, ATTRIBUTE_OPEN_SIZE).term;
  case OPERATION_STRIDES: return list_of(machine, &tensor, ATTRIBUTE_OPEN_STRIDE).term;
  case OPERATION_STORAGE_OFFSET: return storage_offset(action, &tensor);
  case OPERATION_IS_CONTIGUOUS: return is_contiguous(action, &tensor);
  case OPERATION_DTYPE: return tensor.dtype;
  default: return tensor.device;
  }
}

// A typed pointer is given only for the tensor's own dtype, which tells the size of its elements.
static bool give_data(const Action *action) {
  Machine *machine = action->machine;
  Terms *terms = machine->terms;
  State *state = action->state;
  Value handle = argument(action, 0);
  Tensor tensor = subject(action);
  Atom *base = address_base(handle.term);
  Term typed = argument(action, 1).term;
  Term size = tensor_element_size(machine, state, tensor.dtype);
  if (base_site(base) && !term_equals(typed, 0) &&
      !facts_assume(terms, &state->facts, term_is_zero(terms, term_subtract(terms, size, typed))))
    return false;
  if (!term_equals(typed, 0)) size = typed;
  storage_settle(machine, state);
  // A write through an address that we lost would be taken to reach any buffer. That of a tensor reaches only its own.
  if (!base || (base->is_opaque && !g_hash_table_contains(machine->aliases, base)))
    base = atom_keyed(terms, ATOM_INPUT, handle.term, KEY_DATA);
  base->is_address = true;
  Term start = tensor.start ? term_substitute(terms, tensor.start, tensor_element_symbol(machine, tensor.dtype), size)
                            : storage_offset(action, &tensor);
  state->result = (Value){.term = term_add(terms, base->term, start), .label = handle.label, .content = CONTENT_PUBLIC};
  return true;
}

// A tensor whose methods are called lives in a variable, and takes its name from there. One that is assigned is copied
// as bytes, so its name is learnt only when it is used, though before any pointer to its elements has one.
static void name_handle(const Site *holder, Value handle) {
  if (holder->kind != SITE_SLOT || !holder->variable || !holder->stack->parent) return;
  const IrFunction *function = holder->stack->parent->function;
  if (!function || function->flags & IR_FUNCTION_SYSTEM) return;
  Atom *given = term_atom_of(handle.term, ATOM_INPUT);
  if (given && !given->name) given->name = holder->variable->name;
  Site *site =
      base_site(tensor_is_derived(handle.term) ? address_base(handle.term) : term_atom_of(handle.term, ATOM_OBJECT));
  if (!site || !site->is_cached || site->name_count || holder->size > OPTIONAL_TENSOR_BYTES) return;
  site->names[0].function = function;
  site->names[site->name_count++].name = holder->variable->name;
}

Value tensor_accessed(Machine *machine, State *state, const IrInstruction *instruction, Value address, Value result) {
  if (instruction->opcode != IR_LOAD && instruction->opcode != IR_STORE) return result;
  const Atom *base = address_base(address.term);
  if (base_is(base, SITE_BUFFER) && base_site(base)->is_cached) base_site(base)->is_host_tensor = true;
  if (base_site(base)) name_handle(base_site(base), result);
  return instruction->opcode == IR_LOAD ? tensor_loaded(machine, state, result, instruction->type) : result;
}

// Reads sizes, strides, their count, a dtype and a device from consecutive arguments.
static Tensor read_tensor(const Action *action, uint32_t first) {
  Tensor tensor =
      view_read_shape(action, argument(action, first), argument(action, first + 1), argument(action, first + 2).term);
  tensor.dtype = argument(action, first + 3).term;
  tensor.device = argument(action, first + 4).term;
  return tensor;
}

// Of a tensor whose elements are one block, in whatever order, the strides are kept.
static Tensor alike(const Action *action, Tensor tensor, Term dtype, Term device) {
  Range range;
  tensor.start = machine_term(action->machine, 0);
  bool is_block = tensor_footprint(action->machine, action->state, &tensor, &range) && !range.pitch;
  for (int i = 0; i < tensor.rank; i++) is_block &= !term_equals(tensor.strides[i], 0);
  if (!is_block) tensor_pack(action->machine, &tensor);
  tensor.dtype = dtype;
  tensor.device = device;
  return tensor;
}

static Value from_blob(const Action *action) {
  Tensor tensor = read_tensor(action, 1);
  Place place = memory_place(action->machine, action->state, argument(action, 0).term);
  tensor.start = place.offset;
  if (place.base && base_is(place.base, SITE_BUFFER) && !base_site(place.base)->is_cached)
    memory_own(action->machine, action->state, place.base)->is_blurred = true; // A deleter may release it.
  return tensor_view(action->machine, argument(action, 0), &tensor);
}

static Value copy_as(const Action *action, const Tensor *shape) {
  Value source = argument(action, 0);
  Value content = memory_content(action->machine, action->state, memory_rest(action->machine, action->state, source));
  if (!base_site(address_base(source.term)) && !content.secret) return operator_result(action, shape, content);
  Value copy = storage_create(action, *shape);
  storage_copy(action, copy, source);
  return copy;
}

static Value contiguous(const Action *action) {
  Tensor tensor = subject(action);
  if (tensor_is_packed(action->machine, &tensor)) return argument(action, 0);
  tensor_pack(action->machine, &tensor);
  tensor.start = machine_term(action->machine, 0);
  return copy_as(action, &tensor);
}

// The caller's own tensor may be what comes back, so only a move to another device is known to make a copy of it.
static Value convert(const Action *action) {
  Machine *machine = action->machine;
  Prover prover = machine_prover(machine, action->state);
  Value handle = argument(action, 0);
  Tensor tensor = subject(action);
  Tensor converted = alike(action, tensor, argument(action, 1).term, argument(action, 2).term);
  Answer same_dtype =
      prove_fact(prover, (Fact){term_subtract(machine->terms, tensor.dtype, converted.dtype), FACT_ZERO});
  Answer same_device =
      prove_fact(prover, (Fact){term_subtract(machine->terms, tensor.device, converted.device), FACT_ZERO});
  bool is_own = base_site(address_base(handle.term)) != NULL;
  if (is_own && same_device == ANSWER_UNKNOWN && term_equals(converted.device, DEVICE_CUDA)) same_device = ANSWER_YES;
  if (same_dtype == ANSWER_YES && same_device == ANSWER_YES) return handle;
  if (!is_own && same_dtype != ANSWER_NO && same_device != ANSWER_NO) return tensor_view(machine, handle, &converted);
  return copy_as(action, &converted);
}

static Value change(const Action *action) {
  Machine *machine = action->machine;
  Value handle = argument(action, 0);
  switch (action->model->operation) {
  case OPERATION_FILL:
    storage_write(action, handle, (Value){.content = action_value(action, ROLE_VALUE).content});
    break;
  case OPERATION_WRITE: storage_write(action, handle, (Value){.content = CONTENT_DATA}); break;
  case OPERATION_COPY: storage_copy(action, handle, argument(action, 1)); break;
  case OPERATION_READ: storage_read(machine, action->state, handle, FAULT_STALE_READ, action->call->context); break;
  case OPERATION_RESIZE:
    storage_resize(action, handle,
                   view_read_shape(action, argument(action, 1), machine_number(machine, 0), argument(action, 2).term));
    break;
  default: memory_escape(machine, action->state, handle);
  }
  return handle;
}

static Value make(const Action *action) {
  switch (action->model->operation) {
  case OPERATION_EMPTY: return storage_create(action, read_tensor(action, 0));
  case OPERATION_EMPTY_LIKE:
    return storage_create(action, alike(action, subject(action), argument(action, 1).term, argument(action, 2).term));
  case OPERATION_FROM_BLOB: return from_blob(action);
  case OPERATION_CONTIGUOUS: return contiguous(action);
  case OPERATION_TO: return convert(action);
  default: return change(action);
  }
}

bool tensor_apply(const Action *action) {
  Machine *machine = action->machine;
  Operation operation = action->model->operation;
  if (machine->on_device || !machine->survey) return true;
  if (operation < OPERATION_DATA) {
    Term answer = ask(action);
    action->state->result = (Value){.term = answer, .content = CONTENT_PUBLIC};
    return answer != NULL;
  }
  if (operation == OPERATION_DATA) return give_data(action);
  if (operation < OPERATION_EMPTY) return view_apply(action);
  if (operation < OPERATION_REGISTER)
    action->state->result = make(action);
  else if (operation == OPERATION_REGISTER)
    extension_register(machine->study, call_target(argument(action, 0)), !term_equals(argument(action, 1).term, 0));
  else
    operator_apply(action);
  return true;
}
