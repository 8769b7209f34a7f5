// Writes a unit as variable-length numbers, in the order of the fields in ir.h. A string is written
// once, and afterwards by number. deserialize.c reads them in the same order.
#include "ir/serialize.h"

#include "base/vector.h"

#include <string.h>

typedef struct {
  const IrUnit *unit;
  VECTOR(uint8_t) bytes;
  GHashTable *strings;   // By address, as they are interned, to their number from 1.
  GHashTable *functions; // To the number, from 1, of the first symbol that has it.
  const char *last_path; // Of the span before, which most spans share; and its number.
  unsigned last_path_number;
} Writer;

static void write_number(Writer *writer, uint64_t number) {
  for (; number >= 0x80; number >>= 7) VECTOR_PUSH(writer->bytes, (uint8_t)(number | 0x80));
  VECTOR_PUSH(writer->bytes, (uint8_t)number);
}

// The sign goes in the lowest bit, so that small negative numbers stay short.
static void write_signed(Writer *writer, int64_t number) {
  write_number(writer, number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1);
}

// Returns the string's number.
static unsigned write_string(Writer *writer, const char *text) {
  unsigned number = GPOINTER_TO_UINT(g_hash_table_lookup(writer->strings, text));
  if (!text || number) {
    write_number(writer, number);
    return number;
  }
  number = g_hash_table_size(writer->strings) + 1;
  g_hash_table_insert(writer->strings, (void *)text, GUINT_TO_POINTER(number));
  write_number(writer, number);
  for (size_t i = 0, size = strlen(text) + 1; i < size; i++) VECTOR_PUSH(writer->bytes, (uint8_t)text[i]);
  return number;
}

static void write_span(Writer *writer, Span span) {
  if (span.path == writer->last_path)
    write_number(writer, writer->last_path_number);
  else
    writer->last_path_number = write_string(writer, writer->last_path = span.path);
  write_number(writer, span.line);
  write_number(writer, span.column);
}

static void write_type(Writer *writer, IrType type) {
  write_number(writer, type.kind);
  write_number(writer, type.bits);
}

static void write_reference(Writer *writer, const IrVariable *variable) {
  write_number(writer, variable ? (uint64_t)(variable - writer->unit->variables) + 1 : 0);
}

static void write_constant(Writer *writer, const IrConstant *constant) {
  write_number(writer, constant->kind);
  if (constant->kind == IR_CONSTANT_ADDRESS) write_number(writer, constant->symbol);
  if (constant->kind == IR_CONSTANT_TEXT)
    write_string(writer, constant->text);
  else
    write_signed(writer, constant->value);
}

static void write_variable(Writer *writer, const IrVariable *variable) {
  write_string(writer, variable->name);
  write_string(writer, variable->owner);
  write_span(writer, variable->span);
  write_number(writer, variable->size);
  write_number(writer, variable->mark);
  write_number(writer, variable->label);
  write_number(writer, variable->layout ? (uint64_t)(variable->layout - writer->unit->layouts) + 1 : 0);
  write_number(writer, variable->is_pointer);
}

static void write_members(Writer *writer, const IrMember *members, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    write_number(writer, members[i].offset);
    write_reference(writer, members[i].variable);
  }
}

static void write_layout(Writer *writer, const IrLayout *layout) {
  write_number(writer, layout->size);
  write_number(writer, layout->member_count);
  write_members(writer, layout->members, layout->member_count);
}

static void write_instruction(Writer *writer, const IrInstruction *instruction) {
  write_number(writer, instruction->opcode);
  write_number(writer, instruction->flags);
  write_number(writer, instruction->width);
  write_type(writer, instruction->type);
  write_number(writer, instruction->operand_count);
  write_number(writer, instruction->target_count);
  for (uint32_t i = 0; i < instruction->operand_count; i++)
    write_number(writer, (uint32_t)(instruction->operands[i] << 1) | instruction->operands[i] >> 31);
  for (uint32_t i = 0; i < instruction->target_count; i++) write_number(writer, instruction->targets[i]);
  write_signed(writer, instruction->number);
  write_reference(writer, instruction->variable);
  write_span(writer, instruction->span);
}

static void write_parameter(Writer *writer, const IrParameter *parameter) {
  write_type(writer, parameter->type);
  write_number(writer, parameter->copied_size);
  write_number(writer, parameter->element_size);
  write_number(writer, parameter->is_result);
  write_number(writer, parameter->is_this);
  write_number(writer, parameter->is_read_only);
  write_number(writer, parameter->indirections);
  write_number(writer, parameter->position);
  write_number(writer, parameter->enumerators);
  write_string(writer, parameter->record);
  write_string(writer, parameter->name);
  write_number(writer, parameter->passing);
}

static void write_function(Writer *writer, const IrFunction *function) {
  write_string(writer, function->symbol);
  write_string(writer, function->name);
  write_string(writer, function->kernel);
  write_string(writer, function->result_record);
  write_span(writer, function->span);
  write_number(writer, function->last_line);
  write_number(writer, function->flags);
  write_number(writer, function->mark);
  write_number(writer, function->label);
  write_type(writer, function->result);
  write_number(writer, function->parameter_count);
  write_number(writer, function->block_count);
  write_number(writer, function->instruction_count);
  for (uint32_t i = 0; i < function->parameter_count; i++) write_parameter(writer, &function->parameters[i]);
  for (uint32_t i = 0; i < function->block_count; i++) write_number(writer, function->blocks[i].count);
  for (uint32_t i = 0; i < function->instruction_count; i++) write_instruction(writer, &function->instructions[i]);
}

static void write_global(Writer *writer, const IrGlobal *global) {
  write_string(writer, global->symbol);
  write_string(writer, global->text);
  write_reference(writer, global->variable);
  write_number(writer, global->size);
  write_number(writer, global->space);
  write_number(writer, global->content);
  write_number(writer, global->is_defined);
  write_number(writer, global->is_constant);
  write_number(writer, global->initial_count);
  write_number(writer, global->member_count);
  for (uint32_t i = 0; i < global->initial_count; i++) {
    write_number(writer, global->initials[i].offset);
    write_number(writer, global->initials[i].size);
    write_constant(writer, &global->initials[i].constant);
  }
  write_members(writer, global->members, global->member_count);
}

// An alias gives the number of the earlier symbol that has its function.
static void write_symbol(Writer *writer, uint32_t index) {
  const IrSymbol *symbol = &writer->unit->symbols[index];
  write_string(writer, symbol->name);
  write_number(writer, symbol->linkage);
  write_number(writer, symbol->global != NULL);
  if (symbol->global) {
    write_global(writer, symbol->global);
    return;
  }
  unsigned earlier = GPOINTER_TO_UINT(g_hash_table_lookup(writer->functions, symbol->function));
  write_number(writer, earlier);
  if (earlier) return;
  g_hash_table_insert(writer->functions, symbol->function, GUINT_TO_POINTER(index + 1));
  write_function(writer, symbol->function);
}

GBytes *ir_serialize(const IrUnit *unit) {
  g_autoptr(GHashTable) strings = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) functions = g_hash_table_new(NULL, NULL);
  Writer writer = {unit, .strings = strings, .functions = functions};
  write_string(&writer, unit->path);
  write_number(&writer, unit->is_device);
  write_number(&writer, unit->has_named_fields);
  write_number(&writer, unit->is_described);
  write_number(&writer, unit->symbol_count);
  write_number(&writer, unit->constant_count);
  write_number(&writer, unit->variable_count);
  write_number(&writer, unit->layout_count);
  write_number(&writer, unit->initializer_count);
  for (uint32_t i = 0; i < unit->symbol_count; i++) write_symbol(&writer, i);
  for (uint32_t i = 0; i < unit->constant_count; i++) write_constant(&writer, &unit->constants[i]);
  for (uint32_t i = 0; i < unit->variable_count; i++) write_variable(&writer, &unit->variables[i]);
  for (uint32_t i = 0; i < unit->layout_count; i++) write_layout(&writer, &unit->layouts[i]);
  for (uint32_t i = 0; i < unit->initializer_count; i++) write_number(&writer, unit->initializers[i]);
  return g_bytes_new_take(writer.bytes.items, writer.bytes.count);
}
