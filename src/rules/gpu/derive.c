// Operations on terms that leave the ring: division, extremes and booleans. Each brings its operands to one normal
// form before it makes an atom, so that `(n + 255) / 256` and `(n - 1) / 256 + 1` are the same term.
#include "rules/gpu/term.h"

#include <glib.h>
#include <inttypes.h>

// Moves the monomials of `*a` that the one-monomial `b` divides evenly into the result.
static Term take_multiples(Terms *terms, Term *a, Term b) {
  Term whole = term_constant(terms, 0);
  Term dividend = *a;
  int64_t factor = b->count ? b->monomials[0].coefficient : b->constant;
  for (uint32_t i = 0; i < dividend->count; i++) {
    Monomial monomial = dividend->monomials[i];
    if (monomial.coefficient % factor) continue;
    Term cofactor = b->count ? term_cofactor(terms, monomial.product, b->monomials[0].product)
                             : term_monomial(terms, (Monomial){1, monomial.product});
    if (!cofactor) continue;
    whole = term_combine(terms, whole, 1, cofactor, monomial.coefficient / factor);
    *a = term_subtract(terms, *a, term_monomial(terms, monomial));
  }
  return whole;
}

static bool is_one_monomial(Term term) {
  return term->count ? term->count == 1 && !term->constant : term->constant != 0;
}

Term term_divide_exactly(Terms *terms, Term a, Term b) {
  if (a == b) return term_constant(terms, 1);
  if (!is_one_monomial(b)) return NULL;
  Term whole = take_multiples(terms, &a, b);
  if (term_equals(a, 0)) return whole;
  if (a->count || b->count || b->constant == -1 || a->constant % b->constant) return NULL;
  return term_offset(terms, whole, a->constant / b->constant);
}

static Term divide_by_constant(Terms *terms, Term a, int64_t divisor) {
  Term whole = take_multiples(terms, &a, term_constant(terms, divisor));
  int64_t carried = floor_divide(a->constant, divisor);
  whole = term_offset(terms, whole, carried);
  a = term_combine(terms, a, 1, term_constant(terms, carried), -divisor);
  if (term_is_constant(a)) return whole;
  int64_t common = 1;
  Term reduced = term_reduce(terms, a, &common);
  if (divisor % common == 0) {
    a = reduced;
    divisor /= common;
  }
  return term_add(terms, whole, atom_derived(terms, ATOM_QUOTIENT, a, term_constant(terms, divisor), 0)->term);
}

Term term_divide(Terms *terms, Term a, Term b) {
  if (term_is_constant(b) && b->constant > 0) return divide_by_constant(terms, a, b->constant);
  if (term_is_constant(b)) return atom_derived(terms, ATOM_APPLY, a, b, ATOM_QUOTIENT)->term;
  if (a == b) return term_constant(terms, 1);
  Term whole = is_one_monomial(b) ? take_multiples(terms, &a, b) : term_constant(terms, 0);
  return term_equals(a, 0) ? whole : term_add(terms, whole, atom_derived(terms, ATOM_QUOTIENT, a, b, 0)->term);
}

Term term_divide_up(Terms *terms, Term a, Term b) {
  return term_divide(terms, term_offset(terms, term_add(terms, a, b), -1), b);
}

Term term_remainder(Terms *terms, Term a, Term b) {
  return term_subtract(terms, a, term_multiply(terms, b, term_divide(terms, a, b)));
}

static Term extreme(Terms *terms, AtomKind kind, Term a, Term b) {
  Term difference = term_subtract(terms, a, b);
  if (term_is_constant(difference)) return (difference->constant < 0) == (kind == ATOM_MINIMUM) ? a : b;
  bool in_order = difference->monomials[0].coefficient > 0;
  return atom_derived(terms, kind, in_order ? a : b, in_order ? b : a, 0)->term;
}

Term term_minimum(Terms *terms, Term a, Term b) { return extreme(terms, ATOM_MINIMUM, a, b); }

Term term_maximum(Terms *terms, Term a, Term b) { return extreme(terms, ATOM_MAXIMUM, a, b); }

Term term_narrow(Terms *terms, Term count) { return term_minimum(terms, count, term_constant(terms, UINT32_MAX)); }

static Term widen(Terms *terms, Term term, Term size, int depth);

static Term widen_atom(Terms *terms, const Atom *atom, Term size, int depth) {
  Term a = widen(terms, atom->a, size, depth - 1);
  Term b = atom->b ? widen(terms, atom->b, size, depth - 1) : NULL;
  if (atom->kind == ATOM_MINIMUM && b && term_equals(b, UINT32_MAX)) {
    Term element = size ? term_divide_exactly(terms, size, a) : NULL;
    if (!element || !term_is_constant(element)) return a;
  }
  return a == atom->a && b == atom->b ? atom->term : term_derive(terms, atom->kind, a, b);
}

static Term widen(Terms *terms, Term term, Term size, int depth) {
  Term wide = term;
  for (uint32_t i = 0; depth && i < term->count; i++) {
    for (uint32_t j = 0; j < term->monomials[i].product->degree; j++) {
      const Atom *atom = term->monomials[i].product->atoms[j];
      Term replacement = atom->kind >= ATOM_QUOTIENT ? widen_atom(terms, atom, size, depth) : atom->term;
      if (replacement != atom->term) wide = term_substitute(terms, wide, atom, replacement);
    }
  }
  return wide;
}

Term term_widen(Terms *terms, Term term, Term size) { return widen(terms, term, size, TERM_MAX_DEGREE); }

static const Atom *sole_boolean(Term term) {
  const Atom *atom = term_sole_atom(term);
  bool is_small = ABS(term->constant / 2) < INT32_MAX && (!atom || ABS(term->monomials[0].coefficient) < INT32_MAX);
  return atom && is_small && atom->range.low == 0 && atom->range.high == 1 ? atom : NULL;
}

bool term_is_boolean(Term term) {
  if (term_is_constant(term)) return term->constant == 0 || term->constant == 1;
  if (!sole_boolean(term)) return false;
  int64_t coefficient = term->monomials[0].coefficient;
  return (coefficient == 1 && term->constant == 0) || (coefficient == -1 && term->constant == 1);
}

Term term_not(Terms *terms, Term a) { return term_subtract(terms, term_constant(terms, 1), a); }

// The test of a term that has only two values, given what it yields for each.
static Term two_valued(Terms *terms, const Atom *boolean, bool if_clear, bool if_set) {
  if (if_clear == if_set) return term_constant(terms, if_set);
  return if_set ? boolean->term : term_not(terms, boolean->term);
}

Term term_is_natural(Terms *terms, Term a) {
  if (term_is_constant(a)) return term_constant(terms, a->constant >= 0);
  const Atom *boolean = sole_boolean(a);
  if (boolean) return two_valued(terms, boolean, a->constant >= 0, a->constant + a->monomials[0].coefficient >= 0);
  int64_t divisor = 1;
  a = term_reduce(terms, a, &divisor);
  if (a->monomials[0].coefficient > 0) return atom_derived(terms, ATOM_NATURAL, a, NULL, 0)->term;
  Term opposite = term_combine(terms, a, -1, term_constant(terms, 1), -1);
  return term_not(terms, atom_derived(terms, ATOM_NATURAL, opposite, NULL, 0)->term);
}

Term term_is_zero(Terms *terms, Term a) {
  if (term_is_constant(a)) return term_constant(terms, a->constant == 0);
  const Atom *boolean = sole_boolean(a);
  if (boolean) return two_valued(terms, boolean, a->constant == 0, a->constant + a->monomials[0].coefficient == 0);
  int64_t divisor = 1;
  Term reduced = term_reduce(terms, a, &divisor);
  if (a->constant % divisor) return term_constant(terms, 0);
  if (reduced->monomials[0].coefficient < 0) reduced = term_scale(terms, reduced, -1);
  return atom_derived(terms, ATOM_ZERO, reduced, NULL, 0)->term;
}

Term term_both(Terms *terms, Term a, Term b) {
  if (term_is_constant(a)) return a->constant ? b : a;
  if (term_is_constant(b)) return b->constant ? a : b;
  return a == b ? a : atom_derived(terms, ATOM_BOTH, a, b, 0)->term;
}

Term term_derive(Terms *terms, AtomKind kind, Term a, Term b) {
  switch (kind) {
  case ATOM_QUOTIENT: return term_divide(terms, a, b);
  case ATOM_NATURAL: return term_is_natural(terms, a);
  case ATOM_ZERO: return term_is_zero(terms, a);
  case ATOM_BOTH: return term_both(terms, a, b);
  default: return extreme(terms, kind, a, b);
  }
}

enum { FORMAT_DEPTH = 4, FORMAT_LENGTH = 60, DEPENDENCE_DEPTH = 12 };

static bool append_term(GString *text, Term term, int depth);

static bool append_operand(GString *text, Term term, int depth) {
  bool is_compound = term->count + (term->constant != 0) > 1 || (term->count && term->monomials[0].coefficient != 1);
  g_string_append(text, is_compound ? "(" : "");
  bool is_named = append_term(text, term, depth);
  g_string_append(text, is_compound ? ")" : "");
  return is_named;
}

static bool append_atom(GString *text, const Atom *atom, int depth) {
  if (atom->name) return g_string_append(text, atom->name);
  bool is_quotient = atom->kind == ATOM_QUOTIENT;
  if (!depth || (!is_quotient && atom->kind != ATOM_MINIMUM && atom->kind != ATOM_MAXIMUM)) return false;
  if (!is_quotient) g_string_append(text, atom->kind == ATOM_MINIMUM ? "min" : "max");
  g_string_append_c(text, '(');
  bool is_named = (is_quotient ? append_operand : append_term)(text, atom->a, depth - 1);
  g_string_append(text, is_quotient ? " / " : ", ");
  is_named &= (is_quotient ? append_operand : append_term)(text, atom->b, depth - 1);
  g_string_append_c(text, ')');
  return is_named;
}

static bool append_monomial(GString *text, Monomial monomial, int depth) {
  bool is_named = true;
  if (ABS(monomial.coefficient) != 1) g_string_append_printf(text, "%" PRId64 " * ", ABS(monomial.coefficient));
  for (uint32_t i = 0; i < monomial.product->degree; i++) {
    g_string_append(text, i ? " * " : "");
    is_named &= append_atom(text, monomial.product->atoms[i], depth);
  }
  return is_named;
}

// What is added comes before what is taken away.
static bool append_term(GString *text, Term term, int depth) {
  size_t start = text->len;
  bool is_named = true;
  for (int sign = 1; sign >= -1; sign -= 2) {
    for (uint32_t i = 0; i <= term->count; i++) {
      int64_t coefficient = i < term->count ? term->monomials[i].coefficient : term->constant;
      if (!coefficient || (coefficient > 0) != (sign > 0)) continue;
      if (text->len > start)
        g_string_append(text, sign > 0 ? " + " : " - ");
      else if (sign < 0)
        g_string_append_c(text, '-');
      if (i < term->count)
        is_named &= append_monomial(text, term->monomials[i], depth);
      else
        g_string_append_printf(text, "%" PRIu64, sign > 0 ? (uint64_t)coefficient : -(uint64_t)coefficient);
    }
  }
  if (text->len == start) g_string_append_c(text, '0');
  return is_named;
}

const char *term_format(Terms *terms, Term term) {
  g_autoptr(GString) text = g_string_new(NULL);
  if (!append_term(text, term, FORMAT_DEPTH) || text->len > FORMAT_LENGTH) return NULL;
  return arena_copy(terms_arena(terms), text->str, text->len + 1);
}

bool term_has_atom(Term term, const Atom *atom) {
  for (uint32_t i = 0; term && i < term->count; i++) {
    for (uint32_t j = 0; j < term->monomials[i].product->degree; j++) {
      const Atom *other = term->monomials[i].product->atoms[j];
      bool may_hold = other->kind >= ATOM_QUOTIENT && other->serial > atom->serial;
      if (other == atom || (may_hold && (term_has_atom(other->a, atom) || term_has_atom(other->b, atom)))) return true;
    }
  }
  return false;
}

// What lies too deep to look at is taken to.
static bool depends_on(Term term, const Atom *atom, int depth) {
  for (uint32_t i = 0; term && term->newest >= atom->serial && i < term->count; i++) {
    for (uint32_t j = 0; j < term->monomials[i].product->degree; j++) {
      const Atom *other = term->monomials[i].product->atoms[j];
      const Term *operands = other->selection ? other->selection->values : (Term[]){other->a, other->b};
      if (other == atom || !depth || depends_on(operands[0], atom, depth - 1) ||
          depends_on(operands[1], atom, depth - 1))
        return true;
    }
  }
  return false;
}

bool term_depends_on(Term term, const Atom *atom) { return depends_on(term, atom, DEPENDENCE_DEPTH); }
