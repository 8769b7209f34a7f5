// Looking and substituting inside derived atoms, which term.h takes as wholes.
#include "rules/gpu/tensor/shape.h"

enum { MAX_NESTING = 8 };

static void find_leaves(Term term, Leaves *leaves, int depth) {
  for (uint32_t i = 0; term && i < term->count; i++) {
    const Product *product = term->monomials[i].product;
    for (uint32_t j = 0; j < product->degree; j++) {
      const Atom *atom = product->atoms[j];
      if (atom->kind >= ATOM_QUOTIENT && depth) {
        find_leaves(atom->a, leaves, depth - 1);
        find_leaves(atom->b, leaves, depth - 1);
        continue;
      }
      bool is_listed = false;
      VECTOR_EACH (leaf, *leaves) is_listed |= *leaf == atom;
      if (!is_listed) VECTOR_PUSH(*leaves, atom);
    }
  }
}

void term_find_leaves(Term term, Leaves *leaves) { find_leaves(term, leaves, MAX_NESTING); }

static Term rewrite(Terms *terms, Term term, GHashTable *values, int depth);

static Term rewrite_atom(Terms *terms, const Atom *atom, GHashTable *values, int depth) {
  Term value = g_hash_table_lookup(values, atom);
  if (value) return value;
  if (atom->kind < ATOM_QUOTIENT || !depth) return atom->term;
  Term a = rewrite(terms, atom->a, values, depth - 1);
  Term b = atom->b ? rewrite(terms, atom->b, values, depth - 1) : NULL;
  return a == atom->a && b == atom->b ? atom->term : term_derive(terms, atom->kind, a, b);
}

static Term rewrite(Terms *terms, Term term, GHashTable *values, int depth) {
  Term sum = term_constant(terms, term->constant);
  for (uint32_t i = 0; i < term->count; i++) {
    Monomial monomial = term->monomials[i];
    Term product = term_constant(terms, monomial.coefficient);
    for (uint32_t j = 0; j < monomial.product->degree; j++)
      product = term_multiply(terms, product, rewrite_atom(terms, monomial.product->atoms[j], values, depth));
    sum = term_add(terms, sum, product);
  }
  return sum;
}

Term term_rewrite(Terms *terms, Term term, GHashTable *values) {
  return term && term->count ? rewrite(terms, term, values, MAX_NESTING) : term;
}
