// A function's control flow. Blocks are lowered in reverse postorder, so that every operand is known before its use,
// except those of phis, which are filled in last. Blocks that nothing reaches are left out.
#include "front/llvm/body.h"

IrType body_type(const Body *body, LLVMValueRef value) { return lowering_type(body->lowering, LLVMTypeOf(value)); }

IrOperand body_integer(Body *body, int64_t value) {
  return constants_operand(body->lowering, (IrConstant){IR_CONSTANT_INTEGER, .value = value});
}

IrOperand body_operand(Body *body, LLVMValueRef value) {
  void *operand = NULL;
  if (g_hash_table_lookup_extended(body->operands, value, NULL, &operand)) return GPOINTER_TO_UINT(operand);
  return constants_operand(body->lowering, constants_fold(body->lowering, value));
}

static IrOperand append(Body *body, IrInstruction instruction, const IrOperand *operands, uint32_t count) {
  instruction.operand_count = count;
  instruction.operands = operands;
  if (!instruction.span.path) instruction.span = body->span;
  VECTOR_PUSH(body->instructions, instruction);
  return body->function->parameter_count + body->instructions.count - 1;
}

IrOperand body_emit(Body *body, IrInstruction instruction, const IrOperand *operands, uint32_t count) {
  return append(body, instruction, count ? arena_copy(body->lowering->arena, operands, count * sizeof *operands) : NULL,
                count);
}

IrOperand body_emit_like(Body *body, IrInstruction instruction, LLVMValueRef original, uint32_t count) {
  IrOperand *operands = count ? ARENA_NEW(body->lowering->arena, IrOperand, count) : NULL;
  for (uint32_t i = 0; i < count; i++) operands[i] = body_operand(body, LLVMGetOperand(original, i));
  return append(body, instruction, operands, count);
}

// IR_NONE for a block that nothing reaches.
static uint32_t block_number(const Body *body, LLVMBasicBlockRef block) {
  uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(body->block_numbers, block));
  return number ? number - 1 : IR_NONE;
}

void body_set_targets(Body *body, LLVMValueRef terminator, unsigned first, unsigned count) {
  uint32_t *targets = ARENA_NEW(body->lowering->arena, uint32_t, count);
  for (unsigned i = 0; i < count; i++) targets[i] = block_number(body, LLVMGetSuccessor(terminator, first + i));
  IrInstruction *last = &body->instructions.items[body->instructions.count - 1];
  last->targets = targets;
  last->target_count = count;
}

typedef struct {
  LLVMBasicBlockRef block;
  unsigned successors_left;
} Visit;

static Visit start_visit(Body *body, LLVMBasicBlockRef block) {
  g_hash_table_insert(body->block_numbers, block, NULL);
  return (Visit){block, LLVMGetNumSuccessors(LLVMGetBasicBlockTerminator(block))};
}

// Numbers the blocks and returns them in postorder. Taking the last successor first keeps close to source order.
static GPtrArray *order_blocks(Body *body, LLVMValueRef function) {
  GPtrArray *order = g_ptr_array_new();
  VECTOR(Visit) stack = {0};
  VECTOR_PUSH(stack, start_visit(body, LLVMGetEntryBasicBlock(function)));
  while (stack.count) {
    Visit *top = &stack.items[stack.count - 1];
    if (!top->successors_left) {
      g_ptr_array_add(order, top->block);
      stack.count--;
      continue;
    }
    LLVMBasicBlockRef next = LLVMGetSuccessor(LLVMGetBasicBlockTerminator(top->block), --top->successors_left);
    if (!g_hash_table_contains(body->block_numbers, next)) VECTOR_PUSH(stack, start_visit(body, next));
  }
  VECTOR_FREE(stack);
  for (unsigned i = 0; i < order->len; i++)
    g_hash_table_insert(body->block_numbers, order->pdata[i], GUINT_TO_POINTER(order->len - i));
  return order;
}

// Any other terminator with successors, such as a computed goto, is a switch on a value that nothing is known of.
static void lower_switch(Body *body, LLVMValueRef terminator, unsigned count) {
  bool is_switch = LLVMIsASwitchInst(terminator) != NULL;
  IrOperand *operands = ARENA_NEW(body->lowering->scratch, IrOperand, count);
  operands[0] =
      is_switch
          ? body_operand(body, LLVMGetOperand(terminator, 0))
          : body_emit(body, (IrInstruction){IR_COMPUTE, .type = {IR_INTEGER, 32}, .number = body->instructions.count},
                      NULL, 0);
  for (unsigned i = 1; i < count; i++)
    operands[i] = is_switch ? body_operand(body, LLVMGetSwitchCaseValue(terminator, i)) : body_integer(body, i);
  body_emit(body, (IrInstruction){IR_SWITCH}, operands, count);
}

static void lower_terminator(Body *body, LLVMValueRef terminator) {
  LLVMOpcode opcode = LLVMGetInstructionOpcode(terminator);
  unsigned count = opcode == LLVMInvoke ? 1 : LLVMGetNumSuccessors(terminator);
  if (opcode == LLVMRet) {
    body_emit_like(body, (IrInstruction){IR_RETURN}, terminator, (uint32_t)LLVMGetNumOperands(terminator));
  } else if (!count) {
    body_emit(body, (IrInstruction){opcode == LLVMResume ? IR_RESUME : IR_UNREACHABLE}, NULL, 0);
  } else if (count == 1) {
    body_emit(body, (IrInstruction){IR_JUMP}, NULL, 0);
  } else if (opcode == LLVMBr) {
    body_emit(body, (IrInstruction){IR_BRANCH}, (IrOperand[]){body_operand(body, LLVMGetCondition(terminator))}, 1);
  } else {
    lower_switch(body, terminator, count);
  }
  if (count) body_set_targets(body, terminator, 0, count);
}

static IrOperand lower_value(Body *body, LLVMValueRef instruction) {
  switch (LLVMGetInstructionOpcode(instruction)) {
  case LLVMPHI: return body_emit(body, (IrInstruction){IR_PHI, .type = body_type(body, instruction)}, NULL, 0);
  case LLVMCall:
  case LLVMCallBr:
  case LLVMInvoke: return calls_lower(body, instruction);
  default: return LLVMIsATerminatorInst(instruction) ? IR_NONE : instructions_lower(body, instruction);
  }
}

// What opens a block without a place of its own takes that of the first instruction that has one.
static void start_span(Body *body, LLVMBasicBlockRef block) {
  for (LLVMValueRef at = LLVMGetFirstInstruction(block); at; at = LLVMGetNextInstruction(at)) {
    Span span = debug_location(body->lowering->debug, at);
    if (!span.line) continue;
    body->span = span;
    return;
  }
}

static void lower_block(Body *body, LLVMBasicBlockRef block) {
  for (LLVMValueRef at = LLVMGetFirstInstruction(block); at; at = LLVMGetNextInstruction(at)) {
    Span span = debug_location(body->lowering->debug, at);
    if (span.line) body->span = span;
    IrOperand value = lower_value(body, at);
    if (value != IR_NONE) g_hash_table_insert(body->operands, at, GUINT_TO_POINTER(value));
  }
  lower_terminator(body, LLVMGetBasicBlockTerminator(block));
}

static void fill_phi(Body *body, LLVMValueRef phi) {
  unsigned incoming = LLVMCountIncoming(phi);
  IrOperand *operands = ARENA_NEW(body->lowering->arena, IrOperand, incoming);
  uint32_t *targets = ARENA_NEW(body->lowering->arena, uint32_t, incoming);
  uint32_t count = 0;
  for (unsigned i = 0; i < incoming; i++) {
    uint32_t block = block_number(body, LLVMGetIncomingBlock(phi, i));
    if (block == IR_NONE) continue;
    targets[count] = block;
    operands[count++] = body_operand(body, LLVMGetIncomingValue(phi, i));
  }
  IrInstruction *lowered = &body->instructions.items[body_operand(body, phi) - body->function->parameter_count];
  lowered->operands = operands;
  lowered->targets = targets;
  lowered->operand_count = lowered->target_count = count;
}

void body_lower(Lowering *lowering, LLVMValueRef function, IrFunction *lowered) {
  g_autoptr(GHashTable) operands = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) block_numbers = g_hash_table_new(NULL, NULL);
  Body body = {lowering, lowered, operands, block_numbers, .span = lowered->span};
  for (unsigned i = 0; i < lowered->parameter_count; i++)
    g_hash_table_insert(operands, LLVMGetParam(function, i), GUINT_TO_POINTER(i));
  g_autoptr(GPtrArray) postorder = order_blocks(&body, function);
  lowered->block_count = postorder->len;
  lowered->blocks = ARENA_NEW(lowering->arena, IrBlock, postorder->len);
  for (unsigned i = 0; i < postorder->len; i++) {
    LLVMBasicBlockRef block = postorder->pdata[postorder->len - 1 - i];
    uint32_t first = body.instructions.count;
    if (i) start_span(&body, block);
    lower_block(&body, block);
    lowered->blocks[i] = (IrBlock){first, body.instructions.count - first};
  }
  for (unsigned i = 0; i < postorder->len; i++)
    for (LLVMValueRef at = LLVMGetFirstInstruction(postorder->pdata[i]); LLVMIsAPHINode(at);
         at = LLVMGetNextInstruction(at))
      fill_phi(&body, at);
  lowered->instruction_count = body.instructions.count;
  lowered->instructions =
      arena_copy(lowering->arena, body.instructions.items, body.instructions.count * sizeof(IrInstruction));
  VECTOR_FREE(body.instructions);
}
