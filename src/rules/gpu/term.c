// Interning and ring arithmetic. A term is built in a Draft on the stack and copied to the arena only if it is new.
#include "rules/gpu/term.h"

#include <glib.h>
#include <string.h>

enum { SMALL_CONSTANTS = 257, MEMO_SIZE = 1 << 13 };
enum { OVERFLOWED_SUM = -1, OVERFLOWED_PRODUCT = -2 };

struct Terms {
  Arena *arena;
  GHashTable *polynomials, *products, *atoms;
  uint32_t next_atom, next_product;
  Term small[SMALL_CONSTANTS];
  uint64_t memo[MEMO_SIZE];
  uint32_t work; // Terms looked up since it was last taken.
};

typedef union {
  struct Polynomial polynomial;
  char room[sizeof(struct Polynomial) + (TERM_MAX_MONOMIALS * sizeof(Monomial))];
} Draft;

static uint64_t mix(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
  return hash ^ (hash >> 32);
}

static guint polynomial_hash(gconstpointer pointer) {
  Term term = pointer;
  uint64_t hash = mix(1, (uint64_t)term->constant);
  for (uint32_t i = 0; i < term->count; i++)
    hash = mix(mix(hash, (uint64_t)term->monomials[i].coefficient), term->monomials[i].product->serial);
  return (guint)hash;
}

static gboolean polynomial_equal(gconstpointer left, gconstpointer right) {
  Term a = left;
  Term b = right;
  return a->constant == b->constant && a->count == b->count &&
         !memcmp(a->monomials, b->monomials, a->count * sizeof(Monomial));
}

static guint product_hash(gconstpointer pointer) {
  const Product *product = pointer;
  uint64_t hash = 1;
  for (uint32_t i = 0; i < product->degree; i++) hash = mix(hash, product->atoms[i]->serial);
  return (guint)hash;
}

static gboolean product_equal(gconstpointer left, gconstpointer right) {
  const Product *a = left;
  const Product *b = right;
  return a->degree == b->degree && !memcmp((const void *)a->atoms, (const void *)b->atoms, a->degree * sizeof(Atom *));
}

static guint atom_hash(gconstpointer pointer) {
  const Atom *atom = pointer;
  uint64_t hash = mix(mix(atom->kind, (uintptr_t)atom->a), (uintptr_t)atom->b);
  return (guint)mix(mix(hash, (uint64_t)atom->number), (uintptr_t)atom->key);
}

static gboolean atom_equal(gconstpointer left, gconstpointer right) {
  const Atom *a = left;
  const Atom *b = right;
  return a->kind == b->kind && a->a == b->a && a->b == b->b && a->number == b->number && a->key == b->key;
}

Terms *terms_new(void) {
  Terms *terms = g_new0(Terms, 1);
  terms->arena = arena_new();
  terms->polynomials = g_hash_table_new(polynomial_hash, polynomial_equal);
  terms->products = g_hash_table_new(product_hash, product_equal);
  terms->atoms = g_hash_table_new(atom_hash, atom_equal);
  terms->next_atom = 1;
  return terms;
}

void terms_free(Terms *terms) {
  g_hash_table_unref(terms->polynomials);
  g_hash_table_unref(terms->products);
  g_hash_table_unref(terms->atoms);
  arena_free(terms->arena);
  g_free(terms);
}

Arena *terms_arena(Terms *terms) { return terms->arena; }

uint64_t *terms_memo(Terms *terms, uint64_t key) { return &terms->memo[(key >> 32) % MEMO_SIZE]; }

uint32_t terms_take_work(Terms *terms, uint32_t unit) {
  uint32_t units = terms->work / unit;
  terms->work %= unit;
  return units;
}

uint32_t terms_clock(const Terms *terms) { return terms->next_atom; }

static struct Polynomial *draft_start(Draft *draft, int64_t constant) {
  draft->polynomial = (struct Polynomial){.constant = constant};
  return &draft->polynomial;
}

static Term intern(Terms *terms, const struct Polynomial *draft) {
  terms->work++;
  Term known = g_hash_table_lookup(terms->polynomials, draft);
  if (known) return known;
  struct Polynomial *term = arena_copy(terms->arena, draft, sizeof *draft + (draft->count * sizeof(Monomial)));
  for (uint32_t i = 0; i < term->count; i++) {
    const Product *product = term->monomials[i].product;
    for (uint32_t j = 0; j < product->degree; j++) {
      term->mask |= product->atoms[j]->mask;
      term->newest = MAX(term->newest, product->atoms[j]->newest);
      term->is_opaque |= product->atoms[j]->is_opaque;
    }
  }
  term->serial = g_hash_table_size(terms->polynomials);
  g_hash_table_add(terms->polynomials, term);
  return term;
}

static const Product *intern_product(Terms *terms, const Product *draft) {
  Product *product = g_hash_table_lookup(terms->products, draft);
  if (product) return product;
  product = arena_copy(terms->arena, draft, sizeof *draft);
  product->serial = terms->next_product++;
  g_hash_table_add(terms->products, product);
  return product;
}

Term term_constant(Terms *terms, int64_t value) {
  bool is_small = value >= 0 && value < SMALL_CONSTANTS;
  if (is_small && terms->small[value]) return terms->small[value];
  Draft draft;
  Term term = intern(terms, draft_start(&draft, value));
  if (is_small) terms->small[value] = term;
  return term;
}

Term term_monomial(Terms *terms, Monomial monomial) {
  if (!monomial.product->degree || !monomial.coefficient) return term_constant(terms, monomial.coefficient);
  Draft draft;
  struct Polynomial *term = draft_start(&draft, 0);
  term->monomials[term->count++] = monomial;
  return intern(terms, term);
}

static Interval natural_range(AtomKind kind) {
  if (kind == ATOM_NATURAL || kind == ATOM_ZERO || kind == ATOM_BOTH) return (Interval){0, 1};
  if (kind == ATOM_STATUS || kind == ATOM_COUNTER || kind == ATOM_INDEX) return (Interval){0, UNBOUNDED};
  return (Interval){kind == ATOM_OBJECT ? 4096 : -UNBOUNDED, UNBOUNDED};
}

static Atom *atom_new(Terms *terms, const Atom *draft) {
  Atom *atom = arena_copy(terms->arena, draft, sizeof *draft);
  atom->serial = terms->next_atom++;
  atom->range = natural_range(atom->kind);
  atom->is_address = atom->kind == ATOM_OBJECT;
  atom->is_opaque = atom->kind == ATOM_UNKNOWN || atom->kind == ATOM_APPLY || atom->kind == ATOM_COUNTER;
  if (!atom->a || atom->kind == ATOM_LOAD) atom->mask = UINT64_C(1) << (atom->serial % 64);
  if (!atom->a && atom->kind != ATOM_OBJECT) atom->newest = atom->serial;
  const Term operands[] = {atom->a, atom->b};
  for (size_t i = 0; i < G_N_ELEMENTS(operands) && operands[i]; i++) {
    if (atom->kind != ATOM_LOAD) atom->mask |= operands[i]->mask;
    atom->newest = MAX(atom->newest, operands[i]->newest);
    atom->is_opaque |= operands[i]->is_opaque;
  }
  if (!atom->mask) atom->mask = 1;
  atom->term = term_monomial(terms, (Monomial){1, intern_product(terms, &(Product){.degree = 1, .atoms = {atom}})});
  return atom;
}

static Atom *intern_atom(Terms *terms, const Atom *draft) {
  Atom *atom = g_hash_table_lookup(terms->atoms, draft);
  if (atom) return atom;
  atom = atom_new(terms, draft);
  g_hash_table_add(terms->atoms, atom);
  return atom;
}

Atom *atom_keyed(Terms *terms, AtomKind kind, const void *key, int64_t number) {
  return intern_atom(terms, &(Atom){.kind = kind, .key = key, .number = number});
}

Atom *atom_fresh(Terms *terms, AtomKind kind) { return atom_new(terms, &(Atom){.kind = kind}); }

Atom *atom_derived(Terms *terms, AtomKind kind, Term a, Term b, int64_t number) {
  return intern_atom(terms, &(Atom){.kind = kind, .a = a, .b = b, .number = number});
}

static bool scaled_sum(int64_t a, int64_t scale_a, int64_t b, int64_t scale_b, int64_t *sum) {
  return !__builtin_mul_overflow(a, scale_a, &a) && !__builtin_mul_overflow(b, scale_b, &b) &&
         !__builtin_add_overflow(a, b, sum) && *sum != INT64_MIN;
}

static Term overflowed_sum(Terms *terms, Term a, int64_t scale_a, Term b, int64_t scale_b) {
  int64_t identity = (int64_t)mix(mix((uint64_t)OVERFLOWED_SUM, (uint64_t)scale_a), (uint64_t)scale_b);
  return atom_derived(terms, ATOM_APPLY, a, b, identity)->term;
}

Term term_combine(Terms *terms, Term a, int64_t scale_a, Term b, int64_t scale_b) {
  Draft draft;
  struct Polynomial *sum = draft_start(&draft, 0);
  bool fits = scaled_sum(a->constant, scale_a, b->constant, scale_b, &sum->constant);
  for (uint32_t i = 0, j = 0; fits && (i < a->count || j < b->count);) {
    uint32_t left = i < a->count ? a->monomials[i].product->serial : UINT32_MAX;
    uint32_t right = j < b->count ? b->monomials[j].product->serial : UINT32_MAX;
    Monomial next = {0, left <= right ? a->monomials[i].product : b->monomials[j].product};
    int64_t from_a = left <= right ? a->monomials[i++].coefficient : 0;
    int64_t from_b = right <= left ? b->monomials[j++].coefficient : 0;
    fits = scaled_sum(from_a, scale_a, from_b, scale_b, &next.coefficient) && sum->count < TERM_MAX_MONOMIALS;
    if (fits && next.coefficient) sum->monomials[sum->count++] = next;
  }
  if (!fits) return overflowed_sum(terms, a, scale_a, b, scale_b);
  return sum->count ? intern(terms, sum) : term_constant(terms, sum->constant);
}

Term term_add(Terms *terms, Term a, Term b) { return term_equals(b, 0) ? a : term_combine(terms, a, 1, b, 1); }

Term term_subtract(Terms *terms, Term a, Term b) { return term_equals(b, 0) ? a : term_combine(terms, a, 1, b, -1); }

Term term_offset(Terms *terms, Term a, int64_t amount) {
  return amount ? term_combine(terms, a, 1, term_constant(terms, 1), amount) : a;
}

Term term_scale(Terms *terms, Term a, int64_t factor) {
  return factor == 1 ? a : term_combine(terms, a, factor, term_constant(terms, 0), 0);
}

static Term multiply_monomials(Terms *terms, Monomial a, Monomial b) {
  Product product = {0};
  int64_t coefficient = 0;
  if (a.product->degree + b.product->degree > TERM_MAX_DEGREE) return NULL;
  if (!scaled_sum(a.coefficient, b.coefficient, 0, 0, &coefficient)) return NULL;
  for (uint32_t i = 0, j = 0; i < a.product->degree || j < b.product->degree;) {
    bool from_a =
        j == b.product->degree || (i < a.product->degree && a.product->atoms[i]->serial < b.product->atoms[j]->serial);
    product.atoms[product.degree++] = from_a ? a.product->atoms[i++] : b.product->atoms[j++];
  }
  return term_monomial(terms, (Monomial){coefficient, intern_product(terms, &product)});
}

static Term expand_product(Terms *terms, Term a, Term b) {
  if (a->count * b->count > TERM_MAX_MONOMIALS) return NULL;
  Term total =
      term_combine(terms, a, b->constant, term_subtract(terms, b, term_constant(terms, b->constant)), a->constant);
  for (uint32_t i = 0; i < a->count; i++) {
    for (uint32_t j = 0; j < b->count; j++) {
      Term part = multiply_monomials(terms, a->monomials[i], b->monomials[j]);
      if (!part) return NULL;
      total = term_add(terms, total, part);
    }
  }
  return total;
}

Term term_multiply(Terms *terms, Term a, Term b) {
  if (term_is_constant(a)) return term_scale(terms, b, a->constant);
  if (term_is_constant(b)) return term_scale(terms, a, b->constant);
  Term product = expand_product(terms, a, b);
  return product ? product : atom_derived(terms, ATOM_APPLY, a, b, OVERFLOWED_PRODUCT)->term;
}

Term term_cofactor(Terms *terms, const Product *product, const Product *divisor) {
  if (product == divisor) return term_constant(terms, 1);
  Product rest = {0};
  uint32_t matched = 0;
  for (uint32_t i = 0; i < product->degree; i++) {
    if (matched < divisor->degree && product->atoms[i] == divisor->atoms[matched])
      matched++;
    else
      rest.atoms[rest.degree++] = product->atoms[i];
  }
  return matched == divisor->degree ? term_monomial(terms, (Monomial){1, intern_product(terms, &rest)}) : NULL;
}

Term term_reduce(Terms *terms, Term term, int64_t *divisor) {
  int64_t common = 0;
  for (uint32_t i = 0; i < term->count; i++) {
    for (int64_t other = ABS(term->monomials[i].coefficient); other;) {
      int64_t rest = common % other;
      common = other;
      other = rest;
    }
  }
  *divisor = MAX(common, 1);
  if (common <= 1) return term;
  Draft draft;
  struct Polynomial *reduced = draft_start(&draft, floor_divide(term->constant, common));
  for (uint32_t i = 0; i < term->count; i++)
    reduced->monomials[reduced->count++] =
        (Monomial){term->monomials[i].coefficient / common, term->monomials[i].product};
  return intern(terms, reduced);
}

Term term_factor(Terms *terms, Term term, const Atom *atom, Term *rest) {
  Term factor = term_constant(terms, 0);
  *rest = term;
  for (uint32_t i = 0; term->mask & atom->mask && i < term->count; i++) {
    Monomial monomial = term->monomials[i];
    Term cofactor = term_cofactor(terms, monomial.product, atom->term->monomials[0].product);
    if (!cofactor) continue;
    factor = term_combine(terms, factor, 1, cofactor, monomial.coefficient);
    *rest = term_subtract(terms, *rest, term_monomial(terms, monomial));
  }
  return factor;
}

Term term_substitute(Terms *terms, Term term, const Atom *atom, Term replacement) {
  Term rest = NULL;
  Term factor = term_factor(terms, term, atom, &rest);
  if (rest == term) return term;
  return term_add(terms, rest, term_multiply(terms, term_substitute(terms, factor, atom, replacement), replacement));
}
