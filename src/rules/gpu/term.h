// Integers and addresses as normalised polynomials over atoms. Terms are interned, so two spellings of one size are
// the same pointer. Arithmetic is exact: rules.md lets us assume that it does not overflow, and a result too large to
// represent becomes an opaque atom. Everything lives as long as its Terms.
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

#define UNBOUNDED (INT64_C(1) << 62)

typedef struct Terms Terms;
typedef const struct Polynomial *Term;

typedef enum {
  ATOM_INPUT,    // Chosen freely by the caller or the user.
  ATOM_UNKNOWN,  // Something that we lost track of: no finding may rest on its value.
  ATOM_MERGED,   // One of the values that paths had where they met.
  ATOM_STATUS,   // What a call of the GPU's API returned.
  ATOM_COUNTER,  // The number of finished rounds of a loop.
  ATOM_INDEX,    // Of a thread or block.
  ATOM_OBJECT,   // The address of an object that we know; `payload` is its Site.
  ATOM_PARTS,    // An aggregate; `payload` is its Parts.
  ATOM_LOAD,     // The `number` bytes that were at address a before we looked.
  ATOM_APPLY,    // Some function of a and b, told apart by `number`.
  ATOM_QUOTIENT, // a / b, rounded down.
  ATOM_MINIMUM,
  ATOM_MAXIMUM,
  ATOM_NATURAL, // 1 if a >= 0, else 0.
  ATOM_ZERO,    // 1 if a == 0, else 0.
  ATOM_BOTH,    // 1 if booleans a and b are.
} AtomKind;

typedef struct {
  int64_t low, high;
} Interval;

// The two values that a merged one stands for, each with a condition that holds wherever it is that one.
typedef struct {
  Term conditions[2], values[2];
} Selection;

typedef struct {
  AtomKind kind;
  Term a, b;
  int64_t number;
  const void *key;
  Term term; // This atom alone.
  uint32_t serial;
  uint32_t newest; // The highest serial among the leaves that it depends on, addresses of objects aside.
  uint64_t mask;   // One hashed bit for each of those leaves.
  bool is_opaque;
  // The rest is the interpreter's to set, and no part of the atom's identity.
  bool is_address;
  bool is_request;  // A tenant chooses it, and all that it points to.
  bool is_communal; // Threads settle it among themselves, by an atomic operation, a shuffle or a shared scalar.
  bool is_checked;  // A condition that the program insists on, or on whose opposite.
  Interval range;
  const char *name;
  const void *payload;
  const Selection *selection; // For a value that was merged inside a kernel or a swept loop.
  Term secret_when;           // For a choice between a secret and a constant.
} Atom;

enum { TERM_MAX_DEGREE = 6, TERM_MAX_MONOMIALS = 24 };

typedef struct {
  uint32_t serial, degree;
  Atom *atoms[TERM_MAX_DEGREE]; // By rising serial.
} Product;

typedef struct {
  int64_t coefficient;
  const Product *product;
} Monomial;

struct Polynomial {
  int64_t constant;
  uint64_t mask;
  uint32_t count, newest, serial;
  bool is_opaque;
  Monomial monomials[]; // By rising product serial.
};

Terms *terms_new(void);
void terms_free(Terms *terms);
// The arena that holds the terms, for things with the same lifetime.
Arena *terms_arena(Terms *terms);
// A word in which the prover may remember the answer to the question with this hash.
uint64_t *terms_memo(Terms *terms, uint64_t key);
// How many whole units of arithmetic were done since the last call, so that budgets can count proofs too.
uint32_t terms_take_work(Terms *terms, uint32_t unit);
// The serial of the next atom: a term depends on something made after now if its `newest` is at least this.
uint32_t terms_clock(const Terms *terms);

Term term_constant(Terms *terms, int64_t value);
// The leaf with this identity: the same on every path that asks for it.
Atom *atom_keyed(Terms *terms, AtomKind kind, const void *key, int64_t number);
// A leaf that is like no other.
Atom *atom_fresh(Terms *terms, AtomKind kind);
// The atom of a derived kind with these operands, not simplified.
Atom *atom_derived(Terms *terms, AtomKind kind, Term a, Term b, int64_t number);

// a * scale_a + b * scale_b.
Term term_combine(Terms *terms, Term a, int64_t scale_a, Term b, int64_t scale_b);
Term term_add(Terms *terms, Term a, Term b);
Term term_subtract(Terms *terms, Term a, Term b);
Term term_offset(Terms *terms, Term a, int64_t amount);
Term term_scale(Terms *terms, Term a, int64_t factor);
Term term_multiply(Terms *terms, Term a, Term b);
// One monomial of `term` as a term.
Term term_monomial(Terms *terms, Monomial monomial);
// `product` without the atoms of `divisor`, or NULL if it does not hold them all.
Term term_cofactor(Terms *terms, const Product *product, const Product *divisor);
// Divides the coefficients by their greatest common divisor, rounding the constant down; gives that divisor too.
Term term_reduce(Terms *terms, Term term, int64_t *divisor);
// Splits `term` into `atom` times a factor, which is returned, and a rest. Atoms inside other atoms are not seen.
Term term_factor(Terms *terms, Term term, const Atom *atom, Term *rest);
// Replaces `atom` where it is a factor of a monomial.
Term term_substitute(Terms *terms, Term term, const Atom *atom, Term replacement);

// These are in derive.c: operations whose result may be a derived atom.
Term term_divide(Terms *terms, Term a, Term b);
// a / b if every monomial divides evenly, else NULL.
Term term_divide_exactly(Terms *terms, Term a, Term b);
Term term_divide_up(Terms *terms, Term a, Term b);
Term term_remainder(Terms *terms, Term a, Term b);
Term term_minimum(Terms *terms, Term a, Term b);
Term term_maximum(Terms *terms, Term a, Term b);
// A 64-bit count that was cut to 32 bits: it is the same up to there, and less beyond.
Term term_narrow(Terms *terms, Term count);
// Takes every narrowing in a term to have lost nothing, except those of which `size` is a multiple. It may be NULL.
Term term_widen(Terms *terms, Term term, Term size);
// Booleans, which are 0 or 1.
Term term_is_natural(Terms *terms, Term a);
Term term_is_zero(Terms *terms, Term a);
Term term_not(Terms *terms, Term a);
Term term_both(Terms *terms, Term a, Term b);
// Applies the operation of a kind from ATOM_QUOTIENT on.
Term term_derive(Terms *terms, AtomKind kind, Term a, Term b);
bool term_is_boolean(Term term);
// Whether a term, which may be NULL, depends on an atom.
bool term_has_atom(Term term, const Atom *atom);
// The same, but it also looks into addresses that were read, unknown functions and the values of a Selection.
bool term_depends_on(Term term, const Atom *atom);
// The term as a user would write it, or NULL if it holds something that has no name.
const char *term_format(Terms *terms, Term term);

static inline bool term_is_constant(Term term) { return term->count == 0; }
static inline bool term_equals(Term term, int64_t value) { return term->count == 0 && term->constant == value; }

// The atom if `term` is a multiple of one atom plus a constant, else NULL.
static inline Atom *term_sole_atom(Term term) {
  return term->count == 1 && term->monomials[0].product->degree == 1 ? term->monomials[0].product->atoms[0] : NULL;
}

// The atom if `term` is just an atom of this kind, else NULL.
static inline Atom *term_atom_of(Term term, AtomKind kind) {
  Atom *atom = term_sole_atom(term);
  return atom && atom->term == term && atom->kind == kind ? atom : NULL;
}

static inline int64_t floor_divide(int64_t a, int64_t positive) { return (a / positive) - (a % positive < 0); }
