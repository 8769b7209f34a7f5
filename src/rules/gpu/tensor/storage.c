// A tensor's memory. PyTorch's own work is taken to be ordered with all other work, because which stream is current is
// not followed.
//
// A tensor is often allocated before a dispatch macro has said what its dtype is. Its size then has a symbol for the
// size of an element, and each branch puts a number in the symbol's place before it touches the memory.
#include "rules/gpu/judge.h"
#include "rules/gpu/stale.h"
#include "rules/gpu/tensor/shape.h"

Term tensor_is_cuda(Machine *machine, const Tensor *tensor) {
  return term_is_zero(machine->terms, term_offset(machine->terms, tensor->device, -DEVICE_CUDA));
}

// The bytes from a tensor's first element to past its last.
static Term extent_of(Machine *machine, const State *state, const Tensor *tensor) {
  Terms *terms = machine->terms;
  Range range;
  if (tensor_footprint(machine, state, tensor, &range))
    return term_subtract(terms, range_limit(terms, range), range.start);
  Term count = machine_term(machine, 1);
  for (int i = 0; i < tensor->rank; i++)
    count = term_add(terms, count, term_multiply(terms, term_offset(terms, tensor->sizes[i], -1), tensor->strides[i]));
  return term_multiply(terms, count, tensor_element_size(machine, state, tensor->dtype));
}

static void assume_sizes(Machine *machine, Facts *facts, const Tensor *tensor) {
  for (int i = 0; i < tensor->rank; i++)
    facts_assume_if_allowed(machine->terms, facts, term_is_natural(machine->terms, tensor->sizes[i]));
}

Term storage_note_dimension(Machine *machine, Term size) {
  Atom *atom = size ? term_atom_of(size, ATOM_INPUT) : NULL;
  if (!atom || attribute_of(machine, atom, NULL, NULL) || atom->range.high < UNBOUNDED) return size;
  atom->range.high = INT32_MAX;
  g_hash_table_add(machine->survey->dimensions, atom);
  return size;
}

Value storage_create(const Action *action, Tensor tensor) {
  Machine *machine = action->machine;
  State *state = action->state;
  const Context *here = action->call->context;
  tensor.start = machine_term(machine, 0);
  assume_sizes(machine, &state->facts, &tensor);
  // A flat tensor's one size is its count, unless the code asks for it as a dimension.
  for (int i = 0; tensor.rank > 1 && i < tensor.rank; i++) storage_note_dimension(machine, tensor.sizes[i]);
  Term count = tensor_count(machine, &tensor);
  if (!g_ptr_array_find(machine->survey->counts, count, NULL))
    g_ptr_array_add(machine->survey->counts, (gpointer)count);
  Site site = {.kind = SITE_HEAP, .stack = here->stack};
  if (prove_condition(machine_prover(machine, state), tensor_is_cuda(machine, &tensor)) != ANSWER_NO)
    site =
        (Site){.kind = SITE_BUFFER, .family = FAMILY_DEVICE, .on_gpu = true, .is_cached = true, .stack = here->stack};
  Atom *base = machine_object(machine, here, site);
  Object *object = memory_create(machine, state, base, extent_of(machine, state, &tensor),
                                 site.on_gpu ? CONTENT_UNWRITTEN : CONTENT_DATA);
  object->tensor = tensor_keep(machine, &tensor);
  object->device = state->device;
  object->holder = here->depth - 1;
  state->deepest_holder = MAX(state->deepest_holder, object->holder);
  if (site.on_gpu && !machine->is_surveying && !term_equals(object->size, 0))
    VECTOR_PUSH(object->unwritten, object->whole);
  return value_of_address(base);
}

static void rewrite_range(Terms *terms, Range *range, GHashTable *values) {
  Term *numbers[] = {&range->start, &range->end, &range->pitch, &range->rows};
  for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) *numbers[i] = term_rewrite(terms, *numbers[i], values);
}

static void settle_object(Terms *terms, Object *object, const Atom *symbol, Term size) {
  g_autoptr(GHashTable) values = g_hash_table_new(NULL, NULL);
  g_hash_table_insert(values, (gpointer)symbol, (gpointer)size);
  object->size = term_rewrite(terms, object->size, values);
  rewrite_range(terms, &object->whole, values);
  VECTOR_EACH (range, object->unwritten) rewrite_range(terms, range, values);
  VECTOR_EACH (piece, object->pieces) rewrite_range(terms, &piece->range, values);
  VECTOR_EACH (piece, object->overtakable) rewrite_range(terms, &piece->range, values);
}

void storage_settle(Machine *machine, State *state) {
  Terms *terms = machine->terms;
  for (uint32_t i = 0; i < state->objects.count; i++) {
    const Object *object = state->objects.items[i];
    if (!object->tensor || term_is_constant(object->tensor->dtype) || !base_on_gpu(object->base)) continue;
    const Atom *symbol = tensor_element_symbol(machine, object->tensor->dtype);
    if (!(object->size->mask & symbol->mask)) continue;
    Term size = tensor_element_size(machine, state, object->tensor->dtype);
    if (!term_is_constant(size)) continue;
    facts_assume_if_allowed(terms, &state->facts, term_is_zero(terms, term_subtract(terms, symbol->term, size)));
    settle_object(terms, state_own(state, i), symbol, size);
  }
}

// The region of a tensor's elements. False, with all of its storage, if they cannot be placed.
static bool region_of(Machine *machine, State *state, Value handle, Region *region) {
  storage_settle(machine, state);
  Tensor tensor = tensor_of(machine, state, handle);
  Atom *base = address_base(handle.term);
  Value address = {.term = base ? base->term : handle.term, .label = handle.label, .content = CONTENT_PUBLIC};
  Range range;
  if (!base_site(base) || !tensor_footprint(machine, state, &tensor, &range)) {
    *region = memory_rest(machine, state, address);
    return false;
  }
  address.term = term_add(machine->terms, address.term, range.start);
  *region = (Region){address, term_subtract(machine->terms, range.end, range.start), range.pitch, range.rows};
  return true;
}

void storage_write(const Action *action, Value handle, Value content) {
  Machine *machine = action->machine;
  Atom *base = address_base(handle.term);
  Region region;
  bool is_placed = region_of(machine, action->state, handle, &region);
  if (!base || (!base_site(base) && !content.secret)) return;
  if (!is_placed) stale_forget(action->state, base);
  uint64_t outer = machine->stream;
  machine->stream = SEEN_BY_ALL;
  memory_fill(machine, action->state, region, content, is_placed || !base_site(base) ? SURE_YES : SURE_UNKNOWN,
              action->call->context);
  machine->stream = outer;
}

// One such write leaves every element unwritten for some data. Two may make up for each other.
void storage_write_some(const Action *action, Value handle) {
  const Atom *base = address_base(handle.term);
  const Object *object = base_is(base, SITE_BUFFER) ? state_find(action->state, base) : NULL;
  if (object && (object->is_partly_written || object->suspicions))
    stale_forget(action->state, base);
  else if (object && object->unwritten.count)
    state_own_base(action->state, base)->is_partly_written = true;
}

Answer storage_read(Machine *machine, State *state, Value handle, Fault fault, const Context *here) {
  const Atom *base = address_base(handle.term);
  if (!base_is(base, SITE_BUFFER) || !memory_use(machine, state, handle, here) || machine->is_surveying)
    return ANSWER_NO;
  storage_settle(machine, state);
  const Object *object = state_find(state, base);
  if (!object->unwritten.count && !object->is_vague) return ANSWER_NO;
  Tensor tensor = tensor_of(machine, state, handle);
  State *reader = state_clone(state);
  Answer answer = ANSWER_NO;
  if (reader_assume(machine, reader, &tensor)) {
    Range range;
    uint64_t outer = machine->stream;
    machine->stream = SEEN_BY_ALL;
    answer = tensor_footprint(machine, reader, &tensor, &range) ? stale_read(machine, reader, base, range, fault, here)
                                                                : ANSWER_UNKNOWN;
    machine->stream = outer;
  }
  state_free(reader);
  return answer;
}

const Site *storage_original(const Machine *machine, const Site *site) {
  const Site *original = g_hash_table_lookup(machine->survey->originals, site);
  return original ? original : site;
}

static void note_original(Machine *machine, const State *state, Region target, const Atom *source) {
  const Object *copy = state_find(state, address_base(target.address.term));
  const Object *original = base_is(source, SITE_BUFFER) ? state_find(state, source) : NULL;
  if (copy && original && original->unwritten.count && !original->tenancy && target.width == copy->size)
    g_hash_table_insert(machine->survey->originals, base_site(copy->base),
                        (gpointer)storage_original(machine, base_site(source)));
}

// A plain copy between buffers carries over which bytes are unwritten and which secret. Any other reads all.
void storage_copy(const Action *action, Value to, Value from) {
  Machine *machine = action->machine;
  State *state = action->state;
  const Context *here = action->call->context;
  Region target;
  Region source;
  bool is_placed = region_of(machine, state, to, &target);
  is_placed &= region_of(machine, state, from, &source);
  Tensor shapes[] = {tensor_of(machine, state, to), tensor_of(machine, state, from)};
  bool to_gpu = base_on_gpu(address_base(to.term));
  // What only a search can show is not carried over.
  is_placed = is_placed && !memory_object(machine, state, address_base(from.term))->suspicions;
  if (is_placed && to_gpu && target.width == source.width && shapes[0].dtype == shapes[1].dtype &&
      tensor_is_packed(machine, &shapes[0]) && tensor_is_packed(machine, &shapes[1])) {
    uint64_t outer = machine->stream;
    machine->stream = SEEN_BY_ALL;
    const Object *original = memory_object(machine, state, address_base(from.term));
    bool is_vague = original->is_vague;
    bool is_partly_written = original->is_partly_written && original->unwritten.count;
    note_original(machine, state, target, address_base(from.term));
    memory_copy(machine, state, target, source, here);
    Object *copy = memory_own(machine, state, address_base(to.term));
    copy->is_vague |= is_vague;
    copy->is_partly_written |= is_partly_written;
    machine->stream = outer;
    return;
  }
  storage_read(machine, state, from, to_gpu ? FAULT_STALE_READ : FAULT_STALE_COPY, here);
  storage_write(action, to, memory_content(machine, state, source));
}

// The storage only ever grows, and keeps what it held.
static void grow(Machine *machine, State *state, Object *object, Term size) {
  Range added = {object->size, prove_maximum(machine_prover(machine, state), object->size, size)};
  if (added.start == added.end) return;
  object->size = object->whole.end = added.end;
  VECTOR_PUSH(object->pieces, (Piece){.range = added, .source = object->base->term, .seen = SEEN_BY_ALL});
  if (!base_on_gpu(object->base) || machine->is_surveying) return;
  Range *last = object->unwritten.count ? &object->unwritten.items[object->unwritten.count - 1] : NULL;
  if (last && range_same(*last, (Range){last->start, added.start}))
    last->end = added.end;
  else
    VECTOR_PUSH(object->unwritten, added);
}

void storage_resize(const Action *action, Value handle, Tensor resized) {
  Machine *machine = action->machine;
  State *state = action->state;
  Atom *base = address_base(handle.term);
  if (!base) return;
  // A view's shape is part of its handle, so the copies of that handle cannot be told.
  if (base->term != handle.term) {
    stale_forget(state, base);
    return;
  }
  storage_settle(machine, state);
  Tensor before = tensor_of(machine, state, handle);
  resized.start = before.start;
  resized.dtype = before.dtype;
  resized.device = before.device;
  assume_sizes(machine, &state->facts, &resized);
  Object *object = memory_own(machine, state, base);
  object->tensor = tensor_keep(machine, &resized);
  if (base_site(base)) grow(machine, state, object, extent_of(machine, state, &resized));
}
