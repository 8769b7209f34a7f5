#include "rules/gpu/stale.h"

#include "rules/gpu/judge.h"
#include "rules/gpu/memory.h"
#include "rules/gpu/scope.h"
#include "rules/gpu/witness.h"

enum { MAX_UNWRITTEN = 12 };

void stale_count(Machine *machine, const Context *here, bool is_decided) {
  const Context *stack = here->stack;
  while (stack->parent && (!stack->at || stack->parent->function->flags & IR_FUNCTION_SYSTEM)) stack = stack->parent;
  if (!is_decided || !g_hash_table_contains(machine->study->reads, stack->at))
    g_hash_table_insert(machine->study->reads, (gpointer)stack->at, GINT_TO_POINTER(is_decided));
}

static void keep(Prover prover, Ranges *left, Range range) {
  if (!range_is_empty(prover, range)) VECTOR_PUSH(*left, range);
}

// Adds parts of `old` that `write` surely leaves. False if there may be others.
static bool subtract(Prover prover, Range old, Range write, Ranges *left) {
  Terms *terms = prover.terms;
  if (range_disjoint(prover, old, write)) {
    VECTOR_PUSH(*left, old);
    return true;
  }
  if (range_contains(prover, write, old)) return true;
  Term limit = range_limit(terms, write);
  if (old.pitch || write.start->is_opaque || limit->is_opaque || term_equals(limit, UNBOUNDED)) return false;
  keep(prover, left, (Range){old.start, prove_minimum(prover, write.start, old.end)});
  keep(prover, left, (Range){prove_maximum(prover, limit, old.start), old.end});
  if (!write.pitch) return true;
  if (!prove_at_most(prover, old.start, write.start) || !prove_at_most(prover, limit, old.end)) return false;
  keep(prover, left,
       (Range){write.end, term_add(terms, write.start, write.pitch), write.pitch, term_offset(terms, write.rows, -1)});
  return true;
}

// False if the result is a guess.
static bool subtract_all(Prover prover, Ranges *unwritten, Range write, bool is_exact) {
  Ranges left = {0};
  bool is_sure = true;
  VECTOR_EACH (old, *unwritten) {
    if (!is_exact && range_disjoint(prover, *old, write))
      VECTOR_PUSH(left, *old);
    else
      is_sure &= is_exact && subtract(prover, *old, write, &left);
  }
  if (left.count > MAX_UNWRITTEN) {
    left.count = 0;
    is_sure = false;
  }
  VECTOR_FREE(*unwritten);
  *unwritten = left;
  return is_sure;
}

// One write that depends on the data leaves its bytes unwritten for some data. Two may make up for each other.
static void apply_write(Prover prover, Object *object, const Piece *piece, Sureness sureness) {
  if (!object->unwritten.count || piece->flags & PIECE_UPDATE) return;
  bool is_placed = !(piece->flags & PIECE_ROUGH);
  if (is_placed && sureness == SURE_SOMETIMES && !object->is_partly_written)
    object->is_partly_written = true;
  else if (is_placed && sureness == SURE_YES &&
           range_contains(prover, piece->range, (Range){object->whole.start, object->size}))
    object->unwritten.count = 0;
  else
    object->is_vague |= !subtract_all(prover, &object->unwritten, piece->range, is_placed && sureness == SURE_YES);
}

void stale_write(Machine *machine, const State *state, Object *object, const Piece *piece, Sureness sureness) {
  if (!object->unwritten.count) return;
  g_hash_table_add(machine->written_sites, (gpointer)base_site(object->base)->stack);
  apply_write(machine_prover(machine, state), object, piece, sureness);
}

void stale_forget(State *state, const Atom *base) {
  const Object *object = state_find(state, base);
  if (!object || !object->unwritten.count) return;
  Object *own = state_own_base(state, base);
  own->unwritten.count = 0;
  own->is_vague = true;
}

static void forget_key(gpointer base, G_GNUC_UNUSED gpointer value, gpointer state) { stale_forget(state, base); }

void stale_forget_all(Machine *machine, State *state, Value value) {
  if (!address_known_base(value.term) && !term_parts(value.term)) return;
  g_autoptr(GHashTable) bases = g_hash_table_new(NULL, NULL);
  memory_collect(machine, state, value, LIMIT_REACH_DEPTH, bases);
  g_hash_table_foreach(bases, forget_key, state);
}

bool stale_objects_agree(const Object *a, const Object *b) {
  for (uint32_t i = 0; a->unwritten.count == b->unwritten.count && i < a->unwritten.count; i++)
    if (!range_same(a->unwritten.items[i], b->unwritten.items[i])) return false;
  return a->unwritten.count == b->unwritten.count;
}

void stale_meet(State *state, const State *other) {
  for (uint32_t i = 0; i < state->objects.count; i++) {
    const Object *object = state->objects.items[i];
    const Object *twin = object->unwritten.count ? state_find(other, object->base) : NULL;
    if (twin && twin->life == LIFE_LIVE && !stale_objects_agree(object, twin)) stale_forget(state, object->base);
  }
}

static Range row_of(Terms *terms, Range range, bool is_last) {
  Range row = {range.start, range.end};
  return range.pitch && is_last
             ? range_shift(terms, row, term_multiply(terms, range.pitch, term_offset(terms, range.rows, -1)))
             : row;
}

// Looks for an input on which a read meets an unwritten range. Of rows, the first and the last are tried. The fields of
// a caller's objects may agree in ways that we do not know, so an input that sets several of them apart shows nothing.
static Answer find_overlap(Machine *machine, const Facts *facts, const Object *object, Range unwritten, Range read,
                           Verdict *verdict) {
  Terms *terms = machine->terms;
  Prover prover = {terms, facts, true};
  if (range_disjoint(prover, unwritten, read) || range_is_empty(prover, unwritten) || range_is_empty(prover, read))
    return ANSWER_NO;
  Term one = machine_term(machine, 1);
  Answer answer = unwritten.pitch || read.pitch ? ANSWER_UNKNOWN : ANSWER_NO;
  for (int is_last = 0; is_last <= (unwritten.pitch || read.pitch); is_last++) {
    Range a = row_of(terms, unwritten, is_last);
    Range b = row_of(terms, read, is_last);
    const Term pairs[][2] = {{a.start, a.end}, {b.start, b.end},        {a.start, b.end},
                             {b.start, a.end}, {b.start, object->size}, {object->whole.start, object->whole.end}};
    Term goals[G_N_ELEMENTS(pairs) + 2] = {unwritten.pitch ? unwritten.rows : one, read.pitch ? read.rows : one};
    bool is_empty = false;
    bool is_opaque = goals[0]->is_opaque || goals[1]->is_opaque;
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
      goals[i + 2] = term_equals(pairs[i][1], UNBOUNDED)
                         ? one
                         : term_widen(terms, term_subtract(terms, pairs[i][1], pairs[i][0]), object->size);
      is_empty = is_empty || !facts_allow_positive(terms, facts, goals[i + 2]);
      is_opaque |= goals[i + 2]->is_opaque;
    }
    if (is_empty) continue;
    is_opaque |=
        witness_count_fields(goals, G_N_ELEMENTS(goals)) > MAX(MIN(witness_count_fields(&object->size, 1), 2U), 1U);
    if (!is_opaque && witness_find(terms, facts, goals, G_N_ELEMENTS(goals), 0, &verdict->example)) {
      verdict->piece.range = (Range){prove_maximum(prover, a.start, b.start), prove_minimum(prover, a.end, b.end)};
      if (prove_natural(
              prover,
              term_offset(terms, term_subtract(terms, verdict->piece.range.end, verdict->piece.range.start), -1)))
        verdict->example = NULL;
      return ANSWER_YES;
    }
    answer = ANSWER_UNKNOWN;
  }
  return answer;
}

static bool is_null_test(Fact fact) { return fact.term->count == 1 && address_known_base(fact.term); }

static bool is_untouched(const Object *object) {
  return object->unwritten.count == 1 && !object->is_vague && !object->is_partly_written &&
         term_equals(object->unwritten.items[0].start, 0) && object->unwritten.items[0].end == object->size;
}

// `is_exact` says that every byte of the range is read. Where nothing at all was written, any byte will do.
static void judge_read(Machine *machine, const State *state, const Facts *facts, const Object *object, Range read,
                       bool is_exact, Fault fault, const Context *here) {
  Prover prover = {machine->terms, facts, true};
  Verdict verdict = judge_verdict(state, object, fault, here);
  Answer answer = object->is_vague ? ANSWER_UNKNOWN : ANSWER_NO;
  if (is_untouched(object) && !range_is_empty(prover, read) && !term_equals(object->size, 0)) {
    answer = ANSWER_YES;
    verdict.left = object->size;
  }
  for (uint32_t i = 0; answer != ANSWER_YES && i < object->unwritten.count; i++) {
    Answer overlap = find_overlap(machine, facts, object, object->unwritten.items[i], read, &verdict);
    if (overlap != ANSWER_NO) answer = is_exact ? overlap : ANSWER_UNKNOWN;
  }
  stale_count(machine, here, answer != ANSWER_UNKNOWN);
  if (answer != ANSWER_YES || object->is_excused) return;
  VECTOR_EACH (fact, facts->known)
    verdict.is_guess |= (fact->term->is_opaque && fact->term->newest > object->base->serial) ||
                        (machine->is_library && witness_count_fields(&fact->term, 1) && !is_null_test(*fact));
  verdict.is_conditional = object->is_partly_written;
  judge_record(machine, verdict);
}

void stale_copy(Machine *machine, State *state, Atom *source, Range from, Atom *target, Term shift,
                const Context *here) {
  const Object *object = base_is(source, SITE_BUFFER) ? state_find(state, source) : NULL;
  if (!object || object->life != LIFE_LIVE || source == target || base_site(source)->family == FAMILY_PINNED) return;
  bool stays_on_device = base_is(target, SITE_BUFFER) && base_site(target)->family != FAMILY_PINNED;
  // A library's caller gets the bytes, on whichever side its address is.
  if (!stays_on_device) {
    judge_read(machine, state, &state->facts, object, from, true, FAULT_STALE_COPY, here);
    return;
  }
  Prover prover = machine_prover(machine, state);
  VECTOR_EACH (unwritten, object->unwritten) {
    if (from.pitch || unwritten->pitch || !state_find(state, target) || range_disjoint(prover, *unwritten, from))
      continue;
    Range passed = {prove_maximum(prover, unwritten->start, from.start),
                    prove_minimum(prover, unwritten->end, from.end)};
    keep(prover, &state_own_base(state, target)->unwritten, range_shift(machine->terms, passed, shift));
  }
}

// A write counts as before a read if it comes first in the code, or in the same loop unless it is the read's own
// update.
static bool precedes(const Access *write, uint32_t write_index, const Access *read, uint32_t read_index) {
  if (write_index < read_index) return true;
  return read->loop && write->loop == read->loop &&
         (read->reach.skips_first || read->reach.sureness != SURE_YES || write->lane != read->lane);
}

static void judge_logged_read(Machine *machine, const State *state, const Facts *launch, uint32_t first,
                              uint32_t index) {
  const Access *read = &machine->log.items[index];
  const Site *site = base_site(read->base);
  const Object *before = memory_object(machine, state, read->base);
  Facts facts = *launch;
  facts_detach(&facts);
  bool is_possible = true;
  bool is_guess = false;
  for (uint32_t i = 0; i < read->reach.condition_count; i++) {
    is_possible = is_possible && facts_assume(machine->terms, &facts, read->reach.conditions[i]);
    is_guess |= read->reach.conditions[i]->is_opaque;
  }
  Object *object = object_copy(before);
  object->references = 1;
  if (site->kind == SITE_GLOBAL) VECTOR_PUSH(object->unwritten, ((Range){object->whole.start, object->size}));
  Prover prover = {machine->terms, &facts, true};
  for (uint32_t i = first; is_possible && i < machine->log.count; i++) {
    const Access *write = &machine->log.items[i];
    if (write->kind != ACCESS_WRITE || write->is_stale || !precedes(write, i, read, index)) continue;
    Piece piece = write->piece;
    if (write->base == read->base)
      apply_write(prover, object, &piece, i < index ? reach_settle(prover, &write->reach, &piece.range) : SURE_UNKNOWN);
  }
  bool is_exact = read->reach.sureness == SURE_YES && !(read->piece.flags & PIECE_ROUGH);
  if (is_possible && is_guess) stale_count(machine, read->stack, !object->unwritten.count && !object->is_vague);
  if (is_possible && !is_guess)
    judge_read(machine, state, &facts, object, read->piece.range, is_exact,
               site->kind == SITE_GLOBAL ? FAULT_STALE_SHARED : FAULT_STALE_READ, read->stack);
  object_release(object);
  facts_free(&facts);
}

void stale_judge_kernel(Machine *machine, State *state, const Facts *facts, uint32_t first) {
  for (uint32_t i = first; i < machine->log.count; i++) {
    const Access *access = &machine->log.items[i];
    if (access->kind != ACCESS_READ || access->is_stale) continue;
    if (machine->has_lost_write)
      stale_count(machine, access->stack, false);
    else
      judge_logged_read(machine, state, facts, first, i);
  }
  for (uint32_t i = 0; machine->has_lost_write && i < state->objects.count; i++)
    stale_forget(state, state->objects.items[i]->base);
}
