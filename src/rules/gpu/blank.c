// Only what needs no rounding is evaluated, so a result holds in any precision. NAN stands for one that is not known.
#include "rules/gpu/blank.h"

#include "ir/floats.h"
#include "rules/gpu/state.h"

#include <math.h>
#include <string.h>

enum { MAX_VISITS = 256, SPELLINGS = 4 };
// The bits of a comparison's predicate say for which outcomes it holds.
enum { HOLDS_IF_EQUAL = 1, HOLDS_IF_GREATER = 2, HOLDS_IF_LESS = 4, PREDICATES = 16 };

// The payload of an unknown that is no address.
typedef struct {
  Term first, next;
} Recurrence;

// The values that the enclosing loops are taken to keep.
typedef struct Premise {
  const Atom *atom;
  double value;
  const struct Premise *outer;
} Premise;

typedef struct {
  uint32_t clock, visits;
  const Premise *premises;
} Blank;

void blank_note_round(Terms *terms, Term forgotten, Term first, Term next) {
  Atom *atom = term_atom_of(forgotten, ATOM_UNKNOWN);
  if (atom && !atom->is_address && first && next)
    atom->payload = arena_copy(terms_arena(terms), &(Recurrence){first, next}, sizeof(Recurrence));
}

static double of_term(Blank *blank, Term term);

static double of_recurrence(Blank *blank, const Atom *atom) {
  for (const Premise *premise = blank->premises; premise; premise = premise->outer)
    if (premise->atom == atom) return premise->value;
  const Recurrence *recurrence = atom->payload;
  Premise premise = {atom, of_term(blank, recurrence->first), blank->premises};
  blank->premises = &premise;
  double next = of_term(blank, recurrence->next);
  blank->premises = premise.outer;
  return next == premise.value ? next : NAN;
}

static double of_unary(int64_t operation, double a) {
  static const char *const absolute[SPELLINGS] = {"llvm.fabs.f32", "llvm.fabs.f64", "__nv_fabsf", "__nv_fabs"};
  static const char *const root[SPELLINGS] = {"llvm.sqrt.f32", "llvm.sqrt.f64", "__nv_sqrtf", "__nv_sqrt"};
  if (ir_computation_is_any(operation, absolute)) return fabs(a);
  if (operation == IR_FLOAT_WIDEN) return a;
  return a == 0 && (operation == IR_FLOAT_NARROW || ir_computation_is_any(operation, root)) ? 0 : NAN;
}

static bool is_comparison(int64_t operation) {
  return operation % IR_VARIANT_STEP == IR_FLOAT_COMPARE && operation / IR_VARIANT_STEP < PREDICATES;
}

static double of_binary(int64_t operation, double a, double b) {
  static const char *const larger[SPELLINGS] = {"llvm.maxnum.f32", "llvm.maxnum.f64", "__nv_fmaxf", "__nv_fmax"};
  static const char *const smaller[SPELLINGS] = {"llvm.minnum.f32", "llvm.minnum.f64", "__nv_fminf", "__nv_fmin"};
  if (isnan(a) || isnan(b)) return NAN;
  if (ir_computation_is_any(operation, larger)) return MAX(a, b);
  if (ir_computation_is_any(operation, smaller)) return MIN(a, b);
  int64_t predicate = operation / IR_VARIANT_STEP;
  if (is_comparison(operation))
    return (predicate & ((a == b) * HOLDS_IF_EQUAL | (a > b) * HOLDS_IF_GREATER | (a < b) * HOLDS_IF_LESS)) != 0;
  if (a != 0 && b != 0) return NAN;
  switch (operation) {
  case IR_FLOAT_ADD: return a + b;
  case IR_FLOAT_SUBTRACT: return a - b;
  case IR_FLOAT_MULTIPLY: return a * b;
  case IR_FLOAT_DIVIDE: return b != 0 ? 0 : NAN;
  default: return NAN;
  }
}

// An operation is applied to one operand after another, starting from a constant.
static double of_computation(Blank *blank, const Atom *atom) {
  double constant = NAN;
  if (!atom->b && term_equals(atom->a, IR_CONSTANT_OTHER)) memcpy(&constant, &atom->number, sizeof constant);
  if (!atom->b) return constant;
  if (term_is_constant(atom->a)) return of_unary(atom->number, of_term(blank, atom->b));
  const Atom *first = term_atom_of(atom->a, ATOM_APPLY);
  if (!first || first->number != atom->number || !first->b || !term_is_constant(first->a)) return NAN;
  double a = of_term(blank, first->b);
  return of_binary(atom->number, a, of_term(blank, atom->b));
}

static double of_term(Blank *blank, Term term) {
  if (term_equals(term, 0)) return 0;
  const Atom *atom = term_sole_atom(term);
  if (!atom || atom->term != term || atom->is_address || ++blank->visits > MAX_VISITS) return NAN;
  if (atom->selection) {
    double value = of_term(blank, atom->selection->values[0]);
    return value == of_term(blank, atom->selection->values[1]) ? value : NAN;
  }
  if (atom->kind == ATOM_UNKNOWN && atom->payload) return of_recurrence(blank, atom);
  if (atom->kind == ATOM_APPLY) return of_computation(blank, atom);
  const Atom *base = atom->kind == ATOM_LOAD && atom->newest >= blank->clock ? address_base(atom->a) : NULL;
  return base && !base_is_shared(base) && !base_is_private(base) && !base_is(base, SITE_GLOBAL) ? 0 : NAN;
}

bool blank_decide(const Atom *comparison, uint32_t clock, bool *holds) {
  if (comparison->kind != ATOM_APPLY || !is_comparison(comparison->number)) return false;
  double truth = of_term(&(Blank){clock}, comparison->term);
  *holds = truth == 1;
  return !isnan(truth);
}
