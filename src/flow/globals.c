// Which globals code names, and which it may change. A global counts as written unless every use of its address, and of
// the addresses derived from that, is known only to read.
#include "flow/linked.h"

typedef struct {
  GPtrArray *globals;
  GHashTable *seen;
} Named;

static void add_named(Named *named, IrGlobal *global) {
  if (global && global->variable && !global->is_constant && g_hash_table_add(named->seen, global))
    g_ptr_array_add(named->globals, global);
}

GPtrArray *globals_named(const Program *program, const GPtrArray *functions) {
  const Symbols *symbols = program_symbols(program);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  Named named = {g_ptr_array_new(), seen};
  for (guint i = 0; i < functions->len; i++) {
    const IrFunction *function = functions->pdata[i];
    for (uint32_t j = 0; j < function->instruction_count; j++)
      for (uint32_t k = 0; k < function->instructions[j].operand_count; k++)
        add_named(&named, symbols_of_operand(symbols, function, function->instructions[j].operands[k]).global);
  }
  return named.globals;
}

static bool derives_address(const IrInstruction *instruction) {
  return instruction->opcode == IR_FIELD || instruction->opcode == IR_INDEX || instruction->opcode == IR_NAME ||
         instruction->opcode == IR_CONVERT;
}

static bool row_only_reads(const Model *model, uint32_t argument, uint32_t count) {
  switch (model->effect) {
  case EFFECT_NONE:
  case EFFECT_COMPUTE:
  case EFFECT_MEASURE: return true;
  case EFFECT_COPY:
  case EFFECT_OPEN: return model_argument(model->operands[ROLE_SOURCE], count) == (int32_t)argument;
  default: return false;
  }
}

static bool call_only_reads(Program *program, const IrFunction *function, const IrInstruction *call, uint32_t argument,
                            const IrGlobal *global) {
  const IrFunction *callee = symbols_of_operand(program_symbols(program), function, call->operands[0]).function;
  if (!callee) return false;
  const Model *model = program_model(program, callee);
  if (model && row_only_reads(model, argument, call->operand_count - 1)) return true;
  if (argument >= callee->parameter_count) return false;
  if (callee->parameters[argument].copied_size) return true;
  // The host names a device variable through a const reference even to write it, as in cudaMemcpyToSymbol.
  if (global->space != IR_SPACE_HOST && !function->unit->is_device)
    return callee->flags & IR_FUNCTION_SYSTEM && g_str_has_prefix(callee->name, "cudaMemcpyFromSymbol");
  return callee->parameters[argument].is_read_only;
}

static bool only_reads(Program *program, const IrFunction *function, const IrInstruction *user, uint32_t operand,
                       const IrGlobal *global) {
  if (user->opcode == IR_CALL) return operand > 0 && call_only_reads(program, function, user, operand - 1, global);
  return user->opcode == IR_LOAD || user->opcode == IR_COMPARE || (derives_address(user) && operand == 0);
}

// The global that an operand points into, given those of the instructions so far.
static IrGlobal *global_of(const Program *program, const IrFunction *function, IrGlobal *const *derived,
                           IrOperand operand) {
  const IrInstruction *definition = ir_definition(function, operand);
  return definition ? derived[definition - function->instructions]
                    : symbols_of_operand(program_symbols(program), function, operand).global;
}

static void add_written_by(Program *program, const IrFunction *function, GHashTable *written) {
  g_autofree IrGlobal **derived = g_new0(IrGlobal *, function->instruction_count);
  // Blocks may come in any order, so a definition may follow its use.
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (uint32_t i = 0; i < function->instruction_count; i++) {
      if (derived[i] || !derives_address(&function->instructions[i])) continue;
      derived[i] = global_of(program, function, derived, function->instructions[i].operands[0]);
      has_changed |= derived[i] != NULL;
    }
  }
  for (uint32_t i = 0; i < function->instruction_count; i++) {
    const IrInstruction *user = &function->instructions[i];
    for (uint32_t j = 0; j < user->operand_count; j++) {
      IrGlobal *global = global_of(program, function, derived, user->operands[j]);
      if (global && !only_reads(program, function, user, j, global)) g_hash_table_add(written, global);
    }
  }
}

static void add_pointed_to(const Program *program, const IrGlobal *table, GHashTable *written) {
  for (uint32_t i = 0; i < table->initial_count; i++) {
    if (table->initials[i].constant.kind != IR_CONSTANT_ADDRESS) continue;
    IrGlobal *global = program_resolve(program, table->unit, table->initials[i].constant.symbol).global;
    if (global) g_hash_table_add(written, global);
  }
}

GHashTable *globals_written(Program *program) {
  GHashTable *written = g_hash_table_new(NULL, NULL);
  const GPtrArray *units = program_units(program);
  for (guint i = 0; i < units->len; i++) {
    const IrUnit *unit = units->pdata[i];
    for (uint32_t j = 0; j < unit->symbol_count; j++) {
      IrSymbol symbol = unit->symbols[j];
      if (symbol.function && symbol.function->block_count) add_written_by(program, symbol.function, written);
      // LLVM lists every device variable in `llvm.compiler.used`.
      if (symbol.global && !g_str_has_prefix(symbol.name, "llvm.")) add_pointed_to(program, symbol.global, written);
    }
  }
  return written;
}
