// Memory, arithmetic and aggregate instructions. What the IR has no opcode for is IR_COMPUTE, numbered after LLVM's.
#include "front/llvm/body.h"
#include "ir/floats.h"

static IrOperand operand_at(Body *body, LLVMValueRef instruction, unsigned index) {
  return body_operand(body, LLVMGetOperand(instruction, index));
}

static IrType type_at(const Body *body, LLVMValueRef instruction, unsigned index) {
  return body_type(body, LLVMGetOperand(instruction, index));
}

static uint16_t width_of(IrType type) { return (uint16_t)MIN(type.bits, UINT16_MAX - 7); }

static int64_t size_of(const Body *body, LLVMTypeRef type) {
  return lowering_type(body->lowering, type).bits ? (int64_t)LLVMABISizeOfType(body->lowering->layout, type) : 0;
}

// NULL unless the operand is a constant of that kind. The pointer lasts until the next constant is made.
static const IrConstant *constant_of(const Body *body, IrOperand operand, IrConstantKind kind) {
  if (!(operand & IR_CONSTANT_BIT)) return NULL;
  const IrConstant *constant = &body->lowering->constants.items[operand & ~IR_CONSTANT_BIT];
  return constant->kind == kind ? constant : NULL;
}

#define IS_NUMBERED(ours, theirs) ((int)(ours) == (int)(theirs))
G_STATIC_ASSERT(IS_NUMBERED(IR_FLOAT_ADD, LLVMFAdd) && IS_NUMBERED(IR_FLOAT_SUBTRACT, LLVMFSub) &&
                IS_NUMBERED(IR_FLOAT_MULTIPLY, LLVMFMul) && IS_NUMBERED(IR_FLOAT_DIVIDE, LLVMFDiv) &&
                IS_NUMBERED(IR_FLOAT_TO_UNSIGNED, LLVMFPToUI) && IS_NUMBERED(IR_FLOAT_WIDEN, LLVMFPExt) &&
                IS_NUMBERED(IR_FLOAT_COMPARE, LLVMFCmp));

static IrOperand lower_compute(Body *body, LLVMValueRef instruction) {
  LLVMOpcode opcode = LLVMGetInstructionOpcode(instruction);
  uint32_t variant = 0;
  if (opcode == LLVMFCmp) variant = LLVMGetFCmpPredicate(instruction);
  if (opcode == LLVMICmp) variant = LLVMGetICmpPredicate(instruction);
  for (unsigned i = 0; opcode == LLVMShuffleVector && i < LLVMGetNumMaskElements(instruction); i++)
    variant = variant * 31 + (uint32_t)LLVMGetMaskValue(instruction, i);
  IrInstruction lowered = {IR_COMPUTE, .type = body_type(body, instruction),
                           .number = (int64_t)variant * IR_VARIANT_STEP + opcode};
  return body_emit_like(body, lowered, instruction, (uint32_t)LLVMGetNumOperands(instruction));
}

static IrOperand lower_integer(Body *body, LLVMValueRef instruction, IrOpcode opcode, uint8_t flags) {
  IrType type = body_type(body, instruction);
  if (type.kind != IR_INTEGER) return lower_compute(body, instruction);
  return body_emit_like(body, (IrInstruction){opcode, flags, .type = type}, instruction, 2);
}

static IrOperand lower_compare(Body *body, LLVMValueRef instruction) {
  static const struct {
    IrRelation relation;
    uint8_t flags;
  } relations[] = {
      [LLVMIntEQ] = {IR_EQUAL},
      [LLVMIntNE] = {IR_NOT_EQUAL},
      [LLVMIntUGT] = {IR_GREATER, IR_UNSIGNED},
      [LLVMIntUGE] = {IR_GREATER_EQUAL, IR_UNSIGNED},
      [LLVMIntULT] = {IR_LESS, IR_UNSIGNED},
      [LLVMIntULE] = {IR_LESS_EQUAL, IR_UNSIGNED},
      [LLVMIntSGT] = {IR_GREATER},
      [LLVMIntSGE] = {IR_GREATER_EQUAL},
      [LLVMIntSLT] = {IR_LESS},
      [LLVMIntSLE] = {IR_LESS_EQUAL},
  };
  IrType type = type_at(body, instruction, 0);
  if (type.kind == IR_AGGREGATE) return lower_compute(body, instruction);
  LLVMIntPredicate predicate = LLVMGetICmpPredicate(instruction);
  IrOperand operands[] = {operand_at(body, instruction, 0), operand_at(body, instruction, 1)};
  // LLVM's 32-bit exception selector is an address here.
  if (constant_of(body, operands[1], IR_CONSTANT_ADDRESS)) type.bits = 64;
  IrInstruction lowered = {
      IR_COMPARE, relations[predicate].flags, width_of(type), {IR_INTEGER, 1}, .number = relations[predicate].relation};
  return body_emit(body, lowered, operands, 2);
}

static IrOperand lower_convert(Body *body, LLVMValueRef instruction, uint8_t flags) {
  IrType from = type_at(body, instruction, 0);
  IrType to = body_type(body, instruction);
  if (from.kind == IR_POINTER && to.kind == IR_POINTER) return operand_at(body, instruction, 0);
  if (to.kind == IR_AGGREGATE && from.bits != to.bits) return lower_compute(body, instruction);
  return body_emit_like(body, (IrInstruction){IR_CONVERT, flags, width_of(from), to}, instruction, 1);
}

// A variable's value on entry, and its slot, stand where it is declared.
static Span declared_span(LLVMValueRef instruction, const IrVariable *variable) {
  return variable && !LLVMInstructionGetDebugLoc(instruction) ? variable->span : (Span){0};
}

static IrOperand lower_slot(Body *body, LLVMValueRef instruction) {
  IrVariable *variable = g_hash_table_lookup(body->lowering->names, instruction);
  IrInstruction lowered = {IR_SLOT, .type = body_type(body, instruction),
                           .number = size_of(body, LLVMGetAllocatedType(instruction)), .variable = variable,
                           .span = declared_span(instruction, variable)};
  const IrConstant *count = constant_of(body, operand_at(body, instruction, 0), IR_CONSTANT_INTEGER);
  return body_emit_like(body, lowered, instruction, count && count->value == 1 ? 0 : 1);
}

static IrOperand lower_freeze(Body *body, LLVMValueRef instruction) {
  IrVariable *variable = g_hash_table_lookup(body->lowering->names, instruction);
  if (!variable) return operand_at(body, instruction, 0);
  IrInstruction lowered = {IR_NAME, .type = body_type(body, instruction), .variable = variable,
                           .span = declared_span(instruction, variable)};
  return body_emit_like(body, lowered, instruction, 1);
}

// The type of what a slot or field holds; NULL for any other pointer.
static LLVMTypeRef held_type(LLVMValueRef pointer) {
  if (LLVMIsAAllocaInst(pointer)) return LLVMGetAllocatedType(pointer);
  if (!LLVMIsAGetElementPtrInst(pointer) || LLVMGetNumOperands(pointer) != 3) return NULL;
  LLVMTypeRef type = LLVMGetGEPSourceElementType(pointer);
  LLVMValueRef index = LLVMGetOperand(pointer, 2);
  if (LLVMGetTypeKind(type) != LLVMStructTypeKind || !LLVMIsAConstantInt(index)) return NULL;
  return LLVMStructGetTypeAtIndex(type, (unsigned)LLVMConstIntGetZExtValue(index));
}

// LLVM takes no step into a union, so the member is told by the type that is accessed.
static IrOperand accessed_address(Body *body, LLVMValueRef pointer, LLVMTypeRef accessed) {
  IrOperand address = body_operand(body, pointer);
  LLVMTypeRef held = held_type(pointer);
  IrVariable *member = held && held != accessed ? variables_of_alternative(body->lowering, held, accessed) : NULL;
  return member ? body_emit(body, (IrInstruction){IR_FIELD, .type = body_type(body, pointer), .variable = member},
                            &address, 1)
                : address;
}

static IrOperand lower_address(Body *body, LLVMValueRef instruction) {
  IrType pointer = body_type(body, instruction);
  if (pointer.kind != IR_POINTER) return lower_compute(body, instruction);
  LLVMTypeRef type = LLVMGetGEPSourceElementType(instruction);
  IrOperand address = accessed_address(body, LLVMGetOperand(instruction, 0), type);
  unsigned count = (unsigned)LLVMGetNumOperands(instruction);
  for (unsigned i = 1; i < count; i++) {
    LLVMValueRef index = LLVMGetOperand(instruction, i);
    if (i > 1 && LLVMGetTypeKind(type) == LLVMStructTypeKind) {
      unsigned element = (unsigned)LLVMConstIntGetZExtValue(index);
      IrInstruction field = {IR_FIELD, .type = pointer,
                             .number = (int64_t)LLVMOffsetOfElement(body->lowering->layout, type, element)};
      field.variable = variables_of_field(body->lowering, type, element, i + 1 == count ? value_name(instruction) : "");
      address = body_emit(body, field, &address, 1);
      type = LLVMStructGetTypeAtIndex(type, element);
      continue;
    }
    if (i > 1) type = LLVMGetElementType(type);
    if (LLVMIsNull(index)) continue;
    IrOperand operands[] = {address, body_operand(body, index)};
    address = body_emit(body, (IrInstruction){IR_INDEX, .type = pointer, .number = size_of(body, type)}, operands, 2);
  }
  return address;
}

static IrOperand insert(Body *body, IrType type, IrOperand whole, IrOperand part, IrType part_type, int64_t offset) {
  return body_emit(body, (IrInstruction){IR_INSERT, 0, width_of(part_type), type, .number = offset},
                   (IrOperand[]){whole, part}, 2);
}

// A constant struct is built from its parts, because one may be an address, as in a pointer to a member function.
static IrOperand stored_value(Body *body, LLVMValueRef value) {
  if (!LLVMIsAConstantStruct(value)) return body_operand(body, value);
  IrOperand whole = body_integer(body, 0);
  for (unsigned i = 0; i < (unsigned)LLVMGetNumOperands(value); i++) {
    int64_t offset = (int64_t)LLVMOffsetOfElement(body->lowering->layout, LLVMTypeOf(value), i);
    whole = insert(body, body_type(body, value), whole, operand_at(body, value, i), type_at(body, value, i), offset);
  }
  return whole;
}

static uint8_t volatile_flag(LLVMValueRef instruction) { return LLVMGetVolatile(instruction) ? IR_VOLATILE : 0; }

static IrOperand lower_load(Body *body, LLVMValueRef instruction) {
  IrOperand address = accessed_address(body, LLVMGetOperand(instruction, 0), LLVMTypeOf(instruction));
  return body_emit(body, (IrInstruction){IR_LOAD, volatile_flag(instruction), .type = body_type(body, instruction)},
                   &address, 1);
}

static IrOperand lower_store(Body *body, LLVMValueRef instruction) {
  // mem2reg leaves a store to poison where a variable is read before it is set.
  if (LLVMIsPoison(LLVMGetOperand(instruction, 1))) return IR_NONE;
  IrOperand address =
      accessed_address(body, LLVMGetOperand(instruction, 1), LLVMTypeOf(LLVMGetOperand(instruction, 0)));
  IrOperand operands[] = {address, stored_value(body, LLVMGetOperand(instruction, 0))};
  body_emit(body, (IrInstruction){IR_STORE, volatile_flag(instruction), .type = type_at(body, instruction, 0)},
            operands, 2);
  return IR_NONE;
}

// LLVM's exchange gives the old value and whether that was the expected one.
static IrOperand lower_exchange(Body *body, LLVMValueRef instruction) {
  const IrType boolean = {IR_INTEGER, 1};
  IrType type = type_at(body, instruction, 1);
  IrType pair = body_type(body, instruction);
  IrOperand old =
      body_emit_like(body, (IrInstruction){IR_UPDATE, volatile_flag(instruction), .type = type}, instruction, 3);
  IrOperand compared[] = {old, operand_at(body, instruction, 1)};
  IrOperand is_equal =
      body_emit(body, (IrInstruction){IR_COMPARE, 0, width_of(type), boolean, .number = IR_EQUAL}, compared, 2);
  IrOperand half = insert(body, pair, body_integer(body, 0), old, type, 0);
  return insert(body, pair, half, is_equal, boolean,
                (int64_t)LLVMOffsetOfElement(body->lowering->layout, LLVMTypeOf(instruction), 1));
}

static int64_t part_offset(const Body *body, LLVMValueRef instruction) {
  LLVMTypeRef type = LLVMTypeOf(LLVMGetOperand(instruction, 0));
  const unsigned *indices = LLVMGetIndices(instruction);
  int64_t offset = 0;
  for (unsigned i = 0; i < LLVMGetNumIndices(instruction); i++) {
    if (LLVMGetTypeKind(type) == LLVMStructTypeKind) {
      offset += (int64_t)LLVMOffsetOfElement(body->lowering->layout, type, indices[i]);
      type = LLVMStructGetTypeAtIndex(type, indices[i]);
    } else {
      type = LLVMGetElementType(type);
      offset += indices[i] * size_of(body, type);
    }
  }
  return offset;
}

static IrOperand lower_extract(Body *body, LLVMValueRef instruction) {
  LLVMValueRef whole = LLVMGetOperand(instruction, 0);
  if (LLVMIsAConstantStruct(whole) && LLVMGetNumIndices(instruction) == 1)
    return operand_at(body, whole, LLVMGetIndices(instruction)[0]);
  IrType type = LLVMIsALandingPadInst(whole) ? (IrType){IR_POINTER, 64} : body_type(body, instruction);
  return body_emit_like(body, (IrInstruction){IR_EXTRACT, .type = type, .number = part_offset(body, instruction)},
                        instruction, 1);
}

static IrOperand lower_insert(Body *body, LLVMValueRef instruction, int64_t offset) {
  IrOperand whole = stored_value(body, LLVMGetOperand(instruction, 0));
  return insert(body, body_type(body, instruction), whole, operand_at(body, instruction, 1),
                type_at(body, instruction, 1), offset);
}

static IrOperand lower_element(Body *body, LLVMValueRef instruction, bool is_insert) {
  IrType element = is_insert ? type_at(body, instruction, 1) : body_type(body, instruction);
  const IrConstant *index = constant_of(body, operand_at(body, instruction, is_insert ? 2 : 1), IR_CONSTANT_INTEGER);
  if (!index || index->value < 0 || index->value > UINT16_MAX || element.bits % 8)
    return lower_compute(body, instruction);
  int64_t offset = index->value * ir_type_size(element);
  if (is_insert) return lower_insert(body, instruction, offset);
  return body_emit_like(body, (IrInstruction){IR_EXTRACT, .type = element, .number = offset}, instruction, 1);
}

// A clause that is an array lists what may be thrown, and catches nothing.
static IrOperand lower_catch(Body *body, LLVMValueRef instruction) {
  IrOperand *types = ARENA_NEW(body->lowering->scratch, IrOperand, LLVMGetNumClauses(instruction));
  uint32_t count = 0;
  for (unsigned i = 0; i < LLVMGetNumClauses(instruction); i++) {
    LLVMValueRef clause = LLVMGetClause(instruction, i);
    if (body_type(body, clause).kind == IR_POINTER) types[count++] = body_operand(body, clause);
  }
  return body_emit(body, (IrInstruction){IR_CATCH, .type = {IR_AGGREGATE, 128}}, types, count);
}

static IrOperand lower_plain(Body *body, LLVMValueRef instruction, IrOpcode opcode, uint8_t flags) {
  return body_emit_like(body, (IrInstruction){opcode, flags, .type = body_type(body, instruction)}, instruction,
                        (uint32_t)LLVMGetNumOperands(instruction));
}

static IrOperand lower_update(Body *body, LLVMValueRef instruction) {
  IrInstruction update = {IR_UPDATE, volatile_flag(instruction), .type = body_type(body, instruction)};
  LLVMAtomicRMWBinOp operation = LLVMGetAtomicRMWBinOp(instruction);
  if (operation == LLVMAtomicRMWBinOpAdd) update.number = IR_ADD;
  if (operation == LLVMAtomicRMWBinOpSub) update.number = IR_SUBTRACT;
  if (operation == LLVMAtomicRMWBinOpXchg) update.number = IR_STORE;
  return body_emit_like(body, update, instruction, 2);
}

IrOperand instructions_lower(Body *body, LLVMValueRef instruction) {
  switch (LLVMGetInstructionOpcode(instruction)) {
  case LLVMAlloca: return lower_slot(body, instruction);
  case LLVMLoad: return lower_load(body, instruction);
  case LLVMStore: return lower_store(body, instruction);
  case LLVMAtomicRMW: return lower_update(body, instruction);
  case LLVMAtomicCmpXchg: return lower_exchange(body, instruction);
  case LLVMFence: return IR_NONE;
  case LLVMGetElementPtr: return lower_address(body, instruction);
  case LLVMFreeze: return lower_freeze(body, instruction);
  case LLVMAdd: return lower_integer(body, instruction, IR_ADD, 0);
  case LLVMSub: return lower_integer(body, instruction, IR_SUBTRACT, 0);
  case LLVMMul: return lower_integer(body, instruction, IR_MULTIPLY, 0);
  case LLVMSDiv: return lower_integer(body, instruction, IR_DIVIDE, 0);
  case LLVMUDiv: return lower_integer(body, instruction, IR_DIVIDE, IR_UNSIGNED);
  case LLVMSRem: return lower_integer(body, instruction, IR_REMAINDER, 0);
  case LLVMURem: return lower_integer(body, instruction, IR_REMAINDER, IR_UNSIGNED);
  case LLVMShl: return lower_integer(body, instruction, IR_SHIFT_LEFT, 0);
  case LLVMAShr: return lower_integer(body, instruction, IR_SHIFT_RIGHT, 0);
  case LLVMLShr: return lower_integer(body, instruction, IR_SHIFT_RIGHT, IR_UNSIGNED);
  case LLVMAnd: return lower_integer(body, instruction, IR_AND, 0);
  case LLVMOr: return lower_integer(body, instruction, LLVMGetIsDisjoint(instruction) ? IR_ADD : IR_OR, 0);
  case LLVMXor: return lower_integer(body, instruction, IR_XOR, 0);
  case LLVMICmp: return lower_compare(body, instruction);
  case LLVMZExt:
  case LLVMIntToPtr: return lower_convert(body, instruction, IR_UNSIGNED);
  case LLVMSExt:
  case LLVMTrunc:
  case LLVMPtrToInt:
  case LLVMPtrToAddr:
  case LLVMBitCast:
  case LLVMAddrSpaceCast: return lower_convert(body, instruction, 0);
  case LLVMSelect:
    if (type_at(body, instruction, 0).kind != IR_INTEGER) return lower_compute(body, instruction);
    return lower_plain(body, instruction, IR_SELECT, 0);
  case LLVMExtractValue: return lower_extract(body, instruction);
  case LLVMInsertValue: return lower_insert(body, instruction, part_offset(body, instruction));
  case LLVMExtractElement: return lower_element(body, instruction, false);
  case LLVMInsertElement: return lower_element(body, instruction, true);
  case LLVMLandingPad: return lower_catch(body, instruction);
  default: return lower_compute(body, instruction);
  }
}
