// The instructions that compute a value or touch memory. Integers are taken as mathematical ones: see term.h.
#include "ir/floats.h"
#include "rules/gpu/call.h"
#include "rules/gpu/fraction.h"
#include "rules/gpu/memory.h"
#include "rules/gpu/record.h"
#include "rules/gpu/tensor/tensor.h"
#include "rules/gpu/testimony.h"
#include "rules/gpu/walk.h"

Value step_operand(Machine *machine, const Frame *frame, IrOperand operand) {
  const IrConstant *constant = ir_constant(frame->function, operand);
  if (constant) return machine_constant(machine, frame->function->unit, constant);
  // Only a `goto` into a loop can reach a use before its definition.
  return frame->values[operand].term ? frame->values[operand]
                                     : (Value){.term = atom_fresh(machine->terms, ATOM_UNKNOWN)->term};
}

Term step_truth(Machine *machine, Value value) {
  return term_is_boolean(value.term) ? value.term : term_not(machine->terms, term_is_zero(machine->terms, value.term));
}

// A failed allocation leaves a null pointer.
static Term without_failed(Machine *machine, const State *state, Term term) {
  Atom *base = term_atom_of(term, ATOM_OBJECT);
  return base_is(base, SITE_BUFFER) && memory_object(machine, state, base)->life == LIFE_FAILED
             ? machine_term(machine, 0)
             : term;
}

Term step_equal(Machine *machine, const State *state, Term a, Term b) {
  a = without_failed(machine, state, a);
  b = without_failed(machine, state, b);
  const Atom *left = address_known_base(a);
  const Atom *right = address_known_base(b);
  if (left != right && (base_site(left) || base_site(right))) {
    const Atom *other = base_site(left) ? right : left;
    if (!other || !g_hash_table_contains(machine->aliases, other)) return machine_term(machine, 0);
  }
  return term_is_zero(machine->terms, term_subtract(machine->terms, a, b));
}

static uint64_t as_unsigned(int64_t value, uint32_t bits) {
  return bits && bits < 64 ? (uint64_t)value & ((UINT64_C(1) << bits) - 1) : (uint64_t)value;
}

static int64_t as_signed(uint64_t value, uint32_t bits) {
  if (bits == 1) return (int64_t)(value & 1);
  return bits && bits < 64 ? (int64_t)(value << (64 - bits)) >> (64 - bits) : (int64_t)value;
}

// An unsigned comparison tells that a lone value is not negative.
static Term unsigned_operand(Machine *machine, State *state, Term term, uint32_t bits) {
  if (term_is_constant(term))
    return machine_term(machine, (int64_t)MIN(as_unsigned(term->constant, bits), (uint64_t)UNBOUNDED - 1));
  if (term->count > 1 || term->constant || term->monomials[0].coefficient < 0) return term;
  Term is_natural = term_is_natural(machine->terms, term);
  if (prove_condition((Prover){machine->terms, &state->facts}, is_natural) == ANSWER_UNKNOWN)
    facts_assume_if_allowed(machine->terms, &state->facts, is_natural);
  return term;
}

static Term compare(Machine *machine, State *state, const IrInstruction *instruction, Term a, Term b) {
  Terms *terms = machine->terms;
  IrRelation relation = (IrRelation)instruction->number;
  if (!machine->scopes.count) {
    a = term_widen(terms, a, NULL);
    b = term_widen(terms, b, NULL);
  }
  if (relation == IR_EQUAL) return step_equal(machine, state, a, b);
  if (relation == IR_NOT_EQUAL) return term_not(terms, step_equal(machine, state, a, b));
  if (instruction->flags & IR_UNSIGNED) {
    a = unsigned_operand(machine, state, a, instruction->width);
    b = unsigned_operand(machine, state, b, instruction->width);
  }
  Term margin = relation >= IR_GREATER ? term_subtract(terms, a, b) : term_subtract(terms, b, a);
  // Sizes are compared with the largest that a container allows; arithmetic does not overflow, so they are less.
  if (!term_is_constant(margin) && ABS(margin->constant) > INT64_C(1) << 52)
    return machine_term(machine, margin->constant > 0);
  return term_is_natural(terms, term_offset(terms, margin, relation == IR_LESS || relation == IR_GREATER ? -1 : 0));
}

static bool fold(const IrInstruction *instruction, int64_t a, int64_t b, int64_t *result) {
  uint32_t bits = instruction->type.bits;
  bool is_unsigned = instruction->flags & IR_UNSIGNED;
  uint64_t x = as_unsigned(a, bits);
  uint64_t y = as_unsigned(b, bits);
  uint64_t value = 0;
  if (bits > 64 || ((instruction->opcode == IR_DIVIDE || instruction->opcode == IR_REMAINDER) && !b)) return false;
  switch (instruction->opcode) {
  case IR_ADD: value = x + y; break;
  case IR_SUBTRACT: value = x - y; break;
  case IR_MULTIPLY: value = x * y; break;
  case IR_DIVIDE: value = is_unsigned ? x / y : (uint64_t)(a / b); break;
  case IR_REMAINDER: value = is_unsigned ? x % y : (uint64_t)(a % b); break;
  case IR_SHIFT_LEFT: value = x << (y % 64); break;
  case IR_SHIFT_RIGHT: value = is_unsigned ? x >> (y % 64) : (uint64_t)(a >> (y % 64)); break;
  case IR_AND: value = x & y; break;
  case IR_OR: value = x | y; break;
  default: value = x ^ y;
  }
  *result = as_signed(value, bits);
  return true;
}

static bool is_power_of_two(int64_t value) { return value > 0 && !(value & (value - 1)); }

// Objects are aligned, so a mask applies to the offset.
static Term mask(Terms *terms, Term a, int64_t bits) {
  const Atom *base = address_known_base(a);
  Term offset = base_site(base) ? term_subtract(terms, a, base->term) : a;
  if (bits == -1) return a;
  if (bits < INT32_MAX && is_power_of_two(bits + 1))
    return term_remainder(terms, offset, term_constant(terms, bits + 1));
  return is_power_of_two(-bits) ? term_subtract(terms, a, term_remainder(terms, offset, term_constant(terms, -bits)))
                                : NULL;
}

// Statuses are gathered with `|`; as they are not negative, a sum tells as much.
static bool is_status_sum(Term term) {
  for (uint32_t i = 0; i < term->count; i++)
    if (term->monomials[i].product->atoms[0]->kind != ATOM_STATUS || term->monomials[i].coefficient < 0) return false;
  return !term->constant;
}

static Term bitwise(Terms *terms, IrOpcode opcode, Term a, Term b) {
  if (term_is_constant(a)) return bitwise(terms, opcode, b, a);
  if (a == b) return opcode == IR_XOR ? term_constant(terms, 0) : a;
  if (term_equals(b, 0)) return opcode == IR_AND ? b : a;
  if (term_is_boolean(a) && term_is_boolean(b)) {
    if (opcode == IR_AND) return term_both(terms, a, b);
    if (opcode == IR_OR) return term_not(terms, term_both(terms, term_not(terms, a), term_not(terms, b)));
    if (term_is_constant(b)) return term_not(terms, a);
  }
  if (opcode == IR_OR && is_status_sum(a) && is_status_sum(b)) return term_add(terms, a, b);
  if (opcode == IR_XOR && term_equals(b, -1)) return term_subtract(terms, b, a);
  return opcode == IR_AND && term_is_constant(b) ? mask(terms, a, b->constant) : NULL;
}

static Term arithmetic(Machine *machine, const IrInstruction *instruction, Term a, Term b) {
  Terms *terms = machine->terms;
  int64_t folded = 0;
  Term result = NULL;
  bool is_shift = term_is_constant(b) && b->constant >= 0 && b->constant < 48;
  if (term_is_constant(a) && term_is_constant(b)) {
    if (fold(instruction, a->constant, b->constant, &folded)) return machine_number(machine, folded).term;
  } else if (instruction->opcode == IR_ADD || instruction->opcode == IR_SUBTRACT) {
    result = term_combine(terms, a, 1, b, instruction->opcode == IR_ADD ? 1 : -1);
  } else if (instruction->opcode == IR_MULTIPLY) {
    result = term_multiply(terms, a, b);
  } else if (instruction->opcode == IR_DIVIDE || instruction->opcode == IR_REMAINDER) {
    result = (instruction->opcode == IR_DIVIDE ? term_divide : term_remainder)(terms, a, b);
  } else if (instruction->opcode == IR_SHIFT_LEFT) {
    result = term_multiply(terms, a,
                           is_shift ? machine_term(machine, INT64_C(1) << b->constant)
                                    : atom_derived(terms, ATOM_APPLY, b, NULL, IR_SHIFT_LEFT)->term);
  } else if (instruction->opcode == IR_SHIFT_RIGHT) {
    result = is_shift ? term_divide(terms, a, machine_term(machine, INT64_C(1) << b->constant)) : NULL;
  } else {
    result = bitwise(terms, instruction->opcode, a, b);
  }
  return result ? result : atom_derived(terms, ATOM_APPLY, a, b, instruction->opcode)->term;
}

static Value combined(Term term, Value a, Value b) {
  Value result = {.term = term, .label = a.label ? a.label : b.label};
  value_absorb(&result, a);
  value_absorb(&result, b);
  if (!address_known_base(term)) result.label = NULL;
  bool has_cancelled = term_equals(term, 0) && !(term_is_constant(a.term) && term_is_constant(b.term));
  if (has_cancelled || (term_is_constant(term) && result.content <= CONTENT_FILL))
    result = (Value){.term = term, .content = term->constant ? CONTENT_FILL : CONTENT_ZERO};
  return result;
}

static Value compute(Machine *machine, const Frame *frame, const IrInstruction *instruction) {
  // Inline PTX that converts an address to another space.
  if (instruction->operand_count == 1 && instruction->type.kind != IR_FLOAT &&
      base_is_shared(address_known_base(step_operand(machine, frame, instruction->operands[0]).term)))
    return step_operand(machine, frame, instruction->operands[0]);
  Value result = {.term = machine_term(machine, instruction->type.kind), .content = CONTENT_FILL};
  for (uint32_t i = 0; i < instruction->operand_count; i++) {
    Value operand = step_operand(machine, frame, instruction->operands[i]);
    result.term = atom_derived(machine->terms, ATOM_APPLY, result.term, operand.term, instruction->number)->term;
    value_absorb(&result, operand);
  }
  bool gives_integer = instruction->number == IR_FLOAT_TO_SIGNED || instruction->number == IR_FLOAT_TO_UNSIGNED;
  Term whole = gives_integer && instruction->type.kind == IR_INTEGER && instruction->operand_count == 1
                   ? fraction_truncate(machine->terms, step_operand(machine, frame, instruction->operands[0]).term)
                   : NULL;
  if (whole) result.term = whole;
  return result;
}

// One input or a product of inputs, such as a container's size, which nothing bounds to 32 bits by its type.
static bool is_wide_count(const Machine *machine, Term term) {
  if (machine->on_device && (!machine->scopes.count || term->newest >= machine->scopes.items[0].clock)) return false;
  if (term->count != 1 || term->constant || term->is_opaque) return false;
  const Product *product = term->monomials[0].product;
  bool has_fixed_dimension =
      term->monomials[0].coefficient > 1 && product->degree > 1 && tensor_is_dimension(machine, product->atoms[0]);
  if (term->monomials[0].coefficient != 1 && !has_fixed_dimension) return false;
  bool has_dimension = false;
  for (uint32_t i = 0; i < product->degree; i++) {
    const Atom *atom = product->atoms[i];
    has_dimension |= tensor_is_dimension(machine, atom);
    bool is_length =
        atom->kind == ATOM_QUOTIENT && atom->a->count == 2 && !atom->a->constant && address_known_base(atom->a);
    bool is_dimension = tensor_is_dimension(machine, atom) ||
                        (machine->survey && atom->kind == ATOM_INPUT && atom->range.high >= INT32_MAX);
    if (product->degree > 1 && is_dimension) continue;
    if ((atom->kind != ATOM_INPUT && atom->kind != ATOM_LOAD && !is_length) || atom->range.high < UNBOUNDED)
      return false;
  }
  return !has_dimension || tensor_is_whole_count(machine, term);
}

static Value convert(Machine *machine, const IrInstruction *instruction, Value value) {
  Term term = value.term;
  uint32_t bits = instruction->type.bits;
  if (term_is_constant(term)) {
    uint64_t wide =
        instruction->flags & IR_UNSIGNED ? as_unsigned(term->constant, instruction->width) : (uint64_t)term->constant;
    value.term = machine_number(machine, as_signed(wide, bits)).term;
  } else if (bits == 1 && !term_is_boolean(term)) {
    value.term = step_truth(machine, value);
  } else if (instruction->width == 64 && bits == 32 && is_wide_count(machine, term)) {
    value.term = term_narrow(machine->terms, term);
    testimony_note_narrowing(machine, instruction, value.term);
  } else if (term_parts(term) && bits < instruction->width) {
    value = value_part(machine, value, 0, ir_type_size(instruction->type));
  } else if (instruction->type.kind == IR_POINTER && address_base(term)) {
    address_base(term)->is_address = true;
  }
  return value;
}

static Value insert(Machine *machine, const IrInstruction *instruction, Value whole, Value part) {
  int64_t start = instruction->number;
  int64_t end = start + ((instruction->width + 7) / 8);
  int64_t size = ir_type_size(instruction->type);
  Part parts[3];
  uint32_t count = 0;
  if (start > 0) parts[count++] = (Part){0, start, value_part(machine, whole, 0, start)};
  parts[count++] = (Part){start, end - start, part};
  if (end < size) parts[count++] = (Part){end, size - end, value_part(machine, whole, end, size - end)};
  return value_of_parts(machine, parts, count);
}

static Value field(Machine *machine, State *state, const IrInstruction *instruction, Value address,
                   const Context *here) {
  address.term = term_offset(machine->terms, address.term, instruction->number);
  address.place = instruction->variable;
  const Origin *label = study_label(machine->study, instruction->variable);
  // A structure may have reached the GPU whole, and only the kernel that uses it names its fields.
  if (label_is_secret(label) && base_on_gpu(address_base(address.term)))
    memory_name(machine, state, address, POINTER_TYPE, instruction->variable, here);
  if (label) address.label = label;
  return address;
}

static Value element(Machine *machine, const IrInstruction *instruction, Value address, Value index) {
  address.term = term_combine(machine->terms, address.term, 1, index.term, instruction->number);
  if (!term_equals(index.term, 0)) address.place = NULL;
  if (index.secret) value_absorb(&address, index);
  return address;
}

static Value make_slot(Machine *machine, State *state, const Frame *frame, const IrInstruction *instruction,
                       const Context *here) {
  Site site = {.kind = SITE_SLOT,
               .is_private = machine->on_device,
               .stack = here->stack,
               .variable = instruction->variable,
               .size = instruction->number};
  if (instruction->operand_count) site.size = 0;
  Value address = value_of_address(machine_object(machine, here, site));
  if (instruction->operand_count)
    memory_create(
        machine, state, address_base(address.term),
        term_scale(machine->terms, step_operand(machine, frame, instruction->operands[0]).term, instruction->number),
        CONTENT_UNWRITTEN)
        ->holder = frame->context->depth;
  if (instruction->operand_count) state->deepest_holder = MAX(state->deepest_holder, frame->context->depth);
  address.label = study_label(machine->study, instruction->variable);
  address.place = instruction->variable;
  return address;
}

static Value update(Machine *machine, State *state, const IrInstruction *instruction, Value address, Value operand,
                    const Context *here) {
  if (instruction->number == IR_STORE && machine->on_device) {
    Value old =
        memory_content(machine, state, (Region){address, machine_term(machine, ir_type_size(instruction->type))});
    memory_store(machine, state, address, operand, ir_type_size(instruction->type), here);
    old.term = memory_communal(machine);
    return old;
  }
  Value old = memory_load(machine, state, address, (IrType){IR_INTEGER, MIN(instruction->type.bits, 64)}, here);
  Value changed = {.content = CONTENT_TABLE};
  value_absorb(&changed, old);
  value_absorb(&changed, operand);
  // Reference counts are changed this way, and decide when a shared buffer is released.
  if (!machine->on_device && instruction->number == IR_ADD)
    changed.term = term_add(machine->terms, old.term, operand.term);
  if (!machine->on_device && instruction->number == IR_SUBTRACT)
    changed.term = term_subtract(machine->terms, old.term, operand.term);
  if (changed.term)
    memory_store(machine, state, address, changed, ir_type_size(instruction->type), here);
  else
    memory_fill(machine, state, (Region){address, machine_term(machine, MIN(ir_type_size(instruction->type), 8))},
                changed, SURE_SOMETIMES, here);
  if (instruction->type.kind == IR_AGGREGATE || machine->on_device) old.term = memory_communal(machine);
  return old;
}

static Value run_memory(Machine *machine, Frame *frame, State *state, const IrInstruction *instruction, Value a,
                        Value b) {
  bool needs_place = instruction->opcode != IR_FIELD || (instruction->variable && instruction->variable->label);
  const Context *here = needs_place ? context_enter(machine, frame->context, instruction, NULL) : NULL;
  switch (instruction->opcode) {
  case IR_SLOT: return make_slot(machine, state, frame, instruction, here);
  case IR_LOAD: return memory_load(machine, state, a, instruction->type, here);
  case IR_STORE: memory_store(machine, state, a, b, ir_type_size(instruction->type), here); return b;
  case IR_UPDATE: return update(machine, state, instruction, a, b, here);
  case IR_FIELD: return field(machine, state, instruction, a, here);
  case IR_INDEX: return element(machine, instruction, a, b);
  default:
    return instruction->variable ? memory_name(machine, state, a, instruction->type, instruction->variable, here) : a;
  }
}

static Value evaluate(Machine *machine, Frame *frame, State *state, const IrInstruction *instruction) {
  if (instruction->opcode == IR_COMPUTE) return compute(machine, frame, instruction);
  if (instruction->opcode == IR_CATCH) return call_catch(machine, state, frame->function, instruction);
  Value a = instruction->operand_count > 0 ? step_operand(machine, frame, instruction->operands[0])
                                           : machine_number(machine, 0);
  Value b = instruction->operand_count > 1 ? step_operand(machine, frame, instruction->operands[1])
                                           : machine_number(machine, 0);
  if (instruction->opcode <= IR_NAME) {
    machine->store_flags = (instruction->flags & IR_VOLATILE ? PIECE_KEPT : 0) |
                           (instruction->opcode == IR_UPDATE && instruction->number != IR_STORE ? PIECE_UPDATE : 0);
    Value result = run_memory(machine, frame, state, instruction, a, b);
    machine->store_flags = 0;
    record_note(machine, instruction, a, result);
    if (machine->survey && !machine->on_device)
      result = tensor_accessed(machine, state, instruction, a, tensor_unboxed(machine, result));
    return result;
  }
  if (machine->is_surveying) survey_observe(machine, instruction, a.term, b.term);
  switch (instruction->opcode) {
  case IR_COMPARE: return combined(compare(machine, state, instruction, a.term, b.term), a, b);
  case IR_CONVERT: return convert(machine, instruction, a);
  case IR_EXTRACT: return value_part(machine, a, instruction->number, ir_type_size(instruction->type));
  case IR_INSERT: return insert(machine, instruction, a, b);
  default: break;
  }
  // Nothing is decided by the value of a secret, and a cipher's rounds would make terms without end.
  if ((a.secret || b.secret) && machine->on_device && instruction->opcode > IR_SUBTRACT &&
      instruction->opcode != IR_AND && a.term != b.term)
    return combined(atom_fresh(machine->terms, ATOM_INPUT)->term, a, b);
  return combined(arithmetic(machine, instruction, a.term, b.term), a, b);
}

void step_instruction(Machine *machine, Frame *frame, State *state, uint32_t index) {
  frame->values[frame->function->parameter_count + index] =
      evaluate(machine, frame, state, &frame->function->instructions[index]);
}
