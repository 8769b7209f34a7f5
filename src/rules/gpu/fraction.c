// The term of a computed value applies its operation to one operand after another, starting from a constant.
#include "rules/gpu/fraction.h"

#include "base/limits.h"
#include "ir/floats.h"
#include "ir/ir.h"

#include <math.h>
#include <string.h>

enum { CONSTANT_DENOMINATOR = 1 << 12 };

typedef struct {
  Term above, below; // NULL if the value is no fraction.
} Fraction;

static Fraction of_constant(Terms *terms, int64_t bits) {
  double number = 0;
  memcpy(&number, &bits, sizeof number);
  for (int64_t below = 1; below <= CONSTANT_DENOMINATOR && fabs(number) < INT32_MAX; below *= 2) {
    double above = number * (double)below;
    if (above == floor(above)) return (Fraction){term_constant(terms, (int64_t)above), term_constant(terms, below)};
  }
  return (Fraction){0};
}

static Fraction of_term(Terms *terms, Term value, int depth);

static Fraction of_unary(Terms *terms, int64_t operation, Term operand, int depth) {
  static const char *const up[] = {"llvm.ceil.f32", "llvm.ceil.f64", "__nv_ceilf", "__nv_ceil"};
  static const char *const down[] = {"llvm.floor.f32", "llvm.floor.f64", "__nv_floorf", "__nv_floor"};
  Term one = term_constant(terms, 1);
  if (operation == IR_FLOAT_FROM_SIGNED || operation == IR_FLOAT_FROM_UNSIGNED) return (Fraction){operand, one};
  Fraction inner = of_term(terms, operand, depth);
  if (!inner.above || operation == IR_FLOAT_NARROW || operation == IR_FLOAT_WIDEN) return inner;
  if (ir_computation_is_any(operation, up)) return (Fraction){term_divide_up(terms, inner.above, inner.below), one};
  return ir_computation_is_any(operation, down) ? (Fraction){term_divide(terms, inner.above, inner.below), one}
                                                : (Fraction){0};
}

static Fraction of_binary(Terms *terms, int64_t operation, Fraction a, Fraction b) {
  if (!a.above || !b.above) return (Fraction){0};
  Term left = term_multiply(terms, a.above, b.below);
  Term right = term_multiply(terms, b.above, a.below);
  Term below = term_multiply(terms, a.below, b.below);
  switch (operation) {
  case IR_FLOAT_ADD: return (Fraction){term_add(terms, left, right), below};
  case IR_FLOAT_SUBTRACT: return (Fraction){term_subtract(terms, left, right), below};
  case IR_FLOAT_MULTIPLY: return (Fraction){term_multiply(terms, a.above, b.above), below};
  case IR_FLOAT_DIVIDE: return (Fraction){left, right};
  default: return (Fraction){0};
  }
}

static Fraction of_term(Terms *terms, Term value, int depth) {
  const Atom *atom = depth ? term_atom_of(value, ATOM_APPLY) : NULL;
  if (!atom) return (Fraction){0};
  if (!atom->b) return term_equals(atom->a, IR_CONSTANT_OTHER) ? of_constant(terms, atom->number) : (Fraction){0};
  if (term_is_constant(atom->a)) return of_unary(terms, atom->number, atom->b, depth - 1);
  const Atom *first = term_atom_of(atom->a, ATOM_APPLY);
  if (!first || first->number != atom->number || !first->b || !term_is_constant(first->a)) return (Fraction){0};
  return of_binary(terms, atom->number, of_term(terms, first->b, depth - 1), of_term(terms, atom->b, depth - 1));
}

Term fraction_truncate(Terms *terms, Term value) {
  Fraction fraction = of_term(terms, value, LIMIT_CONDITION_DEPTH);
  return fraction.above ? term_divide(terms, fraction.above, fraction.below) : NULL;
}
