// Memory has no types, so declarations tell where records lie: an object's own variable, and the fields and pointers
// through which it was last seen. A declaration holds on every path, so the machine keeps them and not the state.
#include "rules/gpu/record.h"

// Records lie in a row from an offset of some object.
typedef struct Sighting {
  const struct Sighting *earlier;
  const IrLayout *layout;
  Term offset;
  int64_t extent; // In bytes; 0 when unknown.
} Sighting;

static const IrVariable *first_secret(const IrLayout *layout) {
  for (uint32_t i = 0; i < layout->member_count; i++)
    if (ir_label_is_secret(layout->members[i].variable->label)) return layout->members[i].variable;
  return NULL;
}

static const IrLayout *layout_at_result(const IrInstruction *instruction, Value operand) {
  const IrVariable *variable = instruction->opcode == IR_LOAD ? operand.place : instruction->variable;
  if (!variable || instruction->type.kind != IR_POINTER) return NULL;
  switch (instruction->opcode) {
  case IR_NAME: return variable->layout;
  case IR_LOAD: return variable->is_pointer ? variable->layout : NULL;
  case IR_FIELD: return variable->is_pointer ? NULL : variable->layout;
  default: return NULL;
  }
}

void record_note(Machine *machine, const IrInstruction *instruction, Value operand, Value result) {
  const IrLayout *layout = machine->study->names_secret ? layout_at_result(instruction, operand) : NULL;
  Atom *base = layout && first_secret(layout) ? address_base(result.term) : NULL;
  if (!base) return;
  Sighting sighting = {g_hash_table_lookup(machine->records, base), layout,
                       term_subtract(machine->terms, result.term, base->term),
                       result.place ? (int64_t)MAX(result.place->size, layout->size) : 0};
  const Sighting *known = sighting.earlier;
  for (int i = 0; known && i < LIMIT_RECORD_SIGHTINGS; i++, known = known->earlier)
    if (known->layout == layout && known->offset == sighting.offset) return;
  g_hash_table_insert(machine->records, base, arena_copy(machine->arena, &sighting, sizeof sighting));
}

typedef struct {
  Machine *machine;
  State *state;
  Atom *base;
  Range range;
  const Context *here;
} Copy;

static void name_range(const Copy *copy, Range range, const IrVariable *field) {
  memory_relabel(copy->machine, copy->state, copy->base, range, study_label(copy->machine->study, field),
                 memory_event(copy->machine, copy->here, range));
}

// A field follows the one that it is nested in, and a mere name does not make a secret of part of something public.
static void name_record(const Copy *copy, const IrLayout *layout, Term start) {
  Terms *terms = copy->machine->terms;
  uint64_t public_end = 0;
  for (const IrMember *member = layout->members; member < layout->members + layout->member_count; member++) {
    const IrVariable *field = member->variable;
    uint64_t end = member->offset + field->size;
    if (ir_label_is_public(field->label)) public_end = MAX(public_end, end);
    if (!ir_label_is_secret(field->label) || !field->size) continue;
    if (field->label == IR_LABEL_SECRET_NAME && end <= public_end) continue;
    Range range = {term_offset(terms, start, (int64_t)member->offset), term_offset(terms, start, (int64_t)end)};
    if (range_contains(machine_prover(copy->machine, copy->state), copy->range, range)) name_range(copy, range, field);
  }
}

static void name_sighting(const Copy *copy, const Sighting *sighting) {
  Terms *terms = copy->machine->terms;
  const IrVariable *secret = first_secret(sighting->layout);
  int64_t size = (int64_t)sighting->layout->size;
  if (!secret || size <= 0) return;
  Term stride = term_constant(terms, size);
  Term width = term_subtract(terms, copy->range.end, copy->range.start);
  Term skipped = term_divide_exactly(terms, term_subtract(terms, copy->range.start, sighting->offset), stride);
  Term count = term_divide_exactly(terms, width, stride);
  bool is_inside = skipped && count && skipped->constant >= 0 &&
                   (!sighting->extent || MAX(count->constant, 1) <= (sighting->extent / size) - skipped->constant);
  if (!is_inside) {
    name_record(copy, sighting->layout, sighting->offset);
  } else if (term_is_constant(count) && count->constant <= LIMIT_RECORDS_IN_ROW) {
    for (int64_t i = 0; i < count->constant; i++)
      name_record(copy, sighting->layout, term_offset(terms, copy->range.start, i * size));
  } else {
    name_range(copy, copy->range, secret);
  }
}

// One field that is no record has its own name to speak for it.
static bool is_plain_field(Region region, const IrVariable *whole) {
  const IrVariable *field = region.address.place;
  return field && field != whole && !field->layout &&
         !(term_is_constant(region.width) && (uint64_t)region.width->constant > field->size);
}

void record_name_fields(Machine *machine, State *state, Region region, Place place, const Context *here) {
  if (!place.base || !machine->study->names_secret || region.pitch || term_equals(region.width, UNBOUNDED)) return;
  const IrVariable *whole = base_site(place.base) ? base_site(place.base)->variable : NULL;
  if (label_is_public(region.address.label) || is_plain_field(region, whole)) return;
  // A place that varies with a kernel's threads means nothing outside it.
  if (machine->on_device && machine->scopes.count && place.offset->newest >= machine->scopes.items[0].clock) return;
  Copy copy = {machine, state, place.base, {place.offset, term_add(machine->terms, place.offset, region.width)}, here};
  if (whole && whole->layout && !whole->is_pointer)
    name_sighting(&copy, &(Sighting){NULL, whole->layout, machine_term(machine, 0), (int64_t)whole->size});
  const Sighting *sighting = g_hash_table_lookup(machine->records, place.base);
  for (int i = 0; sighting && i < LIMIT_RECORD_SIGHTINGS; i++, sighting = sighting->earlier)
    name_sighting(&copy, sighting);
}
