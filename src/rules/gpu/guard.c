#include "rules/gpu/guard.h"

static bool is_share_of(double share, uint32_t guard_count) {
  for (uint32_t i = 0; i < guard_count; i++) share *= 2;
  return share > 0.9999 && share < 1.0001;
}

static bool is_described(const State *state) { return is_share_of(state->share, state->guards.count); }

bool guards_are_exact(const State *state, const Scope *scope) {
  return is_share_of(state->share / scope->share, state->guards.count - MIN(scope->first_guard, state->guards.count));
}

static uint32_t count_shared(const State *a, const State *b) {
  uint32_t shared = 0;
  while (shared < MIN(a->guards.count, b->guards.count) && a->guards.items[shared] == b->guards.items[shared]) shared++;
  return shared;
}

// What holds on `own` beyond what it has in common with `other`.
static Term own_condition(Terms *terms, const State *own, const State *other) {
  Term condition = own->within && own->within != other->within ? own->within : term_constant(terms, 1);
  for (uint32_t i = count_shared(own, other); i < own->guards.count; i++)
    condition = term_both(terms, condition, own->guards.items[i]);
  return condition;
}

void guards_merge(Machine *machine, State *a, const State *b) {
  Terms *terms = machine->terms;
  uint32_t shared = count_shared(a, b);
  if (machine->scopes.count) a->share += b->share;
  if (!machine->scopes.count || is_share_of(a->share, shared)) {
    a->within = NULL;
  } else {
    Term not_a = term_not(terms, own_condition(terms, a, b));
    Term is_b = own_condition(terms, b, a);
    Term either =
        not_a == is_b ? term_constant(terms, 1) : term_not(terms, term_both(terms, not_a, term_not(terms, is_b)));
    a->within = a->within && a->within == b->within ? term_both(terms, a->within, either) : either;
  }
  a->guards.count = shared;
}

Term guards_choose(Machine *machine, const State *a, const State *b, Term on_a, Term on_b) {
  Terms *terms = machine->terms;
  if (!machine->on_device || !term_is_boolean(on_a) || !term_is_boolean(on_b)) return NULL;
  if (!term_is_constant(on_a)) return term_is_constant(on_b) ? guards_choose(machine, b, a, on_b, on_a) : NULL;
  if (!is_described(a) && !is_described(b)) return NULL;
  Term is_b = is_described(b) ? own_condition(terms, b, a) : term_not(terms, own_condition(terms, a, b));
  if (term_is_constant(is_b)) return NULL;
  return on_a->constant ? term_not(terms, term_both(terms, is_b, term_not(terms, on_b))) : term_both(terms, is_b, on_b);
}

const Selection *guards_select(Machine *machine, const State *a, const State *b, Term on_a, Term on_b) {
  if (!machine->scopes.count) return NULL;
  Selection selection = {{own_condition(machine->terms, a, b), own_condition(machine->terms, b, a)}, {on_a, on_b}};
  return arena_copy(machine->arena, &selection, sizeof selection);
}

void guards_restore(State *state, const State *entry) {
  state->guards.count = MIN(state->guards.count, entry->guards.count);
  state->within = entry->within;
}
