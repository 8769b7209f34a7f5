// What a handle stands for, and what can be asked of it. See tensor/shape.h.
#include "rules/gpu/tensor/shape.h"
#include "rules/gpu/stale.h"

// The bytes of each c10::ScalarType. All later ones, the small floats and integers, have one.
static const uint8_t ELEMENT_SIZES[] = {1, 1, 2, 4, 8, 2, 4, 8, 4, 8, 16, 1, 1, 1, 4,
                                        2, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1,  1, 2, 4, 8};

enum {
  DTYPE_COMPLEX_BFLOAT = 46, // The last, with four.
  MAX_ELEMENT_SIZE = 16,
  MAX_DEVICE_TYPE = 20,
  FIELD_BITS = 8, // Of each part of an attribute's number.
};

// A parameter that is a reference has the name, and the handle is what it points to.
static const char *name_of(Term handle) {
  const Atom *atom = term_sole_atom(handle);
  if (atom && atom->kind == ATOM_LOAD && term_atom_of(atom->a, ATOM_INPUT)) atom = term_sole_atom(atom->a);
  return atom ? atom->name : NULL;
}

static Interval attribute_range(const Given *given, Attribute attribute, int index) {
  switch (attribute) {
  case ATTRIBUTE_DTYPE: return (Interval){0, DTYPE_COMPLEX_BFLOAT};
  case ATTRIBUTE_DEVICE: return (Interval){0, MAX_DEVICE_TYPE};
  case ATTRIBUTE_CONTIGUOUS: return (Interval){0, 1};
  case ATTRIBUTE_OPEN_RANK: return (Interval){0, TENSOR_MAX_RANK};
  // A dimension that the code never names stands for any number of them, or none.
  case ATTRIBUTE_SIZE: return (Interval){index >= given->front && given->front && given->is_counted, INT32_MAX};
  case ATTRIBUTE_OPEN_SIZE: return (Interval){0, INT32_MAX};
  default: return (Interval){0, UNBOUNDED};
  }
}

Term given_attribute(Machine *machine, Given *given, Attribute attribute, int index) {
  Survey *survey = machine->survey;
  uint32_t layout = attribute == ATTRIBUTE_SIZE ? survey->layout : 0;
  int64_t number = (((layout << FIELD_BITS) + index + TENSOR_MAX_RANK) << FIELD_BITS) + attribute;
  Atom *atom = atom_keyed(machine->terms, attribute >= ATTRIBUTE_OPEN_RANK ? ATOM_UNKNOWN : ATOM_INPUT, given, number);
  if (g_hash_table_insert(survey->attributes, atom, given)) atom->range = attribute_range(given, attribute, index);
  const char *name = atom->name ? NULL : given->name;
  if (name && attribute == ATTRIBUTE_SIZE) atom->name = arena_printf(machine->arena, "%s.size(%d)", name, index);
  if (name && attribute == ATTRIBUTE_COUNT) atom->name = arena_printf(machine->arena, "%s.numel()", name);
  Term pinned = g_hash_table_lookup(survey->pins, atom);
  return pinned ? pinned : atom->term;
}

Given *attribute_of(const Machine *machine, const Atom *atom, Attribute *attribute, int *index) {
  Given *given = atom && machine->survey ? g_hash_table_lookup(machine->survey->attributes, atom) : NULL;
  if (given && attribute) *attribute = (Attribute)(uint8_t)atom->number;
  if (given && index) *index = (uint8_t)(atom->number >> FIELD_BITS) - TENSOR_MAX_RANK;
  return given;
}

bool tensor_is_dimension(const Machine *machine, const Atom *atom) {
  Attribute attribute = 0;
  if (attribute_of(machine, atom, &attribute, NULL)) return attribute == ATTRIBUTE_SIZE;
  return machine->survey && g_hash_table_contains(machine->survey->dimensions, atom);
}

// A count may be cut before its tensor is allocated, so those of the survey are asked too.
bool tensor_is_whole_count(const Machine *machine, Term product) {
  const Survey *survey = machine->survey;
  for (guint i = 0; i < survey->counts->len; i++) {
    Term count = term_rewrite(machine->terms, survey->counts->pdata[i], survey->pins);
    if (count->count == 1 && count->monomials[0].product == product->monomials[0].product) return true;
  }
  return false;
}

bool tensor_is_derived(Term handle) {
  for (uint32_t i = 0; handle && handle->count <= 2 && i < handle->count; i++) {
    const Atom *atom = handle->monomials[i].product->atoms[0];
    if (atom->kind == ATOM_INPUT && (atom->number == KEY_VIEW || atom->number == KEY_RESULT)) return true;
  }
  return false;
}

static Given *given_of(Machine *machine, Term handle) {
  Survey *survey = machine->survey;
  Given *given = g_hash_table_lookup(survey->handles, handle);
  if (given) return given;
  given = arena_copy(machine->arena, &(Given){handle, name_of(handle), .innermost = INT_MAX}, sizeof(Given));
  g_hash_table_insert(survey->handles, (gpointer)handle, given);
  VECTOR_PUSH(survey->givens, given);
  return given;
}

// Lays out the dimensions from the last to the first, but for one that comes before all.
static void pack_after(Machine *machine, Tensor *tensor, int innermost) {
  Term stride = machine_term(machine, 1);
  for (int step = tensor->rank; step >= 0; step--) {
    int dimension = step == tensor->rank ? innermost : step;
    if (dimension < 0 || dimension >= tensor->rank || step == innermost) continue;
    tensor->strides[dimension] = stride;
    stride = term_multiply(machine->terms, stride, tensor->sizes[dimension]);
  }
}

void tensor_pack(Machine *machine, Tensor *tensor) { pack_after(machine, tensor, -1); }

bool tensor_is_packed(Machine *machine, const Tensor *tensor) {
  Tensor packed = *tensor;
  tensor_pack(machine, &packed);
  for (int i = 0; i < tensor->rank; i++)
    if (packed.strides[i] != tensor->strides[i] && !term_equals(tensor->sizes[i], 1)) return false;
  return true;
}

Tensor tensor_given(Machine *machine, Term handle) {
  const Survey *survey = machine->survey;
  Given *given = given_of(machine, handle);
  Tensor tensor = {.start = machine_term(machine, 0),
                   .dtype = given_attribute(machine, given, ATTRIBUTE_DTYPE, 0),
                   .device = given_attribute(machine, given, ATTRIBUTE_DEVICE, 0),
                   .open = given->is_surveyed ? NULL : given,
                   .rank = given->is_surveyed ? given->ranks[survey->layout] : RANK_UNKNOWN};
  bool is_flat = tensor.rank == 1 && (given->is_narrowed || given->front + given->back == 0);
  for (int i = 0; i < tensor.rank; i++)
    tensor.sizes[i] = given_attribute(machine, given, is_flat ? ATTRIBUTE_COUNT : ATTRIBUTE_SIZE, i);
  int innermost = given->innermost < 0 ? tensor.rank + given->innermost : given->innermost;
  bool is_turned = survey->layout && survey->layout == survey->turned_layout && innermost < tensor.rank;
  pack_after(machine, &tensor, is_turned ? innermost : -1);
  return tensor;
}

Tensor tensor_open(Machine *machine, const Context *here, Term dtype, Term device) {
  Given *given = given_of(machine, atom_keyed(machine->terms, ATOM_UNKNOWN, here, KEY_RESULT)->term);
  given->stays_open = true;
  return (Tensor){
      .start = machine_term(machine, 0), .dtype = dtype, .device = device, .open = given, .rank = RANK_UNKNOWN};
}

const Tensor *tensor_keep(Machine *machine, const Tensor *tensor) {
  Tensor *kept = g_hash_table_lookup(machine->survey->shapes, tensor);
  if (!kept) g_hash_table_add(machine->survey->shapes, kept = arena_copy(machine->arena, tensor, sizeof *tensor));
  return kept;
}

static const Tensor *shape_of(const State *state, Value handle) {
  const Atom *base = address_base(handle.term);
  const Object *object = base && base->term == handle.term ? state_find(state, base) : NULL;
  if (object) return object->tensor;
  for (uint32_t i = 0; handle.term->count == 2 && !handle.term->constant && i < 2; i++) {
    const Atom *atom = handle.term->monomials[i].product->atoms[0];
    if (atom->kind == ATOM_INPUT && atom->number == KEY_VIEW) return atom->key;
  }
  return NULL;
}

bool tensor_is_known(const State *state, Value handle) { return shape_of(state, handle) != NULL; }

Tensor tensor_of(Machine *machine, const State *state, Value handle) {
  const Tensor *known = shape_of(state, handle);
  if (known) return *known;
  Tensor tensor = tensor_given(machine, handle.term);
  if (base_site(address_base(handle.term))) tensor.start = NULL;
  return tensor;
}

Value tensor_view(Machine *machine, Value handle, const Tensor *tensor) {
  Atom *base = address_base(handle.term);
  if (!base) return handle;
  base->is_address = true;
  Atom *tag = atom_keyed(machine->terms, ATOM_INPUT, tensor_keep(machine, tensor), KEY_VIEW);
  tag->range = (Interval){0, 0};
  return (Value){
      .term = term_add(machine->terms, base->term, tag->term), .label = handle.label, .content = CONTENT_PUBLIC};
}

Term tensor_rank(Machine *machine, const Tensor *tensor) {
  if (!tensor->open) return machine_term(machine, tensor->rank);
  return term_offset(machine->terms, given_attribute(machine, tensor->open, ATTRIBUTE_OPEN_RANK, 0),
                     tensor->rank_shift);
}

Term tensor_count(Machine *machine, const Tensor *tensor) {
  if (tensor->open) return given_attribute(machine, tensor->open, ATTRIBUTE_OPEN_COUNT, 0);
  Term count = machine_term(machine, 1);
  for (int i = 0; i < tensor->rank; i++) count = term_multiply(machine->terms, count, tensor->sizes[i]);
  return count;
}

static Term measure_open(const Action *action, const Tensor *tensor, Attribute which, int index) {
  Machine *machine = action->machine;
  Given *given = tensor->open;
  int needed = (index < 0 ? -index : index + 1) - tensor->rank_shift;
  int *asked = index < 0 ? &given->back : &given->front;
  if (!given->is_surveyed) *asked = MIN(MAX(*asked, needed), TENSOR_MAX_RANK);
  return given_attribute(machine, given, which, index);
}

Term tensor_measure(const Action *action, const Tensor *tensor, Attribute which, Term dimension) {
  Machine *machine = action->machine;
  dimension = prove_simplify(machine_prover(machine, action->state), dimension);
  Term from_end = term_subtract(machine->terms, dimension, tensor_rank(machine, tensor));
  if (!term_is_constant(dimension) && term_is_constant(from_end)) dimension = from_end;
  if (!term_is_constant(dimension)) {
    if (tensor->open) tensor->open->is_walked = true;
    Atom *unknown = atom_derived(machine->terms, ATOM_APPLY, tensor_count(machine, tensor), dimension, which);
    unknown->range.low = 0;
    return unknown->term;
  }
  int64_t limit = tensor->open ? TENSOR_MAX_RANK : tensor->rank;
  if (dimension->constant < -limit || dimension->constant >= limit) return NULL;
  int index = (int)dimension->constant;
  if (tensor->open) return measure_open(action, tensor, which, index);
  return (which == ATTRIBUTE_OPEN_STRIDE ? tensor->strides : tensor->sizes)[index < 0 ? index + tensor->rank : index];
}

Atom *tensor_element_symbol(Machine *machine, Term dtype) {
  Atom *symbol = atom_keyed(machine->terms, ATOM_INPUT, dtype, KEY_ELEMENT_SIZE);
  symbol->range = (Interval){1, MAX_ELEMENT_SIZE};
  const Given *given = attribute_of(machine, term_sole_atom(dtype), NULL, NULL);
  if (!symbol->name && given && given->name)
    symbol->name = arena_printf(machine->arena, "%s.element_size()", given->name);
  return symbol;
}

static int64_t bytes_of_dtype(int64_t dtype) {
  if (dtype == DTYPE_COMPLEX_BFLOAT) return 4;
  return (uint64_t)dtype < G_N_ELEMENTS(ELEMENT_SIZES) ? ELEMENT_SIZES[dtype] : 1;
}

// The size that all dtypes share which a choice of the path leaves, as after a check for either half type; or 0.
static int64_t bytes_of_choice(const Choice *choice, const Atom *dtype) {
  int64_t shared = 0;
  for (uint32_t i = 0; i < choice->count; i++) {
    int64_t bytes = 0;
    for (uint32_t j = 0; j < choice->cases[i].count; j++) {
      Fact fact = choice->cases[i].facts[j];
      if (fact.relation == FACT_ZERO && term_sole_atom(fact.term) == dtype)
        bytes = bytes_of_dtype(-fact.term->constant);
    }
    if (!bytes || (shared && bytes != shared)) return 0;
    shared = bytes;
  }
  return shared;
}

bool tensor_allows_element_size(Machine *machine, const Facts *facts, Term dtype, int bytes) {
  Terms *terms = machine->terms;
  for (size_t code = 0; code < G_N_ELEMENTS(ELEMENT_SIZES); code++)
    if (ELEMENT_SIZES[code] == bytes &&
        facts_allow(terms, facts, term_is_zero(terms, term_offset(terms, dtype, -(int64_t)code))))
      return true;
  return false;
}

Term tensor_element_size(Machine *machine, const State *state, Term dtype) {
  Prover prover = machine_prover(machine, state);
  Interval codes = prove_bounds(prover, dtype);
  if (codes.low == codes.high) return machine_term(machine, bytes_of_dtype(codes.low));
  VECTOR_EACH (choice, state->facts.choices) {
    int64_t bytes = (*choice)->mask & dtype->mask ? bytes_of_choice(*choice, term_sole_atom(dtype)) : 0;
    if (bytes) return machine_term(machine, bytes);
  }
  return prove_simplify(prover, tensor_element_symbol(machine, dtype)->term);
}

bool tensor_is_settled(const Object *object) {
  return object->tensor && !stale_is_open(object) && !object_holds_secret(object);
}

// Strikes from `left` the dimensions that follow on from each other, from this stride up. Gives their element count.
static Term take_run(Machine *machine, const Tensor *tensor, Term stride, uint32_t *left) {
  Term count = machine_term(machine, 1);
  for (int i = 0; i < tensor->rank; i++) {
    if (!(*left >> i & 1) || tensor->strides[i] != term_multiply(machine->terms, stride, count)) continue;
    count = term_multiply(machine->terms, count, tensor->sizes[i]);
    *left &= ~(1U << i);
    i = -1;
  }
  return count;
}

bool tensor_footprint(Machine *machine, const State *state, const Tensor *tensor, Range *range) {
  if (!tensor->start) return false;
  Terms *terms = machine->terms;
  Prover prover = machine_prover(machine, state);
  Term element = tensor_element_size(machine, state, tensor->dtype);
  Term start = term_substitute(terms, tensor->start, tensor_element_symbol(machine, tensor->dtype), element);
  uint32_t left = 0;
  for (int i = 0; i < tensor->rank; i++)
    if (!term_equals(tensor->sizes[i], 1) && !term_equals(tensor->strides[i], 0)) left |= 1U << i;
  Term count =
      tensor->open ? tensor_count(machine, tensor) : take_run(machine, tensor, machine_term(machine, 1), &left);
  Term width = term_multiply(terms, count, element);
  *range = range_make(prover, start, width, NULL, NULL);
  for (int i = 0; left && i < tensor->rank; i++) {
    uint32_t rest = left;
    Term rows = take_run(machine, tensor, tensor->strides[i], &rest);
    if (rest) continue;
    *range = range_make(prover, start, width, term_multiply(terms, tensor->strides[i], element), rows);
    return true;
  }
  return !left;
}
