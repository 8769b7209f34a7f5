// The arithmetic behind the GPU rules: spellings agree, known proofs go through, and nothing false is ever proved.
#include "rules/gpu/witness.h"

enum { VARIABLES = 3, LARGEST = 6, TRIALS = 1500, SEED = 7 };
enum { POINTS = (LARGEST + 1) * (LARGEST + 1) * (LARGEST + 1) };

// A term together with its value at every point of a small box.
typedef struct {
  Term term;
  int64_t values[POINTS];
} Sample;

static Term input(Terms *terms, const char *name) {
  Atom *atom = atom_keyed(terms, ATOM_INPUT, name, 0);
  atom->name = name;
  return atom->term;
}

static void test_spellings(void) {
  Terms *terms = terms_new();
  Term n = input(terms, "n");
  Term block = term_constant(terms, 256);
  Term rounded = term_divide(terms, term_offset(terms, n, 255), block);
  g_assert_true(rounded == term_offset(terms, term_divide(terms, term_offset(terms, n, -1), block), 1));
  g_assert_true(rounded == term_divide_up(terms, term_scale(terms, n, 4), term_constant(terms, 1024)));
  g_assert_true(n ==
                term_add(terms, term_scale(terms, term_divide(terms, n, block), 256), term_remainder(terms, n, block)));
  g_assert_cmpstr(term_format(terms, term_offset(terms, term_scale(terms, rounded, 4), -1)), ==,
                  "4 * ((n + 255) / 256) - 1");
  terms_free(terms);
}

static void test_grids(void) {
  Terms *terms = terms_new();
  Facts facts = {0};
  Prover prover = {terms, &facts, true};
  Term n = input(terms, "n");
  Term threads = input(terms, "threads");
  g_assert_true(prove_at_most(prover, n, term_multiply(terms, threads, term_divide_up(terms, n, threads))));
  Term tail = term_remainder(terms, n, term_constant(terms, 256));
  g_assert_false(prove_at_most(prover, tail, term_constant(terms, 0)));
  const char *example = NULL;
  g_assert_true(facts_assume(terms, &facts, term_is_natural(terms, term_offset(terms, n, -512))));
  g_assert_true(witness_find(terms, &facts, &tail, 1, 0, &example));
  g_assert_cmpstr(example, ==, "n = 513");
  g_assert_true(facts_assume(terms, &facts, term_is_zero(terms, tail)));
  g_assert_false(witness_find(terms, &facts, &tail, 1, 0, &example));
  facts_free(&facts);
  terms_free(terms);
}

// Both cubes saturate, and would then seem equal.
static void test_overflow(void) {
  Terms *terms = terms_new();
  Facts facts = {0};
  Term n = input(terms, "n");
  Term m = input(terms, "m");
  g_assert_true(facts_assume(terms, &facts, term_is_natural(terms, term_offset(terms, n, -(1 << 22)))));
  g_assert_true(
      facts_assume(terms, &facts, term_is_natural(terms, term_offset(terms, term_subtract(terms, m, n), -1))));
  Term small = term_multiply(terms, n, term_multiply(terms, n, n));
  Term large = term_multiply(terms, m, term_multiply(terms, m, m));
  Term goal = term_offset(terms, term_subtract(terms, small, large), 1);
  const char *example = NULL;
  g_assert_false(witness_find(terms, &facts, &goal, 1, 0, &example));
  facts_free(&facts);
  terms_free(terms);
}

static void test_merged_conditions(void) {
  Terms *terms = terms_new();
  Term a = term_is_zero(terms, input(terms, "a"));
  Term b = term_is_zero(terms, input(terms, "b"));
  Facts first = {0};
  Facts second = {0};
  g_assert_true(facts_assume(terms, &first, a));
  g_assert_true(facts_assume(terms, &second, term_both(terms, term_not(terms, a), b)));
  facts_merge(terms, &first, &second, (Case[]){{0}, {0}});
  g_assert_true(facts_allow(terms, &first, term_not(terms, a)));
  g_assert_true(facts_allow(terms, &first, term_not(terms, b)));
  g_assert_false(facts_allow(terms, &first, term_both(terms, term_not(terms, a), term_not(terms, b))));
  facts_free(&first);
  facts_free(&second);
  terms_free(terms);
}

// A fact about a boolean and its own subject once sent the prover round in a circle.
static void test_boolean_in_lemma(void) {
  Terms *terms = terms_new();
  Facts facts = {0};
  Term margin = term_subtract(terms, input(terms, "a"), input(terms, "b"));
  Term is_natural = term_is_natural(terms, margin);
  g_assert_true(facts_assume(terms, &facts, term_is_natural(terms, term_add(terms, margin, is_natural))));
  g_assert_true(prove_natural((Prover){terms, &facts}, term_offset(terms, margin, 1)));
  facts_free(&facts);
  terms_free(terms);
}

static void random_leaf(Terms *terms, GRand *random, Sample *sample) {
  static const char *const names[VARIABLES] = {"x", "y", "z"};
  int32_t which = g_rand_int_range(random, 0, VARIABLES + 1);
  int64_t constant = g_rand_int_range(random, -3, 9);
  sample->term = which < VARIABLES ? input(terms, names[which]) : term_constant(terms, constant);
  for (int point = 0; point < POINTS; point++) {
    const int64_t at[] = {point % (LARGEST + 1), point / (LARGEST + 1) % (LARGEST + 1),
                          point / (LARGEST + 1) / (LARGEST + 1), constant};
    sample->values[point] = at[which];
  }
}

static void random_term(Terms *terms, GRand *random, int depth, Sample *sample) {
  if (!depth) {
    random_leaf(terms, random, sample);
    return;
  }
  Sample other;
  random_term(terms, random, depth - 1, sample);
  random_term(terms, random, g_rand_int_range(random, 0, depth), &other);
  int32_t operation = g_rand_int_range(random, 0, 6);
  int64_t divisor = g_rand_int_range(random, 1, 5);
  Term (*const operations[])(Terms *, Term, Term) = {term_add,     term_subtract, term_multiply,
                                                     term_minimum, term_maximum,  term_divide};
  sample->term =
      operations[operation](terms, sample->term, operation == 5 ? term_constant(terms, divisor) : other.term);
  for (int point = 0; point < POINTS; point++) {
    int64_t a = sample->values[point];
    int64_t b = other.values[point];
    const int64_t results[] = {a + b, a - b, a * b, MIN(a, b), MAX(a, b), floor_divide(a, divisor)};
    sample->values[point] = results[operation];
  }
}

static void test_soundness(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  unsigned proofs = 0;
  for (int trial = 0; trial < TRIALS; trial++) {
    Terms *terms = terms_new();
    Facts facts = {0};
    Sample known;
    Sample goal;
    random_term(terms, random, 2, &known);
    random_term(terms, random, 3, &goal);
    bool is_possible = facts_assume(terms, &facts, term_is_natural(terms, known.term));
    bool is_proved = is_possible && prove_natural((Prover){terms, &facts, true}, goal.term);
    Interval range = is_possible ? prove_bounds((Prover){terms, &facts, true}, goal.term) : (Interval){0};
    for (int point = 0; point < POINTS; point++) {
      if (known.values[point] < 0) continue;
      g_assert_true(is_possible);
      g_assert_true(!is_proved || goal.values[point] >= 0);
      g_assert_true(range.low <= goal.values[point] && goal.values[point] <= range.high);
    }
    proofs += is_proved;
    facts_free(&facts);
    terms_free(terms);
  }
  g_assert_cmpuint(proofs, >, TRIALS / 4);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/prove/spellings", test_spellings);
  g_test_add_func("/prove/grids", test_grids);
  g_test_add_func("/prove/overflow", test_overflow);
  g_test_add_func("/prove/merged-conditions", test_merged_conditions);
  g_test_add_func("/prove/boolean-in-lemma", test_boolean_in_lemma);
  g_test_add_func("/prove/soundness", test_soundness);
  return g_test_run();
}
