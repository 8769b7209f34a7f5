// The `number` of an IR_COMPUTE in code that comes from LLVM, for the operations on floating-point numbers that
// something reads.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum {
  IR_FLOAT_ADD = 9,
  IR_FLOAT_SUBTRACT = 11,
  IR_FLOAT_MULTIPLY = 13,
  IR_FLOAT_DIVIDE = 16,
  IR_FLOAT_TO_UNSIGNED = 33,
  IR_FLOAT_TO_SIGNED = 34,
  IR_FLOAT_FROM_UNSIGNED = 35,
  IR_FLOAT_FROM_SIGNED = 36,
  IR_FLOAT_NARROW = 37,
  IR_FLOAT_WIDEN = 38,
  IR_FLOAT_COMPARE = 43, // Plus IR_VARIANT_STEP times its predicate.
  IR_VARIANT_STEP = 256,
};

// That of a pure function, such as `llvm.ceil.f32`. The high bit keeps these apart from the others.
static inline int64_t ir_computation_named(const char *name) { return (INT64_C(1) << 48) + g_str_hash(name); }

// Whether it is that of one function, as LLVM or CUDA spells it for either precision.
static inline bool ir_computation_is_any(int64_t number, const char *const names[4]) {
  for (int i = 0; i < 4; i++)
    if (number == ir_computation_named(names[i])) return true;
  return false;
}
