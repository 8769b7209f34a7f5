// Judges copies and the reads of kernels against what is unwritten. See stale.h.
#include "rules/gpu/judge.h"
#include "rules/gpu/memory.h"
#include "rules/gpu/scope.h"
#include "rules/gpu/stale.h"
#include "rules/gpu/suspicion.h"
#include "rules/gpu/tenancy.h"
#include "rules/gpu/tensor/tensor.h"
#include "rules/gpu/witness.h"

void stale_count(Machine *machine, const Context *here, bool is_decided) {
  if (machine->is_surveying) return;
  const Context *stack = here->stack;
  while (stack->parent && (!stack->at || stack->parent->function->flags & IR_FUNCTION_SYSTEM)) stack = stack->parent;
  if (!is_decided || !g_hash_table_contains(machine->study->reads, stack->at))
    g_hash_table_insert(machine->study->reads, (gpointer)stack->at, GINT_TO_POINTER(is_decided));
}

static Range row_of(Terms *terms, Range range, bool is_last) {
  Range row = {range.start, range.end};
  return range.pitch && is_last
             ? range_shift(terms, row, term_multiply(terms, range.pitch, term_offset(terms, range.rows, -1)))
             : row;
}

// Looks for an input on which a read meets an unwritten range. Of rows, the first and the last are tried.
static Answer find_overlap(Machine *machine, const Facts *facts, const Object *object, Range unwritten, Range read,
                           Verdict *verdict) {
  Terms *terms = machine->terms;
  Prover prover = {terms, facts, true};
  if (range_disjoint(prover, unwritten, read) || range_is_empty(prover, unwritten) || range_is_empty(prover, read))
    return ANSWER_NO;
  Term one = machine_term(machine, 1);
  Term room = term_is_constant(object->size) || object->size->is_opaque
                  ? one
                  : term_subtract(terms, machine_term(machine, LIMIT_EXAMPLE_ELEMENTS), object->size);
  Answer answer = unwritten.pitch || read.pitch ? ANSWER_UNKNOWN : ANSWER_NO;
  for (int is_last = 0; is_last <= (unwritten.pitch || read.pitch); is_last++) {
    Range a = row_of(terms, unwritten, is_last);
    Range b = row_of(terms, read, is_last);
    const Term pairs[][2] = {{a.start, a.end}, {b.start, b.end},        {a.start, b.end},
                             {b.start, a.end}, {b.start, object->size}, {object->whole.start, object->whole.end}};
    Term goals[G_N_ELEMENTS(pairs) + 3] = {unwritten.pitch ? unwritten.rows : one, read.pitch ? read.rows : one, room};
    bool is_empty = false;
    bool is_opaque = goals[0]->is_opaque || goals[1]->is_opaque;
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
      goals[i + 3] = term_equals(pairs[i][1], UNBOUNDED)
                         ? one
                         : term_widen(terms, term_subtract(terms, pairs[i][1], pairs[i][0]), object->size);
      is_empty = is_empty || !facts_allow_positive(terms, facts, goals[i + 3]);
      // A block at an unknown place is taken to lie in its buffer, since an earlier tenant's did.
      if (object->tenancy && pairs[i][1] == object->size && b.start->is_opaque && a.start->is_opaque)
        goals[i + 3] = one;
      is_opaque |= goals[i + 3]->is_opaque;
    }
    if (is_empty) continue;
    is_opaque |= witness_has_loose_fields(goals, G_N_ELEMENTS(goals), object->size);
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

static bool is_untouched(const Object *object) {
  return object->unwritten.count == 1 && !object->is_vague && !object->is_partly_written &&
         term_equals(object->unwritten.items[0].start, 0) && object->unwritten.items[0].end == object->size;
}

typedef struct {
  Fault fault;
  const Context *here;
  Range range;
  bool is_exact;          // Every byte of the range is read.
  const Pattern *pattern; // Or this may tell which are.
  const Pattern *racing;  // Writes that come before the read only in the thread that makes them.
  bool is_early;          // It is judged against what is unwritten only because it does not wait for the write.
} Read;

static Answer meets(Machine *machine, const Facts *facts, const Object *object, Range unwritten, const Read *read,
                    Verdict *verdict) {
  Answer answer = find_overlap(machine, facts, object, unwritten, read->range, verdict);
  if (answer == ANSWER_NO || (read->is_exact && !read->racing)) return answer;
  bool is_shown =
      base_is_shared(object->base) && points_find_read(machine, facts, read->pattern, unwritten, read->racing,
                                                       &verdict->piece.range, &verdict->example);
  return is_shown ? ANSWER_YES : ANSWER_UNKNOWN;
}

// Whether a fact is about where one pointer points, or says which of its values a merged one has.
static bool is_harmless(Fact fact) {
  bool is_found = false;
  for (uint32_t i = 0; i < fact.term->count; i++) {
    const Atom *atom = fact.term->monomials[i].product->atoms[0];
    is_found |= (atom->is_address && witness_count_fields(&fact.term, 1) == 1) ||
                (atom->kind == ATOM_MERGED && fact.relation == FACT_ZERO);
  }
  return is_found;
}

// Had a check failed, nothing would have been read.
static bool is_checked(Terms *terms, Fact fact) {
  const Atom *test = term_sole_atom((fact.relation == FACT_NATURAL ? term_is_natural : term_is_zero)(terms, fact.term));
  return test && test->is_checked;
}

static bool rests_on_guess(const Machine *machine, const Facts *facts, const Object *object) {
  VECTOR_EACH (fact, facts->known) {
    bool is_lost = fact->term->is_opaque && fact->term->newest > object->base->serial;
    if ((is_lost && !is_checked(machine->terms, *fact)) ||
        (machine->is_library && witness_count_fields(&fact->term, 1) && !is_harmless(*fact)))
      return true;
  }
  return false;
}

// Tries shapes where the ranges alone have given no answer. `facts` become those of the input that is found.
static bool try_shapes(Machine *machine, Facts *facts, const Object *object, const Read *read, Verdict *verdict) {
  const Pattern *reads = read->is_exact ? pattern_of_range(machine, read->range) : read->pattern;
  if (!reads || base_is_shared(object->base)) return false;
  Showing showing;
  bool is_shown = suspicion_confirm(machine, object, reads, facts, &showing);
  for (uint32_t i = 0; !is_shown && !object->is_partly_written && i < object->unwritten.count; i++)
    is_shown =
        !range_disjoint((Prover){machine->terms, facts, true}, object->unwritten.items[i], read->range) &&
        trial_run(machine, &(Question){facts, object->size, object->unwritten.items[i], .reads = reads}, &showing);
  if (!is_shown) return false;
  verdict->is_guess |= rests_on_guess(machine, facts, object);
  const Assignment *input = &showing.input;
  for (uint32_t i = 0; i < input->goal_leaves; i++)
    VECTOR_PUSH(facts->known,
                ((Fact){term_offset(machine->terms, input->atoms[i]->term, -input->values[i]), FACT_ZERO}));
  verdict->example = witness_describe_all(machine->terms, input);
  verdict->piece.range = showing.hole;
  verdict->is_conditional = showing.needs_data;
  return true;
}

static void record(Machine *machine, const State *state, const Facts *facts, const Object *object, Read read,
                   Verdict verdict) {
  verdict.is_overtaken = read.is_early;
  verdict.scene = (Scene){object, facts, read.range, read.is_exact && !read.racing};
  const char *plain_example = verdict.example;
  if (object->tensor) {
    verdict.example = NULL;
    tensor_complete_verdict(machine, state, facts, object, &verdict);
  }
  if (!verdict.example) verdict.example = plain_example;
  tenancy_attribute(machine, facts, object, read.range, &verdict);
  judge_record(machine, verdict);
}

// Where nothing at all was written, any byte will do. `facts` may become those of the input that is found.
static Answer find_stale(Machine *machine, Facts *facts, const Object *object, const Read *read, Verdict *verdict) {
  Prover prover = {machine->terms, facts, true};
  Answer answer = object->is_vague ? ANSWER_UNKNOWN : ANSWER_NO;
  if (is_untouched(object) && !read->racing && !range_is_empty(prover, read->range) && !term_equals(object->size, 0)) {
    answer = ANSWER_YES;
    verdict->left = object->size;
  }
  for (uint32_t i = 0; answer != ANSWER_YES && i < object->unwritten.count; i++) {
    Answer overlap = meets(machine, facts, object, object->unwritten.items[i], read, verdict);
    if (overlap != ANSWER_NO) answer = overlap;
  }
  verdict->is_conditional = object->is_partly_written;
  bool wants_shape = answer == ANSWER_UNKNOWN || (answer == ANSWER_YES && verdict->is_conditional);
  return wants_shape && try_shapes(machine, facts, object, read, verdict) ? ANSWER_YES : answer;
}

// A finding has to stand with the facts that the path has had to forget, too. Few reads get as far as needing them.
static Answer judge_read(Machine *machine, const State *state, const Facts *facts, const Object *object, Read read) {
  Answer answer = ANSWER_YES;
  for (bool recalls = !facts->history; answer == ANSWER_YES; recalls = true) {
    Verdict verdict = judge_verdict(state, object, read.fault, read.here);
    verdict.is_guess = rests_on_guess(machine, facts, object);
    Facts path = *facts;
    facts_detach(&path);
    bool is_possible = !recalls || facts_recall(machine->terms, &path, facts->history);
    answer = is_possible ? find_stale(machine, &path, object, &read, &verdict) : ANSWER_NO;
    if (answer == ANSWER_YES && recalls && !object->is_excused) record(machine, state, &path, object, read, verdict);
    facts_free(&path);
    if (recalls) break;
  }
  if (!read.is_early) stale_count(machine, read.here, answer != ANSWER_UNKNOWN);
  return answer == ANSWER_YES && object->is_excused ? ANSWER_UNKNOWN : answer;
}

Answer stale_read(Machine *machine, const State *state, const Atom *base, Range range, Fault fault,
                  const Context *here) {
  const Object *object = base_on_gpu(base) ? state_find(state, base) : NULL;
  if (!object || object->life != LIFE_LIVE) return ANSWER_UNKNOWN;
  Read read = {fault, here, range, true};
  Answer answer = judge_read(machine, state, &state->facts, object, read);
  Object *early = answer == ANSWER_YES ? NULL : stale_overtaken(machine, object);
  if (!early) return answer;
  read.is_early = true;
  if (judge_read(machine, state, &state->facts, early, read) == ANSWER_YES) answer = ANSWER_YES;
  object_release(early);
  return answer;
}

static void pass_on(Machine *machine, State *state, const Object *source, Range from, Atom *target, Term shift) {
  Prover prover = machine_prover(machine, state);
  VECTOR_EACH (unwritten, source->unwritten) {
    if (from.pitch || unwritten->pitch || !state_find(state, target) || range_disjoint(prover, *unwritten, from))
      continue;
    Range passed = {prove_maximum(prover, unwritten->start, from.start),
                    prove_minimum(prover, unwritten->end, from.end)};
    if (!range_is_empty(prover, passed))
      VECTOR_PUSH(state_own_base(state, target)->unwritten, range_shift(machine->terms, passed, shift));
  }
}

static bool is_device_buffer(const Atom *base) {
  return base_is(base, SITE_BUFFER) && base_site(base)->family != FAMILY_PINNED;
}

// Pinned bytes are on the host already. Where their address has escaped, the host may have written them unseen.
static bool is_judged_copy(Machine *machine, const State *state, const Object *source, const Atom *target) {
  return is_device_buffer(source->base) || tenancy_is_inherited(machine, state, source->base) ||
         (base_is(source->base, SITE_BUFFER) && is_device_buffer(target) && !source->has_escaped);
}

void stale_copy(Machine *machine, State *state, Atom *source, Range from, Atom *target, Term shift,
                const Context *here) {
  const Object *object = state_find(state, source);
  if (!object || object->life != LIFE_LIVE || source == target || !is_judged_copy(machine, state, object, target))
    return;
  // A library's caller gets the bytes, on whichever side its address is.
  if (!is_device_buffer(target)) {
    stale_read(machine, state, source, from, FAULT_STALE_COPY, here);
    return;
  }
  Object *early = stale_overtaken(machine, object);
  pass_on(machine, state, object, from, target, shift);
  tenancy_note_copy(machine, state, object, from, target, shift);
  if (early) pass_on(machine, state, early, from, target, shift);
  if (early) object_release(early);
}

static bool follows(const Pattern *write, const Pattern *read) {
  return read->is_exact && range_same(write->range, read->range) && read->guard_count <= write->guard_count &&
         !memcmp((const void *)read->guards, (const void *)write->guards, read->guard_count * sizeof(Term));
}

// Whether each thread and round that makes one of the writes has made one of the reads at the same place.
static bool all_follow(const Pattern *writes, const Pattern *reads) {
  for (const Pattern *write = writes; write; write = write->next) {
    const Pattern *read = reads;
    while (read && !follows(write, read)) read = read->next;
    if (!read) return false;
  }
  return writes != NULL;
}

// Whether a write only ever replaces what its thread has just read, as `+=` does.
static bool is_update(const Access *log, uint32_t first, uint32_t write) {
  for (uint32_t i = first; i < write; i++)
    if (log[i].kind == ACCESS_READ && !log[i].is_stale && log[i].base == log[write].base &&
        all_follow(log[write].pattern, log[i].pattern))
      return true;
  return false;
}

// Paths that are kept apart run one after the other. The same read on the writer's path tells their true order.
static bool is_read_again(const Machine *machine, uint32_t write, uint32_t read) {
  const Access *log = machine->log.items;
  for (uint32_t i = write + 1; i < machine->log.count; i++)
    if (log[i].kind == ACCESS_READ && !log[i].is_stale && log[i].stack == log[read].stack &&
        (log[i].thread != log[read].thread || log[i].reach.path != log[read].reach.path ||
         log[i].loop != log[read].loop))
      return true;
  return false;
}

// A write counts as before a read if it comes first in the code, or in the same loop unless it is an update.
static bool precedes(const Machine *machine, uint32_t first, uint32_t write, uint32_t read) {
  if (write < read) return true;
  const Access *log = machine->log.items;
  bool comes_round =
      log[read].loop && log[write].loop == log[read].loop &&
      (log[read].reach.skips_first || log[read].reach.sureness != SURE_YES || log[write].lane != log[read].lane);
  return (comes_round || is_read_again(machine, write, read)) && !is_update(log, first, write);
}

// Whether only its own thread can count on a write to shared memory at a later read. Code that is written for the
// lanes of a warp in step makes its stores volatile.
static bool is_racing(const Machine *machine, uint32_t write, uint32_t read) {
  const Access *log = machine->log.items;
  if (write > read || machine->may_have_waited || !base_is_shared(log[read].base) ||
      !points_can_try(log[write].pattern) || !points_can_try(log[read].pattern) ||
      log[write].piece.flags & (PIECE_KEPT | PIECE_UPDATE))
    return false;
  for (uint32_t i = write; i < read; i++)
    if (log[i].kind == ACCESS_BARRIER) return false;
  return log[write].lane != log[read].lane || log[write].thread != log[read].thread;
}

// Applies to `object`, which it takes, the writes that precede the read at `index`, and judges that. For an early read
// of shared memory, racing writes count only for their own thread.
static bool judge_after_writes(Machine *machine, const State *state, const Facts *facts, Object *object, uint32_t first,
                               uint32_t index, Read read) {
  bool splits_races = read.is_early && base_is_shared(object->base);
  const Access *log = machine->log.items;
  Prover prover = {machine->terms, facts, true};
  if (base_is_shared(object->base)) VECTOR_PUSH(object->unwritten, ((Range){object->whole.start, object->size}));
  for (uint32_t i = first; i < machine->log.count; i++) {
    const Access *write = &log[i];
    if (write->kind != ACCESS_WRITE || write->is_stale || write->base != object->base ||
        !precedes(machine, first, i, index))
      continue;
    const Pattern *racing = splits_races && is_racing(machine, i, index) ? write->pattern : NULL;
    if (racing && read.racing) racing = pattern_join(machine, racing, read.racing);
    if (!points_can_try(racing)) racing = NULL;
    Piece piece = write->piece;
    Sureness sureness = i < index ? reach_settle(prover, &write->reach, &piece.range) : SURE_UNKNOWN;
    if (racing)
      read.racing = racing;
    else
      stale_subtract(machine, prover, object, &piece, sureness,
                     i < index ? write->pattern : pattern_loosen(machine, write->pattern));
  }
  bool is_guess = false;
  for (uint32_t i = 0; i < log[index].reach.condition_count; i++) is_guess |= log[index].reach.conditions[i]->is_opaque;
  if (is_guess && !read.is_early) stale_count(machine, read.here, !object->unwritten.count && !object->is_vague);
  bool is_stale =
      !is_guess && (!splits_races || read.racing) && judge_read(machine, state, facts, object, read) == ANSWER_YES;
  object_release(object);
  return is_stale;
}

static Object *scratch_copy(const Object *object) {
  Object *copy = object_copy(object);
  copy->references = 1;
  return copy;
}

static void judge_logged_read(Machine *machine, const State *state, const Facts *launch, uint32_t first,
                              uint32_t index) {
  const Access *access = &machine->log.items[index];
  const Object *before = memory_object(machine, state, access->base);
  bool is_shared = base_is_shared(access->base);
  Facts facts = *launch;
  facts_detach(&facts);
  bool is_possible = true;
  for (uint32_t i = 0; i < access->reach.condition_count; i++)
    is_possible = is_possible && facts_assume(machine->terms, &facts, access->reach.conditions[i]);
  Read read = {is_shared ? FAULT_STALE_SHARED : FAULT_STALE_READ, access->stack, access->piece.range,
               access->reach.sureness == SURE_YES && !(access->piece.flags & PIECE_ROUGH), access->pattern};
  if (is_possible && !judge_after_writes(machine, state, &facts, scratch_copy(before), first, index, read)) {
    Object *early = is_shared ? scratch_copy(before) : stale_overtaken(machine, before);
    read.is_early = true;
    if (early) judge_after_writes(machine, state, &facts, early, first, index, read);
  }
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
