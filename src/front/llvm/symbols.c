// The unit's symbols and constants. Both are numbered on first use, so the unit holds only what its roots reach.
#include "front/llvm/lowering.h"

#include "base/limits.h"

#include <string.h>

const char *value_name(LLVMValueRef value) {
  size_t length = 0;
  const char *name = LLVMGetValueName2(value, &length);
  if (!length) return "";
  // LLVM puts this byte before a name that is not to be decorated.
  return name[0] == '\1' ? name + 1 : name;
}

const char *lowering_intern(Lowering *lowering, const char *text) {
  return g_string_chunk_insert_const(lowering->strings, text);
}

IrType lowering_type(const Lowering *lowering, LLVMTypeRef type) {
  const unsigned long long most_bits = (1U << 28) - 8;
  if (!LLVMTypeIsSized(type)) return (IrType){IR_VOID, 0};
  IrKind kind = IR_FLOAT;
  switch (LLVMGetTypeKind(type)) {
  case LLVMIntegerTypeKind: kind = IR_INTEGER; break;
  case LLVMPointerTypeKind: kind = IR_POINTER; break;
  case LLVMStructTypeKind:
  case LLVMArrayTypeKind:
  case LLVMVectorTypeKind: kind = IR_AGGREGATE; break;
  case LLVMScalableVectorTypeKind:
  case LLVMTargetExtTypeKind: return (IrType){IR_AGGREGATE, 0};
  default: break;
  }
  return (IrType){kind, (uint32_t)MIN(LLVMSizeOfTypeInBits(lowering->layout, type), most_bits)};
}

LLVMValueRef symbols_target(LLVMValueRef value) {
  for (int depth = 0; depth < LIMIT_TYPE_DEPTH && (LLVMIsAGlobalAlias(value) || LLVMIsAConstantExpr(value)); depth++)
    value = LLVMGetOperand(value, 0);
  return LLVMIsAFunction(value) || LLVMIsAGlobalVariable(value) ? value : NULL;
}

// Clang makes every kernel, and each device variable that the host uses, external so that the runtime can find it.
static IrLinkage device_linkage(Lowering *lowering, LLVMValueRef value) {
  Node node = LLVMIsAFunction(value) ? debug_node(lowering->debug, LLVMGetSubprogram(value))
                                     : debug_global_variable(lowering->debug, value);
  const char *name = value_name(value);
  if (g_str_has_prefix(name, "_ZL") || strstr(name, "_GLOBAL__N") || node_is_local(node)) return IR_LINK_INTERNAL;
  return LLVMIsAFunction(value) && signature_is_instance(lowering, value) ? IR_LINK_MERGED : IR_LINK_EXTERNAL;
}

static IrLinkage linkage_of(Lowering *lowering, LLVMValueRef value) {
  if (lowering->unit->is_device && LLVMGetLinkage(value) == LLVMExternalLinkage && !LLVMIsDeclaration(value) &&
      symbols_target(value) == value)
    return device_linkage(lowering, value);
  switch (LLVMGetLinkage(value)) {
  case LLVMInternalLinkage:
  case LLVMPrivateLinkage: return IR_LINK_INTERNAL;
  case LLVMLinkOnceAnyLinkage:
  case LLVMLinkOnceODRLinkage:
  case LLVMWeakAnyLinkage:
  case LLVMWeakODRLinkage:
  case LLVMCommonLinkage: return IR_LINK_MERGED;
  default: return IR_LINK_EXTERNAL;
  }
}

static uint32_t add_symbol(Lowering *lowering, const void *key, IrSymbol symbol, LLVMValueRef origin) {
  VECTOR_PUSH(lowering->symbols, symbol);
  VECTOR_PUSH(lowering->origins, origin);
  g_hash_table_insert(lowering->symbol_numbers, (void *)key, GUINT_TO_POINTER(lowering->symbols.count));
  return lowering->symbols.count - 1;
}

static IrFunction *new_declaration(Lowering *lowering, const char *name) {
  IrFunction *function = ARENA_NEW(lowering->arena, IrFunction, 1);
  *function = (IrFunction){.unit = lowering->unit, .symbol = name, .name = name};
  return function;
}

uint32_t symbols_find(Lowering *lowering, LLVMValueRef value) {
  uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(lowering->symbol_numbers, value));
  if (number) return number - 1;
  LLVMValueRef target = symbols_target(value);
  if (target && target != value) {
    uint32_t index = symbols_find(lowering, target);
    IrSymbol alias = lowering->symbols.items[index];
    if (alias.global) return index;
    alias.name = lowering_intern(lowering, value_name(value));
    alias.linkage = linkage_of(lowering, value);
    return add_symbol(lowering, value, alias, NULL);
  }
  const char *name = value_name(value);
  if (!*name) name = arena_printf(lowering->scratch, ".unnamed.%u", lowering->symbols.count);
  IrSymbol symbol = {lowering_intern(lowering, name), linkage_of(lowering, value)};
  if (LLVMIsAGlobalVariable(value)) {
    symbol.global = ARENA_NEW(lowering->arena, IrGlobal, 1);
    *symbol.global = (IrGlobal){.unit = lowering->unit, .symbol = symbol.name};
  } else {
    symbol.function = new_declaration(lowering, symbol.name);
  }
  return add_symbol(lowering, value, symbol, target);
}

uint32_t symbols_declare(Lowering *lowering, const char *name, LLVMValueRef call, unsigned count) {
  LLVMValueRef existing = LLVMGetNamedFunction(lowering->module, name);
  if (existing) return symbols_find(lowering, existing);
  name = lowering_intern(lowering, name);
  uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(lowering->symbol_numbers, name));
  if (number) return number - 1;
  IrFunction *function = new_declaration(lowering, name);
  function->flags = IR_FUNCTION_SYSTEM | (g_str_equal(name, "abort") ? IR_FUNCTION_NO_RETURN : 0);
  function->result = lowering_type(lowering, LLVMTypeOf(call));
  function->parameter_count = count;
  function->parameters = ARENA_NEW(lowering->arena, IrParameter, count);
  LLVMValueRef callee = LLVMIsAFunction(LLVMGetCalledValue(call));
  for (unsigned i = 0; i < count; i++) {
    function->parameters[i].type = lowering_type(lowering, LLVMTypeOf(LLVMGetOperand(call, i)));
    function->parameters[i].is_read_only = callee && parameters_attribute(callee, i + 1, "readonly");
  }
  return add_symbol(lowering, name, (IrSymbol){name, IR_LINK_EXTERNAL, function}, NULL);
}

static guint hash_constant(const void *key) {
  const IrConstant *constant = key;
  return g_int64_hash(&constant->value) * 31 + constant->symbol * 4 + constant->kind;
}

static gboolean equal_constants(const void *first, const void *second) {
  const IrConstant *a = first;
  const IrConstant *b = second;
  return a->kind == b->kind && a->symbol == b->symbol && a->value == b->value;
}

GHashTable *constants_new_table(void) { return g_hash_table_new(hash_constant, equal_constants); }

IrOperand constants_operand(Lowering *lowering, IrConstant constant) {
  uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(lowering->constant_numbers, &constant));
  if (!number) {
    VECTOR_PUSH(lowering->constants, constant);
    number = lowering->constants.count;
    g_hash_table_insert(lowering->constant_numbers, arena_copy(lowering->scratch, &constant, sizeof constant),
                        GUINT_TO_POINTER(number));
  }
  return (number - 1) | IR_CONSTANT_BIT;
}

static IrConstant other_constant(LLVMValueRef value) {
  IrConstant constant = {IR_CONSTANT_OTHER};
  if (LLVMIsAConstantFP(value) && LLVMGetTypeKind(LLVMTypeOf(value)) != LLVMVectorTypeKind) {
    LLVMBool is_inexact = false;
    double number = LLVMConstRealGetDouble(value, &is_inexact);
    memcpy(&constant.value, &number, sizeof number);
    return constant;
  }
  char *text = LLVMPrintValueToString(value);
  constant.value = g_str_hash(text);
  LLVMDisposeMessage(text);
  return constant;
}

// Adds the bytes that a constant getelementptr steps over. False if an index is not a plain number.
static bool add_offset(Lowering *lowering, LLVMValueRef address, uint64_t *offset) {
  LLVMTypeRef type = LLVMGetGEPSourceElementType(address);
  for (int i = 1; i < LLVMGetNumOperands(address); i++) {
    IrConstant index = constants_fold(lowering, LLVMGetOperand(address, i));
    if (index.kind != IR_CONSTANT_INTEGER) return false;
    if (i > 1 && LLVMGetTypeKind(type) == LLVMStructTypeKind) {
      *offset += LLVMOffsetOfElement(lowering->layout, type, (unsigned)index.value);
      type = LLVMStructGetTypeAtIndex(type, (unsigned)index.value);
    } else {
      if (i > 1) type = LLVMGetElementType(type);
      *offset += (uint64_t)index.value * LLVMABISizeOfType(lowering->layout, type);
    }
  }
  return true;
}

static IrConstant fold_expression(Lowering *lowering, LLVMValueRef value) {
  IrConstant base = constants_fold(lowering, LLVMGetOperand(value, 0));
  uint64_t offset = (uint64_t)base.value;
  LLVMOpcode opcode = LLVMGetConstOpcode(value);
  if (opcode == LLVMAdd || opcode == LLVMSub) {
    IrConstant amount = constants_fold(lowering, LLVMGetOperand(value, 1));
    if (amount.kind != IR_CONSTANT_INTEGER) return other_constant(value);
    offset += opcode == LLVMAdd ? (uint64_t)amount.value : -(uint64_t)amount.value;
  } else if (opcode == LLVMGetElementPtr) {
    if (!add_offset(lowering, value, &offset)) return other_constant(value);
  } else if (LLVMGetNumOperands(value) != 1) {
    return other_constant(value);
  }
  base.value = (int64_t)offset;
  return base;
}

IrConstant constants_fold(Lowering *lowering, LLVMValueRef value) {
  if (!LLVMIsAConstant(value) || LLVMIsUndef(value)) return (IrConstant){IR_CONSTANT_UNDEFINED};
  if (LLVMIsNull(value)) return (IrConstant){IR_CONSTANT_INTEGER};
  if (LLVMIsAGlobalValue(value)) return (IrConstant){IR_CONSTANT_ADDRESS, symbols_find(lowering, value)};
  if (LLVMIsAConstantExpr(value)) return fold_expression(lowering, value);
  IrType type = lowering_type(lowering, LLVMTypeOf(value));
  if (!LLVMIsAConstantInt(value) || type.kind != IR_INTEGER || type.bits > 64) return other_constant(value);
  return (IrConstant){IR_CONSTANT_INTEGER, .value = type.bits == 1 ? 1 : LLVMConstIntGetSExtValue(value)};
}
