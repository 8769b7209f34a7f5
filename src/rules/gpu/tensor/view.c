// Views: other sizes, strides and a start over the same storage. Each operation edits a copy of the shape. Where a
// dimension is not a constant, the view is of unknown elements of its storage.
#include "rules/gpu/tensor/shape.h"

typedef enum { VIEW_PLACED, VIEW_UNPLACED, VIEW_INVALID } Outcome;

typedef struct {
  const Action *action;
  Machine *machine;
  Prover prover;
  Tensor tensor;
} Edit;

static Term argument(const Edit *edit, uint32_t index) { return edit->action->call->arguments[index].term; }

// Reads a dimension of a tensor with `rank` of them.
static Outcome read_dimension(const Edit *edit, Term term, int rank, int *dimension) {
  term = prove_simplify(edit->prover, term);
  if (!term_is_constant(term) || !rank) return VIEW_UNPLACED;
  if (term->constant < -rank || term->constant >= rank) return VIEW_INVALID;
  *dimension = (int)term->constant + (term->constant < 0 ? rank : 0);
  return VIEW_PLACED;
}

static bool require(const Edit *edit, Term condition) {
  return facts_assume(edit->machine->terms, &edit->action->state->facts, condition);
}

static void advance(Edit *edit, Term elements) {
  Terms *terms = edit->machine->terms;
  Term element = tensor_element_size(edit->machine, edit->action->state, edit->tensor.dtype);
  if (edit->tensor.start)
    edit->tensor.start = term_add(terms, edit->tensor.start, term_multiply(terms, elements, element));
}

static void remove_dimension(Tensor *tensor, int dimension) {
  tensor->rank--;
  for (int i = dimension; i <= tensor->rank; i++) {
    tensor->sizes[i] = i < tensor->rank ? tensor->sizes[i + 1] : NULL;
    tensor->strides[i] = i < tensor->rank ? tensor->strides[i + 1] : NULL;
  }
}

// An index that is not known to be negative is taken to count from the front.
static Term from_front(const Edit *edit, Term index, Term size) {
  Terms *terms = edit->machine->terms;
  bool is_from_end = !term_equals(index, 0) && prove_natural(edit->prover, term_scale(terms, index, -1));
  return is_from_end ? term_add(terms, index, size) : index;
}

static Term clamp_index(const Edit *edit, Term index, Term size) {
  if (term_is_constant(index) && index->constant >= UNBOUNDED / 2) return size;
  index = prove_maximum(edit->prover, from_front(edit, index, size), machine_term(edit->machine, 0));
  return prove_minimum(edit->prover, index, size);
}

static Outcome slice(Edit *edit, int dimension) {
  Terms *terms = edit->machine->terms;
  Tensor *tensor = &edit->tensor;
  Term start = clamp_index(edit, argument(edit, 2), tensor->sizes[dimension]);
  Term end = prove_maximum(edit->prover, clamp_index(edit, argument(edit, 3), tensor->sizes[dimension]), start);
  advance(edit, term_multiply(terms, start, tensor->strides[dimension]));
  tensor->sizes[dimension] = term_divide_up(terms, term_subtract(terms, end, start), argument(edit, 4));
  tensor->strides[dimension] = term_multiply(terms, tensor->strides[dimension], argument(edit, 4));
  return VIEW_PLACED;
}

static Outcome take_part(Edit *edit, int dimension, Term length) {
  Terms *terms = edit->machine->terms;
  Tensor *tensor = &edit->tensor;
  Term start = from_front(edit, argument(edit, 2), tensor->sizes[dimension]);
  Term room = term_subtract(terms, tensor->sizes[dimension], term_add(terms, start, length));
  advance(edit, term_multiply(terms, start, tensor->strides[dimension]));
  tensor->sizes[dimension] = length;
  return require(edit, term_is_natural(terms, length)) && require(edit, term_is_natural(terms, room)) ? VIEW_PLACED
                                                                                                      : VIEW_INVALID;
}

static Outcome narrow(Edit *edit, int dimension) { return take_part(edit, dimension, argument(edit, 3)); }

static Outcome select_index(Edit *edit, int dimension) {
  Outcome outcome = take_part(edit, dimension, machine_term(edit->machine, 1));
  remove_dimension(&edit->tensor, dimension);
  return outcome;
}

static Outcome transpose(Edit *edit, int dimension) {
  int other = 0;
  Outcome outcome = read_dimension(edit, argument(edit, 2), edit->tensor.rank, &other);
  Tensor before = edit->tensor;
  edit->tensor.sizes[dimension] = before.sizes[other];
  edit->tensor.sizes[other] = before.sizes[dimension];
  edit->tensor.strides[dimension] = before.strides[other];
  edit->tensor.strides[other] = before.strides[dimension];
  return outcome;
}

static Outcome unsqueeze(Edit *edit, int dimension) {
  Tensor *tensor = &edit->tensor;
  if (tensor->rank == TENSOR_MAX_RANK) return VIEW_UNPLACED;
  Term one = machine_term(edit->machine, 1);
  Term stride = dimension < tensor->rank
                    ? term_multiply(edit->machine->terms, tensor->sizes[dimension], tensor->strides[dimension])
                    : one;
  for (int i = tensor->rank++; i > dimension; i--) {
    tensor->sizes[i] = tensor->sizes[i - 1];
    tensor->strides[i] = tensor->strides[i - 1];
  }
  tensor->sizes[dimension] = one;
  tensor->strides[dimension] = stride;
  return VIEW_PLACED;
}

// Whoever squeezes a dimension whose size is free expects it to be 1.
static Outcome squeeze(Edit *edit, int dimension) {
  Terms *terms = edit->machine->terms;
  Term is_one = term_is_zero(terms, term_offset(terms, edit->tensor.sizes[dimension], -1));
  if (facts_allow(terms, edit->prover.facts, is_one) && require(edit, is_one))
    remove_dimension(&edit->tensor, dimension);
  return VIEW_PLACED;
}

static Outcome squeeze_all(Edit *edit) {
  for (int i = edit->tensor.rank; i-- > 0;)
    if (prove_equal(edit->prover, edit->tensor.sizes[i], machine_term(edit->machine, 1)))
      remove_dimension(&edit->tensor, i);
  return VIEW_PLACED;
}

// Gives the elements other sizes. Unless they were one block, PyTorch may have had to copy them.
static Outcome take_sizes(Edit *edit, Tensor shaped) {
  Range range;
  bool is_block = tensor_footprint(edit->machine, edit->action->state, &edit->tensor, &range) && !range.pitch;
  shaped.start = is_block ? edit->tensor.start : NULL;
  shaped.dtype = edit->tensor.dtype;
  shaped.device = edit->tensor.device;
  tensor_pack(edit->machine, &shaped);
  edit->tensor = shaped;
  return VIEW_PLACED;
}

static Outcome flatten(Edit *edit, int first) {
  int last = 0;
  Outcome outcome = read_dimension(edit, argument(edit, 2), edit->tensor.rank, &last);
  if (outcome != VIEW_PLACED || last <= first) return outcome;
  Tensor flat = edit->tensor;
  for (; last > first; last--) {
    flat.sizes[first] = term_multiply(edit->machine->terms, flat.sizes[first], flat.sizes[last]);
    remove_dimension(&flat, last);
  }
  return take_sizes(edit, flat);
}

Tensor view_read_shape(const Action *action, Value sizes, Value strides, Term count) {
  Machine *machine = action->machine;
  const Tensor *owner = list_open_owner(machine, sizes, count);
  if (owner) return *owner;
  Tensor tensor = {.start = machine_term(machine, 0)};
  tensor.rank = list_read(action, sizes, count, tensor.sizes);
  if (tensor.rank == RANK_UNKNOWN) return tensor_open(machine, action->call->context, NULL, NULL);
  if (term_equals(strides.term, 0))
    tensor_pack(machine, &tensor);
  else
    list_read(action, strides, count, tensor.strides);
  return tensor;
}

static Outcome reshape(Edit *edit) {
  Machine *machine = edit->machine;
  const Value *arguments = edit->action->call->arguments;
  Tensor shaped = view_read_shape(edit->action, arguments[1], machine_number(machine, 0), arguments[2].term);
  Term count = tensor_count(machine, &edit->tensor);
  for (int i = 0; i < shaped.rank; i++) {
    if (!term_equals(shaped.sizes[i], -1)) continue;
    shaped.sizes[i] = machine_term(machine, 1);
    Term others = tensor_count(machine, &shaped);
    shaped.sizes[i] = term_divide(machine->terms, count, others);
    if (edit->tensor.open) edit->tensor.open->is_counted = true;
    if (edit->tensor.open) edit->tensor.open->is_divided |= !term_is_constant(others);
  }
  Term difference = term_subtract(machine->terms, count, tensor_count(machine, &shaped));
  if (!difference->is_opaque && !require(edit, term_is_zero(machine->terms, difference))) return VIEW_INVALID;
  return take_sizes(edit, shaped);
}

static Outcome permute(Edit *edit) {
  Term order[TENSOR_MAX_RANK];
  Tensor before = edit->tensor;
  int count = list_read(edit->action, edit->action->call->arguments[1], argument(edit, 2), order);
  if (before.open && count > 0)
    tensor_measure(edit->action, &before, ATTRIBUTE_OPEN_SIZE, machine_term(edit->machine, count - 1));
  if (before.open || count == RANK_UNKNOWN) return VIEW_UNPLACED;
  Outcome outcome = count == before.rank ? VIEW_PLACED : VIEW_INVALID;
  for (int i = 0, from = 0; outcome == VIEW_PLACED && i < count; i++) {
    outcome = read_dimension(edit, order[i], count, &from);
    edit->tensor.sizes[i] = before.sizes[from];
    edit->tensor.strides[i] = before.strides[from];
  }
  return outcome;
}

// The last dimension keeps its bytes, and so do the strides of the others.
static Outcome retype(Edit *edit) {
  Terms *terms = edit->machine->terms;
  Tensor *tensor = &edit->tensor;
  Term from = tensor_element_size(edit->machine, edit->action->state, tensor->dtype);
  Term to = tensor_element_size(edit->machine, edit->action->state, argument(edit, 1));
  tensor->dtype = argument(edit, 1);
  if (from == to) return VIEW_PLACED;
  if (tensor->rank < 1 || !term_is_constant(from) || !term_is_constant(to)) return VIEW_UNPLACED;
  for (int i = 0; i < tensor->rank; i++) {
    Term *number = i + 1 < tensor->rank ? &tensor->strides[i] : &tensor->sizes[i];
    *number = term_divide(terms, term_multiply(terms, *number, from), to);
  }
  return VIEW_PLACED;
}

static Outcome as_strided(Edit *edit) {
  const Value *arguments = edit->action->call->arguments;
  Tensor shaped = view_read_shape(edit->action, arguments[1], arguments[2], arguments[3].term);
  shaped.dtype = edit->tensor.dtype;
  shaped.device = edit->tensor.device;
  edit->tensor = shaped;
  advance(edit, arguments[4].term);
  return shaped.open ? VIEW_UNPLACED : VIEW_PLACED;
}

// The operations whose second argument is a dimension, and what each adds to the rank.
static const struct {
  Outcome (*apply)(Edit *edit, int dimension);
  int rank_change;
} ALONG_DIMENSION[OPERATION_COUNT] = {[OPERATION_FLATTEN] = {flatten, -1},    [OPERATION_SLICE] = {slice, 0},
                                      [OPERATION_NARROW] = {narrow, 0},       [OPERATION_SELECT] = {select_index, -1},
                                      [OPERATION_TRANSPOSE] = {transpose, 0}, [OPERATION_UNSQUEEZE] = {unsqueeze, 1},
                                      [OPERATION_SQUEEZE] = {squeeze, -1}};

// A survey for ranks needs no sizes, only that what is asked of the view is counted for the tensor behind it.
static Outcome edit_open(Edit *edit, Operation operation) {
  Tensor *tensor = &edit->tensor;
  int change = ALONG_DIMENSION[operation].rank_change;
  tensor->rank_shift += MAX(change, 0);
  bool takes_all =
      operation == OPERATION_FLATTEN && term_equals(argument(edit, 1), 0) && term_equals(argument(edit, 2), -1);
  if (takes_all) return take_sizes(edit, (Tensor){{tensor_count(edit->machine, tensor)}, .rank = 1});
  tensor_measure(edit->action, tensor, ATTRIBUTE_OPEN_SIZE, argument(edit, 1));
  if (operation == OPERATION_TRANSPOSE || operation == OPERATION_FLATTEN)
    tensor_measure(edit->action, tensor, ATTRIBUTE_OPEN_SIZE, argument(edit, 2));
  tensor->rank_shift += MIN(change, 0);
  return edit->machine->survey->stage == STAGE_RANKS ? VIEW_PLACED : VIEW_UNPLACED;
}

static Outcome edit_shape(Edit *edit, Operation operation) {
  switch (operation) {
  case OPERATION_RESHAPE: return reshape(edit);
  case OPERATION_PERMUTE: return permute(edit);
  case OPERATION_RETYPE: return retype(edit);
  case OPERATION_AS_STRIDED: return as_strided(edit);
  default: break;
  }
  if (operation == OPERATION_SQUEEZE && term_equals(argument(edit, 1), INT64_MAX)) return squeeze_all(edit);
  if (edit->tensor.open) return edit_open(edit, operation);
  int dimension = 0;
  Outcome outcome =
      read_dimension(edit, argument(edit, 1), edit->tensor.rank + (operation == OPERATION_UNSQUEEZE), &dimension);
  return outcome == VIEW_PLACED ? ALONG_DIMENSION[operation].apply(edit, dimension) : outcome;
}

bool view_apply(const Action *action) {
  Machine *machine = action->machine;
  Value handle = action->call->arguments[0];
  Edit edit = {action, machine, machine_prover(machine, action->state), tensor_of(machine, action->state, handle)};
  Outcome outcome = edit_shape(&edit, action->model->operation);
  if (outcome == VIEW_UNPLACED) {
    edit.tensor = tensor_open(machine, action->call->context, edit.tensor.dtype, edit.tensor.device);
    edit.tensor.start = NULL;
  }
  action->state->result = tensor_view(machine, handle, &edit.tensor);
  return outcome != VIEW_INVALID;
}
