// Reads what serialize.c wrote. Every number is read against a bound and every instruction against its opcode's shape,
// so a unit that comes back can be walked without leaving its arrays. After the first fault all reads give 0, which
// spares the callers a check at each step.
#include "ir/serialize.h"

#include "base/vector.h"

#include <string.h>

typedef struct {
  const uint8_t *next, *end;
  size_t elements_left; // Each element of an array takes a byte or more, which bounds what is allocated.
  bool is_damaged;
  Arena *arena;
  GStringChunk *chunk;
  VECTOR(const char *) strings;
  IrUnit *unit;
} Reader;

static bool require(Reader *reader, bool condition) {
  reader->is_damaged |= !condition;
  return !reader->is_damaged;
}

static uint64_t read_number(Reader *reader) {
  uint64_t number = 0;
  for (unsigned shift = 0; require(reader, reader->next < reader->end && shift < 64); shift += 7) {
    uint8_t byte = *reader->next++;
    number |= (uint64_t)(byte & 0x7f) << shift;
    if (byte < 0x80) return number;
  }
  return 0;
}

static uint32_t read_below(Reader *reader, uint64_t bound) {
  uint64_t number = read_number(reader);
  return require(reader, number < bound) ? (uint32_t)number : 0;
}

static uint32_t read_word(Reader *reader) { return read_below(reader, (uint64_t)UINT32_MAX + 1); }

static bool read_bool(Reader *reader) { return read_below(reader, 2) != 0; }

static uint32_t read_count(Reader *reader) {
  uint32_t count = read_below(reader, MIN(reader->elements_left + 1, IR_CONSTANT_BIT / 2));
  reader->elements_left -= count;
  return count;
}

static int64_t read_signed(Reader *reader) {
  uint64_t number = read_number(reader);
  return (int64_t)(number & 1 ? ~(number >> 1) : number >> 1);
}

static const char *read_optional_string(Reader *reader) {
  uint32_t number = read_below(reader, (uint64_t)reader->strings.count + 2);
  if (!number) return NULL;
  if (number <= reader->strings.count) return reader->strings.items[number - 1];
  const uint8_t *end = memchr(reader->next, 0, (size_t)(reader->end - reader->next));
  if (!require(reader, end != NULL)) return NULL;
  const char *text = g_string_chunk_insert_const(reader->chunk, (const char *)reader->next);
  VECTOR_PUSH(reader->strings, text);
  reader->next = end + 1;
  return text;
}

static const char *read_string(Reader *reader) {
  const char *text = read_optional_string(reader);
  require(reader, text != NULL);
  return text;
}

static Span read_span(Reader *reader) {
  Span span = {read_optional_string(reader)};
  span.line = read_word(reader);
  span.column = read_word(reader);
  return span;
}

static IrType read_type(Reader *reader) {
  IrType type = {read_below(reader, IR_AGGREGATE + 1)};
  type.bits = read_below(reader, 1U << 28);
  return type;
}

static IrVariable *read_reference(Reader *reader) {
  uint32_t number = read_below(reader, (uint64_t)reader->unit->variable_count + 1);
  return number ? &reader->unit->variables[number - 1] : NULL;
}

static IrConstant read_constant(Reader *reader) {
  IrConstant constant = {read_below(reader, IR_CONSTANT_UNDEFINED + 1)};
  if (constant.kind == IR_CONSTANT_ADDRESS) constant.symbol = read_below(reader, reader->unit->symbol_count);
  if (constant.kind == IR_CONSTANT_TEXT)
    constant.text = read_string(reader);
  else
    constant.value = read_signed(reader);
  return constant;
}

static void read_variable(Reader *reader, IrVariable *variable) {
  variable->name = read_string(reader);
  variable->owner = read_optional_string(reader);
  variable->span = read_span(reader);
  variable->size = read_number(reader);
  variable->mark = read_below(reader, IR_MARK_BOUNDARY + 1);
  variable->label = read_below(reader, IR_LABEL_MEASURE + 1);
  uint32_t layout = read_below(reader, (uint64_t)reader->unit->layout_count + 1);
  variable->layout = layout ? &reader->unit->layouts[layout - 1] : NULL;
  variable->is_pointer = read_bool(reader);
}

static IrMember *read_members(Reader *reader, uint32_t count) {
  IrMember *members = ARENA_NEW(reader->arena, IrMember, count);
  for (uint32_t i = 0; i < count; i++) {
    members[i].offset = read_number(reader);
    members[i].variable = read_reference(reader);
    require(reader, members[i].variable != NULL);
  }
  return members;
}

static void read_layout(Reader *reader, IrLayout *layout) {
  layout->size = read_number(reader);
  layout->member_count = read_count(reader);
  layout->members = read_members(reader, layout->member_count);
}

static bool has_shape(const IrInstruction *instruction) {
  uint32_t operands = instruction->operand_count;
  uint32_t targets = instruction->target_count;
  switch (instruction->opcode) {
  case IR_SLOT:
  case IR_NEW:
  case IR_GLOBAL: return operands <= 1 && !targets;
  case IR_GET:
  case IR_ARGUMENT: return (operands == 1 || operands == 2) && !targets;
  case IR_CLOSURE:
  case IR_WRITE:
  case IR_IMPORT:
  case IR_LOAD:
  case IR_FIELD:
  case IR_CONVERT:
  case IR_EXTRACT: return operands == 1 && !targets;
  case IR_NAME: return operands == 1 && !targets && instruction->variable;
  case IR_SET:
  case IR_UPDATE: return (operands == 2 || operands == 3) && !targets;
  case IR_COMPARE: return operands == 2 && !targets && instruction->number >= 0 && instruction->number <= IR_MEMBER;
  case IR_SELECT: return operands == 3 && !targets;
  case IR_COMPUTE:
  case IR_JOIN:
  case IR_CHOICE:
  case IR_RETURN:
  case IR_CATCH: return !targets;
  case IR_PHI:
  case IR_SWITCH: return operands && operands == targets;
  case IR_CALL: return operands && targets <= 1;
  case IR_JUMP: return !operands && targets == 1;
  case IR_BRANCH: return operands == 1 && targets == 2;
  case IR_READ:
  case IR_MODULE:
  case IR_RESUME:
  case IR_UNREACHABLE: return !operands && !targets;
  default: return operands == 2 && !targets;
  }
}

static IrOperand read_operand(Reader *reader, const IrFunction *function) {
  uint32_t number = read_word(reader);
  bool is_constant = number & 1;
  require(reader, number >> 1 < (is_constant ? reader->unit->constant_count
                                             : function->parameter_count + function->instruction_count));
  return number >> 1 | (is_constant ? IR_CONSTANT_BIT : 0);
}

static void read_instruction(Reader *reader, const IrFunction *function, IrInstruction *instruction) {
  instruction->opcode = (uint8_t)read_below(reader, IR_UNREACHABLE + 1);
  instruction->flags = (uint8_t)read_below(reader, UINT8_MAX + 1);
  instruction->width = (uint16_t)read_below(reader, UINT16_MAX + 1);
  instruction->type = read_type(reader);
  uint32_t operands = instruction->operand_count = read_count(reader);
  uint32_t targets = instruction->target_count = read_count(reader);
  if (operands || targets) {
    uint32_t *numbers = ARENA_NEW(reader->arena, uint32_t, operands + targets);
    for (uint32_t i = 0; i < operands; i++) numbers[i] = read_operand(reader, function);
    for (uint32_t i = 0; i < targets; i++) numbers[operands + i] = read_below(reader, function->block_count);
    instruction->operands = numbers;
    instruction->targets = numbers + operands;
  }
  instruction->number = read_signed(reader);
  instruction->variable = read_reference(reader);
  instruction->span = read_span(reader);
  require(reader, has_shape(instruction));
}

static void read_parameter(Reader *reader, IrParameter *parameter) {
  parameter->type = read_type(reader);
  parameter->copied_size = read_word(reader);
  parameter->element_size = read_word(reader);
  parameter->is_result = read_bool(reader);
  parameter->is_this = read_bool(reader);
  parameter->is_read_only = read_bool(reader);
  parameter->indirections = (uint8_t)read_below(reader, UINT8_MAX + 1);
  parameter->position = (uint8_t)read_below(reader, UINT8_MAX + 1);
  parameter->enumerators = (uint8_t)read_below(reader, UINT8_MAX + 1);
  parameter->record = read_optional_string(reader);
  parameter->name = read_optional_string(reader);
  parameter->passing = read_below(reader, IR_ALL_KEYWORDS + 1);
}

// The blocks share out the instructions, and each has one terminator, at its end.
static void read_body(Reader *reader, IrFunction *function) {
  function->blocks = ARENA_NEW(reader->arena, IrBlock, function->block_count);
  function->instructions = ARENA_NEW(reader->arena, IrInstruction, function->instruction_count);
  uint32_t first = 0;
  for (uint32_t i = 0; i < function->block_count; i++) {
    function->blocks[i] = (IrBlock){first, read_below(reader, function->instruction_count - first + 1)};
    require(reader, function->blocks[i].count > 0);
    first += function->blocks[i].count;
  }
  require(reader, first == function->instruction_count);
  for (uint32_t i = 0; i < function->block_count; i++) {
    IrInstruction *instruction = &function->instructions[function->blocks[i].first];
    for (uint32_t left = function->blocks[i].count; left; left--, instruction++) {
      read_instruction(reader, function, instruction);
      require(reader, (instruction->opcode >= IR_JUMP) == (left == 1));
    }
  }
}

static IrFunction *read_function(Reader *reader) {
  IrFunction *function = ARENA_NEW(reader->arena, IrFunction, 1);
  function->unit = reader->unit;
  function->symbol = read_string(reader);
  function->name = read_string(reader);
  function->kernel = read_optional_string(reader);
  function->result_record = read_optional_string(reader);
  function->span = read_span(reader);
  function->last_line = read_word(reader);
  function->flags = read_word(reader);
  function->mark = read_below(reader, IR_MARK_BOUNDARY + 1);
  function->label = read_below(reader, IR_LABEL_MEASURE + 1);
  function->result = read_type(reader);
  function->parameter_count = read_count(reader);
  function->block_count = read_count(reader);
  function->instruction_count = read_count(reader);
  function->parameters = ARENA_NEW(reader->arena, IrParameter, function->parameter_count);
  for (uint32_t i = 0; i < function->parameter_count; i++) read_parameter(reader, &function->parameters[i]);
  read_body(reader, function);
  return function;
}

static IrGlobal *read_global(Reader *reader) {
  IrGlobal *global = ARENA_NEW(reader->arena, IrGlobal, 1);
  global->unit = reader->unit;
  global->symbol = read_string(reader);
  global->text = read_optional_string(reader);
  global->variable = read_reference(reader);
  global->size = read_number(reader);
  global->space = read_below(reader, IR_SPACE_MANAGED + 1);
  global->content = read_below(reader, IR_CONTENT_TABLE + 1);
  global->is_defined = read_bool(reader);
  global->is_constant = read_bool(reader);
  global->initial_count = read_count(reader);
  global->member_count = read_count(reader);
  global->initials = ARENA_NEW(reader->arena, IrInitial, global->initial_count);
  for (uint32_t i = 0; i < global->initial_count; i++) {
    global->initials[i].offset = read_number(reader);
    global->initials[i].size = read_word(reader);
    global->initials[i].constant = read_constant(reader);
  }
  global->members = read_members(reader, global->member_count);
  return global;
}

static void read_symbol(Reader *reader, uint32_t index) {
  IrSymbol *symbol = &reader->unit->symbols[index];
  symbol->name = read_string(reader);
  symbol->linkage = read_below(reader, IR_LINK_INTERNAL + 1);
  if (read_bool(reader)) {
    symbol->global = read_global(reader);
    return;
  }
  uint32_t earlier = read_below(reader, (uint64_t)index + 1);
  symbol->function = earlier ? reader->unit->symbols[earlier - 1].function : read_function(reader);
  require(reader, symbol->function != NULL);
}

static void read_unit(Reader *reader, IrUnit *unit) {
  unit->path = read_string(reader);
  unit->is_device = read_bool(reader);
  unit->has_named_fields = read_bool(reader);
  unit->is_described = read_bool(reader);
  unit->symbol_count = read_count(reader);
  unit->constant_count = read_count(reader);
  unit->variable_count = read_count(reader);
  unit->layout_count = read_count(reader);
  unit->initializer_count = read_count(reader);
  unit->symbols = ARENA_NEW(reader->arena, IrSymbol, unit->symbol_count);
  unit->constants = ARENA_NEW(reader->arena, IrConstant, unit->constant_count);
  unit->variables = ARENA_NEW(reader->arena, IrVariable, unit->variable_count);
  unit->layouts = ARENA_NEW(reader->arena, IrLayout, unit->layout_count);
  unit->initializers = ARENA_NEW(reader->arena, uint32_t, unit->initializer_count);
  for (uint32_t i = 0; i < unit->symbol_count && !reader->is_damaged; i++) read_symbol(reader, i);
  for (uint32_t i = 0; i < unit->constant_count; i++) unit->constants[i] = read_constant(reader);
  for (uint32_t i = 0; i < unit->variable_count; i++) read_variable(reader, &unit->variables[i]);
  for (uint32_t i = 0; i < unit->layout_count; i++) read_layout(reader, &unit->layouts[i]);
  for (uint32_t i = 0; i < unit->initializer_count; i++) {
    unit->initializers[i] = read_below(reader, unit->symbol_count);
    require(reader, !reader->is_damaged && unit->symbols[unit->initializers[i]].function);
  }
}

IrUnit *ir_deserialize(GBytes *bytes, Arena *arena, GStringChunk *strings, GError **error) {
  size_t size = 0;
  const uint8_t *data = g_bytes_get_data(bytes, &size);
  Reader reader = {data, size ? data + size : data, size, !size, arena, strings, .unit = ARENA_NEW(arena, IrUnit, 1)};
  read_unit(&reader, reader.unit);
  VECTOR_FREE(reader.strings);
  if (require(&reader, reader.next == reader.end)) return reader.unit;
  g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "the stored IR is damaged");
  return NULL;
}
