// The state of one function's lowering, shared by body.c, instructions.c and calls.c.
#pragma once

#include "front/llvm/lowering.h"

typedef struct {
  Lowering *lowering;
  const IrFunction *function;
  GHashTable *operands;      // An LLVM parameter or instruction to its IrOperand.
  GHashTable *block_numbers; // A reachable LLVM block to its index + 1.
  VECTOR(IrInstruction) instructions;
  Span span; // Of what is being lowered, or of the nearest thing before it that has one.
} Body;

// The operand for an LLVM value that is already lowered, or a constant.
IrOperand body_operand(Body *body, LLVMValueRef value);
// The operand for an integer.
IrOperand body_integer(Body *body, int64_t value);
// The IR's type for an LLVM value.
IrType body_type(const Body *body, LLVMValueRef value);
// Appends an instruction with a copy of `count` operands, and returns its value.
IrOperand body_emit(Body *body, IrInstruction instruction, const IrOperand *operands, uint32_t count);
// The same, with the first `count` operands of an LLVM instruction.
IrOperand body_emit_like(Body *body, IrInstruction instruction, LLVMValueRef original, uint32_t count);
// Gives the last instruction `count` successors of an LLVM terminator, from `first`, as its targets.
void body_set_targets(Body *body, LLVMValueRef terminator, unsigned first, unsigned count);

// Lowers anything but a phi, a call or a terminator. Returns its value, or IR_NONE.
IrOperand instructions_lower(Body *body, LLVMValueRef instruction);
// Lowers a call, or the calling half of an invoke. Returns its value, or IR_NONE.
IrOperand calls_lower(Body *body, LLVMValueRef call);
