// Writing memory, and what names say of it. Every write ends in put(), which decides what the bytes now count as and
// either changes the object or, inside a kernel or summarised loop, leaves the write to the scope's log.
#include "rules/gpu/boundary.h"
#include "rules/gpu/judge.h"
#include "rules/gpu/memory.h"
#include "rules/gpu/onchip.h"
#include "rules/gpu/record.h"
#include "rules/gpu/scope.h"
#include "rules/gpu/stale.h"
#include "rules/gpu/tenancy.h"

static const Origin all_data = {ORIGIN_ALL};

const Event *memory_event(Machine *machine, const Context *here, Range range) {
  const Model *model = here->function ? program_model(machine->study->program, here->function) : NULL;
  bool counts_bytes = model && model->effect == EFFECT_FILL && model->operands[ROLE_BYTES].kind &&
                      !model->operands[ROLE_ELEMENT_SIZE].kind;
  return arena_copy(machine->arena, &(Event){here->stack, range, counts_bytes}, sizeof(Event));
}

bool memory_is_usable(Machine *machine, const State *state, Atom *base, const Context *here) {
  const Object *object = base_is(base, SITE_BUFFER) ? memory_object(machine, state, base) : NULL;
  if (!object || object->life < LIFE_RELEASED) return true;
  if (object->life != LIFE_FAILED) judge_misuse(machine, state, object, FAULT_USE, here);
  return false;
}

bool memory_use(Machine *machine, State *state, Value address, const Context *here) {
  Atom *base = address_base(address.term);
  if (!base_on_gpu(base)) return true;
  const Object *object = state_find(state, base);
  if (object && object->attempt) {
    g_hash_table_add(machine->initialisers, (gpointer)object->attempt->stack);
    state_own_base(state, base)->attempt = NULL;
  }
  return memory_is_usable(machine, state, base, here);
}

// A name on the destination does not make a secret of a constant fill, which is how such a buffer is wiped.
static Value arriving(Machine *machine, const Atom *base, Value value, const Origin *label) {
  if (address_known_base(value.term)) {
    if (label && label->kind != ORIGIN_MEASURE) value.label = label;
    return value;
  }
  if (value.content == CONTENT_UNWRITTEN && base_on_gpu(base)) value.content = CONTENT_DATA;
  if (value.content > (machine->on_device ? CONTENT_PUBLIC : CONTENT_FILL)) value = value_labelled(value, label);
  if (value.content == CONTENT_DATA && machine->on_device && (base_is_shared(base) || base_is_private(base)) &&
      machine->study->options->secrets == SECRETS_ALL)
    value = value_labelled(value, &all_data);
  if (value.content == CONTENT_DATA && base_on_gpu(base)) {
    const Origin *attempt = g_hash_table_lookup(machine->secret_sites, base_site(base)->stack);
    value = value_labelled(value, machine->study->options->secrets == SECRETS_ALL ? &all_data : attempt);
  }
  machine->met_secret |= value.secret != NULL;
  return value;
}

static void put(Machine *machine, State *state, Value address, Place place, Piece piece, Sureness sureness,
                const Context *here);

// Whether a kernel's pointer, which may be NULL, could lead into one of our buffers without our knowing. One that is
// either null or the caller's, as an optional output is, cannot.
static bool is_lost(const Machine *machine, const Atom *base, int depth) {
  if (!base || base_site(base)) return true;
  if (!base->selection || !depth)
    return base->is_opaque || (machine->scopes.count && base->newest >= machine->scopes.items[0].clock);
  for (int i = 0; i < 2; i++) {
    Term value = base->selection->values[i];
    if (!term_equals(value, 0) && is_lost(machine, address_base(value), depth - 1)) return true;
  }
  return false;
}

static void put_through_aliases(Machine *machine, State *state, const Parts *aliases, Value address, Piece piece,
                                const Context *here) {
  for (uint32_t i = 0; i < aliases->count; i++) {
    Value alias = aliases->parts[i].value;
    if (address.label) alias.label = address.label;
    memory_fill(machine, state, memory_rest(machine, state, alias), piece.value,
                piece.value.content <= CONTENT_FILL ? SURE_UNKNOWN : SURE_SOMETIMES, here);
  }
}

static void put(Machine *machine, State *state, Value address, Place place, Piece piece, Sureness sureness,
                const Context *here) {
  if (machine->on_device && !base_site(place.base) && is_lost(machine, place.base, LIMIT_PROOF_DEPTH))
    machine->has_lost_write = true;
  if (!place.base) {
    memory_escape(machine, state, piece.value);
    return;
  }
  if (!(piece.value.content <= CONTENT_FILL ? memory_is_usable(machine, state, place.base, here)
                                            : memory_use(machine, state, address, here)))
    return;
  const Parts *aliases = base_site(place.base) ? NULL : g_hash_table_lookup(machine->aliases, place.base);
  if (aliases) put_through_aliases(machine, state, aliases, address, piece, here);
  if (base_site(address_known_base(piece.value.term)) &&
      (base_site(place.base) ? memory_object(machine, state, place.base)->has_escaped : place.base->is_opaque))
    memory_escape(machine, state, piece.value);
  piece.value = arriving(machine, place.base, piece.value, address.label);
  piece.flags |= machine->store_flags;
  onchip_note_index(machine, state, place.base, place.offset);
  bool is_on_chip =
      machine->on_device && machine->met_secret && (base_is_private(place.base) || base_is_shared(place.base));
  if (base_on_gpu(place.base) || is_on_chip) piece.write = memory_event(machine, here, piece.range);
  if (base_on_gpu(place.base) && piece.value.secret) piece.value.term = NULL;
  if (scope_write(machine, state, place.base, piece, sureness)) return;
  Object *object = memory_own(machine, state, place.base);
  stale_write(machine, state, object, &piece, sureness, NULL);
  pieces_write(machine, state, object, piece, sureness);
}

static void remember_name(Site *site, const IrFunction *function, const char *name) {
  for (uint32_t i = 0; i < site->name_count; i++)
    if (site->names[i].function == function) return;
  if (site->name_count == SITE_NAMES || !function || function->flags & IR_FUNCTION_SYSTEM || g_str_equal(name, "this"))
    return;
  site->names[site->name_count].function = function;
  site->names[site->name_count++].name = name;
}

static void note_holder(Value address, Place place, Value value, const Context *here) {
  Atom *held = term_atom_of(value.term, ATOM_OBJECT);
  if (!base_is(held, SITE_BUFFER)) return;
  const Site *holder = base_site(place.base);
  const IrFunction *function = NULL;
  context_span(here, &function);
  if (holder && holder->kind == SITE_SLOT && holder->variable) {
    const IrFunction *declarer = holder->stack->parent->function;
    bool is_member = declarer == function && address.place && address.place != holder->variable;
    remember_name(base_site(held), declarer, is_member ? address.place->name : holder->variable->name);
  }
  if (address.place) remember_name(base_site(held), function, address.place->name);
}

static bool is_repeated_byte(Term term, int64_t size) {
  uint64_t bits = (uint64_t)term->constant;
  for (int64_t i = 1; i < MIN(size, 8); i++)
    if ((uint8_t)(bits >> (8 * i)) != (uint8_t)bits) return false;
  return size > 1 || (uint8_t)bits == UINT8_MAX;
}

void memory_store(Machine *machine, State *state, Value address, Value value, int64_t size, const Context *here) {
  Terms *terms = machine->terms;
  const Parts *parts = term_parts(value.term);
  for (uint32_t i = 0; parts && i < parts->count; i++) {
    Value inside = {term_offset(terms, address.term, parts->parts[i].offset), address.secret, address.label, NULL,
                    address.content};
    memory_store(machine, state, inside, parts->parts[i].value, parts->parts[i].size, here);
  }
  if (parts) return;
  Place place = memory_place(machine, state, address.term);
  Piece piece = {.value = value};
  if (place.base) piece.range = (Range){place.offset, term_offset(terms, place.offset, size)};
  // Constants that are stored one by one make a table, unless a loop stores the same one throughout.
  if (value.content == CONTENT_FILL && !machine->scopes.count &&
      !(base_on_gpu(place.base) && is_repeated_byte(value.term, size)))
    piece.value.content = CONTENT_TABLE;
  note_holder(address, place, value, here);
  put(machine, state, address, place, piece, SURE_YES, here);
}

Region memory_rest(Machine *machine, const State *state, Value address) {
  if (address.place && address.place->size)
    return (Region){address, machine_term(machine, (int64_t)address.place->size)};
  Place place = memory_place(machine, state, address.term);
  Range whole = place.base ? memory_object(machine, state, place.base)->whole : (Range){0};
  if (!place.base || term_equals(whole.end, UNBOUNDED)) return (Region){address, machine_term(machine, UNBOUNDED)};
  if (whole.pitch && term_equals(place.offset, 0)) return (Region){address, whole.end, whole.pitch, whole.rows};
  return (Region){address, term_subtract(machine->terms, range_limit(machine->terms, whole), place.offset)};
}

static Piece piece_for(Machine *machine, const State *state, Region region, Place place, Value content) {
  Piece piece = {.value = {.secret = content.secret, .content = content.content}};
  if (place.base)
    piece.range = range_make(machine_prover(machine, state), place.offset, region.width, region.pitch, region.rows);
  return piece;
}

void memory_fill(Machine *machine, State *state, Region region, Value content, Sureness sureness, const Context *here) {
  Place place = memory_place(machine, state, region.address.term);
  Piece piece = piece_for(machine, state, region, place, content);
  if (sureness != SURE_YES) piece.flags |= PIECE_ROUGH;
  if (sureness == SURE_YES && content.content > CONTENT_ZERO)
    piece.source = boundary_received(machine, here, place.base ? -(int64_t)place.base->serial : 0)->term;
  put(machine, state, region.address, place, piece, sureness, here);
}

// Clips the source's pieces to the range. False if they do not tile it in an order that we can tell.
static bool gather(Machine *machine, Prover prover, const Object *object, Range range, Pieces *tiles) {
  bool is_tiled = true;
  Term total = machine_term(machine, 0);
  VECTOR_EACH (piece, object->pieces) {
    if (range_disjoint(prover, piece->range, range)) continue;
    Piece tile = {
        .range = piece->range, .value = piece->value, .source = piece->source, .flags = piece->flags & PIECE_ROUGH};
    if (!range_contains(prover, range, piece->range)) {
      bool starts_before = prove_at_most(prover, piece->range.start, range.start);
      bool ends_after = prove_at_most(prover, range.end, piece->range.end) || piece->range.end == object->whole.end;
      if ((!starts_before && !prove_at_most(prover, range.start, piece->range.start)) ||
          (!ends_after && !prove_at_most(prover, piece->range.end, range.end))) {
        is_tiled = false;
        continue;
      }
      tile.range = (Range){starts_before ? range.start : piece->range.start, ends_after ? range.end : piece->range.end};
      tile.value.term = NULL;
    }
    is_tiled &= !piece->range.pitch;
    total = term_add(machine->terms, total, term_subtract(machine->terms, tile.range.end, tile.range.start));
    VECTOR_PUSH(*tiles, tile);
  }
  return is_tiled && total == term_subtract(machine->terms, range.end, range.start);
}

static void put_tile(Machine *machine, State *state, Region to, Place target, Region from, Term shift, Piece tile,
                     const Context *here) {
  tile.range = range_shift(machine->terms, tile.range, shift);
  if (tile.source) tile.source = term_subtract(machine->terms, tile.source, shift);
  if (piece_holds_address(&tile)) {
    if (from.address.label && from.address.label->kind != ORIGIN_MEASURE) tile.value.label = from.address.label;
    note_holder(to.address, target, tile.value, here);
  } else if (tile.value.content != CONTENT_UNWRITTEN || tile.range.start == target.offset) { // Padding stays as it is.
    tile.value = value_labelled(tile.value, from.address.label);
    if (from.address.secret && tile.value.content > CONTENT_ZERO) value_absorb(&tile.value, from.address);
  }
  put(machine, state, to.address, target, tile, SURE_YES, here);
}

// Where the pieces of a GPU object overlap, a copy still has secrets only where one of them does.
static bool gather_secrets(Prover prover, const Object *object, Range range, Pieces *secrets) {
  VECTOR_EACH (piece, object->pieces) {
    if (!piece->value.secret || range_disjoint(prover, piece->range, range)) continue;
    if (piece->range.pitch || piece->flags & PIECE_DOUBTFUL) return false;
    Range part = {prove_maximum(prover, piece->range.start, range.start),
                  prove_minimum(prover, piece->range.end, range.end)};
    if (part.start->is_opaque || part.end->is_opaque || range_same(part, range)) return false;
    VECTOR_PUSH(*secrets, (Piece){.range = part, .value = piece->value, .flags = piece->flags & PIECE_ROUGH});
  }
  return secrets->count > 0;
}

static void copy_roughly(Machine *machine, State *state, Region to, Region from, Value content, const Context *here) {
  Prover prover = machine_prover(machine, state);
  Place source = memory_place(machine, state, from.address.term);
  Place target = memory_place(machine, state, to.address.term);
  Pieces secrets = {0};
  bool is_placed = base_on_gpu(source.base) && base_on_gpu(target.base) && !machine->scopes.count && !to.pitch &&
                   !from.pitch && !from.address.label && !from.address.secret && !term_equals(from.width, UNBOUNDED) &&
                   gather_secrets(prover, memory_object(machine, state, source.base),
                                  range_make(prover, source.offset, from.width, NULL, NULL), &secrets);
  memory_fill(machine, state, to, is_placed ? (Value){.content = CONTENT_DATA} : content, SURE_YES, here);
  for (uint32_t i = 0; is_placed && i < secrets.count; i++)
    put_tile(machine, state, to, target, from, term_subtract(machine->terms, target.offset, source.offset),
             secrets.items[i], here);
  VECTOR_FREE(secrets);
}

static bool is_contested(Prover prover, const Pieces *tiles, const Piece *zeros) {
  VECTOR_EACH (other, *tiles)
    if (!other->value.term && other->value.content != CONTENT_ZERO &&
        !range_disjoint(prover, other->range, zeros->range))
      return true;
  return false;
}

// The pieces of a structure overlap once paths have met that set different fields. Its scalars are still right, and so
// are the zeros beneath them, which have to be put first.
static void keep_certain(Machine *machine, Prover prover, const Atom *source, Pieces *tiles) {
  bool is_structure = base_is(source, SITE_SLOT) && !scope_has_written(machine, source);
  Pieces kept = {0};
  VECTOR_EACH (tile, *tiles) {
    is_structure &= term_is_constant(tile->range.start) && term_is_constant(tile->range.end);
    if (!tile->value.term && tile->value.content == CONTENT_ZERO && !is_contested(prover, tiles, tile))
      VECTOR_PUSH(kept, *tile);
  }
  if (!is_structure) kept.count = 0;
  VECTOR_EACH (tile, *tiles)
    if (piece_holds_address(tile) || (is_structure && tile->value.term)) VECTOR_PUSH(kept, *tile);
  VECTOR_FREE(*tiles);
  *tiles = kept;
}

void memory_copy(Machine *machine, State *state, Region to, Region from, const Context *here) {
  Prover prover = machine_prover(machine, state);
  to.width = from.width = prove_simplify(prover, to.width);
  Place source = memory_place(machine, state, from.address.term);
  Place target = memory_place(machine, state, to.address.term);
  if (term_equals(to.width, 0)) return;
  memory_use(machine, state, from.address, here);
  record_name_fields(machine, state, from, source, here);
  Value content = memory_content(machine, state, from);
  Pieces tiles = {0};
  bool is_tiled = false;
  if (source.base && target.base && !to.pitch && !from.pitch && !term_equals(to.width, UNBOUNDED)) {
    is_tiled = gather(machine, prover, memory_object(machine, state, source.base),
                      range_make(prover, source.offset, from.width, NULL, NULL), &tiles);
    is_tiled &= !scope_has_written(machine, source.base) && !g_hash_table_contains(machine->aliases, source.base);
  }
  Range read = source.base ? range_make(prover, source.offset, from.width, from.pitch, from.rows) : (Range){0};
  if (source.base) scope_log_read(machine, state, source.base, read, here);
  if (source.base) onchip_note_index(machine, state, source.base, source.offset);
  memory_note_held(machine, content, here);
  if (!is_tiled) copy_roughly(machine, state, to, from, content, here);
  if (!is_tiled) keep_certain(machine, prover, source.base, &tiles);
  VECTOR_EACH (tile, tiles)
    put_tile(machine, state, to, target, from, term_subtract(machine->terms, target.offset, source.offset), *tile,
             here);
  VECTOR_FREE(tiles);
  if (source.base && !machine->on_device &&
      (machine->stream != AGENT_HOST || (!machine->scopes.count && tenancy_is_inherited(machine, state, source.base))))
    stale_copy(machine, state, source.base, read, target.base,
               target.base ? term_subtract(machine->terms, target.offset, source.offset) : NULL, here);
  if (base_on_gpu(target.base)) memory_name_members(machine, state, target.base, here);
}

static bool relabel_piece(Machine *machine, const State *state, Piece *piece, Range range, const Origin *label,
                          bool on_gpu, Pieces *rest) {
  Prover prover = machine_prover(machine, state);
  Content least = on_gpu ? CONTENT_TABLE : CONTENT_FILL;
  bool changes = label_is_secret(label)
                     ? !piece->value.secret && piece->value.content >= least && piece->value.content != CONTENT_PUBLIC
                     : piece->value.content >= CONTENT_DATA;
  if (!changes || piece_holds_address(piece) || (on_gpu && !piece->write)) return false;
  bool is_open = term_equals(range.end, UNBOUNDED);
  if (!is_open && range_contains(prover, range, piece->range)) return true;
  // Without a size, a name speaks only of the one write that its address falls in.
  if (piece->range.start != range.start) {
    if (piece->range.pitch || piece->value.term || !prove_at_most(prover, piece->range.start, range.start))
      return false;
    if (is_open &&
        (label_is_public(label) ||
         !prove_at_most(prover, term_offset(machine->terms, range.start, 1), piece->range.end)) &&
        !term_equals(piece->range.start, -UNBOUNDED))
      return false;
    if (range_disjoint(prover, piece->range, range)) return false;
    VECTOR_PUSH(*rest, *piece);
    rest->items[rest->count - 1].range.end = piece->range.start = range.start;
  }
  if (!is_open && !piece->range.pitch && !piece->value.term && prove_at_most(prover, range.end, piece->range.end)) {
    VECTOR_PUSH(*rest, *piece);
    rest->items[rest->count - 1].range.start = piece->range.end = range.end;
  }
  return true;
}

void memory_relabel(Machine *machine, State *state, Atom *base, Range range, const Origin *label, const Event *event) {
  const Object *object = memory_object(machine, state, base);
  if (object->life != LIFE_LIVE) return;
  Pieces rest = {0};
  for (uint32_t i = 0; i < object->pieces.count; i++) {
    Piece piece = object->pieces.items[i];
    if (!relabel_piece(machine, state, &piece, range, label, base_on_gpu(base), &rest)) continue;
    piece.value = value_labelled(piece.value, label);
    if (!piece.write) piece.write = event;
    if (!piece.value.secret)
      piece = (Piece){.range = piece.range,
                      .value = piece.value,
                      .source = piece.source,
                      .write = piece.write,
                      .seen = SEEN_BY_ALL};
    machine->met_secret |= piece.value.secret != NULL;
    object = memory_own(machine, state, base);
    object->pieces.items[i] = piece;
  }
  VECTOR_EACH (piece, rest) {
    Object *own = memory_own(machine, state, base);
    if (piece->range.start != piece->range.end) VECTOR_PUSH(own->pieces, *piece);
  }
  VECTOR_FREE(rest);
}

void memory_name_members(Machine *machine, State *state, Atom *base, const Context *here) {
  const IrGlobal *global = base_site(base)->global;
  for (uint32_t i = 0; global && i < global->member_count; i++) {
    const IrMember *member = &global->members[i];
    Range range = {machine_term(machine, (int64_t)member->offset),
                   machine_term(machine, (int64_t)(member->offset + member->variable->size))};
    if (ir_label_is_secret(member->variable->label))
      memory_relabel(machine, state, base, range, study_label(machine->study, member->variable),
                     memory_event(machine, here, range));
  }
}

static void name_pointee(Machine *machine, State *state, Value address, const Origin *label, const Context *here) {
  Place place = memory_place(machine, state, address.term);
  if (!place.base || base_is(place.base, SITE_FUNCTION) || base_is(place.base, SITE_HANDLE)) return;
  // The nearer name has been applied already; and what a secret's name holds does not turn public by being passed on.
  if (label_is_secret(address.label) || (label_is_public(label) && !base_on_gpu(place.base))) return;
  if (machine->scopes.count && place.offset->newest >= machine->scopes.items[0].clock) {
    if (!address.place && label_is_secret(label) && base_on_gpu(place.base))
      place.offset = machine_term(machine, MAX(place.offset->constant, 0));
    else
      return;
  }
  Range range = {place.offset, machine_term(machine, UNBOUNDED)};
  if (address.place && address.place->size)
    range.end = term_offset(machine->terms, place.offset, (int64_t)address.place->size);
  const Event *event = memory_event(machine, here, range);
  memory_relabel(machine, state, place.base, range, label, event);
  if (scope_of_kernel(machine) != IR_NONE && base_on_gpu(place.base))
    VECTOR_PUSH(machine->log, (Access){ACCESS_NAMING, .base = place.base, .piece = {.range = range, .write = event},
                                       .naming = label, .scope = scope_of_kernel(machine)});
}

Value memory_name(Machine *machine, State *state, Value value, IrType type, const IrVariable *variable,
                  const Context *here) {
  Atom *atom = term_sole_atom(value.term);
  // A kernel's name for a computed size would mean nothing, or something else, where a finding stands.
  if (atom && atom->term == value.term && !atom->name && atom->kind != ATOM_COUNTER && atom->kind != ATOM_INDEX &&
      (!machine->on_device || atom->kind != ATOM_QUOTIENT))
    atom->name = variable->name;
  if (atom && atom->term == value.term && base_is(atom, SITE_BUFFER))
    remember_name(base_site(atom), here->parent->function, variable->name);
  // A parameter that is passed as a copy has no slot of its own to bear its name.
  if (atom && atom->term == value.term && base_is_private(atom) && !base_site(atom)->variable &&
      base_site(atom)->stack == here->parent->stack)
    base_site(atom)->variable = variable;
  const Origin *label = study_label(machine->study, variable);
  if (!label) return value;
  if (label->kind == ORIGIN_MEASURE) return value;
  bool is_address = type.kind == IR_POINTER || address_known_base(value.term);
  if (is_address) name_pointee(machine, state, value, label, here);
  value.label = label;
  return is_address ? value : value_labelled(value, label);
}
