// Adding facts and merging them. A merge keeps what both sides know, and the rest as a Choice. Each new fact strikes
// out the cases that contradict it, and the last case standing becomes fact again. That is how `if (a || b) upload();`
// stays tied to a later `if (a || b) wipe();` although the paths met in between.
#include "rules/gpu/facts.h"

#include "base/limits.h"

#include <string.h>

void facts_detach(Facts *facts) {
  VECTOR_DETACH(facts->known);
  VECTOR_DETACH(facts->choices);
}

void facts_free(Facts *facts) {
  VECTOR_FREE(facts->known);
  VECTOR_FREE(facts->choices);
}

static Term negated_inequality(Terms *terms, Term term) {
  return term_combine(terms, term, -1, term_constant(terms, 1), -1);
}

Fact fact_of_condition(Terms *terms, Term condition) {
  const Atom *atom = term_is_boolean(condition) ? term_sole_atom(condition) : NULL;
  if (!atom) return (Fact){condition, FACT_NOT_ZERO};
  bool holds = atom->term == condition;
  if (atom->kind == ATOM_NATURAL) return (Fact){holds ? atom->a : negated_inequality(terms, atom->a), FACT_NATURAL};
  if (atom->kind == ATOM_ZERO) return (Fact){atom->a, holds ? FACT_ZERO : FACT_NOT_ZERO};
  return (Fact){atom->term, holds ? FACT_NOT_ZERO : FACT_ZERO};
}

bool facts_have(const Facts *facts, Fact fact) {
  VECTOR_EACH (known, facts->known)
    if (known->term == fact.term && known->relation == fact.relation) return true;
  return false;
}

static bool is_passing(Fact fact) {
  const Atom *atom = term_sole_atom(fact.term);
  return atom && atom->kind == ATOM_STATUS;
}

static const Choice *choice_new(Terms *terms, const Case *cases, uint32_t count);

static void remember(Terms *terms, Facts *facts, const Choice *choice) {
  History history = {facts->history, facts->history ? facts->history->length + 1 : 1, choice};
  facts->history = arena_copy(terms_arena(terms), &history, sizeof history);
}

// Makes room by forgetting the oldest status, which is rarely tested again, or else the oldest fact.
static void forget_one(Terms *terms, Facts *facts) {
  uint32_t victim = 0;
  while (victim < facts->known.count / 2 && !is_passing(facts->known.items[victim])) victim++;
  if (!is_passing(facts->known.items[victim])) {
    victim = 0;
    Case only = {1, arena_copy(terms_arena(terms), facts->known.items, sizeof(Fact))};
    remember(terms, facts, choice_new(terms, &only, 1));
  }
  facts->known.count--;
  memmove(&facts->known.items[victim], &facts->known.items[victim + 1], (facts->known.count - victim) * sizeof(Fact));
}

// Turns "not negative and not zero" into "positive", which intervals and lemmas can use.
static Fact sharpen(Prover prover, Fact fact) {
  Terms *terms = prover.terms;
  Term negated = term_scale(terms, fact.term, -1);
  if (fact.relation == FACT_NOT_ZERO && prove_natural(prover, fact.term))
    return (Fact){term_offset(terms, fact.term, -1), FACT_NATURAL};
  if (fact.relation == FACT_NOT_ZERO && prove_natural(prover, negated))
    return (Fact){term_offset(terms, negated, -1), FACT_NATURAL};
  if (fact.relation == FACT_NATURAL && (facts_have(prover.facts, (Fact){fact.term, FACT_NOT_ZERO}) ||
                                        facts_have(prover.facts, (Fact){negated, FACT_NOT_ZERO})))
    return (Fact){term_offset(terms, fact.term, -1), FACT_NATURAL};
  return fact;
}

static bool is_compound(const Atom *atom) { return atom->a && atom->kind != ATOM_LOAD; }

static bool mentions(Term term, const Atom *atom) {
  for (uint32_t i = 0; term->mask & atom->mask && i < term->count; i++) {
    for (uint32_t j = 0; j < term->monomials[i].product->degree; j++) {
      const Atom *other = term->monomials[i].product->atoms[j];
      if (other == atom || ((is_compound(other) || is_compound(atom)) && other->mask & atom->mask)) return true;
    }
  }
  return false;
}

static bool are_related(Term a, Term b) {
  for (uint32_t i = 0; a->mask & b->mask && i < a->count; i++)
    for (uint32_t j = 0; j < a->monomials[i].product->degree; j++)
      if (mentions(b, a->monomials[i].product->atoms[j])) return true;
  return false;
}

static bool is_refuted(Prover prover, Fact fact) {
  Terms *terms = prover.terms;
  if (fact.relation == FACT_NATURAL) return prove_natural(prover, negated_inequality(terms, fact.term));
  if (fact.relation == FACT_NOT_ZERO)
    return facts_have(prover.facts, (Fact){fact.term, FACT_ZERO}) ||
           prove_equal(prover, fact.term, term_constant(terms, 0));
  return facts_have(prover.facts, (Fact){fact.term, FACT_NOT_ZERO}) ||
         prove_natural(prover, negated_inequality(terms, fact.term)) ||
         prove_natural(prover, term_offset(terms, fact.term, -1));
}

// Only what bears on the new fact, directly or through an equality, can have become impossible.
static bool case_is_possible(Terms *terms, Facts *facts, Case option, Fact added) {
  uint32_t count = facts->known.count;
  bool is_possible = true;
  for (uint32_t i = 0; is_possible && i < option.count; i++) {
    bool is_related = are_related(option.facts[i].term, added.term);
    for (uint32_t j = count; !is_related && j < facts->known.count; j++)
      is_related =
          facts->known.items[j].relation == FACT_ZERO && are_related(option.facts[i].term, facts->known.items[j].term);
    if (!is_related) continue;
    is_possible = !is_refuted((Prover){terms, facts}, option.facts[i]);
    VECTOR_PUSH(facts->known, option.facts[i]);
  }
  if (is_possible && added.relation == FACT_NOT_ZERO && facts->known.count > count)
    is_possible = !is_refuted((Prover){terms, facts}, added);
  facts->known.count = count;
  return is_possible;
}

static const Choice *choice_new(Terms *terms, const Case *cases, uint32_t count) {
  Choice *choice = arena_alloc(terms_arena(terms), sizeof(Choice) + (count * sizeof(Case)));
  for (; choice->count < count; choice->count++) {
    Case option = choice->cases[choice->count] = cases[choice->count];
    for (uint32_t i = 0; i < option.count; i++) choice->mask |= option.facts[i].term->mask;
  }
  return choice;
}

static void drop_choice(Facts *facts, uint32_t index) {
  facts->choices.count--;
  memmove((void *)&facts->choices.items[index], (const void *)&facts->choices.items[index + 1],
          (facts->choices.count - index) * sizeof(Choice *));
}

static void add_choice(Terms *terms, Facts *facts, const Choice *choice) {
  remember(terms, facts, choice);
  if (facts->choices.count == LIMIT_CHOICES) drop_choice(facts, 0);
  VECTOR_PUSH(facts->choices, choice);
}

static bool add_fact(Terms *terms, Facts *facts, Fact fact);

static bool strike_cases(Terms *terms, Facts *facts, Fact added) {
  for (uint32_t index = facts->choices.count; index-- > 0;) {
    const Choice *choice = facts->choices.items[index];
    if (!(choice->mask & added.term->mask)) continue;
    Case left[LIMIT_CASES];
    uint32_t count = 0;
    for (uint32_t i = 0; i < choice->count; i++)
      if (case_is_possible(terms, facts, choice->cases[i], added)) left[count++] = choice->cases[i];
    if (!count) return false;
    if (count > 1) {
      if (count < choice->count) facts->choices.items[index] = choice_new(terms, left, count);
      continue;
    }
    drop_choice(facts, index);
    for (uint32_t i = 0; i < left[0].count; i++)
      if (!add_fact(terms, facts, left[0].facts[i])) return false;
    index = MIN(index, facts->choices.count);
  }
  return true;
}

static bool add_fact(Terms *terms, Facts *facts, Fact fact) {
  Prover prover = {terms, facts};
  Answer answer = prove_fact(prover, fact);
  if (answer != ANSWER_UNKNOWN) return answer == ANSWER_YES;
  if (facts->known.count >= LIMIT_FACTS) forget_one(terms, facts);
  VECTOR_PUSH(facts->known, sharpen(prover, fact));
  return strike_cases(terms, facts, fact);
}

static Case case_of_failure(Terms *terms, Term condition) {
  Fact fact = fact_of_condition(terms, term_not(terms, condition));
  return (Case){1, arena_copy(terms_arena(terms), &fact, sizeof fact)};
}

static bool assume(Terms *terms, Facts *facts, Term condition, int depth) {
  if (term_is_constant(condition)) return condition->constant != 0;
  const Atom *atom = term_sole_atom(condition);
  if (!atom || atom->kind != ATOM_BOTH || !depth) return add_fact(terms, facts, fact_of_condition(terms, condition));
  if (atom->term == condition)
    return assume(terms, facts, atom->a, depth - 1) && assume(terms, facts, atom->b, depth - 1);
  Answer a = prove_condition((Prover){terms, facts}, atom->a);
  Answer b = prove_condition((Prover){terms, facts}, atom->b);
  if (a == ANSWER_NO || b == ANSWER_NO) return true;
  if (a == ANSWER_YES || b == ANSWER_YES)
    return assume(terms, facts, term_not(terms, a == ANSWER_YES ? atom->b : atom->a), depth - 1);
  add_choice(terms, facts,
             choice_new(terms, (Case[]){case_of_failure(terms, atom->a), case_of_failure(terms, atom->b)}, 2));
  return true;
}

bool facts_assume(Terms *terms, Facts *facts, Term condition) {
  return assume(terms, facts, condition, LIMIT_CONDITION_DEPTH);
}

bool facts_allow(Terms *terms, const Facts *facts, Term condition) {
  Facts trial = *facts;
  facts_detach(&trial);
  bool is_possible = facts_assume(terms, &trial, condition);
  facts_free(&trial);
  return is_possible;
}

void facts_assume_if_allowed(Terms *terms, Facts *facts, Term condition) {
  if (facts_allow(terms, facts, condition)) facts_assume(terms, facts, condition);
}

static Term find_open_boolean(Prover prover, Term term, int depth) {
  for (uint32_t i = 0; term && depth && i < term->count; i++) {
    for (uint32_t j = 0; j < term->monomials[i].product->degree; j++) {
      const Atom *atom = term->monomials[i].product->atoms[j];
      if (atom->kind >= ATOM_NATURAL && prove_condition(prover, atom->term) == ANSWER_UNKNOWN) return atom->term;
      Term inner = atom->kind >= ATOM_QUOTIENT ? find_open_boolean(prover, atom->a, depth - 1) : NULL;
      if (!inner && atom->kind >= ATOM_QUOTIENT) inner = find_open_boolean(prover, atom->b, depth - 1);
      if (inner) return inner;
    }
  }
  return NULL;
}

static bool allows_positive(Terms *terms, const Facts *facts, Term term, int splits) {
  Prover prover = {terms, facts, true};
  term = prove_simplify(prover, term);
  if (prove_natural(prover, term_scale(terms, term, -1))) return false;
  Term boolean = splits ? find_open_boolean(prover, term, LIMIT_PROOF_DEPTH) : NULL;
  if (!boolean) return facts_allow(terms, facts, term_is_natural(terms, term_offset(terms, term, -1)));
  bool is_possible = false;
  for (int side = 0; side < 2 && !is_possible; side++) {
    Facts trial = *facts;
    facts_detach(&trial);
    is_possible = facts_assume(terms, &trial, side ? boolean : term_not(terms, boolean)) &&
                  allows_positive(terms, &trial, term, splits - 1);
    facts_free(&trial);
  }
  return is_possible;
}

bool facts_allow_positive(Terms *terms, const Facts *facts, Term term) {
  return allows_positive(terms, facts, term, LIMIT_PROOF_DEPTH);
}

static uint32_t common_prefix(const Facts *a, const Facts *b) {
  uint32_t count = 0;
  while (count < a->known.count && count < b->known.count && a->known.items[count].term == b->known.items[count].term &&
         a->known.items[count].relation == b->known.items[count].relation)
    count++;
  return count;
}

Term facts_split(Terms *terms, const Facts *a, const Facts *b) {
  uint32_t shared = common_prefix(a, b);
  if (shared == a->known.count || shared == b->known.count) return NULL;
  Fact left = a->known.items[shared];
  Fact right = b->known.items[shared];
  if (left.relation != FACT_NATURAL || right.relation != FACT_NATURAL) return NULL;
  return right.term == negated_inequality(terms, left.term) ? left.term : NULL;
}

bool facts_have_choice(const Facts *facts, const Choice *choice) {
  VECTOR_EACH (known, facts->choices)
    if (*known == choice) return true;
  return false;
}

// What `side` knows that `other` does not, followed by `extra` and `nested`.
static Case own_case(Terms *terms, const Facts *side, const Facts *other, Case extra, Case nested) {
  Fact own[LIMIT_CASE_FACTS];
  uint32_t count = 0;
  for (uint32_t i = 0; i < extra.count && count < LIMIT_CASE_FACTS / 2; i++) own[count++] = extra.facts[i];
  for (uint32_t i = 0; i < nested.count && count < LIMIT_CASE_FACTS - 2; i++) own[count++] = nested.facts[i];
  for (uint32_t i = common_prefix(side, other); i < side->known.count && count < LIMIT_CASE_FACTS; i++)
    if (!facts_have(other, side->known.items[i])) own[count++] = side->known.items[i];
  return (Case){count, arena_copy(terms_arena(terms), own, count * sizeof(Fact))};
}

// Adds the cases of one side: one, or one for each case of the latest choice that only this side has.
static void add_cases(Terms *terms, const Facts *side, const Facts *other, Case extra, Case *cases, uint32_t *count,
                      uint32_t room) {
  for (uint32_t i = side->choices.count; i-- > 0;) {
    const Choice *nested = side->choices.items[i];
    if (nested->count > room || facts_have_choice(other, nested)) continue;
    for (uint32_t j = 0; j < nested->count; j++)
      cases[(*count)++] = own_case(terms, side, other, extra, nested->cases[j]);
    return;
  }
  cases[(*count)++] = own_case(terms, side, other, extra, (Case){0});
}

// A choice between a fact and its opposite, or with a case that says nothing, says nothing.
static bool says_something(Terms *terms, const Case *cases, uint32_t count) {
  for (uint32_t i = 0; i < count; i++)
    if (!cases[i].count) return false;
  if (count > 2 || cases[0].count > 1 || cases[1].count > 1) return true;
  Fact a = cases[0].facts[0];
  Fact b = cases[1].facts[0];
  if (a.term == b.term) return a.relation != FACT_NOT_ZERO && b.relation != FACT_NOT_ZERO;
  return !is_passing(a) && b.term != negated_inequality(terms, a.term);
}

static uint32_t length_of(const History *history) { return history ? history->length : 0; }

// Whether a side has a fact, or has forgotten it since the sides parted.
static bool has_known(const Facts *side, const History *common, Fact fact) {
  for (const History *at = side->history; at && at != common; at = at->earlier) {
    const Fact *lone = at->choice->count == 1 ? at->choice->cases[0].facts : NULL;
    if (lone && lone->term == fact.term && lone->relation == fact.relation) return true;
  }
  return facts_have(side, fact);
}

// Keeps what happened before the sides parted, and the facts of both that one has forgotten since.
static void merge_histories(Terms *terms, Facts *into, const Facts *other) {
  const Facts sides[] = {*into, *other};
  const History *theirs = other->history;
  while (into->history != theirs) {
    const History **longer = length_of(into->history) > length_of(theirs) ? &into->history : &theirs;
    g_assert(*longer);
    *longer = (*longer)->earlier;
  }
  for (int i = 0; i < 2; i++) {
    uint32_t room = LIMIT_FACTS;
    for (const History *at = sides[i].history; at && at != theirs && room; at = at->earlier, room--) {
      const Fact *lone = at->choice->count == 1 ? at->choice->cases[0].facts : NULL;
      if (lone && (i ? facts_have(&sides[0], *lone) : has_known(other, theirs, *lone)))
        remember(terms, into, at->choice);
    }
  }
}

void facts_merge(Terms *terms, Facts *into, const Facts *other, const Case extra[2]) {
  Case cases[LIMIT_CASES];
  uint32_t count = 0;
  if (extra) {
    add_cases(terms, into, other, extra[0], cases, &count, LIMIT_CASES - 1);
    add_cases(terms, other, into, extra[1], cases, &count, LIMIT_CASES - count);
  }
  merge_histories(terms, into, other);
  uint32_t kept = common_prefix(into, other);
  for (uint32_t i = kept; i < into->known.count; i++)
    if (facts_have(other, into->known.items[i])) into->known.items[kept++] = into->known.items[i];
  into->known.count = kept;
  for (uint32_t i = into->choices.count; i-- > 0;)
    if (!facts_have_choice(other, into->choices.items[i])) drop_choice(into, i);
  if (count && says_something(terms, cases, count)) add_choice(terms, into, choice_new(terms, cases, count));
}

static bool is_refuted_case(Prover prover, Case option) {
  for (uint32_t i = 0; i < option.count; i++)
    if (is_refuted(prover, option.facts[i])) return true;
  return false;
}

// What a later choice turns out to have been often decides an earlier one, so the latest come first.
bool facts_recall(Terms *terms, Facts *facts, const History *history) {
  for (uint32_t room = LIMIT_RECALLED_CHOICES; history && room; history = history->earlier, room--) {
    const Choice *choice = history->choice;
    Case left = {0};
    uint32_t count = 0;
    for (uint32_t i = 0; i < choice->count && count < 2; i++) {
      if (is_refuted_case((Prover){terms, facts}, choice->cases[i])) continue;
      left = choice->cases[i];
      count++;
    }
    if (!count) return false;
    for (uint32_t i = 0; count == 1 && i < left.count; i++)
      if (!left.facts[i].term->is_opaque && !is_passing(left.facts[i]) && !facts_have(facts, left.facts[i]))
        VECTOR_PUSH(facts->known, left.facts[i]);
  }
  return true;
}
