// Reading memory. A read that meets one scalar gives it back; one that meets several gives an aggregate of them; any
// other gives an unknown whose content is the join of all that the read may touch.
#include "rules/gpu/memory.h"
#include "rules/gpu/onchip.h"
#include "rules/gpu/scope.h"

enum { MAX_PARTS = 32, MAX_ALIASES = 16 };

Value value_of_parts(Machine *machine, const Part *parts, uint32_t count) {
  Parts *payload = arena_alloc(machine->arena, sizeof(Parts) + (count * sizeof(Part)));
  Atom *atom = atom_fresh(machine->terms, ATOM_PARTS);
  atom->payload = payload;
  Value whole = {.term = atom->term};
  for (; payload->count < count; payload->count++) {
    payload->parts[payload->count] = parts[payload->count];
    value_absorb(&whole, parts[payload->count].value);
  }
  if (whole.content == CONTENT_ZERO) return machine_number(machine, 0);
  // Two counts that are tested as one word, as a shared pointer's are.
  bool is_word = count == 2 && parts[0].size == 4 && parts[1].size == 4 && parts[0].offset + parts[1].offset == 4;
  if (is_word && term_is_constant(parts[0].value.term) && term_is_constant(parts[1].value.term)) {
    uint64_t word = 0;
    for (uint32_t i = 0; i < count; i++)
      word |= (uint64_t)(uint32_t)parts[i].value.term->constant << (8 * parts[i].offset);
    whole.term = machine_number(machine, (int64_t)word).term;
  }
  return whole;
}

static Value part_of_parts(Machine *machine, const Parts *parts, int64_t offset, int64_t size) {
  Part inside[MAX_PARTS];
  uint32_t count = 0;
  for (uint32_t i = parts->count; i-- > 0 && count < MAX_PARTS;) {
    Part part = parts->parts[i];
    int64_t start = MAX(offset, part.offset);
    int64_t end = MIN(offset + size, part.offset + part.size);
    if (start >= end) continue;
    if (end - start < part.size) part.value = value_part(machine, part.value, start - part.offset, end - start);
    if (end - start == size && !count) return part.value;
    inside[count++] = (Part){start - offset, end - start, part.value};
  }
  return value_of_parts(machine, inside, count);
}

Value value_part(Machine *machine, Value whole, int64_t offset, int64_t size) {
  Terms *terms = machine->terms;
  const Atom *load = term_atom_of(whole.term, ATOM_LOAD);
  if (term_parts(whole.term)) return part_of_parts(machine, term_parts(whole.term), offset, size);
  if (term_equals(whole.term, 0)) return whole;
  if (term_is_constant(whole.term) && offset + size <= 8 && offset >= 0 && size > 0) {
    uint64_t bits = (uint64_t)whole.term->constant << (8 * (8 - offset - size));
    whole.term = machine_number(machine, (int64_t)bits >> (8 * (8 - size))).term;
  } else if (load) {
    whole.term = atom_derived(terms, ATOM_LOAD, term_offset(terms, load->a, offset), NULL, size)->term;
  } else {
    whole.term = atom_derived(terms, ATOM_APPLY, whole.term, machine_term(machine, offset), size)->term;
  }
  return whole;
}

Value value_labelled(Value value, const Origin *label) {
  if (label_is_secret(label) && !value.secret && value.content != CONTENT_ZERO) {
    value.content = CONTENT_SECRET;
    value.secret = label;
  } else if (label_is_public(label) && value.content >= CONTENT_DATA) {
    value.content = CONTENT_PUBLIC;
    value.secret = NULL;
  }
  return value;
}

static bool constant_distance(Machine *machine, Term from, Term to, int64_t *distance) {
  Term difference = term_subtract(machine->terms, to, from);
  *distance = difference->constant;
  return term_is_constant(difference);
}

// The value of a range that lies inside one piece.
static Value read_inside(Machine *machine, const Piece *piece, Range range, int64_t size) {
  Value value = piece->value;
  int64_t offset = 0;
  int64_t piece_size = 0;
  if (value.content == CONTENT_ZERO) return machine_number(machine, 0);
  if (value.term && constant_distance(machine, piece->range.start, piece->range.end, &piece_size) && piece_size == size)
    return value;
  if (value.term && constant_distance(machine, piece->range.start, range.start, &offset))
    return value_part(machine, value, offset, size);
  // A small structure is passed as one word, and an array in it may then be read at any index.
  const Atom *word = value.term ? term_atom_of(value.term, ATOM_LOAD) : NULL;
  Term source = value.term ? NULL : piece->source;
  if (word && size < word->number) source = term_subtract(machine->terms, word->a, piece->range.start);
  value.term = NULL;
  if (source)
    value.term =
        atom_derived(machine->terms, ATOM_LOAD, term_add(machine->terms, source, range.start), NULL, size)->term;
  return value;
}

static Value with_term(Machine *machine, Value value) {
  if (value.content == CONTENT_ZERO) return machine_number(machine, 0);
  if (!value.term) value.term = atom_fresh(machine->terms, machine->on_device ? ATOM_INPUT : ATOM_UNKNOWN)->term;
  return value;
}

typedef struct {
  Part parts[MAX_PARTS], aliases[MAX_ALIASES];
  uint32_t count, part_count, alias_count;
  int64_t tiled; // Bytes in `parts`.
  const Piece *last;
  bool is_placed; // The index and the elements' offsets are known well enough to tell which is which.
  Value joined;
} Reading;

static void read_tile(Machine *machine, Reading *reading, const Piece *piece, Range range, int64_t size) {
  int64_t start = 0;
  int64_t end = size;
  if (piece->range.pitch || reading->part_count == MAX_PARTS) return;
  if (!term_equals(piece->range.start, -UNBOUNDED) &&
      !constant_distance(machine, range.start, piece->range.start, &start))
    return;
  if (!term_equals(piece->range.end, UNBOUNDED) && !constant_distance(machine, range.start, piece->range.end, &end))
    return;
  start = MAX(start, 0);
  end = MIN(end, size);
  Range tile = {term_offset(machine->terms, range.start, start), term_offset(machine->terms, range.start, end)};
  reading->parts[reading->part_count++] =
      (Part){start, end - start, with_term(machine, read_inside(machine, piece, tile, end - start))};
  reading->tiled += end - start;
}

// An element of a table of addresses, at an index that we cannot place, stands for any of them.
static Value read_any(Machine *machine, Reading *reading, Term index) {
  Value value = with_term(machine, reading->joined);
  if (!reading->alias_count) return value;
  machine->met_addresses = true;
  value.term = atom_fresh(machine->terms, ATOM_UNKNOWN)->term;
  term_sole_atom(value.term)->is_address = true;
  term_sole_atom(value.term)->payload = reading->is_placed ? index : NULL;
  value.label = reading->aliases[0].value.label;
  g_hash_table_insert(machine->aliases, term_sole_atom(value.term),
                      (gpointer)term_parts(value_of_parts(machine, reading->aliases, reading->alias_count).term));
  return value;
}

static const Piece *find_scalar(Prover prover, const Object *object, Range range) {
  VECTOR_EACH (piece, object->pieces)
    if (piece->value.term && range_same(piece->range, range)) return piece;
  VECTOR_EACH (piece, object->pieces) {
    bool is_plain = term_is_constant(piece->range.start) && term_is_constant(range.start);
    if (piece->value.term && !is_plain && prove_equal(prover, piece->range.start, range.start) &&
        prove_equal(prover, piece->range.end, range.end))
      return piece;
  }
  return NULL;
}

static Value read_range(Machine *machine, const State *state, const Object *object, Range range) {
  Prover prover = machine_prover(machine, state);
  machine->steps += object->pieces.count / 32;
  const Piece *scalar = find_scalar(prover, object, range);
  if (scalar) return scalar->value;
  int64_t size = term_subtract(machine->terms, range.end, range.start)->constant;
  Reading reading;
  reading.count = reading.part_count = reading.alias_count = 0;
  reading.tiled = 0;
  reading.last = NULL;
  reading.is_placed = !range.start->is_opaque;
  reading.joined = (Value){0};
  VECTOR_EACH (piece, object->pieces) {
    if (range_disjoint(prover, piece->range, range)) continue;
    reading.count++;
    reading.last = piece;
    value_absorb(&reading.joined, piece->value);
    if (piece_holds_address(piece) && size == 8 && reading.alias_count < MAX_ALIASES &&
        base_site(address_base(piece->value.term)))
      reading.aliases[reading.alias_count++] = (Part){piece->range.start->constant, size, piece->value};
    reading.is_placed &= term_is_constant(piece->range.start);
    if (reading.part_count + 1 == reading.count) read_tile(machine, &reading, piece, range, size);
  }
  if (reading.part_count == reading.count && reading.tiled == size)
    return reading.count == 1 ? reading.parts[0].value : value_of_parts(machine, reading.parts, reading.count);
  if (reading.count == 1 && !reading.alias_count)
    return with_term(machine, read_inside(machine, reading.last, range, size));
  return read_any(machine, &reading, range.start);
}

Value memory_peek(Machine *machine, const State *state, Atom *base, Range range) {
  return read_range(machine, state, memory_object(machine, state, base), range);
}

static Value alias_content(Machine *machine, const State *state, const Atom *base) {
  Value joined = {0};
  const Parts *aliases = g_hash_table_lookup(machine->aliases, base);
  for (uint32_t i = 0; aliases && i < aliases->count; i++) {
    Value alias = aliases->parts[i].value;
    if (base_site(address_base(alias.term)))
      value_absorb(&joined, memory_content(machine, state, memory_rest(machine, state, alias)));
  }
  return joined;
}

// A label passes to the addresses that are read through it, and makes secrets of the rest.
static Value through_label(Machine *machine, Value value, bool is_address, const Origin *label) {
  const Parts *parts = term_parts(value.term);
  if (parts && label) {
    Part labelled[MAX_PARTS];
    uint32_t count = MIN(parts->count, MAX_PARTS);
    for (uint32_t i = 0; i < count; i++) {
      labelled[i] = parts->parts[i];
      labelled[i].value = through_label(machine, labelled[i].value, false, label);
    }
    return value_of_parts(machine, labelled, count);
  }
  if (label && label->kind == ORIGIN_MEASURE) {
    if (value.secret && !is_address && term_atom_of(value.term, ATOM_LOAD))
      value = (Value){.term = value.term, .content = CONTENT_DATA};
    return value;
  }
  if (label) value.label = label;
  if (!is_address && !address_known_base(value.term)) return value_labelled(value, label);
  if (!value.label) value.label = value.secret;
  value.secret = NULL;
  value.content = MIN(value.content, CONTENT_PUBLIC);
  return value;
}

// The first member of a global has the global's own address, so only a read can tell that it is meant.
static const Origin *label_of(Machine *machine, Value address, Place place) {
  const IrGlobal *global = base_site(place.base) ? base_site(place.base)->global : NULL;
  for (uint32_t i = 0; global && !address.label && i < global->member_count; i++) {
    const IrMember *member = &global->members[i];
    int64_t offset = place.offset->constant;
    if (member->variable->label && (uint64_t)offset - member->offset < member->variable->size)
      return study_label(machine->study, member->variable);
  }
  return address.label;
}

void memory_note_held(Machine *machine, Value value, const Context *here) {
  if (!machine->on_device || !value.secret || machine->held.value.secret) return;
  machine->held = (Piece){.value = value, .write = memory_event(machine, here, (Range){0})};
  machine->met_secret = true;
}

Term memory_communal(Machine *machine) {
  Atom *atom = atom_fresh(machine->terms, ATOM_INPUT);
  atom->is_communal = true;
  return atom->term;
}

Value memory_load(Machine *machine, State *state, Value address, IrType type, const Context *here) {
  Place place = memory_place(machine, state, address.term);
  Value value = {.content = CONTENT_DATA};
  if (place.base && memory_use(machine, state, address, here)) {
    Range range = {place.offset, term_offset(machine->terms, place.offset, ir_type_size(type))};
    value = memory_peek(machine, state, place.base, range);
    if (!base_site(place.base)) value_absorb(&value, alias_content(machine, state, place.base));
    scope_read(machine, state, place.base, range, &value);
    if (!value.term && base_is_shared(place.base) && term_is_constant(place.offset))
      value.term = memory_communal(machine);
    scope_log_read(machine, state, place.base, range, here);
    onchip_note_index(machine, state, place.base, place.offset);
    address.label = label_of(machine, address, place);
  }
  value = with_term(machine, value);
  // What is looked up with a secret index is secret.
  if (value.content > CONTENT_ZERO && address.content > CONTENT_PUBLIC && type.kind != IR_POINTER)
    value_absorb(&value, address);
  Atom *atom = term_sole_atom(value.term);
  if (atom && atom->term == value.term && atom->kind != ATOM_PARTS) {
    atom->is_address |= type.kind == IR_POINTER;
    if (atom->kind == ATOM_LOAD && atom->number <= 4) atom->range.high = MIN(atom->range.high, UINT32_MAX);
    if (!atom->name && address.place) atom->name = address.place->name;
  }
  value = through_label(machine, value, type.kind == IR_POINTER, address.label);
  memory_note_held(machine, value, here);
  return value;
}

Value memory_content(Machine *machine, const State *state, Region region) {
  Prover prover = machine_prover(machine, state);
  Place place = memory_place(machine, state, region.address.term);
  if (!place.base) return (Value){.content = term_equals(region.address.term, 0) ? CONTENT_ZERO : CONTENT_DATA};
  Value joined = base_site(place.base) ? (Value){0} : alias_content(machine, state, place.base);
  Range range = range_make(prover, place.offset, region.width, region.pitch, region.rows);
  VECTOR_EACH (piece, memory_object(machine, state, place.base)->pieces)
    if (piece->value.content > joined.content && !range_disjoint(prover, piece->range, range))
      value_absorb(&joined, piece->value);
  scope_read(machine, state, place.base, range, &joined);
  if (joined.content > CONTENT_ZERO && region.address.secret) value_absorb(&joined, region.address);
  return value_labelled(joined, region.address.label);
}

typedef struct {
  Machine *machine;
  const State *state;
  uint32_t depth, effort;
  Value joined;
} Descent;

static void descend(void *context, Value address) {
  Descent *descent = context;
  Machine *machine = descent->machine;
  Atom *base = address_base(address.term);
  if (descent->joined.secret || !descent->effort || base_is(base, SITE_FUNCTION) || base_is(base, SITE_HANDLE)) return;
  descent->effort--;
  Region region = memory_rest(machine, descent->state, address);
  value_absorb(&descent->joined, memory_content(machine, descent->state, region));
  const Object *object = state_find(descent->state, base);
  if (!object || label_is_public(address.label) || descent->depth == LIMIT_REACH_DEPTH) return;
  Prover prover = machine_prover(machine, descent->state);
  Range range =
      range_make(prover, memory_place(machine, descent->state, address.term).offset, region.width, NULL, NULL);
  descent->depth++;
  VECTOR_EACH (piece, object->pieces)
    if (piece_holds_address(piece) && address_base(piece->value.term) != base &&
        !range_disjoint(prover, piece->range, range))
      descend(descent, piece->value);
  descent->depth--;
}

Value memory_deep_content(Machine *machine, const State *state, Value value) {
  Descent descent = {machine, state, .effort = LIMIT_PIECES};
  if (!address_known_base(value.term) || value.secret) value_absorb(&descent.joined, value);
  value_visit_addresses(value, descend, &descent);
  return descent.joined;
}
