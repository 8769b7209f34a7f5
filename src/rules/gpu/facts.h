// What is known on a path: linear and polynomial relations, and what was true on each side of recent merges.
// Questions are answered yes, no or unknown, by intervals and a short search for a proof. There is no solver.
#pragma once

#include "base/vector.h"
#include "rules/gpu/term.h"

typedef enum { FACT_NATURAL, FACT_ZERO, FACT_NOT_ZERO } Relation;

typedef struct {
  Term term;
  Relation relation;
} Fact;

typedef struct {
  uint32_t count;
  const Fact *facts;
} Case;

// At least one of the cases holds. Immutable, in the terms' arena.
typedef struct {
  uint64_t mask;
  uint32_t count;
  Case cases[];
} Choice;

// All the choices that a path has made and the facts that it has had no room for, the latest first. They stay true,
// though most are no longer listed. Immutable, in the terms' arena.
typedef struct History {
  const struct History *earlier;
  uint32_t length;
  const Choice *choice;
} History;

typedef struct {
  VECTOR(Fact) known;
  VECTOR(const Choice *) choices;
  const History *history;
} Facts;

typedef enum { ANSWER_NO, ANSWER_YES, ANSWER_UNKNOWN } Answer;

// A question's setting. With `sizes`, values that nothing bounds from below are taken as not negative.
typedef struct {
  Terms *terms;
  const Facts *facts;
  bool sizes;
  bool is_nested; // Asked while bounding a boolean, so it must not try to decide booleans in turn.
} Prover;

// These are in prove.c.
Interval prove_bounds(Prover prover, Term term);
bool prove_natural(Prover prover, Term term);
bool prove_at_most(Prover prover, Term a, Term b);
bool prove_equal(Prover prover, Term a, Term b);
Answer prove_fact(Prover prover, Fact fact);
// Whether a boolean term is 1.
Answer prove_condition(Prover prover, Term condition);
// Replaces the atoms that have only one possible value.
Term prove_simplify(Prover prover, Term term);
// The smaller or larger of two terms, as one of them where that can be decided.
Term prove_minimum(Prover prover, Term a, Term b);
Term prove_maximum(Prover prover, Term a, Term b);

// Gives a Facts that was copied by assignment storage of its own.
void facts_detach(Facts *facts);
void facts_free(Facts *facts);
// Whether a fact or a choice is listed as it stands.
bool facts_have(const Facts *facts, Fact fact);
bool facts_have_choice(const Facts *facts, const Choice *choice);
// Adds that a boolean term is 1. False if that cannot be, which leaves `facts` fit only to be freed.
bool facts_assume(Terms *terms, Facts *facts, Term condition);
// Whether a boolean term can be 1, as far as we can tell.
bool facts_allow(Terms *terms, const Facts *facts, Term condition);
// Adds that a boolean term is 1, unless that cannot be.
void facts_assume_if_allowed(Terms *terms, Facts *facts, Term condition);
// Whether a term can be positive, trying each boolean inside it both ways.
bool facts_allow_positive(Terms *terms, const Facts *facts, Term term);
// The fact that a boolean term with no ATOM_BOTH in it is 1.
Fact fact_of_condition(Terms *terms, Term condition);
// Adds what follows from a history, which may be NULL, beyond the limit on facts. False if the two cannot both hold.
bool facts_recall(Terms *terms, Facts *facts, const History *history);
// If `a` and `b` differ by one inequality and its opposite, the term that is natural in `a`; else NULL.
Term facts_split(Terms *terms, const Facts *a, const Facts *b);
// Makes `into` what holds in it or in `other`. `extra` has further facts of each side, such as what merged values were.
void facts_merge(Terms *terms, Facts *into, const Facts *other, const Case extra[2]);
