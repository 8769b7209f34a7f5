// A local search: start from small values, pick a broken fact, and move one of its leaves to where that fact holds.
#include "rules/gpu/witness.h"

#include "base/limits.h"
#include "rules/gpu/state.h"

#include <inttypes.h>

enum { MAX_VALUE = 1 << 28, RESTART_EVERY = 25, NESTING = 12, MENDING_TRIES = 75, MAX_ALIGNMENT = 4096, FEW = 8 };

#define MAX_EXACT (UNBOUNDED / 4)

typedef struct Witness {
  Assignment leaves;
  VECTOR(Fact) facts;
  VECTOR(const Choice *) choices;
  int64_t pin;
  uint64_t random;
} Search;

bool witness_list_atom(const Atom **atoms, uint32_t *count, uint32_t room, const Atom *atom) {
  for (uint32_t i = 0; i < *count; i++)
    if (atoms[i] == atom) return true;
  if (*count == room) return false;
  atoms[(*count)++] = atom;
  return true;
}

static bool is_leaf(const Atom *atom, int depth) { return atom->kind < ATOM_QUOTIENT || !depth; }

// Adds a term's leaves, or with `only_asks`, tells whether it has any that are listed.
static bool visit_leaves(Search *search, Term term, bool only_asks, int depth) {
  bool is_found = false;
  for (uint32_t i = 0; term && i < term->count; i++) {
    for (uint32_t j = 0; j < term->monomials[i].product->degree; j++) {
      const Atom *atom = term->monomials[i].product->atoms[j];
      if (!is_leaf(atom, depth)) {
        is_found |= visit_leaves(search, atom->a, only_asks, depth - 1);
        is_found |= visit_leaves(search, atom->b, only_asks, depth - 1);
        continue;
      }
      uint32_t index = 0;
      while (index < search->leaves.count && search->leaves.atoms[index] != atom) index++;
      is_found |= index < search->leaves.count;
      if (!only_asks && index == search->leaves.count && index < WITNESS_LEAVES)
        search->leaves.atoms[search->leaves.count++] = atom;
    }
  }
  return is_found;
}

static int64_t evaluate(const Assignment *leaves, Term term, int depth, bool *overflows);

static int64_t atom_value(const Assignment *leaves, const Atom *atom, int depth, bool *overflows) {
  for (uint32_t i = 0; i < leaves->count; i++)
    if (leaves->atoms[i] == atom) return leaves->values[i];
  if (is_leaf(atom, depth)) return 1;
  int64_t a = evaluate(leaves, atom->a, depth - 1, overflows);
  int64_t b = atom->b ? evaluate(leaves, atom->b, depth - 1, overflows) : 0;
  switch (atom->kind) {
  case ATOM_QUOTIENT: return floor_divide(a, MAX(b, 1));
  case ATOM_MINIMUM: return MIN(a, b);
  case ATOM_MAXIMUM: return MAX(a, b);
  case ATOM_NATURAL: return a >= 0;
  case ATOM_ZERO: return a == 0;
  default: return a && b;
  }
}

// Sets `overflows` if a product is too large to be exact. The end of an open range is huge by design.
static int64_t evaluate(const Assignment *leaves, Term term, int depth, bool *overflows) {
  __int128 total = term->constant;
  for (uint32_t i = 0; i < term->count; i++) {
    __int128 product = term->monomials[i].coefficient;
    for (uint32_t j = 0; j < term->monomials[i].product->degree; j++) {
      product *= atom_value(leaves, term->monomials[i].product->atoms[j], depth, overflows);
      product = CLAMP(product, -UNBOUNDED, UNBOUNDED);
    }
    *overflows |= ABS(product) > MAX_EXACT && ABS(term->monomials[i].coefficient) <= MAX_EXACT;
    total += product;
  }
  return (int64_t)CLAMP(total, -UNBOUNDED / 2, UNBOUNDED / 2);
}

int64_t witness_value(const Assignment *assignment, Term term) {
  bool overflows = false;
  return evaluate(assignment, term, NESTING, &overflows);
}

// No example rests on a product that overflows. A pinned value is no part of one, and only stands for "large".
static bool holds(const Search *search, Fact fact) {
  bool overflows = false;
  int64_t value = evaluate(&search->leaves, fact.term, NESTING, &overflows);
  if (overflows && !search->pin) return false;
  return fact.relation == FACT_NATURAL ? value >= 0 : (value == 0) == (fact.relation == FACT_ZERO);
}

static uint32_t next_random(Search *search, uint32_t bound) {
  search->random = (search->random * UINT64_C(6364136223846793005)) + 1;
  return (uint32_t)(search->random >> 33) % MAX(bound, 1);
}

static const Fact *broken_in(const Search *search, Case option) {
  for (uint32_t i = 0; i < option.count; i++)
    if (!(search->pin && option.facts[i].term->is_opaque) && !holds(search, option.facts[i])) return &option.facts[i];
  return NULL;
}

static const Fact *find_broken(Search *search) {
  uint32_t start = next_random(search, search->facts.count);
  for (uint32_t i = 0; i < search->facts.count; i++) {
    const Fact *fact = &search->facts.items[(start + i) % search->facts.count];
    if (!holds(search, *fact)) return fact;
  }
  VECTOR_EACH (choice, search->choices) {
    bool is_met = false;
    for (uint32_t i = 0; i < (*choice)->count; i++) is_met |= !broken_in(search, (*choice)->cases[i]);
    if (!is_met) return broken_in(search, (*choice)->cases[next_random(search, (*choice)->count)]);
  }
  return NULL;
}

static void set_value(Search *search, uint32_t leaf, int64_t value) {
  const Atom *atom = search->leaves.atoms[leaf];
  int64_t low = atom->range.low <= -UNBOUNDED ? 0 : atom->range.low;
  search->leaves.values[leaf] = search->pin && atom->is_opaque
                                    ? search->pin
                                    : CLAMP(value, low, MAX(low, MIN(atom->range.high, (int64_t)MAX_VALUE << 12)));
}

static uint32_t pick_leaf(Search *search, Fact fact) {
  uint32_t leaf = next_random(search, search->leaves.count);
  for (uint32_t i = 0; i < search->leaves.count && !(search->leaves.atoms[leaf]->mask & fact.term->mask); i++)
    leaf = (leaf + 1) % search->leaves.count;
  return leaf;
}

// Moves one leaf by doubling and halving, to the nearest value at which the fact's term has the right sign.
static void repair(Search *search, Fact fact, uint32_t leaf) {
  int64_t start = search->leaves.values[leaf];
  int64_t sign = witness_value(&search->leaves, fact.term) > 0 ? -1 : 1;
  int64_t direction = next_random(search, 2) ? 1 : -1;
  int64_t near = 0;
  int64_t far = 1;
  for (; far < (int64_t)MAX_VALUE << 12; near = far, far *= 2) {
    set_value(search, leaf, start + (direction * far));
    if (fact.relation == FACT_NOT_ZERO ? holds(search, fact) : sign * witness_value(&search->leaves, fact.term) >= 0)
      break;
  }
  if (far >= (int64_t)MAX_VALUE << 12) {
    set_value(search, leaf, start + (next_random(search, 4) == 0));
    return;
  }
  while (fact.relation != FACT_NOT_ZERO && far - near > 1) {
    int64_t middle = near + ((far - near) / 2);
    set_value(search, leaf, start + (direction * middle));
    *(sign * witness_value(&search->leaves, fact.term) >= 0 ? &far : &near) = middle;
  }
  set_value(search, leaf, start + (direction * far));
}

static bool visit_choice(Search *search, const Choice *choice, bool only_asks) {
  bool is_found = false;
  for (uint32_t i = 0; i < choice->count; i++)
    for (uint32_t j = 0; j < choice->cases[i].count; j++)
      is_found |= visit_leaves(search, choice->cases[i].facts[j].term, only_asks, NESTING);
  return is_found;
}

// Takes the facts that bear on the leaves, however indirectly. False if there is no room for some.
static bool gather(Search *search, const Facts *facts) {
  g_autofree bool *is_taken = g_new0(bool, facts->known.count + facts->choices.count + 1);
  for (uint32_t known = 0; known < search->leaves.count && search->leaves.count < WITNESS_LEAVES;) {
    known = search->leaves.count;
    for (uint32_t i = 0; i < facts->known.count; i++) {
      Term term = facts->known.items[i].term;
      if (is_taken[i] || (search->pin && term->is_opaque) || !visit_leaves(search, term, true, NESTING)) continue;
      is_taken[i] = visit_leaves(search, term, false, NESTING);
      if (search->leaves.count < WITNESS_LEAVES) VECTOR_PUSH(search->facts, facts->known.items[i]);
    }
    for (uint32_t i = 0; i < facts->choices.count; i++) {
      const Choice *choice = facts->choices.items[i];
      if (is_taken[facts->known.count + i] || !visit_choice(search, choice, true)) continue;
      is_taken[facts->known.count + i] = visit_choice(search, choice, false);
      if (search->leaves.count < WITNESS_LEAVES) VECTOR_PUSH(search->choices, choice);
    }
  }
  return search->leaves.count < WITNESS_LEAVES;
}

// Of a merged value whose Choice is forgotten, we cannot tell which values it can have beside the others.
static bool has_loose_merge(const Search *search) {
  uint64_t tied = 0;
  VECTOR_EACH (choice, search->choices) tied |= (*choice)->mask;
  VECTOR_EACH (fact, search->facts) tied |= fact->relation == FACT_ZERO ? fact->term->mask : 0;
  for (uint32_t i = 0; search->leaves.goal_leaves > 1 && i < search->leaves.goal_leaves; i++)
    if (search->leaves.atoms[i]->kind == ATOM_MERGED && !(search->leaves.atoms[i]->mask & tied)) return true;
  return false;
}

const char *witness_describe_all(Terms *terms, const Assignment *assignment) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (uint32_t i = 0; i < assignment->goal_leaves; i++) {
    const Atom *atom = assignment->atoms[i];
    if (atom->is_address || (atom->kind == ATOM_MERGED && !atom->name)) continue;
    g_string_append_printf(text, "%s%s = %" PRId64, text->len ? ", " : "", atom->name ? atom->name : "an input",
                           assignment->values[i]);
  }
  return text->len ? arena_copy(terms_arena(terms), text->str, text->len + 1) : NULL;
}

const char *witness_describe(Terms *terms, const Assignment *assignment) {
  for (uint32_t i = 0; i < assignment->goal_leaves; i++)
    if (!assignment->atoms[i]->name || assignment->atoms[i]->is_opaque) return NULL;
  return witness_describe_all(terms, assignment);
}

// A goal with the factor `n == 9` holds at one point, which no search by halving would come upon.
static void follow_hints(Search *search, Term term, int depth) {
  for (uint32_t i = 0; term && depth && i < term->count; i++) {
    for (uint32_t j = 0; j < term->monomials[i].product->degree; j++) {
      const Atom *atom = term->monomials[i].product->atoms[j];
      if (atom->kind == ATOM_MINIMUM || atom->kind == ATOM_MAXIMUM) {
        follow_hints(search, atom->a, depth - 1);
        follow_hints(search, atom->b, depth - 1);
      }
      for (uint32_t leaf = 0; atom->kind == ATOM_ZERO && leaf < search->leaves.count; leaf++)
        if (term_sole_atom(atom->a) == search->leaves.atoms[leaf] && atom->a->monomials[0].coefficient == 1)
          set_value(search, leaf, -atom->a->constant);
    }
  }
}

static void restart(Search *search, uint32_t round, int64_t start, const Term *goals, uint32_t goal_count) {
  for (uint32_t i = 0; i < search->leaves.count; i++)
    set_value(search, i, round ? 1 + next_random(search, 1U << (round % 12)) : start);
  for (uint32_t i = 0; round % 2 == 0 && i < goal_count; i++) follow_hints(search, goals[i], LIMIT_PROOF_DEPTH);
}

static bool run_search(Terms *terms, const Facts *facts, const Term *goals, uint32_t goal_count, int64_t start,
                       Search *search) {
  for (uint32_t i = 0; i < goal_count; i++) {
    visit_leaves(search, goals[i], false, NESTING);
    VECTOR_PUSH(search->facts, (Fact){term_offset(terms, goals[i], -1), FACT_NATURAL});
  }
  search->leaves.goal_leaves = search->leaves.count;
  bool is_complete = gather(search, facts);
  bool is_found = false;
  if (!search->pin && (!is_complete || has_loose_merge(search))) goal_count = 0;
  for (uint32_t try = 0; goal_count && !is_found && try < LIMIT_WITNESS_TRIES; try++) {
    if (try % RESTART_EVERY == 0) restart(search, try / RESTART_EVERY, start, goals, goal_count);
    const Fact *broken = find_broken(search);
    is_found = !broken;
    if (broken && !search->leaves.count) break;
    if (broken) repair(search, *broken, pick_leaf(search, *broken));
  }
  VECTOR_FREE(search->facts);
  VECTOR_FREE(search->choices);
  return is_found;
}

bool witness_find(Terms *terms, const Facts *facts, const Term *goals, uint32_t goal_count, int64_t pin,
                  const char **example) {
  Search search = {.pin = pin, .random = 1};
  bool is_found = run_search(terms, facts, goals, goal_count, 1, &search);
  *example = is_found ? witness_describe(terms, &search.leaves) : NULL;
  return is_found;
}

bool witness_assign(Terms *terms, const Facts *facts, const Term *goals, uint32_t goal_count, int64_t start,
                    Assignment *found) {
  Search search = {.random = (uint64_t)start};
  bool is_found = run_search(terms, facts, goals, goal_count, start, &search);
  *found = search.leaves;
  return is_found;
}

// The fields of a request need not agree with each other.
static bool is_field(const Atom *atom) {
  if (atom->kind != ATOM_LOAD) return false;
  while (atom && atom->kind == ATOM_LOAD) atom = address_base(atom->a);
  return !atom || !atom->is_request;
}

uint32_t witness_count_fields(const Term *terms, uint32_t count) {
  Search search = {0};
  for (uint32_t i = 0; i < count; i++) visit_leaves(&search, terms[i], false, NESTING);
  uint32_t fields = 0;
  for (uint32_t i = 0; i < search.leaves.count; i++) fields += is_field(search.leaves.atoms[i]);
  return fields;
}

bool witness_has_loose_fields(const Term *terms, uint32_t count, Term size) {
  uint32_t of_size = witness_count_fields(&size, 1);
  return witness_count_fields(terms, count) > CLAMP(of_size, 1U, 2U);
}

// A merged atom is newer than the values that it merges.
static bool gives_value(const Fact *facts, uint32_t count, const Atom *atom) {
  for (uint32_t i = 0; i < count; i++)
    if (facts[i].relation == FACT_ZERO && facts[i].term->newest == atom->serial) return true;
  return false;
}

bool witness_is_tied(const Facts *facts, const Atom *merged) {
  VECTOR_EACH (choice, facts->choices) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < (*choice)->count; i++)
      count += gives_value((*choice)->cases[i].facts, (*choice)->cases[i].count, merged);
    if (count == (*choice)->count) return true;
  }
  return gives_value(facts->known.items, facts->known.count, merged);
}

Witness *witness_new(const Facts *facts, const Atom *const *atoms, uint32_t count, Assignment *input) {
  Search *search = g_new0(Search, 1);
  for (uint32_t i = 0; i < count; i++) visit_leaves(search, atoms[i]->term, false, NESTING);
  search->leaves.goal_leaves = search->leaves.count;
  bool is_complete = gather(search, facts);
  bool needs_merges = false;
  for (uint32_t i = 0; i < count; i++) needs_merges |= atoms[i]->kind == ATOM_MERGED;
  for (uint32_t i = 0; needs_merges && i < search->leaves.count; i++) {
    const Atom *atom = search->leaves.atoms[i];
    is_complete &= atom->kind != ATOM_MERGED || term_is_boolean(atom->term) || witness_is_tied(facts, atom);
  }
  if (!is_complete) {
    witness_free(search);
    return NULL;
  }
  // Every launch has a first thread and a first block.
  for (uint32_t i = 0; i < search->leaves.count; i++) set_value(search, i, search->leaves.atoms[i]->kind != ATOM_INDEX);
  *input = search->leaves;
  return search;
}

void witness_free(Witness *witness) {
  if (!witness) return;
  VECTOR_FREE(witness->facts);
  VECTOR_FREE(witness->choices);
  g_free(witness);
}

// A remainder is 0 only here and there, which halving passes over.
static bool round_up(Search *search, Fact fact, uint32_t leaf) {
  int64_t start = search->leaves.values[leaf];
  bool has_quotient = false;
  for (uint32_t i = 0; i < fact.term->count; i++) {
    const Product *product = fact.term->monomials[i].product;
    has_quotient |= product->atoms[product->degree - 1]->kind == ATOM_QUOTIENT;
  }
  for (int64_t unit = 2; has_quotient && unit <= MAX_ALIGNMENT; unit = unit < FEW ? unit + 1 : unit * 2) {
    set_value(search, leaf, (start + unit - 1) / unit * unit);
    if (holds(search, fact)) return true;
  }
  search->leaves.values[leaf] = start;
  return false;
}

// What follows from the goal leaves gives way before they do.
static uint32_t pick_follower(Search *search, Fact fact) {
  uint32_t leaf = 0;
  for (int i = 0; i < 3; i++) {
    leaf = pick_leaf(search, fact);
    if (leaf >= search->leaves.goal_leaves || search->leaves.atoms[leaf]->kind == ATOM_MERGED) break;
  }
  return leaf;
}

bool witness_mend(Witness *witness, Assignment *input, uint32_t *tries) {
  for (*tries = 0; *tries < MENDING_TRIES; ++*tries) {
    for (uint32_t i = 0; *tries % RESTART_EVERY == 0 && i < input->count; i++) set_value(witness, i, input->values[i]);
    const Fact *broken = find_broken(witness);
    if (!broken) {
      *input = witness->leaves;
      return true;
    }
    uint32_t leaf = pick_follower(witness, *broken);
    if (!round_up(witness, *broken, leaf)) repair(witness, *broken, leaf);
  }
  return false;
}
