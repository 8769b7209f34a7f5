// The prover. To show that a term is not negative, it first tries intervals. Failing that, it cancels one monomial
// against a lemma (a known fact, or what a quotient or an extreme means), times a natural cofactor, and tries again.
#include "base/limits.h"
#include "rules/gpu/facts.h"
#include "rules/gpu/interval.h"

enum { BOUNDS_DEPTH = 4 };

typedef struct {
  Prover prover;
  int effort;
} Search;

static Interval bounds(Prover prover, Term term, int depth);

static Interval derived_bounds(Prover prover, const Atom *atom, int depth) {
  if (!depth) return atom->range;
  Interval a = bounds(prover, atom->a, depth - 1);
  Interval b = bounds(prover, atom->b, depth - 1);
  if (atom->kind == ATOM_QUOTIENT) return interval_divide(a, b);
  return (atom->kind == ATOM_MINIMUM ? interval_minimum : interval_maximum)(a, b);
}

// Narrows by the facts that speak of this product alone. Facts are reduced, so their coefficient is 1 or -1.
static Interval narrow(const Facts *facts, const Product *product, Interval range) {
  VECTOR_EACH (fact, facts->known) {
    if (fact->term->count != 1 || fact->term->monomials[0].product != product) continue;
    bool rises = fact->term->monomials[0].coefficient > 0;
    int64_t edge = interval_clamp(rises ? -(__int128)fact->term->constant : fact->term->constant);
    if (fact->relation == FACT_NOT_ZERO) {
      range = (Interval){range.low + (range.low == edge), range.high - (range.high == edge)};
      continue;
    }
    if (rises || fact->relation == FACT_ZERO) range.low = MAX(range.low, edge);
    if (!rises || fact->relation == FACT_ZERO) range.high = MIN(range.high, edge);
  }
  return range;
}

static Interval atom_bounds(Prover prover, const Atom *atom, int depth) {
  bool is_derived = atom->kind == ATOM_QUOTIENT || atom->kind == ATOM_MINIMUM || atom->kind == ATOM_MAXIMUM;
  if (!prover.is_nested && (atom->kind == ATOM_NATURAL || atom->kind == ATOM_ZERO)) {
    Prover nested = {prover.terms, prover.facts, prover.sizes, true};
    Answer answer = prove_fact(nested, (Fact){atom->a, atom->kind == ATOM_ZERO ? FACT_ZERO : FACT_NATURAL});
    if (answer != ANSWER_UNKNOWN) return interval_of(answer == ANSWER_YES);
  }
  const Product *alone = atom->term->monomials[0].product;
  Interval range = narrow(prover.facts, alone, is_derived ? derived_bounds(prover, atom, depth) : atom->range);
  if (prover.sizes && !is_derived && range.low <= -UNBOUNDED && range.high >= 0)
    range = narrow(prover.facts, alone, (Interval){0, range.high});
  return range;
}

static Interval product_bounds(Prover prover, const Product *product, int depth) {
  Interval range = atom_bounds(prover, product->atoms[0], depth);
  for (uint32_t i = 1; i < product->degree; i++)
    range = interval_multiply(range, atom_bounds(prover, product->atoms[i], depth));
  return product->degree > 1 ? narrow(prover.facts, product, range) : range;
}

// A remainder is stored as a - b * (a / b), whose parts are each unbounded though the whole is not.
static Interval remainder_bounds(Prover prover, Term term, Monomial monomial, int depth) {
  const Atom *atom = monomial.product->atoms[0];
  if (monomial.product->degree > 1 || atom->kind != ATOM_QUOTIENT || !term_is_constant(atom->b) ||
      monomial.coefficient % atom->b->constant)
    return (Interval){-UNBOUNDED, UNBOUNDED};
  int64_t times = -monomial.coefficient / atom->b->constant;
  Term rest = term_combine(prover.terms, term, 1,
                           term_combine(prover.terms, atom->a, 1, atom->term, -atom->b->constant), -times);
  if (rest->count >= term->count) return (Interval){-UNBOUNDED, UNBOUNDED};
  return interval_add(bounds(prover, rest, depth - 1),
                      interval_multiply(interval_of(times), (Interval){0, atom->b->constant - 1}));
}

static Interval bounds(Prover prover, Term term, int depth) {
  Interval range = interval_of(term->constant);
  for (uint32_t i = 0; i < term->count; i++)
    range = interval_add(range, interval_multiply(interval_of(term->monomials[i].coefficient),
                                                  product_bounds(prover, term->monomials[i].product, depth)));
  for (uint32_t i = 0; depth && term->count > 1 && i < term->count; i++)
    range = interval_meet(range, remainder_bounds(prover, term, term->monomials[i], depth));
  return range;
}

Interval prove_bounds(Prover prover, Term term) { return bounds(prover, term, BOUNDS_DEPTH); }

static bool search(Search *state, Term goal, int depth);

// Tries to cancel `monomial` of the goal with `sign` times the natural `lemma`.
static bool cancel(Search *state, Term goal, Monomial monomial, Term lemma, int sign, int depth) {
  Terms *terms = state->prover.terms;
  for (uint32_t i = 0; i < lemma->count && state->effort > 0; i++) {
    Monomial other = lemma->monomials[i];
    if ((sign * other.coefficient > 0) != (monomial.coefficient > 0)) continue;
    if (other.product != monomial.product && other.product->degree >= monomial.product->degree) continue;
    Term cofactor = term_cofactor(terms, monomial.product, other.product);
    if (!cofactor || prove_bounds(state->prover, cofactor).low < 0) continue;
    int64_t scale = ABS(other.coefficient);
    Term rest =
        term_combine(terms, goal, scale, term_multiply(terms, cofactor, lemma), -sign * ABS(monomial.coefficient));
    if (search(state, term_offset(terms, rest, scale - 1), depth - 1)) return true;
  }
  return false;
}

static bool use_meaning(Search *state, Term goal, Monomial monomial, const Atom *atom, int depth) {
  Terms *terms = state->prover.terms;
  if (atom->kind == ATOM_QUOTIENT) {
    Term remainder = term_subtract(terms, atom->a, term_multiply(terms, atom->b, atom->term));
    Term room = term_offset(terms, term_subtract(terms, atom->b, remainder), -1);
    return cancel(state, goal, monomial, monomial.coefficient < 0 ? remainder : room, 1, depth);
  }
  if (atom->kind != ATOM_MINIMUM && atom->kind != ATOM_MAXIMUM) return false;
  Term with_a = term_substitute(terms, goal, atom, atom->a);
  Term with_b = term_substitute(terms, goal, atom, atom->b);
  // A product too large to represent is an unknown, which would pass for a size although it may be negative.
  if (with_a->is_opaque && !goal->is_opaque) with_a = term_constant(terms, -1);
  if (with_b->is_opaque && !goal->is_opaque) with_b = term_constant(terms, -1);
  Term rest = NULL;
  Interval factor = prove_bounds(state->prover, term_factor(terms, goal, atom, &rest));
  bool either_serves = atom->kind == ATOM_MINIMUM ? factor.high <= 0 : factor.low >= 0;
  return either_serves ? search(state, with_a, depth) || search(state, with_b, depth)
                       : search(state, with_a, depth) && search(state, with_b, depth);
}

static bool use_facts(Search *state, Term goal, Monomial monomial, int depth) {
  const Facts *facts = state->prover.facts;
  for (uint32_t i = facts->known.count; i-- > 0 && state->effort > 0;) {
    Fact fact = facts->known.items[i];
    if (!(fact.term->mask & goal->mask) || fact.relation == FACT_NOT_ZERO) continue;
    if (fact.term->count == 1 && monomial.product->degree == 1) continue; // The bounds had it already.
    if (cancel(state, goal, monomial, fact.term, 1, depth)) return true;
    if (fact.relation == FACT_ZERO && cancel(state, goal, monomial, fact.term, -1, depth)) return true;
  }
  return false;
}

static bool search(Search *state, Term goal, int depth) {
  if (term_is_constant(goal)) return goal->constant >= 0;
  if (state->effort-- <= 0) return false;
  Interval range = prove_bounds(state->prover, goal);
  if (range.low >= 0 || range.high < 0 || !depth) return range.low >= 0;
  for (uint32_t i = goal->count; i-- > 0;) {
    Monomial monomial = goal->monomials[i];
    for (uint32_t j = 0; j < monomial.product->degree; j++)
      if (use_meaning(state, goal, monomial, monomial.product->atoms[j], depth)) return true;
  }
  // A monomial with no lower bound has to go, so there is no point in starting with another.
  for (uint32_t i = goal->count; i-- > 0;) {
    Monomial monomial = goal->monomials[i];
    Interval share = product_bounds(state->prover, monomial.product, BOUNDS_DEPTH);
    if (monomial.coefficient > 0 ? share.low <= -UNBOUNDED : share.high >= UNBOUNDED)
      return use_facts(state, goal, monomial, depth);
  }
  for (uint32_t i = goal->count; i-- > 0;)
    if (use_facts(state, goal, goal->monomials[i], depth)) return true;
  return false;
}

// Keeps the facts that may bear on a term, and hashes them with it.
static uint64_t select_facts(Prover prover, Term term, Facts *selected) {
  uint64_t mask = term->mask;
  for (int pass = 1; pass < LIMIT_PROOF_DEPTH; pass++) {
    uint64_t reached = mask;
    VECTOR_EACH (fact, prover.facts->known) mask |= fact->term->mask & reached ? fact->term->mask : 0;
  }
  uint64_t key = (4 * (uint64_t)term->serial) + (prover.is_nested ? 2 : 0) + prover.sizes;
  VECTOR_EACH (fact, prover.facts->known) {
    if (!(fact->term->mask & mask) || selected->known.count == selected->known.capacity) continue;
    selected->known.items[selected->known.count++] = *fact;
    key = (key * UINT64_C(0x9e3779b97f4a7c15)) ^ (key >> 29) ^ ((4 * (uint64_t)fact->term->serial) + fact->relation);
  }
  return (key + 1) * UINT64_C(0x9e3779b97f4a7c15);
}

bool prove_natural(Prover prover, Term term) {
  if (term_is_constant(term)) return term->constant >= 0;
  Fact room[LIMIT_FACTS + LIMIT_CASE_FACTS];
  Facts selected = {{room, 0, G_N_ELEMENTS(room)}};
  uint64_t key = select_facts(prover, term, &selected);
  uint64_t *memo = terms_memo(prover.terms, key);
  if (*memo >> 1 == key >> 1) return *memo & 1;
  prover.facts = &selected;
  // The shallow search comes first, so that a one-step proof is never starved by a deep wrong turn.
  bool is_proved = search(&(Search){prover, LIMIT_PROOF_EFFORT}, term, 1) ||
                   search(&(Search){prover, LIMIT_PROOF_EFFORT}, term, LIMIT_PROOF_DEPTH);
  *memo = (key & ~UINT64_C(1)) | is_proved;
  return is_proved;
}

bool prove_at_most(Prover prover, Term a, Term b) {
  if (term_is_constant(a) && term_is_constant(b)) return a->constant <= b->constant;
  if (a == b || term_equals(a, -UNBOUNDED) || term_equals(b, UNBOUNDED)) return true;
  if (term_equals(a, UNBOUNDED) || term_equals(b, -UNBOUNDED)) return false;
  return prove_natural(prover, term_subtract(prover.terms, b, a));
}

bool prove_equal(Prover prover, Term a, Term b) { return prove_at_most(prover, a, b) && prove_at_most(prover, b, a); }

static Answer opposite(Answer answer) {
  if (answer == ANSWER_UNKNOWN) return answer;
  return answer == ANSWER_YES ? ANSWER_NO : ANSWER_YES;
}

static Answer prove_zero(Prover prover, Term term) {
  VECTOR_EACH (fact, prover.facts->known)
    if (fact->term == term && fact->relation != FACT_NATURAL)
      return fact->relation == FACT_ZERO ? ANSWER_YES : ANSWER_NO;
  Terms *terms = prover.terms;
  Term negated = term_scale(terms, term, -1);
  if (prove_natural(prover, term)) {
    if (prove_natural(prover, term_offset(terms, term, -1))) return ANSWER_NO;
    return prove_natural(prover, negated) ? ANSWER_YES : ANSWER_UNKNOWN;
  }
  return prove_natural(prover, term_offset(terms, negated, -1)) ? ANSWER_NO : ANSWER_UNKNOWN;
}

Answer prove_fact(Prover prover, Fact fact) {
  if (fact.relation == FACT_ZERO) return prove_zero(prover, fact.term);
  if (fact.relation == FACT_NOT_ZERO) return opposite(prove_zero(prover, fact.term));
  if (prove_natural(prover, fact.term)) return ANSWER_YES;
  return prove_natural(prover, term_combine(prover.terms, fact.term, -1, term_constant(prover.terms, 1), -1))
             ? ANSWER_NO
             : ANSWER_UNKNOWN;
}

static Answer condition_answer(Prover prover, Term condition, int depth) {
  if (term_is_constant(condition)) return condition->constant ? ANSWER_YES : ANSWER_NO;
  const Atom *atom = term_sole_atom(condition);
  if (!atom || atom->kind != ATOM_BOTH) return prove_fact(prover, fact_of_condition(prover.terms, condition));
  if (!depth) return ANSWER_UNKNOWN;
  Answer a = condition_answer(prover, atom->a, depth - 1);
  Answer b = a == ANSWER_NO ? a : condition_answer(prover, atom->b, depth - 1);
  Answer both = a == ANSWER_YES || b == ANSWER_NO ? b : a;
  return atom->term == condition ? both : opposite(both);
}

Answer prove_condition(Prover prover, Term condition) {
  return condition_answer(prover, condition, LIMIT_CONDITION_DEPTH);
}

Term prove_simplify(Prover prover, Term term) {
  Term simple = term;
  for (uint32_t i = 0; i < term->count; i++) {
    const Product *product = term->monomials[i].product;
    for (uint32_t j = 0; j < product->degree; j++) {
      Interval range = atom_bounds(prover, product->atoms[j], BOUNDS_DEPTH);
      if (range.low == range.high)
        simple = term_substitute(prover.terms, simple, product->atoms[j], term_constant(prover.terms, range.low));
    }
  }
  return simple;
}

Term prove_minimum(Prover prover, Term a, Term b) {
  if (prove_at_most(prover, a, b)) return a;
  return prove_at_most(prover, b, a) ? b : term_minimum(prover.terms, a, b);
}

Term prove_maximum(Prover prover, Term a, Term b) {
  if (prove_at_most(prover, b, a)) return a;
  return prove_at_most(prover, a, b) ? b : term_maximum(prover.terms, a, b);
}
