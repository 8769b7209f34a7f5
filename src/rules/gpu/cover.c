// From one thread's store to the bytes that all threads and rounds write.
//
// The store's offset and the guards on its path are linear forms over the counters. Each counter is an axis with a low
// and a high end. Two rules are applied until neither fits: a guard on one axis moves that axis's end; and two axes
// that appear everywhere as `x + size(x) * y` are one longer axis. That turns `blockIdx * blockDim + threadIdx`, grid
// strides, and rows times columns alike into one axis, which is a range, or two, which are rows with a pitch.
#include "rules/gpu/scope.h"

enum { MAX_AXES = 12, MAX_FORMS = 24 };

typedef struct {
  Term factors[MAX_AXES];
  Term rest;
} Form;

typedef struct {
  Term low, high; // NULL where there is no end. `high` is past the last value.
  bool is_gone;
} Axis;

typedef struct {
  Prover prover;
  Terms *terms;
  uint32_t clock;
  Term offset, size; // Of the access and of its object.
  Index counters[MAX_AXES];
  uint32_t split_count; // The last axes are quotients of earlier ones.
  uint32_t axis_count, form_count;
  Axis axes[MAX_AXES];
  Form forms[MAX_FORMS]; // The offset, then the guards, each of which is not negative.
  Sureness sureness;
  Reach reach;
  uint32_t failures; // Guards that could not be used.
} Cover;

static bool varies(const Cover *cover, Term term) { return term->newest >= cover->clock; }

static Term replace_factor(Terms *terms, Term term, const Atom *atom, Term replacement) {
  Term rest = NULL;
  Term factor = term_factor(terms, term, atom, &rest);
  return term_add(terms, rest, term_multiply(terms, factor, replacement));
}

// `threadIdx.x / 32` and `threadIdx.x % 32` are two axes, the warp and the lane. The index's own axis becomes the lane.
static void split_axes(Cover *cover, Term term, int depth) {
  for (uint32_t i = 0; term && depth && varies(cover, term) && i < term->count; i++) {
    for (uint32_t j = 0; j < term->monomials[i].product->degree; j++) {
      Atom *atom = term->monomials[i].product->atoms[j];
      if (atom->kind >= ATOM_NATURAL) split_axes(cover, atom->a, depth - 1);
      if (atom->kind >= ATOM_NATURAL) split_axes(cover, atom->b, depth - 1);
      for (uint32_t k = 0;
           atom->kind == ATOM_QUOTIENT && term_is_constant(atom->b) && k < cover->axis_count - cover->split_count;
           k++) {
        Index *whole = &cover->counters[k];
        Term parts = whole->count && whole->atom->term == atom->a
                         ? term_divide_exactly(cover->terms, whole->count, atom->b)
                         : NULL;
        for (uint32_t earlier = cover->axis_count - cover->split_count; earlier < cover->axis_count; earlier++)
          if (cover->counters[earlier].atom->a == atom->a) parts = NULL;
        if (!parts || cover->axis_count == MAX_AXES) continue;
        whole->count = atom->b;
        cover->counters[cover->axis_count++] = (Index){atom, parts};
        cover->split_count++;
      }
    }
  }
}

static bool linear_form(const Cover *cover, Term term, Form *form) {
  form->rest = term;
  for (uint32_t i = cover->axis_count - cover->split_count; i < cover->axis_count; i++) {
    const Atom *quotient = cover->counters[i].atom;
    form->rest = replace_factor(cover->terms, form->rest, term_sole_atom(quotient->a),
                                term_combine(cover->terms, quotient->a, 1, quotient->term, quotient->b->constant));
  }
  for (uint32_t i = 0; i < cover->axis_count; i++) {
    form->factors[i] = term_factor(cover->terms, form->rest, cover->counters[i].atom, &form->rest);
    if (varies(cover, form->factors[i])) return false;
  }
  return !varies(cover, form->rest);
}

// Whether a term varies with what the scope read from memory, rather than with where it is.
static bool depends_on_data(const Cover *cover, Term term, int depth) {
  for (uint32_t i = 0; term && depth && varies(cover, term) && i < term->count; i++) {
    const Product *product = term->monomials[i].product;
    for (uint32_t j = 0; j < product->degree; j++) {
      const Atom *atom = product->atoms[j];
      if (atom->newest >= cover->clock && (atom->kind == ATOM_LOAD || atom->kind == ATOM_INPUT) && !atom->is_communal)
        return true;
      if (depends_on_data(cover, atom->a, depth - 1) || depends_on_data(cover, atom->b, depth - 1)) return true;
    }
  }
  return false;
}

// Where threads or rounds that go to one place each make another test, the code expects one of them to pass.
static bool is_search(const Cover *cover, Term test) {
  for (uint32_t i = 0; i < cover->axis_count - cover->split_count; i++)
    if (term_depends_on(test, cover->counters[i].atom) && !term_depends_on(cover->offset, cover->counters[i].atom))
      return true;
  return false;
}

static void give_up_on(Cover *cover, Term term) {
  cover->failures++;
  bool is_real = (depends_on_data(cover, term, LIMIT_CONDITION_DEPTH) && !is_search(cover, term)) ||
                 (!varies(cover, term) && !term->is_opaque);
  if (cover->sureness != SURE_SOMETIMES) cover->sureness = is_real ? SURE_SOMETIMES : SURE_UNKNOWN;
}

static void add_inequality(Cover *cover, Term term) {
  for (uint32_t i = 0; i < term->count && cover->form_count + 2 < MAX_FORMS; i++) {
    Monomial monomial = term->monomials[i];
    const Atom *atom = monomial.product->atoms[0];
    if (monomial.product->degree > 1 || atom->kind != (monomial.coefficient > 0 ? ATOM_MINIMUM : ATOM_MAXIMUM) ||
        !varies(cover, atom->term))
      continue;
    add_inequality(cover, term_substitute(cover->terms, term, atom, atom->a));
    add_inequality(cover, term_substitute(cover->terms, term, atom, atom->b));
    return;
  }
  if (cover->form_count < MAX_FORMS && varies(cover, term) &&
      linear_form(cover, term, &cover->forms[cover->form_count]))
    cover->form_count++;
  else if (varies(cover, term) || !prove_natural(cover->prover, term))
    give_up_on(cover, term);
}

// `p != end` in a loop means that p has not reached the end yet.
static void add_difference(Cover *cover, Term term) {
  for (uint32_t i = cover->axis_count; i-- > 0;) {
    Term rest = NULL;
    Term step = term_factor(cover->terms, term, cover->counters[i].atom, &rest);
    if (cover->counters[i].count || !term_is_constant(step) || !step->constant) continue;
    add_inequality(cover, term_offset(cover->terms, term_scale(cover->terms, term, step->constant > 0 ? -1 : 1), -1));
    return;
  }
  give_up_on(cover, term);
}

static void add_guard(Cover *cover, Term condition, int depth) {
  const Atom *both = term_atom_of(condition, ATOM_BOTH);
  if (both && depth) {
    add_guard(cover, both->a, depth - 1);
    add_guard(cover, both->b, depth - 1);
    return;
  }
  Fact fact = fact_of_condition(cover->terms, condition);
  if (fact.relation == FACT_NOT_ZERO) {
    add_difference(cover, fact.term);
    return;
  }
  add_inequality(cover, fact.term);
  if (fact.relation == FACT_ZERO) add_inequality(cover, term_scale(cover->terms, fact.term, -1));
}

// The one axis that a form depends on; MAX_AXES for none, and IR_NONE for several.
static uint32_t sole_axis(const Cover *cover, const Form *form) {
  uint32_t found = MAX_AXES;
  for (uint32_t i = 0; i < cover->axis_count; i++) {
    if (cover->axes[i].is_gone || term_equals(form->factors[i], 0)) continue;
    if (found != MAX_AXES) return IR_NONE;
    found = i;
  }
  return found;
}

static bool apply_guard(Cover *cover, const Form *guard) {
  Terms *terms = cover->terms;
  uint32_t index = sole_axis(cover, guard);
  if (index >= MAX_AXES) return false;
  Axis *axis = &cover->axes[index];
  Term factor = guard->factors[index];
  Term negated = term_scale(terms, factor, -1);
  if (prove_natural(cover->prover, negated)) {
    Term high = term_offset(terms, term_divide(terms, guard->rest, negated), 1);
    axis->high = axis->high ? prove_minimum(cover->prover, high, axis->high) : high;
  } else if (prove_natural(cover->prover, factor)) {
    axis->low =
        prove_maximum(cover->prover, term_divide_up(terms, term_scale(terms, guard->rest, -1), factor), axis->low);
  } else {
    return false;
  }
  return true;
}

static bool fuse(Cover *cover, uint32_t inner, uint32_t outer) {
  Terms *terms = cover->terms;
  Axis *x = &cover->axes[inner];
  Axis *y = &cover->axes[outer];
  if (inner == outer || x->is_gone || y->is_gone || !x->high) return false;
  Term size = term_subtract(terms, x->high, x->low);
  bool is_used = false;
  for (uint32_t i = 0; i < cover->form_count; i++) {
    const Form *form = &cover->forms[i];
    if (term_equals(form->factors[inner], 0) != term_equals(form->factors[outer], 0)) return false;
    if (term_multiply(terms, form->factors[inner], size) != form->factors[outer]) return false;
    is_used |= !term_equals(form->factors[inner], 0);
  }
  if (!is_used) return false;
  x->high = y->high ? term_add(terms, x->low, term_multiply(terms, size, y->high)) : NULL;
  x->low = term_add(terms, x->low, term_multiply(terms, size, y->low));
  y->is_gone = true;
  return true;
}

static void fix_axis(Cover *cover, uint32_t index, Term value) {
  for (uint32_t i = 0; i < cover->form_count; i++) {
    Form *form = &cover->forms[i];
    form->rest = term_add(cover->terms, form->rest, term_multiply(cover->terms, form->factors[index], value));
    form->factors[index] = term_constant(cover->terms, 0);
  }
}

// An axis that does not move the offset only has to have some value that passes the guards. If they all favour the same
// end of it, that end will do.
static bool pin(Cover *cover, uint32_t index) {
  Axis *axis = &cover->axes[index];
  bool rises = false;
  bool falls = false;
  for (uint32_t i = 1; !axis->is_gone && i < cover->form_count; i++) {
    Term factor = cover->forms[i].factors[index];
    if (!term_is_constant(factor) && !prove_natural(cover->prover, term_scale(cover->terms, factor, -1))) return false;
    rises |= term_is_constant(factor) && factor->constant > 0;
    falls |= !term_is_constant(factor) || factor->constant < 0;
  }
  if (rises == falls || (rises && !axis->high) || !term_equals(cover->forms[0].factors[index], 0)) return false;
  Term best = rises ? term_offset(cover->terms, axis->high, -1) : axis->low;
  cover->reach.skips_first |= rises && !cover->counters[index].count;
  fix_axis(cover, index, best);
  return true;
}

// How much a guard has to spare where every axis is at its low end. Negative unless it is a number that only falls.
static int64_t slack_of(const Cover *cover, const Form *guard) {
  Term slack = guard->rest;
  for (uint32_t i = 0; i < cover->axis_count; i++) {
    Term factor = guard->factors[i];
    if (cover->axes[i].is_gone) continue;
    if (!term_is_constant(factor) || factor->constant > 0) return -1;
    slack = term_add(cover->terms, slack, term_multiply(cover->terms, factor, cover->axes[i].low));
  }
  return term_is_constant(slack) ? slack->constant : -1;
}

// An axis stays at its low end if one step along it fails a guard for all threads, as in a loop that has one round.
static bool confine(Cover *cover, const Form *guard) {
  int64_t slack = slack_of(cover, guard);
  for (uint32_t i = 0; slack >= 0 && i < cover->axis_count; i++) {
    if (cover->axes[i].is_gone || guard->factors[i]->constant >= -slack) continue;
    fix_axis(cover, i, cover->axes[i].low);
    return true;
  }
  return false;
}

// A guard such as `column >= row` cuts a corner off the range that both span.
static bool is_triangle(const Cover *cover) {
  int signs[2] = {0, 0};
  for (uint32_t i = 0; i < cover->axis_count; i++) {
    Term factor = cover->forms[1].factors[i];
    if (cover->axes[i].is_gone || term_equals(factor, 0)) continue;
    if (!term_is_constant(factor) || ABS(factor->constant) != 1 || term_equals(cover->forms[0].factors[i], 0))
      return false;
    signs[factor->constant > 0]++;
  }
  Term rest = cover->forms[1].rest;
  return cover->form_count == 2 && signs[0] == 1 && signs[1] == 1 && (term_equals(rest, 0) || term_equals(rest, -1));
}

static bool simplify(Cover *cover) {
  for (uint32_t i = 1; i < cover->form_count; i++) {
    if (!apply_guard(cover, &cover->forms[i])) continue;
    cover->forms[i] = cover->forms[--cover->form_count];
    return true;
  }
  for (uint32_t inner = 0; inner < cover->axis_count; inner++)
    for (uint32_t outer = 0; outer < cover->axis_count; outer++)
      if (fuse(cover, inner, outer)) return true;
  for (uint32_t i = cover->axis_count; i-- > 0;)
    if (pin(cover, i)) return true;
  for (uint32_t i = 1; i < cover->form_count; i++)
    if (confine(cover, &cover->forms[i])) return true;
  return false;
}

typedef struct {
  Term step, count;
} Stride;

// Lists the axes that move the offset, each rising, and moves `start` to the lowest offset. False if one has no end.
static bool list_strides(const Cover *cover, Term *start, Stride *strides, uint32_t *count) {
  Terms *terms = cover->terms;
  *start = cover->forms[0].rest;
  for (uint32_t i = 0; i < cover->axis_count; i++) {
    const Axis *axis = &cover->axes[i];
    Term step = cover->forms[0].factors[i];
    if (axis->is_gone || term_equals(step, 0)) continue;
    bool rises = prove_natural(cover->prover, step);
    if (!axis->high || (!rises && !prove_natural(cover->prover, term_scale(terms, step, -1)))) return false;
    *start =
        term_add(terms, *start, term_multiply(terms, step, rises ? axis->low : term_offset(terms, axis->high, -1)));
    strides[(*count)++] =
        (Stride){term_scale(terms, step, rises ? 1 : -1), term_subtract(terms, axis->high, axis->low)};
  }
  return true;
}

static bool widen_exactly(Cover *cover, Piece *piece, Term width) {
  Terms *terms = cover->terms;
  Stride strides[MAX_AXES];
  uint32_t count = 0;
  Term start = NULL;
  if (!list_strides(cover, &start, strides, &count)) return false;
  for (uint32_t i = 0; i < count; i++) {
    if (!prove_at_most(cover->prover, strides[i].step, width)) continue;
    width = range_make(cover->prover, term_constant(terms, 0), width, strides[i].step, strides[i].count).end;
    strides[i] = strides[--count];
    i = UINT32_MAX; // A longer row may now touch its neighbours along an axis that we passed over.
  }
  if (count > 1) return false;
  piece->range =
      range_make(cover->prover, start, width, count ? strides[0].step : NULL, count ? strides[0].count : NULL);
  return true;
}

// A guard such as `i < n` bounds an offset that rises with `i`, however little else we can tell of it.
static Term bound_by_guards(const Cover *cover, const State *state, Range range, Term end) {
  Term width = term_subtract(cover->terms, range.end, range.start);
  VECTOR_EACH (guard, state->guards) {
    Fact fact = fact_of_condition(cover->terms, *guard);
    if (range.pitch || fact.relation != FACT_NATURAL || !term_is_constant(width) || width->constant > INT32_MAX)
      continue;
    Term bound = term_combine(cover->terms, range.end, 1, fact.term, MAX(width->constant, 0));
    if (!varies(cover, bound) && !bound->is_opaque && prove_at_most(cover->prover, bound, end)) end = bound;
  }
  return end;
}

// What intervals can say of where an offset goes, within the object.
static Range widen_roughly(const Cover *cover, const State *state, const Object *object, Range range) {
  Terms *terms = cover->terms;
  Term fixed = term_constant(terms, 0);
  for (uint32_t i = 0; i < range.start->count; i++) {
    Term part = term_monomial(terms, range.start->monomials[i]);
    if (!varies(cover, part) && !part->is_opaque && range.start->monomials[i].coefficient > 0)
      fixed = term_add(terms, fixed, part);
  }
  Prover prover = {terms, &state->facts, true};
  Interval low = prove_bounds(prover, term_subtract(terms, range.start, fixed));
  Interval high = prove_bounds(prover, term_subtract(terms, range_limit(terms, range), fixed));
  Term limit = range_limit(terms, object->whole);
  Range rough = {low.low < 0 ? term_constant(terms, 0) : term_offset(terms, fixed, low.low), limit};
  if (high.high < INT32_MAX && !prove_at_most(cover->prover, limit, term_offset(terms, fixed, high.high)))
    rough.end = term_offset(terms, fixed, high.high);
  rough.end = bound_by_guards(cover, state, range, rough.end);
  return object->whole.pitch && rough.end == limit ? object->whole : rough;
}

static bool add_condition(Reach *reach, Term condition) {
  if (reach->condition_count == REACH_CONDITIONS) return false;
  reach->conditions[reach->condition_count++] = condition;
  return true;
}

static void add_guards(Cover *cover, const State *state, const Scope *scope) {
  Reach *reach = &cover->reach;
  reach->fraction = state->share / scope->share;
  for (uint32_t i = scope->first_guard; i < state->guards.count; i++) {
    Term guard = term_widen(cover->terms, state->guards.items[i], cover->size);
    uint32_t failures = cover->failures;
    if (varies(cover, guard) || !add_condition(reach, guard)) add_guard(cover, guard, LIMIT_CONDITION_DEPTH);
    if (cover->failures == failures)
      reach->fraction *= 2;
    else
      reach->path = (reach->path * 31) + (uintptr_t)guard;
  }
  reach->guard_count = reach->thread_count = reach->condition_count;
  if (reach->fraction < 0.999 && cover->sureness == SURE_YES) cover->sureness = SURE_UNKNOWN;
}

// An axis that does not move the offset still has to have a value left.
static void add_idle_axes(Cover *cover, bool is_linear) {
  for (uint32_t i = 0; i < cover->axis_count; i++) {
    const Axis *axis = &cover->axes[i];
    if (axis->is_gone) continue;
    cover->reach.skips_first |= !cover->counters[i].count && !term_equals(axis->low, 0);
    if (!axis->high || (is_linear && !term_equals(cover->forms[0].factors[i], 0))) continue;
    Term spare = term_offset(cover->terms, term_subtract(cover->terms, axis->high, axis->low), -1);
    if (!prove_natural(cover->prover, spare)) add_condition(&cover->reach, term_is_natural(cover->terms, spare));
    if (cover->counters[i].count) cover->reach.thread_count = cover->reach.condition_count;
  }
}

Reach cover_widen(Machine *machine, const State *state, const Scope *scope, const Object *object, Piece *piece) {
  // The path's own facts hold for one thread only, so the range is worked out from what held before the scope.
  Facts before = state->facts;
  before.known.count = 0;
  while (before.known.count < MIN(state->facts.known.count, scope->first_fact) &&
         before.known.items[before.known.count].term->newest < scope->clock)
    before.known.count++;
  Cover cover = {.prover = {machine->terms, &before, true},
                 .terms = machine->terms,
                 .clock = scope->clock,
                 .size = object->size,
                 .form_count = 1};
  cover.axis_count = MIN(machine->counters.count - scope->first_counter, MAX_AXES);
  for (uint32_t i = 0; i < cover.axis_count; i++) {
    Index counter = machine->counters.items[scope->first_counter + i];
    cover.counters[i] =
        (Index){counter.atom, counter.count ? term_widen(machine->terms, counter.count, object->size) : NULL};
  }
  cover.offset = piece->range.start = term_widen(machine->terms, piece->range.start, object->size);
  piece->range.end = term_widen(machine->terms, piece->range.end, object->size);
  split_axes(&cover, piece->range.start, LIMIT_PROOF_DEPTH);
  for (uint32_t i = scope->first_guard; i < state->guards.count; i++)
    split_axes(&cover, state->guards.items[i], LIMIT_PROOF_DEPTH);
  for (uint32_t i = 0; i < cover.axis_count; i++)
    cover.axes[i] = (Axis){machine_term(machine, 0), cover.counters[i].count};
  add_guards(&cover, state, scope);
  Term width = term_subtract(machine->terms, piece->range.end, piece->range.start);
  bool is_linear = !piece->range.pitch && !varies(&cover, width) && !term_equals(piece->range.end, UNBOUNDED) &&
                   linear_form(&cover, piece->range.start, &cover.forms[0]);
  if (!is_linear) linear_form(&cover, machine_term(machine, 0), &cover.forms[0]);
  while (simplify(&cover)) continue;
  add_idle_axes(&cover, is_linear);
  if (!is_linear || !widen_exactly(&cover, piece, width)) {
    if (cover.sureness != SURE_SOMETIMES)
      cover.sureness =
          depends_on_data(&cover, piece->range.start, LIMIT_CONDITION_DEPTH) ? SURE_SOMETIMES : SURE_UNKNOWN;
    piece->range = widen_roughly(&cover, state, object, piece->range);
    piece->flags |= PIECE_ROUGH;
  } else if (cover.form_count > 1 && is_triangle(&cover)) {
    cover.sureness = MAX(cover.sureness, SURE_SOMETIMES);
  } else if (cover.form_count > 1) {
    if (cover.sureness == SURE_YES) cover.sureness = SURE_UNKNOWN;
    piece->flags |= PIECE_ROUGH;
  }
  cover.reach.sureness = cover.sureness;
  return cover.reach;
}

// A condition that is 0 or 1 becomes a factor of the length.
Sureness reach_settle(Prover prover, const Reach *reach, Range *range) {
  Terms *terms = prover.terms;
  Sureness sureness = reach->sureness;
  for (uint32_t i = 0; sureness != SURE_SOMETIMES && i < reach->thread_count; i++) {
    Term condition = reach->conditions[i];
    if (prove_condition(prover, condition) == ANSWER_YES || (i >= reach->guard_count && condition->is_opaque)) continue;
    if (condition->is_opaque)
      sureness = SURE_UNKNOWN;
    else if (range->pitch)
      range->rows = term_multiply(terms, range->rows, condition);
    else if (sureness == SURE_YES)
      range->end = term_add(terms, range->start,
                            term_multiply(terms, term_subtract(terms, range->end, range->start), condition));
  }
  return sureness;
}
