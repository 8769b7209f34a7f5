// The survey of an entry point's given tensors. See tensor/shape.h.
//
// A tensor gets the smallest rank that serves all that the code asks of it, so that `size(0)` and `size(1)` with no
// check of `dim()` mean a matrix. Further layouts try the other ranks that the code compares with, and the order in
// memory that it tests for. Then each size, dtype or device that has one value on every path that returns is replaced
// by that value, which makes checked shapes the same terms and not just provably equal ones.
#include "rules/gpu/tensor/shape.h"

#include <string.h>

enum { RANK_LAYOUTS = LIMIT_LAYOUTS - 1, MAX_EQUALITY_RUNS = 3, SMALL_SIZE = 1024 };

static guint shape_hash(gconstpointer pointer) {
  const Tensor *tensor = pointer;
  uintptr_t hash = (uintptr_t)tensor->start + (uintptr_t)tensor->dtype + (uintptr_t)tensor->open;
  for (int i = 0; i < tensor->rank; i++) hash = (hash * 31) + (uintptr_t)tensor->sizes[i];
  return g_direct_hash((gconstpointer)hash);
}

static gboolean shape_equal(gconstpointer a, gconstpointer b) { return memcmp(a, b, sizeof(Tensor)) == 0; }

Survey *survey_new(void) {
  Survey survey = {.handles = g_hash_table_new(NULL, NULL),
                   .attributes = g_hash_table_new(NULL, NULL),
                   .shapes = g_hash_table_new(shape_hash, shape_equal),
                   .dimensions = g_hash_table_new(NULL, NULL),
                   .limited = g_hash_table_new(NULL, NULL),
                   .estranged = g_hash_table_new(NULL, NULL),
                   .originals = g_hash_table_new(NULL, NULL),
                   .counts = g_ptr_array_new(),
                   .pins = g_hash_table_new(NULL, NULL),
                   .returned = g_hash_table_new(g_str_hash, g_str_equal),
                   .layout_count = 1};
  return g_memdup2(&survey, sizeof survey);
}

void survey_free(Survey *survey) {
  if (!survey) return;
  GHashTable *tables[] = {survey->handles,   survey->attributes, survey->shapes, survey->dimensions, survey->limited,
                          survey->estranged, survey->originals,  survey->pins,   survey->returned};
  for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) g_hash_table_unref(tables[i]);
  VECTOR_FREE(survey->givens);
  g_ptr_array_unref(survey->counts);
  g_free(survey);
}

static void observe_comparison(Machine *machine, Term difference) {
  Attribute attribute = 0;
  int index = 0;
  Given *given = attribute_of(machine, term_sole_atom(difference), &attribute, &index);
  if (!given || given->is_surveyed) return;
  int64_t number = -difference->constant / difference->monomials[0].coefficient;
  if (attribute == ATTRIBUTE_OPEN_RANK && number > 0 && number <= TENSOR_MAX_RANK)
    given->compared_ranks |= 1U << number;
  if (attribute == ATTRIBUTE_OPEN_STRIDE && number == 1 && index != -1) given->innermost = MIN(given->innermost, index);
}

// Code that tests which of two tensors is the larger expects them to differ.
static void note_bound(Machine *machine, Term difference) {
  // A product of several tensors' sizes that is compared with a number tells nothing of the kind.
  if (difference->count < 2) return;
  Leaves leaves = {0};
  term_find_leaves(difference, &leaves);
  Given *first = NULL;
  VECTOR_EACH (leaf, leaves) {
    Given *given = attribute_of(machine, *leaf, NULL, NULL);
    if (given && first && given != first) given->is_bounded = first->is_bounded = true;
    if (!first) first = given;
  }
  VECTOR_FREE(leaves);
}

void survey_observe(Machine *machine, const IrInstruction *instruction, Term a, Term b) {
  if (machine->survey->stage == STAGE_EQUALITIES && instruction->opcode == IR_COMPARE &&
      instruction->number != IR_EQUAL && instruction->number != IR_NOT_EQUAL && !machine->scopes.count)
    note_bound(machine, term_subtract(machine->terms, a, b));
  if (machine->survey->stage != STAGE_RANKS) return;
  if (instruction->opcode == IR_COMPARE) observe_comparison(machine, term_subtract(machine->terms, a, b));
  Attribute attribute = 0;
  Given *given = attribute_of(machine, term_sole_atom(a), &attribute, NULL);
  if (!given || given->is_surveyed || attribute != ATTRIBUTE_OPEN_COUNT) return;
  given->is_divided |= instruction->opcode == IR_DIVIDE && !term_is_constant(b);
  given->is_narrowed |= instruction->opcode == IR_CONVERT && instruction->type.bits == 32;
}

static int wanted_rank(const Given *given) {
  int rank = given->front == 1 ? 1 + given->back : MAX(given->front, given->back);
  // Some dimension has to be left for a count that is divided by the others, or for a loop over them.
  bool has_more = given->is_divided || given->is_walked || (given->is_counted && !given->front);
  return CLAMP(rank + (has_more && rank), 1 + given->is_walked, TENSOR_MAX_RANK);
}

static Term has_rank(Machine *machine, Given *given, int rank) {
  Terms *terms = machine->terms;
  return term_is_zero(terms, term_offset(terms, given_attribute(machine, given, ATTRIBUTE_OPEN_RANK, 0), -rank));
}

// The facts of each path that returns, with the ranks that have been chosen so far.
typedef VECTOR(Facts) Endings;

static bool is_allowed(Machine *machine, const Endings *endings, Term condition) {
  VECTOR_EACH (facts, *endings)
    if (facts_allow(machine->terms, facts, condition)) return true;
  return !endings->count;
}

// The ranks that are worth a layout and that some path allows, the likeliest first. There is always one.
static int find_ranks(Machine *machine, const Endings *endings, Given *given, int *ranks) {
  int wanted = wanted_rank(given);
  uint32_t compared = given->compared_ranks;
  // Where the code tells ranks apart, one that it does not name is tried too.
  uint32_t others = compared >> wanted & 1 ? (compared & -compared) >> 1 & ~1U : 1U << wanted;
  const uint32_t groups[] = {compared & ~0U << wanted, compared & ~(~0U << wanted), others};
  int count = 0;
  for (size_t group = 0; group < G_N_ELEMENTS(groups); group++)
    for (int rank = 1; rank <= TENSOR_MAX_RANK && count < RANK_LAYOUTS; rank++)
      if (groups[group] >> rank & 1 && is_allowed(machine, endings, has_rank(machine, given, rank)))
        ranks[count++] = rank;
  for (int step = 1; !count && step <= TENSOR_MAX_RANK + 1; step++) {
    int rank = step + wanted <= TENSOR_MAX_RANK ? step + wanted : TENSOR_MAX_RANK + 1 - step;
    if (is_allowed(machine, endings, has_rank(machine, given, rank))) ranks[count++] = rank;
  }
  if (!count) ranks[count++] = wanted;
  return count;
}

static void assume_in_all(Machine *machine, Endings *endings, Term condition) {
  for (uint32_t i = endings->count; i-- > 0;) {
    if (facts_assume(machine->terms, &endings->items[i], condition)) continue;
    facts_free(&endings->items[i]);
    endings->items[i] = endings->items[--endings->count];
  }
}

static void choose_ranks(Machine *machine, const States *ends, const GPtrArray *givens, uint32_t layout) {
  Survey *survey = machine->survey;
  Endings endings = {0};
  VECTOR_EACH (end, *ends) VECTOR_PUSH(endings, (*end)->facts);
  VECTOR_EACH (facts, endings) facts_detach(facts);
  for (guint i = 0; i < givens->len; i++) {
    Given *given = givens->pdata[i];
    int ranks[RANK_LAYOUTS];
    uint32_t count = (uint32_t)find_ranks(machine, &endings, given, ranks);
    survey->layout_count = MAX(survey->layout_count, count);
    given->ranks[layout] = ranks[layout < count ? layout : 0];
    assume_in_all(machine, &endings, has_rank(machine, given, given->ranks[layout]));
  }
  VECTOR_EACH (facts, endings) facts_free(facts);
  VECTOR_FREE(endings);
}

// Of two tensors that must have one rank, that of which more is asked has to choose.
static int by_falling_rank(gconstpointer a, gconstpointer b) {
  return wanted_rank(*(Given *const *)b) - wanted_rank(*(Given *const *)a);
}

static void learn_ranks(Machine *machine, const States *ends) {
  g_autoptr(GPtrArray) givens = g_ptr_array_new();
  VECTOR_EACH (given, machine->survey->givens)
    if (!(*given)->is_surveyed && !(*given)->stays_open) g_ptr_array_add(givens, *given);
  g_ptr_array_sort(givens, by_falling_rank);
  for (uint32_t layout = 0; layout < RANK_LAYOUTS; layout++) choose_ranks(machine, ends, givens, layout);
  for (guint i = 0; i < givens->len; i++) ((Given *)givens->pdata[i])->is_surveyed = true;
}

void survey_pin(Machine *machine, const Atom *atom, Term value) {
  GHashTable *pins = machine->survey->pins;
  g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
  g_hash_table_insert(added, (gpointer)atom, (gpointer)value);
  GHashTableIter iterator;
  gpointer earlier = NULL;
  for (g_hash_table_iter_init(&iterator, pins); g_hash_table_iter_next(&iterator, NULL, &earlier);)
    g_hash_table_iter_replace(&iterator, (gpointer)term_rewrite(machine->terms, earlier, added));
  g_hash_table_insert(pins, (gpointer)atom, (gpointer)value);
}

// Whether `value` can stand for an attribute everywhere: it is made of other attributes alone, is plainly not negative,
// and is no wider.
static bool can_stand_for(Machine *machine, Term value, const Atom *atom) {
  Leaves leaves = {0};
  term_find_leaves(value, &leaves);
  Interval range = prove_bounds((Prover){machine->terms, &(Facts){.known.count = 0}}, value);
  bool is_fit =
      range.low >= 0 && (range.high >> 16 <= atom->range.high || atom->range.high == UNBOUNDED) && !value->is_opaque;
  VECTOR_EACH (leaf, leaves) is_fit &= *leaf != atom && attribute_of(machine, *leaf, NULL, NULL);
  VECTOR_FREE(leaves);
  return is_fit;
}

// The later attribute gives way, so that messages speak of the first input.
static void pin_equality(Machine *machine, Term zero) {
  Terms *terms = machine->terms;
  for (uint32_t i = zero->count; i-- > 0;) {
    Monomial monomial = zero->monomials[i];
    const Atom *atom = monomial.product->atoms[0];
    if (monomial.product->degree > 1 || ABS(monomial.coefficient) != 1 || atom->is_opaque ||
        !attribute_of(machine, atom, NULL, NULL))
      continue;
    Term value = term_combine(terms, atom->term, 1, zero, -monomial.coefficient);
    if (!can_stand_for(machine, value, atom)) continue;
    survey_pin(machine, atom, value);
    return;
  }
}

static void learn_limits(Machine *machine, const States *ends, Given *given) {
  Tensor tensor = tensor_given(machine, given->handle);
  for (int i = 0; i < tensor.rank; i++) {
    Term is_large = term_is_natural(machine->terms, term_offset(machine->terms, tensor.sizes[i], -SMALL_SIZE));
    bool is_limited = term_sole_atom(tensor.sizes[i]) != NULL;
    VECTOR_EACH (end, *ends) is_limited = is_limited && !facts_allow(machine->terms, &(*end)->facts, is_large);
    if (is_limited) g_hash_table_add(machine->survey->limited, term_sole_atom(tensor.sizes[i]));
  }
}

static void learn_equalities(Machine *machine, const States *ends) {
  if (!ends->count) return;
  VECTOR_EACH (given, machine->survey->givens) learn_limits(machine, ends, *given);
  const Facts *first = &ends->items[0]->facts;
  machine->survey->has_forgotten |= first->known.count >= LIMIT_FACTS - LIMIT_CASE_FACTS;
  VECTOR_EACH (fact, first->known) {
    bool always_holds = true;
    for (uint32_t i = 1; always_holds && i < ends->count; i++)
      always_holds = prove_fact((Prover){machine->terms, &ends->items[i]->facts}, *fact) == ANSWER_YES;
    if (!always_holds) continue;
    Term term = term_rewrite(machine->terms, fact->term, machine->survey->pins);
    Interval range = prove_bounds((Prover){machine->terms, &(Facts){.known.count = 0}}, term);
    if (fact->relation == FACT_ZERO || (fact->relation == FACT_NATURAL && range.high == 0)) pin_equality(machine, term);
  }
}

void survey_learn(Machine *machine, const States *ends) {
  States returns = {0};
  VECTOR_EACH (end, *ends)
    if (!(*end)->is_throwing) VECTOR_PUSH(returns, *end);
  (machine->survey->stage == STAGE_RANKS ? learn_ranks : learn_equalities)(machine, &returns);
  VECTOR_FREE(returns);
}

static void add_turned_layout(Survey *survey) {
  if (survey->turned_layout) return;
  VECTOR_EACH (pointer, survey->givens) {
    Given *given = *pointer;
    given->ranks[survey->layout_count] = given->ranks[0];
    if (given->is_surveyed && given->innermost < given->ranks[0] - 1) survey->turned_layout = survey->layout_count;
  }
  survey->layout_count += survey->turned_layout > 0;
}

static void copy_dossier(gpointer function, gpointer dossier, gpointer copies) {
  g_hash_table_insert(copies, function, g_memdup2(dossier, sizeof(Dossier)));
}

// What a function costs when shapes are not known says nothing of what it will cost.
static void restore_dossier(gpointer function, gpointer pointer, gpointer copies) {
  Dossier *dossier = pointer;
  const Dossier *copy = g_hash_table_lookup(copies, function);
  dossier->weight = copy ? copy->weight : WEIGHT_LIGHT;
  dossier->spent = copy ? copy->spent : 0;
  dossier->was_entered = copy && copy->was_entered;
}

void survey_run(Machine *machine, const IrFunction *function, Stage stage) {
  Survey *survey = machine->survey;
  g_autoptr(GHashTable) dossiers = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_hash_table_foreach(machine->study->dossiers, copy_dossier, dossiers);
  uint32_t gaps = machine->gaps.count;
  uint64_t counters[] = {machine->thinned, machine->summarised};
  g_hash_table_remove_all(survey->pins);
  survey->stage = stage;
  machine->is_surveying = true;
  // Each pin saves a fact, so a further run can keep those that the last had to forget.
  for (int run = 0; run == 0 || (survey->has_forgotten && run < MAX_EQUALITY_RUNS); run++) {
    survey->has_forgotten = false;
    tensor_run_once(machine, function);
    g_hash_table_foreach(machine->study->dossiers, restore_dossier, dossiers);
  }
  if (stage == STAGE_RANKS) add_turned_layout(survey);
  survey->stage = STAGE_NONE;
  machine->is_surveying = false;
  machine->gaps.count = gaps;
  machine->thinned = counters[0];
  machine->summarised = counters[1];
}
