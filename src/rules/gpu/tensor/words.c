// The example in a finding on a tensor: the arguments, as Python would pass them, and the first element that is then
// unwritten. It names the inputs that the tensor's size and the unwritten part depend on, and those that tell this
// path from the others that return.
#include "rules/gpu/tensor/shape.h"
#include "rules/gpu/witness.h"

#include <inttypes.h>

enum { MAX_NAMED_INPUTS = 6, PLAIN_SIZE = 3 };

// The common c10::ScalarType numbers, the likeliest first.
static const struct {
  int number;
  const char *name;
} DTYPES[] = {{6, "float32"}, {5, "float16"}, {15, "bfloat16"}, {7, "float64"}, {3, "int32"},
              {4, "int64"},   {1, "int8"},    {0, "uint8"},     {2, "int16"},   {11, "bool"}};

typedef struct {
  Machine *machine;
  const Facts *facts;
  Leaves inputs;
  VECTOR(Term) goals; // To be positive.
  Assignment values;
  GString *text;
} Example;

static bool holds_on_all_paths(Machine *machine, Fact fact) {
  VECTOR_EACH (end, *machine->survey->ends)
    if (!(*end)->is_throwing && prove_fact((Prover){machine->terms, &(*end)->facts}, fact) != ANSWER_YES) return false;
  return true;
}

static void add_telling_inputs(Example *example) {
  if (!example->machine->survey->ends) return;
  VECTOR_EACH (fact, example->facts->known)
    if (!fact->term->is_opaque && !holds_on_all_paths(example->machine, *fact))
      term_find_leaves(fact->term, &example->inputs);
}

static bool is_size(Attribute attribute) { return attribute == ATTRIBUTE_SIZE || attribute == ATTRIBUTE_COUNT; }

// A tensor is shown with all of its sizes.
static void complete_shapes(Example *example) {
  for (uint32_t i = 0; i < example->inputs.count; i++) {
    Attribute attribute = 0;
    const Given *given = attribute_of(example->machine, example->inputs.items[i], &attribute, NULL);
    Tensor tensor = given && is_size(attribute) ? tensor_given(example->machine, given->handle) : (Tensor){0};
    for (int j = 0; j < tensor.rank; j++) term_find_leaves(tensor.sizes[j], &example->inputs);
  }
}

static bool find_values(Example *example) {
  Terms *terms = example->machine->terms;
  VECTOR_EACH (input, example->inputs) {
    Attribute attribute = 0;
    if (!attribute_of(example->machine, *input, &attribute, NULL) || is_size(attribute))
      VECTOR_PUSH(example->goals, term_offset(terms, (*input)->term, 1));
  }
  return witness_assign(terms, example->facts, example->goals.items, example->goals.count, PLAIN_SIZE,
                        &example->values) ||
         witness_assign(terms, example->facts, example->goals.items, example->goals.count, 1, &example->values);
}

static void append_sizes(Example *example, const Tensor *tensor) {
  for (int i = 0; i < tensor->rank; i++)
    g_string_append_printf(example->text, "%s%" PRId64, i ? ", " : "[",
                           witness_value(&example->values, tensor->sizes[i]));
  g_string_append(example->text, tensor->rank ? "]" : "[]");
}

static const char *possible_dtype(const Example *example, const Atom *dtype) {
  Terms *terms = example->machine->terms;
  for (size_t i = 0; i < G_N_ELEMENTS(DTYPES); i++)
    if (facts_allow(terms, example->facts, term_is_zero(terms, term_offset(terms, dtype->term, -DTYPES[i].number))))
      return DTYPES[i].name;
  return NULL;
}

// False if there is nothing to say of it.
static bool append_attribute(Example *example, const Given *given, const Atom *atom, Attribute attribute) {
  Prover prover = {example->machine->terms, example->facts};
  const char *dtype = attribute == ATTRIBUTE_DTYPE ? possible_dtype(example, atom) : NULL;
  if (dtype) {
    g_string_append_printf(example->text, "%s is %s", given->name, dtype);
  } else if (attribute == ATTRIBUTE_CONTIGUOUS && prove_condition(prover, atom->term) == ANSWER_NO) {
    g_string_append_printf(example->text, "%s is not contiguous", given->name);
  } else if (is_size(attribute)) {
    Tensor tensor = tensor_given(example->machine, given->handle);
    g_string_append_printf(example->text, "%s has the shape ", given->name);
    append_sizes(example, &tensor);
  } else {
    return false;
  }
  return true;
}

// An optional that is passed in registers is two parameters with one name, and the second says whether it has a value.
static bool is_flag_of_optional(const Call *call, const Atom *atom) {
  for (uint32_t i = 1; call && i < MIN(call->count, call->function->parameter_count); i++) {
    const IrParameter *parameter = &call->function->parameters[i];
    if (call->arguments[i].term == atom->term)
      return parameter->type.bits == 8 && parameter->record && g_str_has_prefix(parameter->record, "std::optional<");
  }
  return false;
}

static bool append_input(Example *example, const Atom *atom, GHashTable *shown) {
  Attribute attribute = 0;
  const Given *given = attribute_of(example->machine, atom, &attribute, NULL);
  if (given)
    return given->name && (!is_size(attribute) || g_hash_table_add(shown, (gpointer)given)) &&
           append_attribute(example, given, atom, attribute);
  if (!atom->name || atom->is_opaque || atom->is_address || atom->kind != ATOM_INPUT ||
      atom->number == KEY_ELEMENT_SIZE)
    return false;
  int64_t value = witness_value(&example->values, atom->term);
  if (is_flag_of_optional(example->machine->survey->call, atom))
    g_string_append_printf(example->text, "%s is %s", atom->name, value % 2 ? "given" : "None");
  else if (atom->range.low == 0 && atom->range.high == 1)
    g_string_append_printf(example->text, "%s is %s", atom->name, value ? "true" : "false");
  else
    g_string_append_printf(example->text, "%s = %" PRId64, atom->name, value);
  return true;
}

static void append_inputs(Example *example) {
  g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
  uint32_t count = 0;
  for (uint32_t i = 0; i < example->inputs.count && count < MAX_NAMED_INPUTS; i++) {
    size_t length = example->text->len;
    g_string_append(example->text, count ? ", " : "");
    if (append_input(example, example->inputs.items[i], shown))
      count++;
    else
      g_string_truncate(example->text, length);
  }
}

// The indices of the element at an offset, in a tensor whose elements are one block.
static void append_indices(Example *example, const Tensor *tensor, int64_t element) {
  for (int i = 0; i < tensor->rank; i++) {
    int64_t stride = MAX(witness_value(&example->values, tensor->strides[i]), 1);
    int64_t size = MAX(witness_value(&example->values, tensor->sizes[i]), 1);
    g_string_append_printf(example->text, "%s%" PRId64, i ? ", " : "[", element / stride % size);
  }
  g_string_append_c(example->text, ']');
}

static void append_outcome(Example *example, const Tensor *tensor, Term element_size, const Verdict *verdict) {
  if (tensor->rank < 1) return;
  g_string_append(example->text, example->text->len ? "; it then has the shape " : "it has the shape ");
  append_sizes(example, tensor);
  if (verdict->left || verdict->is_conditional) return;
  g_string_append(example->text, ", and one such element is ");
  append_indices(example, tensor,
                 witness_value(&example->values, verdict->piece.range.start) /
                     MAX(witness_value(&example->values, element_size), 1));
}

static const char *write_example(Machine *machine, const Facts *facts, const Tensor *tensor, Term element_size,
                                 Verdict *verdict) {
  g_autoptr(GString) text = g_string_new(NULL);
  Example example = {machine, facts, .text = text};
  Range range = verdict->piece.range;
  if (!verdict->left) VECTOR_PUSH(example.goals, term_subtract(machine->terms, range.end, range.start));
  for (int i = 0; i < tensor->rank; i++) VECTOR_PUSH(example.goals, tensor->sizes[i]);
  VECTOR_EACH (goal, example.goals) term_find_leaves(*goal, &example.inputs);
  add_telling_inputs(&example);
  complete_shapes(&example);
  bool has_values = example.inputs.count < WITNESS_LEAVES && find_values(&example);
  verdict->is_guess |=
      has_values && witness_value(&example.values, tensor_count(machine, tensor)) > LIMIT_EXAMPLE_ELEMENTS;
  if (has_values) append_inputs(&example);
  if (text->len || (has_values && !verdict->left)) append_outcome(&example, tensor, element_size, verdict);
  VECTOR_FREE(example.inputs);
  VECTOR_FREE(example.goals);
  return text->len ? arena_printf(machine->arena, "%s", text->str) : NULL;
}

static bool is_under(const Context *stack, const Context *call) {
  while (stack && stack != call) stack = stack->parent;
  return stack != NULL;
}

// The `return` at fault is the launcher's, unless its callers wrote more.
static void place_return(const State *state, const Object *object, Verdict *verdict) {
  bool is_launchers = object->end && is_under(object->end, verdict->stack);
  VECTOR_EACH (piece, object->pieces) is_launchers &= !piece->write || is_under(piece->write->stack, object->end);
  verdict->exit = is_launchers ? object->exit : tensor_exit(verdict->stack->function, state);
  if (is_launchers) verdict->stack = object->end;
}

void tensor_complete_verdict(Machine *machine, const State *state, const Facts *facts, const Object *object,
                             Verdict *verdict) {
  Term size = tensor_element_size(machine, state, object->tensor->dtype);
  verdict->element_size = size;
  if (verdict->fault == FAULT_STALE_RETURN) place_return(state, object, verdict);
  verdict->needs_mismatch = confirm_restates_shape(machine, facts, object, verdict);
  verdict->site = storage_original(machine, verdict->site);
  if (verdict->site != base_site(object->base)) verdict->obtained = verdict->site->stack;
  const IrFunction *returner = verdict->stack->function;
  verdict->is_bare = verdict->fault == FAULT_STALE_RETURN && verdict->left && !verdict->site->name_count &&
                     !(study_traits(machine->study, returner) & TRAIT_LAUNCHES);
  confirm_note_strangers(machine, facts, object, verdict);
  verdict->is_guess |= confirm_is_guess(machine, facts, object, verdict);
  // Bytes that were found by trying threads come with the input that was tried.
  bool is_sample = verdict->example && !verdict->left && term_is_constant(verdict->piece.range.start) &&
                   term_is_constant(verdict->piece.range.end);
  const char *example = is_sample ? NULL : write_example(machine, facts, object->tensor, size, verdict);
  if (example) verdict->example = example;
}
