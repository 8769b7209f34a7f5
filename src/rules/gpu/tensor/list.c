// The arrays of sizes and strides. Each shape's is an object that no path changes, so it is filled once, in the copy
// that all paths share. That of an unknown rank stays empty, and a load from it asks the tensor instead.
#include "rules/gpu/tensor/shape.h"

enum { NUMBER_BYTES = 8 };

static Atom *list_base(Machine *machine, const Tensor *kept, Attribute which) {
  return machine_object(machine, which == ATTRIBUTE_OPEN_SIZE ? kept->sizes : kept->strides,
                        (Site){.kind = SITE_HANDLE, .shape = kept});
}

Value list_of(Machine *machine, const Tensor *tensor, Attribute which) {
  const Tensor *kept = tensor_keep(machine, tensor);
  Atom *base = list_base(machine, kept, which);
  if (g_hash_table_contains(machine->pristine, base)) return value_of_address(base);
  memory_object(machine, &(State){0}, base);
  Object *list = g_hash_table_lookup(machine->pristine, base);
  Piece rest = list->pieces.items[--list->pieces.count];
  rest.value.content = CONTENT_DATA;
  for (int i = 0; i < kept->rank; i++) {
    Piece piece = rest;
    rest.range.start = piece.range.end = term_offset(machine->terms, piece.range.start, NUMBER_BYTES);
    piece.value.term = (which == ATTRIBUTE_OPEN_SIZE ? kept->sizes : kept->strides)[i];
    VECTOR_PUSH(list->pieces, piece);
  }
  VECTOR_PUSH(list->pieces, rest);
  return value_of_address(base);
}

const Tensor *list_open_owner(Machine *machine, Value list, Term count) {
  const Site *site = base_site(term_atom_of(list.term, ATOM_OBJECT));
  return site && site->shape && site->shape->open && count == tensor_rank(machine, site->shape) ? site->shape : NULL;
}

static Value from_open_list(Machine *machine, State *state, Value value, const Atom *load) {
  const Atom *base = address_base(load->a);
  const Tensor *tensor = base_site(base) ? base_site(base)->shape : NULL;
  if (!tensor || !tensor->open) return value;
  Term index = term_divide(machine->terms, term_subtract(machine->terms, load->a, base->term),
                           machine_term(machine, NUMBER_BYTES));
  Attribute which = base->key == tensor->sizes ? ATTRIBUTE_OPEN_SIZE : ATTRIBUTE_OPEN_STRIDE;
  Term measure = tensor_measure(&(Action){machine, .state = state}, tensor, which, index);
  if (measure) value.term = measure;
  return value;
}

// Unlike the fields of a caller's object, which may agree in ways that we do not know, an optional argument is the
// caller's free choice.
static bool is_in_optional_argument(const Machine *machine, const Atom *load) {
  const Call *call = machine->survey->call;
  const Atom *base = address_base(load->a);
  for (uint32_t i = 0; call && base && i < MIN(call->count, call->function->parameter_count); i++)
    if (call->arguments[i].term == base->term)
      return call->function->parameters[i].record &&
             g_str_has_prefix(call->function->parameters[i].record, "std::optional<");
  return false;
}

Value tensor_loaded(Machine *machine, State *state, Value value, IrType type) {
  const Atom *load = type.kind == IR_INTEGER ? term_atom_of(value.term, ATOM_LOAD) : NULL;
  if (!load) return value;
  if (!is_in_optional_argument(machine, load)) return from_open_list(machine, state, value, load);
  Atom *choice = atom_keyed(machine->terms, ATOM_INPUT, load, KEY_FLAG);
  choice->range = load->range;
  value.term = choice->term;
  return value;
}

int list_read(const Action *action, Value list, Term count, Term *numbers) {
  Machine *machine = action->machine;
  count = prove_simplify(machine_prover(machine, action->state), count);
  if (!term_is_constant(count) || (uint64_t)count->constant > TENSOR_MAX_RANK) return RANK_UNKNOWN;
  IrType type = {IR_INTEGER, 8 * NUMBER_BYTES};
  for (int i = 0; i < count->constant; i++) {
    Value number = memory_load(machine, action->state, list, type, action->call->context);
    numbers[i] = tensor_loaded(machine, action->state, number, type).term;
    list.term = term_offset(machine->terms, list.term, NUMBER_BYTES);
  }
  return (int)count->constant;
}
