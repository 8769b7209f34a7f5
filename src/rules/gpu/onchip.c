#include "rules/gpu/onchip.h"

#include "rules/gpu/judge.h"
#include "rules/gpu/memory.h"
#include "rules/gpu/pattern.h"
#include "rules/gpu/scope.h"

enum { REGISTER_BYTES = 128 };

// An atom is keyed by an address, so one that no other code has keeps this apart.
Term onchip_dynamic_size(Machine *machine) {
  static const char name[] = "dynamic_smem_size";
  Atom *size = atom_keyed(machine->terms, ATOM_INPUT, name, 0);
  size->name = name;
  size->range.low = 0;
  return size->term;
}

static bool is_shared_write(const Access *access) {
  return access->kind == ACCESS_WRITE && !access->is_stale && base_is_shared(access->base);
}

static int64_t block_threads(const Machine *machine) {
  Term threads = machine_term(machine, 1);
  for (int i = 0; i < AXES; i++)
    threads = term_multiply(machine->terms, threads, machine->registers[REGISTER_BLOCK_SIZE + i]);
  return term_is_constant(threads) ? threads->constant : UNBOUNDED;
}

// Two threads' stores are ordered only by a barrier that both pass; one thread's, by its own order.
static bool is_ordered(const Machine *machine, uint32_t write, uint32_t wipe) {
  const Access *log = machine->log.items;
  for (uint32_t i = write + 1; i < wipe; i++)
    if (log[i].kind == ACCESS_BARRIER && !log[i].is_stale &&
        (!log[i].is_for_warp || block_threads(machine) <= WARP_SIZE))
      return true;
  return block_threads(machine) == 1 || log[write].thread == log[wipe].thread;
}

// Whatever a kernel writes to its dynamic shared memory lies within the size that it was given.
static bool covers_dynamic_memory(Machine *machine, const Atom *base, Range range) {
  return !base_site(base)->global->size && !range.pitch && term_equals(range.start, 0) &&
         range.end == onchip_dynamic_size(machine);
}

// Follows one secret write through the rest of the kernel, in a block for which that write happens.
static void judge_shared_write(Machine *machine, State *block, uint32_t index, const Context *kernel) {
  Access write = machine->log.items[index];
  Prover prover = machine_prover(machine, block);
  for (uint32_t i = 0; i < write.reach.condition_count; i++)
    if (!facts_assume(machine->terms, &block->facts, write.reach.conditions[i])) return;
  // A kernel that writes to dynamic shared memory has some.
  if (!base_site(write.base)->global->size)
    facts_assume(machine->terms, &block->facts,
                 term_is_natural(machine->terms, term_offset(machine->terms, onchip_dynamic_size(machine), -1)));
  Object *object = memory_own(machine, block, write.base);
  write.piece.seen = SEEN_BY_ALL;
  VECTOR_PUSH(object->pieces, write.piece);
  const Event *skipped = NULL;
  for (uint32_t i = machine->log.count; i-- > 0;) {
    const Access *other = &machine->log.items[i];
    if (!is_shared_write(other) || other->base != write.base || other->piece.value.content > CONTENT_FILL) continue;
    if (i > index) skipped = other->piece.write;
  }
  for (uint32_t i = index + 1; i < machine->log.count; i++) {
    const Access *wipe = &machine->log.items[i];
    if (!is_shared_write(wipe) || wipe->base != write.base || wipe->piece.value.secret) continue;
    // The same branch that led to the write may lead to the wipe, though we can tell nothing else of it.
    bool is_twin = wipe->reach.path == write.reach.path && wipe->lane == write.lane &&
                   wipe->reach.sureness == write.reach.sureness && range_same(wipe->piece.range, write.piece.range);
    Piece written = wipe->piece;
    Reach reach = wipe->reach;
    if (is_twin) reach.sureness = SURE_YES;
    Sureness sureness = reach_settle(prover, &reach, &written.range);
    bool is_safe = is_ordered(machine, index, i);
    VECTOR_EACH (piece, object->pieces) piece->seen = is_safe ? SEEN_BY_ALL : 0;
    if (covers_dynamic_memory(machine, write.base, written.range)) written.range = write.piece.range;
    points_write(machine, block, object, written, sureness, wipe->pattern);
  }
  Verdict verdict = judge_verdict(block, object, FAULT_SHARED, kernel);
  verdict.skipped = skipped;
  verdict.is_generous = machine->registers[REGISTER_BLOCK_SIZE]->is_opaque;
  if (judge_residue(machine, block, object, object->whole, SEEN_BY_ALL, &verdict)) judge_record(machine, verdict);
}

void onchip_judge_shared(Machine *machine, const State *state, const Facts *facts, uint32_t first,
                         const Context *kernel) {
  uint64_t stream = machine->stream;
  bool has_wiped = machine->has_wiped;
  machine->stream = AGENT_HOST;
  for (uint32_t i = first; i < machine->log.count; i++) {
    if (!is_shared_write(&machine->log.items[i]) || !machine->log.items[i].piece.value.secret) continue;
    State *block = state_new();
    block->facts = *facts;
    block->failure = state->failure;
    facts_detach(&block->facts);
    judge_shared_write(machine, block, i, kernel);
    state_free(block);
  }
  machine->stream = stream;
  machine->has_wiped = has_wiped;
}

static bool is_unrollable(Term term, int depth) {
  for (uint32_t i = 0; term && i < term->count; i++) {
    for (uint32_t j = 0; j < term->monomials[i].product->degree; j++) {
      const Atom *atom = term->monomials[i].product->atoms[j];
      bool is_derived = atom->a && atom->kind != ATOM_LOAD;
      if (atom->kind != ATOM_COUNTER &&
          !(is_derived && depth && is_unrollable(atom->a, depth - 1) && is_unrollable(atom->b, depth - 1)))
        return false;
    }
  }
  return true;
}

// An index is constant to a compiler if it depends only on the rounds of loops with a known count.
void onchip_note_index(Machine *machine, const State *state, const Atom *base, Term offset) {
  Site *site = base_site(base);
  if (!site || !site->is_private || site->is_indexed) return;
  if (!(machine->store_flags & PIECE_KEPT) && term_is_constant(offset)) return;
  site->is_indexed = !is_unrollable(offset, LIMIT_CONDITION_DEPTH) ||
                     prove_bounds(machine_prover(machine, state), offset).high > INT16_MAX;
  site->is_in_memory |= machine->store_flags & PIECE_KEPT || site->is_indexed;
}

void onchip_judge_local(Machine *machine, const State *state, const Atom *base, const Context *call) {
  const Site *site = base_site(base);
  const Object *object = state_find(state, base);
  if (!object || !site->variable || (site->size <= 8 && !site->is_indexed)) return;
  // A kernel's own parameters stay in constant memory unless they are indexed.
  bool is_parameter = !site->stack->at || site->stack == call->stack;
  if (!site->is_in_memory &&
      (site->size <= REGISTER_BYTES || (is_parameter && call->function->flags & IR_FUNCTION_KERNEL)))
    return;
  Verdict verdict = judge_verdict(state, object, FAULT_LOCAL, call);
  verdict.exit = state->turn;
  VECTOR_EACH (piece, object->pieces) {
    if ((!piece->value.secret && !piece->covers) || !piece->write ||
        range_is_empty(machine_prover(machine, state), piece->range))
      continue;
    if (!verdict.piece.write || (verdict.piece.covers && piece->value.secret)) verdict.piece = *piece;
  }
  if (object->wiped) g_hash_table_insert(machine->wiped_sites, (gpointer)site->variable, (gpointer)object->wiped);
  if (verdict.piece.flags & PIECE_DOUBTFUL)
    judge_undecided_wipe(machine, verdict.piece.wipe ? verdict.piece.wipe->stack : call);
  else if (verdict.piece.write)
    judge_record(machine, verdict);
}

void onchip_judge_registers(Machine *machine, const Context *kernel) {
  if (machine->held.value.secret)
    judge_record(machine, (Verdict){FAULT_REGISTER, .stack = kernel->stack, .piece = machine->held});
}
