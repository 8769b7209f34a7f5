#include "rules/gpu/sample.h"

#include "rules/gpu/blank.h"
#include "rules/gpu/interval.h"

#include <string.h>

static bool is_input(const Sampler *sampler, const Pattern *pattern, const Atom *atom) {
  if (atom->newest >= pattern->clock || atom->is_opaque) return false;
  if (atom->kind == ATOM_MERGED) return witness_is_tied(sampler->question->facts, atom);
  return atom->kind == ATOM_INPUT || atom->kind == ATOM_LOAD || atom->kind == ATOM_OBJECT;
}

// An element of a buffer that is not the kernel's own.
static bool is_element(const Pattern *pattern, const Atom *atom) {
  if (atom->kind != ATOM_LOAD || atom->newest < pattern->clock || atom->is_address) return false;
  const Atom *base = address_base(atom->a);
  return !base_is_shared(base) && !base_is_private(base);
}

// A comparison of floating-point numbers is some function of elements and of what is alike for all threads.
static bool is_made_of_elements(const Pattern *pattern, Term term, int depth) {
  for (uint32_t i = 0; term && i < term->count; i++) {
    for (uint32_t j = 0; j < term->monomials[i].product->degree; j++) {
      const Atom *atom = term->monomials[i].product->atoms[j];
      if (atom->newest < pattern->clock || is_element(pattern, atom)) continue;
      if (atom->kind != ATOM_APPLY || !depth || !is_made_of_elements(pattern, atom->a, depth - 1) ||
          !is_made_of_elements(pattern, atom->b, depth - 1))
        return false;
    }
  }
  return true;
}

// Where many threads or rounds that go to one place each test other data, or test it against their own number, the
// code is searching, and expects one of them to succeed. Those that draw a ticket each have a place of their own.
static bool is_searched(const Sieve *sieve, const Node *leaf) {
  const Node *nodes = sieve->formula.nodes.items;
  VECTOR_EACH (other, sieve->formula.leaves)
    if (nodes[*other].atom->is_communal && nodes[*other].leaves & nodes[sieve->start].leaves) return false;
  uint64_t companions = 0;
  VECTOR_EACH (guard, sieve->guards) companions |= nodes[*guard].leaves & leaf->leaves ? nodes[*guard].leaves : 0;
  for (uint32_t i = 0; i < sieve->pattern->counter_count; i++) {
    const Atom *atom = sieve->pattern->counters[i].atom;
    const Node *counter = formula_leaf(&sieve->formula, atom);
    if (counter && counter->leaves & nodes[sieve->start].leaves) continue;
    if ((counter && counter->leaves & companions) || term_depends_on(leaf->atom->term, atom)) return true;
  }
  return false;
}

static bool is_free_data(const Sieve *sieve, const Node *leaf) {
  const Atom *atom = leaf->atom;
  return atom->newest >= sieve->pattern->clock && !leaf->can_split &&
         is_made_of_elements(sieve->pattern, atom->term, LIMIT_CONDITION_DEPTH) && !is_searched(sieve, leaf);
}

// Sorts the leaves of a pattern. Gives those that are unknown.
static uint64_t sort_leaves(Sampler *sampler, Subject *subject) {
  Formula *formula = &subject->sieve.formula;
  uint64_t unknown = 0;
  VECTOR_EACH (index, formula->leaves) {
    const Node *leaf = &formula->nodes.items[*index];
    bool holds = false;
    if (leaf->can_split) continue;
    if (is_input(sampler, subject->sieve.pattern, leaf->atom) &&
        witness_list_atom(sampler->inputs, &sampler->input_count, SAMPLE_INPUTS, leaf->atom))
      subject->inputs |= leaf->leaves;
    else if (is_free_data(&subject->sieve, leaf))
      subject->data |= leaf->leaves;
    else if (leaf->atom->is_opaque && blank_decide(leaf->atom, subject->sieve.pattern->clock, &holds))
      subject->blank |= leaf->leaves;
    else
      unknown |= leaf->leaves;
    if (holds) subject->holding |= leaf->leaves;
  }
  subject->data |= subject->blank;
  return unknown;
}

// Elements that say where a write goes, such as a permutation or the offsets of segments, obey rules that we do not
// know, and so do the lengths that come with them. A place that an atomic operation hands out obeys none, provided that
// the buffer has room for all who may ask.
static bool is_placed_by_data(const Sampler *sampler, const Subject *write) {
  const Formula *formula = &write->sieve.formula;
  const Formula *range = &sampler->accesses.items[0].sieve.formula;
  VECTOR_EACH (index, formula->leaves) {
    const Node *leaf = &formula->nodes.items[*index];
    if (leaf->can_split || leaf->atom->newest < write->sieve.pattern->clock ||
        !(leaf->leaves & formula->nodes.items[write->sieve.start].leaves))
      continue;
    if (!leaf->atom->is_communal) return true;
    VECTOR_EACH (other, range->leaves)
      if (!range->nodes.items[*other].can_split && !formula_leaf(formula, range->nodes.items[*other].atom)) return true;
  }
  return false;
}

// We cannot tell what a function of the data gives for our value, so it is free only if nothing else is.
static bool can_choose_data(const Sampler *sampler) {
  const Atom *first = NULL;
  bool has_function = false;
  bool has_several = false;
  for (uint32_t i = 1; i < sampler->first_read; i++) {
    const Subject *write = &sampler->accesses.items[i];
    if (is_placed_by_data(sampler, write)) return false;
    VECTOR_EACH (index, write->sieve.formula.leaves) {
      const Node *leaf = &write->sieve.formula.nodes.items[*index];
      if (!(leaf->leaves & write->data)) continue;
      has_function |= leaf->atom->kind == ATOM_APPLY;
      has_several |= first && first != leaf->atom;
      first = leaf->atom;
    }
  }
  return first && !(has_function && has_several);
}

// False if the pattern is too large, or if it has to be exact and is not.
static bool add_subject(Sampler *sampler, const Pattern *pattern, bool must_be_exact) {
  Subject subject = {sieve_new(sampler->machine->terms, pattern, sampler->question->size)};
  if (!sampler->accesses.count) sampler->size = formula_add(&subject.sieve.formula, sampler->question->size);
  bool fits = subject.sieve.formula.leaves.count <= FORMULA_LEAVES;
  uint64_t unknown = fits ? sort_leaves(sampler, &subject) : 0;
  bool is_exact = pattern->is_exact && !unknown && !subject.data;
  if (fits && (is_exact || !must_be_exact)) {
    VECTOR_PUSH(sampler->accesses, subject);
    return true;
  }
  sieve_free(&subject.sieve);
  return false;
}

// The fields of a caller's objects may agree in ways that we do not know.
static bool has_too_many_fields(const Sampler *sampler) {
  Term terms[SAMPLE_INPUTS];
  uint32_t count = 0;
  for (uint32_t i = 0; i < sampler->input_count; i++)
    if (!sampler->inputs[i]->is_address) terms[count++] = sampler->inputs[i]->term;
  return witness_has_loose_fields(terms, count, sampler->question->size);
}

bool sampler_start(Sampler *sampler, Machine *machine, const Question *question) {
  *sampler = (Sampler){machine, question, .boxes = LIMIT_TRIAL_BOXES};
  if (!add_subject(sampler, pattern_of_range(machine, question->range), true)) return false;
  sampler->size_inputs = sampler->input_count;
  for (const Pattern *write = question->writes; write; write = write->next)
    if (!add_subject(sampler, write, false)) return false;
  sampler->first_read = sampler->accesses.count;
  sampler->has_data = can_choose_data(sampler);
  // The data that leaves bytes unwritten may be the mask that keeps them from being read.
  const Pattern *read =
      question->reads && !sampler->has_data ? pattern_unmask(machine, question->reads) : question->reads;
  for (; read; read = read->next) add_subject(sampler, read, true);
  return (!question->reads || sampler->accesses.count > sampler->first_read) && !has_too_many_fields(sampler);
}

void sampler_free(Sampler *sampler) {
  VECTOR_EACH (subject, sampler->accesses) sieve_free(&subject->sieve);
  VECTOR_FREE(sampler->accesses);
}

static void set_leaves(Subject *subject, const Assignment *input, const int64_t *data) {
  Formula *formula = &subject->sieve.formula;
  VECTOR_EACH (index, formula->leaves) {
    Node *leaf = &formula->nodes.items[*index];
    const Atom *atom = leaf->atom;
    bool is_flag = atom->kind == ATOM_APPLY || atom->number == 1;
    if (leaf->leaves & subject->inputs)
      leaf->value = interval_of(witness_value(input, atom->term));
    else if (leaf->leaves & subject->blank)
      leaf->value = data && !*data ? interval_of((leaf->leaves & subject->holding) != 0) : atom->range;
    else if (leaf->leaves & subject->data && data)
      leaf->value = interval_of(is_flag ? *data != 0 : *data);
    else
      leaf->value = atom->range;
  }
}

// The bytes that an exact pattern may reach, from the first to the last.
static Interval hull_of(Sieve *sieve) {
  sieve_start(sieve);
  const Node *nodes = sieve->formula.nodes.items;
  return (Interval){nodes[sieve->start].value.low, nodes[sieve->end].value.high};
}

// The bytes of the range that lie in the buffer and may be read.
static Interval find_bounds(Sampler *sampler) {
  Sieve *range = &sampler->accesses.items[0].sieve;
  Interval bounds = hull_of(range);
  int64_t size = range->formula.nodes.items[sampler->size].value.low;
  Interval read = sampler->question->reads ? (Interval){UNBOUNDED, 0} : bounds;
  for (uint32_t i = sampler->first_read; i < sampler->accesses.count; i++)
    read = interval_join(read, hull_of(&sampler->accesses.items[i].sieve));
  return interval_meet(interval_meet(bounds, read), (Interval){0, size > LIMIT_EXAMPLE_ELEMENTS ? 0 : size});
}

// Leaves open only the bytes that one of some exact patterns reaches.
static void keep_reached(Sampler *sampler, Window *window, uint32_t first, uint32_t end) {
  for (uint32_t i = first; i < end; i++) sieve_read(window, &sampler->accesses.items[i].sieve);
  for (int64_t i = 0; i < window->high - window->low; i++)
    window->marks[i] = window->marks[i] == BYTE_READ ? BYTE_OPEN : BYTE_OUT;
}

void sampler_spend(Sampler *sampler, uint32_t boxes) {
  sampler->boxes -= MIN(sampler->boxes, boxes);
  sampler->machine->boxes += boxes;
}

static bool search_window(Sampler *sampler, int64_t low, int64_t high, Interval *hole) {
  uint32_t boxes = MIN(sampler->boxes, (uint32_t)LIMIT_WINDOW_BOXES);
  Window window = {low, high, boxes};
  size_t length = (size_t)(high - low);
  memset(window.marks, BYTE_OPEN, length);
  for (uint32_t i = 1; i < sampler->first_read; i++) sieve_write(&window, &sampler->accesses.items[i].sieve);
  const uint8_t *first = memchr(window.marks, BYTE_OPEN, length);
  if (first) keep_reached(sampler, &window, 0, 1);
  if (first && sampler->question->reads) keep_reached(sampler, &window, sampler->first_read, sampler->accesses.count);
  sampler_spend(sampler, boxes - window.boxes + 1);
  first = window.boxes ? memchr(window.marks, BYTE_OPEN, length) : NULL;
  if (!first) return false;
  hole->low = hole->high = low + (first - window.marks);
  while (hole->high < high && window.marks[hole->high - low] == BYTE_OPEN) hole->high++;
  return true;
}

bool sampler_find_hole(Sampler *sampler, const Assignment *input, const int64_t *data, Interval *hole) {
  VECTOR_EACH (subject, sampler->accesses) set_leaves(subject, input, data);
  Interval bounds = find_bounds(sampler);
  int64_t spare = MAX(bounds.high - bounds.low - LIMIT_WINDOW_BYTES, 0);
  const int64_t shifts[] = {0, spare, spare / 2};
  int windows = 1 + (spare > 0) + (spare > LIMIT_WINDOW_BYTES);
  for (int i = 0; bounds.low < bounds.high && i < windows; i++) {
    int64_t low = bounds.low + shifts[i];
    if (search_window(sampler, low, MIN(low + LIMIT_WINDOW_BYTES, bounds.high), hole)) return true;
  }
  return false;
}

void sampler_stretch(Sampler *sampler, Interval *hole) {
  const Pattern *reads = sampler->question->reads;
  if (sampler->question->range.pitch || (reads && (reads->next || reads->counter_count))) return;
  Interval bounds = find_bounds(sampler);
  Window before = {bounds.low, hole->low, LIMIT_WINDOW_BOXES};
  Window after = {hole->high, bounds.high, LIMIT_WINDOW_BOXES};
  for (uint32_t i = 1; i < sampler->first_read; i++) {
    sieve_raise(&before, &sampler->accesses.items[i].sieve);
    sieve_lower(&after, &sampler->accesses.items[i].sieve);
  }
  *hole = (Interval){before.boxes ? before.low : hole->low, after.boxes ? after.high : hole->high};
}
