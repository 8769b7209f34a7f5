#include "rules/gpu/pattern.h"

#include "rules/gpu/guard.h"
#include "rules/gpu/range.h"

// A loop's test is the first guard that speaks of its counter, and has to fail for good once it fails. A later
// `i != 5` may be a `break`, which ends the loop though it holds again afterwards.
Term pattern_find_test(Terms *terms, const Pattern *pattern, const Atom *counter) {
  Term test = NULL;
  for (uint32_t i = 0; i < pattern->guard_count; i++) {
    Fact fact = fact_of_condition(terms, pattern->guards[i]);
    Term rest = NULL;
    bool is_straight = !term_equals(term_factor(terms, fact.term, counter, &rest), 0) && rest->newest < counter->serial;
    if (is_straight && fact.relation == FACT_NOT_ZERO) return NULL;
    if (test || fact.term->newest < counter->serial) continue;
    if (!is_straight || fact.relation != FACT_NATURAL) return NULL;
    test = pattern->guards[i];
  }
  return test;
}

const Pattern *pattern_new(Machine *machine, const State *state, const Scope *scope, Range range) {
  Pattern *pattern = ARENA_NEW(machine->arena, Pattern, 1);
  Index *counters = ARENA_NEW(machine->arena, Index, machine->counters.count - scope->first_counter + 1);
  Term *guards = ARENA_NEW(machine->arena, Term, state->guards.count + 1);
  *pattern =
      (Pattern){.length = 1,
                .range = {range.start, range_limit(machine->terms, range)},
                .clock = scope->clock,
                .counters = counters,
                .guards = guards,
                .is_exact = guards_are_exact(state, scope) && !range.pitch && !term_equals(range.end, UNBOUNDED)};
  for (uint32_t i = scope->first_guard; i < state->guards.count; i++)
    guards[pattern->guard_count++] = state->guards.items[i];
  if (state->within && !guards_are_exact(state, scope)) guards[pattern->guard_count++] = state->within;
  for (uint32_t i = scope->first_counter; i < machine->counters.count; i++) {
    Index counter = counters[pattern->counter_count++] = machine->counters.items[i];
    pattern->is_exact =
        pattern->is_exact && (counter.count || pattern_find_test(machine->terms, pattern, counter.atom));
  }
  return pattern;
}

const Pattern *pattern_of_range(Machine *machine, Range range) {
  Terms *terms = machine->terms;
  Pattern pattern = {.length = 1, .range = {range.start, range.end}, .clock = terms_clock(terms), .is_exact = true};
  if (range.pitch) {
    Index row = {atom_fresh(terms, ATOM_INDEX), range.rows};
    pattern.range = range_shift(terms, pattern.range, term_multiply(terms, range.pitch, row.atom->term));
    pattern.counters = arena_copy(machine->arena, &row, sizeof row);
    pattern.counter_count = 1;
  }
  return arena_copy(machine->arena, &pattern, sizeof pattern);
}

// The copies lie in a row, and lead on to `tail`.
static Pattern *copy_list(Machine *machine, const Pattern *list, const Pattern *tail) {
  Pattern *copies = ARENA_NEW(machine->arena, Pattern, list->length);
  for (Pattern *copy = copies; list; list = list->next, copy++) {
    *copy = *list;
    copy->next = list->next ? copy + 1 : tail;
    copy->length += tail ? tail->length : 0;
  }
  return copies;
}

const Pattern *pattern_join(Machine *machine, const Pattern *a, const Pattern *b) {
  if (!a || !b || a->length + b->length > LIMIT_JOINED_PATTERNS) return NULL;
  return a->length <= b->length ? copy_list(machine, a, b) : copy_list(machine, b, a);
}

const Pattern *pattern_loosen(Machine *machine, const Pattern *list) {
  Pattern *copies = list ? copy_list(machine, list, NULL) : NULL;
  for (uint32_t i = 0; copies && i < copies->length; i++) copies[i].is_exact = false;
  return copies;
}

// Whether an address moves only with a remainder by a constant.
static bool is_periodic(Terms *terms, Term address, uint32_t clock) {
  for (uint32_t i = 0; i < address->count; i++) {
    Monomial monomial = address->monomials[i];
    const Atom *quotient = monomial.product->atoms[0];
    if (monomial.product->degree > 1 || quotient->kind != ATOM_QUOTIENT || !term_is_constant(quotient->b) ||
        quotient->b->constant <= 0)
      continue;
    Term remainder = term_combine(terms, quotient->a, 1, quotient->term, -quotient->b->constant);
    if (term_combine(terms, address, 1, remainder, monomial.coefficient / quotient->b->constant)->newest < clock)
      return true;
  }
  return false;
}

// Whether all that varies in a term, which may be NULL, is read from such addresses.
static bool is_mask(Terms *terms, Term term, uint32_t clock, int depth) {
  for (uint32_t i = 0; term && i < term->count; i++) {
    for (uint32_t j = 0; j < term->monomials[i].product->degree; j++) {
      const Atom *atom = term->monomials[i].product->atoms[j];
      if (atom->newest < clock || (atom->kind == ATOM_LOAD && is_periodic(terms, atom->a, clock))) continue;
      if (atom->kind <= ATOM_LOAD || !depth || !is_mask(terms, atom->a, clock, depth - 1) ||
          !is_mask(terms, atom->b, clock, depth - 1))
        return false;
    }
  }
  return true;
}

const Pattern *pattern_unmask(Machine *machine, const Pattern *list) {
  Pattern *copies = copy_list(machine, list, NULL);
  for (Pattern *copy = copies; list; list = list->next, copy++) {
    Term *guards = ARENA_NEW(machine->arena, Term, list->guard_count + 1);
    copy->guards = guards;
    copy->guard_count = 0;
    for (uint32_t i = 0; i < list->guard_count; i++)
      if (list->guards[i]->newest < list->clock ||
          !is_mask(machine->terms, list->guards[i], list->clock, LIMIT_CONDITION_DEPTH))
        guards[copy->guard_count++] = list->guards[i];
  }
  return copies;
}
