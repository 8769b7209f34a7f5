#include "rules/gpu/judge.h"

#include "rules/gpu/effect.h"
#include "rules/gpu/picture.h"
#include "rules/gpu/tensor/tensor.h"
#include "rules/gpu/witness.h"

enum { SMALL_PIN = 1, LARGE_PIN = 1000003 };

Verdict judge_verdict(const State *state, const Object *object, Fault fault, const Context *here) {
  const Site *site = base_site(object->base);
  Verdict verdict = {fault,
                     site,
                     site->kind == SITE_BUFFER ? site->stack : NULL,
                     here->stack,
                     .failure = state->failure,
                     .size = object->size,
                     .scene = {object, &state->facts}};
  VECTOR_EACH (loan, state->loans)
    if (loan->base == object->base && site->is_untracked) verdict.obtained = loan->stack;
  return verdict;
}

void judge_record(Machine *machine, Verdict verdict) {
  if (machine->is_surveying) return;
  g_autofree char *key = g_strdup_printf(
      "%d %p %p %p %p %d %u", verdict.fault,
      (const void *)(verdict.obtained ? (const void *)verdict.obtained : verdict.site), (const void *)verdict.stack,
      (const void *)verdict.earlier, (const void *)(verdict.piece.wipe ? verdict.piece.wipe->stack : NULL),
      (verdict.failure != NULL) + (2 * verdict.is_guess) + (4 * (verdict.legacy != NULL)), verdict.exit.line);
  if (g_hash_table_contains(machine->verdict_keys, key)) return;
  g_hash_table_add(machine->verdict_keys, arena_printf(machine->arena, "%s", key));
  verdict.bytes = picture_take(machine, &verdict);
  verdict.scene = (Scene){0};
  VECTOR_PUSH(machine->verdicts, arena_copy(machine->arena, &verdict, sizeof verdict));
}

// Whether a piece of a secret has any bytes, for some input. A part that a wipe left counts only if we can show it.
static Answer is_left(Machine *machine, const State *state, const Object *object, const Piece *piece, bool is_generous,
                      const char **example) {
  Terms *terms = machine->terms;
  Prover prover = machine_prover(machine, state);
  if (range_is_empty(prover, piece->range) || prove_at_most(prover, object->size, piece->range.start)) return ANSWER_NO;
  bool is_open = term_equals(piece->range.end, UNBOUNDED);
  Term goals[] = {is_open ? machine_term(machine, 1) : term_subtract(terms, piece->range.end, piece->range.start),
                  piece->range.rows};
  if (piece->wipe) goals[0] = term_widen(terms, goals[0], object->size);
  if (!facts_allow_positive(terms, &state->facts, goals[0])) return ANSWER_NO;
  if (piece->flags & PIECE_DOUBTFUL) return ANSWER_UNKNOWN;
  if (!piece->wipe || piece->flags & (PIECE_UNORDERED | PIECE_REWRITTEN))
    return object->is_blurred && object->wiped ? ANSWER_UNKNOWN : ANSWER_YES;
  // The caller, who made the pool, knows how large its blocks are, and we do not.
  if (base_site(object->base)->is_untracked && !term_is_constant(goals[0])) return ANSWER_NO;
  if (object->is_blurred || is_open) return ANSWER_UNKNOWN;
  uint32_t count = piece->range.rows ? 2 : 1;
  bool is_opaque = goals[0]->is_opaque || (goals[1] && goals[1]->is_opaque);
  if (is_generous && is_opaque)
    return witness_find(terms, &state->facts, goals, count, LARGE_PIN, example) &&
                   witness_find(terms, &state->facts, goals, count, SMALL_PIN, example)
               ? ANSWER_YES
               : ANSWER_NO;
  bool is_shown = is_opaque ? witness_find(terms, &state->facts, goals, count, SMALL_PIN, example) &&
                                  witness_find(terms, &state->facts, goals, count, LARGE_PIN, example)
                            : witness_find(terms, &state->facts, goals, count, 0, example);
  if (is_shown && prove_natural(prover, goals[0])) *example = NULL;
  return is_shown ? ANSWER_YES : ANSWER_UNKNOWN;
}

void judge_undecided_wipe(Machine *machine, const Context *wipe) {
  machine_gap(machine, wipe, "could not decide whether this wipe covers every byte of the secret",
              "wipe all of it with one memset or one plain loop, of the size that it was made with");
}

bool judge_residue(Machine *machine, const State *state, const Object *object, Range range, uint64_t waits_for,
                   Verdict *verdict) {
  Prover prover = machine_prover(machine, state);
  const Piece *doubtful = NULL;
  Term reached = NULL;
  VECTOR_EACH (piece, object->pieces) {
    bool is_overtaken = piece->covers && waits_for != SEEN_BY_ALL && !(piece->seen & waits_for);
    if ((!piece->value.secret && !is_overtaken) || !piece->write || object->is_excused ||
        range_disjoint(prover, piece->range, range))
      continue;
    const char *example = NULL;
    Answer answer = is_left(machine, state, object, piece, verdict->is_generous, &example);
    if (answer == ANSWER_UNKNOWN) doubtful = piece;
    if (answer != ANSWER_YES) continue;
    bool is_countable = !piece->range.pitch && !(piece->flags & (PIECE_ROUGH | PIECE_SAMPLE)) &&
                        !term_equals(piece->range.end, UNBOUNDED);
    Term bytes = term_subtract(machine->terms, piece->range.end, piece->range.start);
    if (verdict->piece.write) {
      is_countable &= verdict->left && prove_at_most(prover, reached, piece->range.start);
      verdict->left = is_countable ? term_add(machine->terms, verdict->left, bytes) : NULL;
    } else {
      verdict->piece = *piece;
      verdict->left = is_countable ? bytes : NULL;
      verdict->example = example;
      verdict->is_overtaken = is_overtaken;
    }
    reached = piece->range.end;
  }
  if (doubtful && !verdict->piece.write && doubtful->flags & PIECE_DOUBTFUL && machine->study->options->is_one_unit)
    machine_gap(machine, doubtful->wipe ? doubtful->wipe->stack : verdict->stack,
                "a secret stays in GPU memory unless this wipes it, which cannot be told from one side of one file",
                "wipe the buffer with a memset, or run `seep check`, which reads kernels and other files too");
  else if (doubtful && !verdict->piece.write)
    judge_undecided_wipe(machine, doubtful->wipe ? doubtful->wipe->stack : verdict->stack);
  return verdict->piece.write != NULL;
}

static void note_wipes(Machine *machine, const Object *object, const Context *obtained, const Context *here) {
  if (object->wiped) g_hash_table_insert(machine->wiped_sites, (gpointer)obtained, (gpointer)object->wiped);
  if (!object->attempt) return;
  // A memset in one call of a library and a release in the next are not one author's intent.
  const Context *wiper = object->attempt->stack;
  const Context *releaser = here->stack;
  while (wiper->parent) wiper = wiper->parent;
  while (releaser->parent) releaser = releaser->parent;
  Attempt attempt = {object->attempt->stack, base_site(object->base)->stack};
  VECTOR_EACH (known, machine->attempts)
    if (known->wipe == attempt.wipe && known->buffer == attempt.buffer) return;
  if (wiper == releaser) VECTOR_PUSH(machine->attempts, attempt);
}

void judge_release(Machine *machine, const State *state, const Object *object, uint64_t waits_for,
                   const Context *here) {
  Verdict verdict = judge_verdict(state, object, FAULT_RELEASED, here);
  g_hash_table_add(machine->released_sites, (gpointer)verdict.site->stack);
  note_wipes(machine, object, verdict.obtained, here);
  if (judge_residue(machine, state, object, object->whole, waits_for, &verdict)) judge_record(machine, verdict);
}

void judge_hand_back(Machine *machine, const State *state, const Object *object, const Loan *loan, Range range,
                     const Context *here) {
  Verdict verdict = judge_verdict(state, object, FAULT_HANDED_BACK, here);
  verdict.obtained = loan->stack;
  verdict.scene.range = range;
  verdict.size = loan->end ? term_subtract(machine->terms, loan->end, loan->offset) : object->size;
  if (!object->attempt || range_contains(machine_prover(machine, state), range, object->attempt->range))
    note_wipes(machine, object, verdict.obtained, here);
  if (judge_residue(machine, state, object, range, SEEN_BY_ALL, &verdict)) judge_record(machine, verdict);
}

// A path that has had to forget a condition may since have taken its opposite, which no run does.
static bool is_possible(Machine *machine, const State *state) {
  Facts path = state->facts;
  facts_detach(&path);
  bool holds = facts_recall(machine->terms, &path, path.history);
  facts_free(&path);
  return holds;
}

void judge_misuse(Machine *machine, const State *state, const Object *object, Fault fault, const Context *here) {
  Verdict verdict = judge_verdict(state, object, fault, here);
  if (verdict.site->kind == SITE_HEAP) verdict.obtained = verdict.site->stack;
  verdict.earlier = object->end;
  verdict.was_reset = object->life == LIFE_RESET;
  if (!object->is_blurred && !object->is_excused && !verdict.site->is_untracked && is_possible(machine, state))
    judge_record(machine, verdict);
}

void judge_lose(State *state, const Atom *base, const Context *call) {
  Object *object = state_own_base(state, base);
  object->life = LIFE_LOST;
  object->end = call->stack;
  object->exit = state->turn;
  object->failure = state->failure;
  object->was_thrown = state->is_throwing;
}

// The callers' own values cannot hold a buffer that was made after them and has not been returned to them, so memory
// and the result are the only roots. Heap objects that nothing points to are not roots, unless they are older.
static GHashTable *find_held(Machine *machine, const State *state, const Call *call) {
  GHashTable *held = g_hash_table_new(NULL, NULL);
  machine->steps += state->objects.count / 2;
  memory_collect(machine, state, state->result, UINT32_MAX, held);
  for (uint32_t i = 0; i < call->count; i++) memory_collect(machine, state, call->arguments[i], UINT32_MAX, held);
  VECTOR_EACH (handler, state->handlers) memory_collect(machine, state, handler->argument, UINT32_MAX, held);
  VECTOR_EACH (object, state->objects) {
    Atom *base = (*object)->base;
    bool is_new = (*object)->holder >= call->context->depth && !(*object)->has_escaped;
    if (!is_new && (*object)->life == LIFE_LIVE && !g_hash_table_contains(held, base))
      memory_collect(machine, state, value_of_address(base), UINT32_MAX, held);
  }
  return held;
}

void judge_return(Machine *machine, State *state, const Call *call) {
  uint32_t depth = call->context->depth;
  if (state->deepest_holder < depth) return;
  bool has_buffer = false;
  // What a library's own function drops is found at the return of the user's function that called it.
  bool is_users = !call->function || !(call->function->flags & IR_FUNCTION_SYSTEM);
  VECTOR_EACH (object, state->objects)
    has_buffer |= is_users && (*object)->holder >= depth && base_is((*object)->base, SITE_BUFFER);
  g_autoptr(GHashTable) held = has_buffer ? find_held(machine, state, call) : NULL;
  for (uint32_t i = state->objects.count; i-- > 0;) {
    const Object *object = state->objects.items[i];
    Atom *base = object->base;
    if (object->holder < depth || object->life == LIFE_LOST) continue;
    if (object->tensor && !object->end && is_users) tensor_note_return(machine, state, base, call);
    object = state->objects.items[i];
    if (base_is(base, SITE_SLOT))
      state_remove(state, base);
    else if (!held || g_hash_table_contains(held, base) || (object->has_escaped && object->life == LIFE_LIVE))
      state_own(state, i)->holder = depth - 1;
    else if (object->life == LIFE_LIVE && base_is(base, SITE_BUFFER) &&
             (!base_site(base)->is_cached || object_holds_secret(object)))
      judge_lose(state, base, call->context);
    else
      state_remove(state, base);
  }
  state->deepest_holder = depth - 1;
}

void judge_exit(Machine *machine, State *state, const Context *here) {
  g_autoptr(GHashTable) held = g_hash_table_new(NULL, NULL);
  VECTOR_EACH (handler, state->handlers) memory_collect(machine, state, handler->argument, UINT32_MAX, held);
  VECTOR_EACH (object, state->objects) {
    const Site *site = base_site((*object)->base);
    if (!site || site->kind == SITE_GLOBAL || (*object)->has_escaped)
      memory_collect(machine, state, value_of_address((*object)->base), UINT32_MAX, held);
  }
  for (uint32_t i = 0; i < state->objects.count; i++) {
    const Object *object = state->objects.items[i];
    if (base_is(object->base, SITE_BUFFER) && object->life == LIFE_LIVE && !g_hash_table_contains(held, object->base))
      judge_lose(state, object->base, here);
  }
}

static void judge_remains(Machine *machine, const State *state, const Object *object, const Context *here) {
  bool is_lost = object->life == LIFE_LOST;
  Verdict verdict = judge_verdict(state, object, FAULT_LEAK, is_lost ? object->end : here);
  verdict.exit = is_lost ? object->exit : state->turn;
  verdict.failure = is_lost ? object->failure : state->failure;
  verdict.is_exception = is_lost && object->was_thrown;
  if (object->is_excused || object->has_escaped || object->is_blurred || verdict.site->is_untracked ||
      verdict.site->family == FAMILY_ADDRESS)
    return;
  if (is_lost && !verdict.site->is_cached) judge_record(machine, verdict);
  verdict.fault = FAULT_ABANDONED;
  if (object->wiped) g_hash_table_insert(machine->wiped_sites, (gpointer)verdict.obtained, (gpointer)object->wiped);
  if (judge_residue(machine, state, object, object->whole, SEEN_BY_ALL, &verdict)) judge_record(machine, verdict);
}

static void judge_symbol(Machine *machine, const State *state, const Object *object, const Context *here) {
  Verdict verdict = judge_verdict(state, object, FAULT_SYMBOL, here);
  verdict.exit = state->turn;
  bool holds_secret = judge_residue(machine, state, object, object->whole, SEEN_BY_ALL, &verdict);
  if (holds_secret) judge_record(machine, verdict);
  if (!holds_secret && object->wiped)
    g_hash_table_insert(machine->study->wiped_symbols, (gpointer)verdict.site->global, (gpointer)verdict.site->global);
  if (object->wiped) g_hash_table_insert(machine->wiped_sites, (gpointer)verdict.site->global, (gpointer)object->wiped);
}

void judge_end(Machine *machine, State *state, const Context *here, bool is_final) {
  for (uint32_t i = state->mappings.count; i-- > 0;) {
    const Object *range = state_find(state, state->mappings.items[i].range);
    if (is_final || !range || range->life == LIFE_LOST) lifetime_end_mapping(machine, state, i);
  }
  for (uint32_t i = state->objects.count; i-- > 0;) {
    const Object *object = state->objects.items[i];
    if (!base_on_gpu(object->base)) continue;
    if (base_is(object->base, SITE_GLOBAL))
      judge_symbol(machine, state, object, here);
    else if (object->life == LIFE_LOST || (is_final && object->life == LIFE_LIVE))
      judge_remains(machine, state, object, here);
    if (object->life == LIFE_LOST) state_remove(state, object->base);
  }
}
