// Calls. An intrinsic that has a meaning in the IR is a row of the table below; any other is IR_COMPUTE if it is pure,
// and otherwise a call under its own name. Inline assembly is treated likewise, by its text.
#include "front/llvm/body.h"
#include "ir/floats.h"

#include <string.h>

typedef enum {
  INTRINSIC_NOTHING,
  INTRINSIC_OPERAND,  // Its first argument.
  INTRINSIC_INTEGER,  // `number`.
  INTRINSIC_CALL,     // A call of `callee` with `number` arguments.
  INTRINSIC_OVERFLOW, // The opcode in `number`, paired with "did not overflow".
} IntrinsicKind;

typedef struct {
  const char *name; // After `llvm.`, up to a dot or the end.
  IntrinsicKind kind;
  int number;
  const char *callee;
  uint8_t flags;
} Intrinsic;

static const Intrinsic intrinsics[] = {
    {"lifetime", INTRINSIC_NOTHING},
    {"dbg", INTRINSIC_NOTHING},
    {"assume", INTRINSIC_NOTHING},
    {"invariant", INTRINSIC_NOTHING},
    {"experimental.noalias", INTRINSIC_NOTHING},
    {"var.annotation", INTRINSIC_NOTHING},
    {"fake.use", INTRINSIC_NOTHING},
    {"donothing", INTRINSIC_NOTHING},
    {"sideeffect", INTRINSIC_NOTHING},
    {"prefetch", INTRINSIC_NOTHING},
    {"stacksave", INTRINSIC_NOTHING},
    {"stackrestore", INTRINSIC_NOTHING},
    {"expect", INTRINSIC_OPERAND},
    {"launder", INTRINSIC_OPERAND},
    {"strip.invariant", INTRINSIC_OPERAND},
    {"threadlocal.address", INTRINSIC_OPERAND},
    {"annotation", INTRINSIC_OPERAND},
    {"ptr.annotation", INTRINSIC_OPERAND},
    {"ptrmask", INTRINSIC_OPERAND},
    {"arithmetic.fence", INTRINSIC_OPERAND},
    {"eh.typeid.for", INTRINSIC_OPERAND},
    {"is.constant", INTRINSIC_INTEGER, 0},
    {"objectsize", INTRINSIC_INTEGER, -1},
    {"memcpy", INTRINSIC_CALL, 3, "memcpy"},
    {"memmove", INTRINSIC_CALL, 3, "memmove"},
    {"memset", INTRINSIC_CALL, 3, "memset"},
    {"smin", INTRINSIC_CALL, 2, "llvm.min"},
    {"umin", INTRINSIC_CALL, 2, "llvm.min", IR_UNSIGNED},
    {"smax", INTRINSIC_CALL, 2, "llvm.max"},
    {"umax", INTRINSIC_CALL, 2, "llvm.max", IR_UNSIGNED},
    {"trap", INTRINSIC_CALL, 0, "abort"},
    {"debugtrap", INTRINSIC_CALL, 0, "abort"},
    {"ubsantrap", INTRINSIC_CALL, 0, "abort"},
    {"sadd.with.overflow", INTRINSIC_OVERFLOW, IR_ADD},
    {"uadd.with.overflow", INTRINSIC_OVERFLOW, IR_ADD},
    {"ssub.with.overflow", INTRINSIC_OVERFLOW, IR_SUBTRACT},
    {"usub.with.overflow", INTRINSIC_OVERFLOW, IR_SUBTRACT},
    {"smul.with.overflow", INTRINSIC_OVERFLOW, IR_MULTIPLY},
    {"umul.with.overflow", INTRINSIC_OVERFLOW, IR_MULTIPLY},
};

static const Intrinsic *find_intrinsic(const char *name) {
  for (size_t i = 0; i < G_N_ELEMENTS(intrinsics); i++) {
    size_t length = strlen(intrinsics[i].name);
    if (!strncmp(name, intrinsics[i].name, length) && (name[length] == '.' || !name[length])) return &intrinsics[i];
  }
  return NULL;
}

static IrOperand emit_call(Body *body, LLVMValueRef call, IrOperand callee, unsigned count, uint8_t flags) {
  IrOperand *operands = ARENA_NEW(body->lowering->scratch, IrOperand, count + 1);
  operands[0] = callee;
  for (unsigned i = 0; i < count; i++) operands[i + 1] = body_operand(body, LLVMGetOperand(call, i));
  IrOperand value =
      body_emit(body, (IrInstruction){IR_CALL, flags, .type = body_type(body, call)}, operands, count + 1);
  if (LLVMIsAInvokeInst(call)) body_set_targets(body, call, 1, 1);
  return value;
}

static IrOperand emit_named_call(Body *body, LLVMValueRef call, const char *name, unsigned count, uint8_t flags) {
  IrConstant address = {IR_CONSTANT_ADDRESS, symbols_declare(body->lowering, name, call, count)};
  return emit_call(body, call, constants_operand(body->lowering, address), count, flags);
}

static IrOperand emit_compute(Body *body, LLVMValueRef call, const char *name) {
  IrInstruction lowered = {IR_COMPUTE, .type = body_type(body, call), .number = ir_computation_named(name)};
  return body_emit_like(body, lowered, call, LLVMGetNumArgOperands(call));
}

static IrOperand lower_overflow(Body *body, LLVMValueRef call, IrOpcode opcode) {
  IrType type = body_type(body, LLVMGetOperand(call, 0));
  IrOperand result = body_emit_like(body, (IrInstruction){opcode, .type = type}, call, 2);
  IrOperand operands[] = {body_integer(body, 0), result};
  return body_emit(body, (IrInstruction){IR_INSERT, 0, type.bits, body_type(body, call)}, operands, 2);
}

static IrOperand lower_row(Body *body, LLVMValueRef call, const Intrinsic *row) {
  switch (row->kind) {
  case INTRINSIC_NOTHING: return IR_NONE;
  case INTRINSIC_OPERAND: return body_operand(body, LLVMGetOperand(call, 0));
  case INTRINSIC_INTEGER: return body_integer(body, row->number);
  case INTRINSIC_OVERFLOW: return lower_overflow(body, call, (IrOpcode)row->number);
  case INTRINSIC_CALL: break;
  }
  bool is_volatile = LLVMIsAMemIntrinsic(call) && !LLVMIsNull(LLVMGetOperand(call, 3));
  return emit_named_call(body, call, row->callee, (unsigned)row->number, is_volatile ? IR_VOLATILE : row->flags);
}

static bool is_pure(LLVMValueRef intrinsic) {
  LLVMAttributeRef memory = parameters_attribute(intrinsic, LLVMAttributeFunctionIndex, "memory");
  return memory && !LLVMGetEnumAttributeValue(memory) &&
         !parameters_attribute(intrinsic, LLVMAttributeFunctionIndex, "convergent") &&
         !g_str_has_prefix(value_name(intrinsic), "llvm.nvvm.read.ptx.sreg.");
}

static IrOperand lower_intrinsic(Body *body, LLVMValueRef call, LLVMValueRef intrinsic) {
  const char *name = value_name(intrinsic);
  const Intrinsic *row = find_intrinsic(name + strlen("llvm."));
  unsigned count = LLVMGetNumArgOperands(call);
  bool takes_vectors = count && body_type(body, LLVMGetOperand(call, 0)).kind == IR_AGGREGATE;
  if (row && !takes_vectors) return lower_row(body, call, row);
  return is_pure(intrinsic) ? emit_compute(body, call, name) : emit_named_call(body, call, name, count, 0);
}

// PTX puts every address in brackets. A special register, such as `%laneid`, differs between threads or launches.
static bool is_pure_assembly(LLVMValueRef assembly, const char *text) {
  size_t length = 0;
  const char *constraints = LLVMGetInlineAsmConstraintString(assembly, &length);
  if (LLVMGetInlineAsmHasSideEffects(assembly) || strchr(text, '[')) return false;
  if (g_strstr_len(constraints, (gssize)length, "*") || g_strstr_len(constraints, (gssize)length, "{memory}"))
    return false;
  return !g_regex_match_simple("\\b(ld|st|atom|red|cp)\\.|%([a-z]+id|dynamic_smem_size)", text, G_REGEX_RAW, 0);
}

static IrOperand lower_assembly(Body *body, LLVMValueRef call, LLVMValueRef assembly) {
  size_t length = 0;
  const char *text = LLVMGetInlineAsmAsmString(assembly, &length);
  g_autofree char *name = g_strdup_printf("asm:%.*s", (int)length, length ? text : "");
  if (is_pure_assembly(assembly, name)) return emit_compute(body, call, name);
  return emit_named_call(body, call, name, LLVMGetNumArgOperands(call), 0);
}

IrOperand calls_lower(Body *body, LLVMValueRef call) {
  LLVMValueRef callee = LLVMGetCalledValue(call);
  if (LLVMIsAInlineAsm(callee)) return lower_assembly(body, call, callee);
  if (LLVMIsAFunction(callee) && LLVMGetIntrinsicID(callee)) return lower_intrinsic(body, call, callee);
  return emit_call(body, call, body_operand(body, callee), LLVMGetNumArgOperands(call), 0);
}
