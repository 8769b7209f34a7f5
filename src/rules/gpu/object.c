// Objects come into being on first use. Until a path writes to one, it shares the machine's pristine copy.
#include "rules/gpu/memory.h"
#include "rules/gpu/stale.h"

Place memory_place(Machine *machine, const State *state, Term address) {
  Atom *base = address_base(address);
  if (!base) return (Place){0};
  base->is_address = true;
  Term offset = term_subtract(machine->terms, address, base->term);
  return (Place){base, prove_simplify(machine_prover(machine, state), offset)};
}

static Piece plain_piece(Term start, Term end, Content content, Term source) {
  return (Piece){.range = {start, end}, .value.content = content, .source = source, .seen = SEEN_BY_ALL};
}

static Object *object_new(Machine *machine, Atom *base, Term size) {
  Term end = size ? size : machine_term(machine, UNBOUNDED);
  return object_copy(
      &(Object){.base = base, .whole = {machine_term(machine, base_site(base) ? 0 : -UNBOUNDED), end}, .size = end});
}

static void add_initials(Machine *machine, Object *object, const IrGlobal *global) {
  static const Content contents[] = {[IR_CONTENT_UNKNOWN] = CONTENT_UNWRITTEN,
                                     [IR_CONTENT_ZERO] = CONTENT_ZERO,
                                     [IR_CONTENT_UNIFORM] = CONTENT_FILL,
                                     [IR_CONTENT_TABLE] = CONTENT_TABLE};
  Content content = contents[global->content];
  Term done = object->whole.start;
  for (uint32_t i = 0; i < global->initial_count; i++) {
    const IrInitial *initial = &global->initials[i];
    Term start = machine_term(machine, (int64_t)initial->offset);
    if (start != done) VECTOR_PUSH(object->pieces, plain_piece(done, start, content, object->base->term));
    done = term_offset(machine->terms, start, initial->size);
    Piece piece = plain_piece(start, done, content, NULL);
    piece.value = machine_constant(machine, global->unit, &initial->constant);
    if (piece.value.content == CONTENT_FILL && content != CONTENT_FILL) piece.value.content = CONTENT_TABLE;
    VECTOR_PUSH(object->pieces, piece);
  }
  if (done != object->whole.end)
    VECTOR_PUSH(object->pieces, plain_piece(done, object->whole.end, content, object->base->term));
}

// A library's function may be called at any time, so a global that anything writes may hold anything.
static bool starts_as_declared(Machine *machine, const IrGlobal *global) {
  if (global->space == IR_SPACE_SHARED || global->is_constant)
    return global->is_defined || global->space == IR_SPACE_SHARED;
  return global->is_defined && (!machine->is_library || !program_global_is_written(machine->study->program, global));
}

static Object *pristine_new(Machine *machine, Atom *base) {
  const Site *site = base_site(base);
  const IrGlobal *global = site ? site->global : NULL;
  int64_t size = site ? site->size : 0;
  if (global) size = (int64_t)global->size;
  Object *object = object_new(machine, base, size ? machine_term(machine, size) : NULL);
  if (global && starts_as_declared(machine, global)) {
    add_initials(machine, object, global);
    return object;
  }
  Content content = !site || global ? CONTENT_DATA : CONTENT_UNWRITTEN;
  if (global && (global->is_constant || site->on_gpu)) content = global->is_constant ? CONTENT_TABLE : CONTENT_PUBLIC;
  VECTOR_PUSH(object->pieces, plain_piece(object->whole.start, object->whole.end, content, base->term));
  // A buffer that the state no longer has was released, and we thought that nothing pointed to it.
  if (site && site->kind == SITE_BUFFER) object->life = LIFE_FAILED;
  return object;
}

const Object *memory_object(Machine *machine, const State *state, Atom *base) {
  Object *object = state_find(state, base);
  if (!object) object = g_hash_table_lookup(machine->pristine, base);
  if (object) return object;
  object = pristine_new(machine, base);
  object->references = 1;
  g_hash_table_insert(machine->pristine, base, object);
  return object;
}

Object *memory_own(Machine *machine, State *state, Atom *base) {
  if (state_find(state, base)) return state_own_base(state, base);
  Object *object = object_copy(memory_object(machine, state, base));
  state_put(state, object);
  return object;
}

Object *memory_create(Machine *machine, State *state, Atom *base, Term size, Content content) {
  Object *object = object_new(machine, base, size);
  VECTOR_PUSH(object->pieces, plain_piece(object->whole.start, object->whole.end, content, base->term));
  state_put(state, object);
  return object;
}

void value_visit_addresses(Value value, AddressVisitor *visit, void *context) {
  const Parts *parts = term_parts(value.term);
  for (uint32_t i = 0; parts && i < parts->count; i++) value_visit_addresses(parts->parts[i].value, visit, context);
  if (!parts && address_known_base(value.term)) visit(context, value);
}

typedef struct {
  GHashTable *bases;
  VECTOR(Atom *) queue;
} Collection;

static void collect_address(void *context, Value address) {
  Collection *collection = context;
  Atom *base = address_base(address.term);
  if (g_hash_table_add(collection->bases, base)) VECTOR_PUSH(collection->queue, base);
}

void memory_collect(Machine *machine, const State *state, Value value, uint32_t depth, GHashTable *bases) {
  Collection collection = {bases};
  value_visit_addresses(value, collect_address, &collection);
  for (uint32_t next = 0; depth > 0 && next < collection.queue.count; depth--) {
    for (uint32_t end = collection.queue.count; next < end; next++) {
      const Atom *base = collection.queue.items[next];
      const Object *object = state_find(state, base);
      if (object)
        VECTOR_EACH (piece, object->pieces) value_visit_addresses(piece->value, collect_address, &collection);
      VECTOR_EACH (mapping, state->mappings)
        if (mapping->range == base) collect_address(&collection, value_of_address(mapping->buffer));
      const Parts *aliases = g_hash_table_lookup(machine->aliases, base);
      for (uint32_t i = 0; aliases && i < aliases->count; i++) collect_address(&collection, aliases->parts[i].value);
    }
  }
  VECTOR_FREE(collection.queue);
}

static bool is_live_buffer(const State *state, const Atom *base) {
  const Object *object = base_is(base, SITE_BUFFER) ? state_find(state, base) : NULL;
  return object && object->life == LIFE_LIVE;
}

static gboolean key_is_live_buffer(gpointer base, G_GNUC_UNUSED gpointer value, gpointer state) {
  return is_live_buffer(state, base);
}

bool memory_leads_to_buffer(Machine *machine, const State *state, const Value *values, uint32_t count) {
  g_autoptr(GHashTable) bases = g_hash_table_new(NULL, NULL);
  for (uint32_t i = 0; i < count; i++) memory_collect(machine, state, values[i], LIMIT_REACH_DEPTH, bases);
  return g_hash_table_find(bases, key_is_live_buffer, (gpointer)state) != NULL;
}

static void escape_one(gpointer base, G_GNUC_UNUSED gpointer value, gpointer state) {
  bool may_hold = is_live_buffer(state, base) || (base_is(base, SITE_HEAP) && state_find(state, base));
  stale_forget(state, base);
  if (may_hold && !state_find(state, base)->has_escaped) state_own_base(state, base)->has_escaped = true;
}

void memory_escape(Machine *machine, State *state, Value value) {
  if (machine->on_device || (!address_known_base(value.term) && !term_parts(value.term))) return;
  g_autoptr(GHashTable) bases = g_hash_table_new(NULL, NULL);
  memory_collect(machine, state, value, LIMIT_REACH_DEPTH, bases);
  g_hash_table_foreach(bases, escape_one, state);
}
