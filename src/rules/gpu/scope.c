#include "rules/gpu/scope.h"

#include "rules/gpu/memory.h"
#include "rules/gpu/pattern.h"
#include "rules/gpu/stale.h"
#include "rules/gpu/suspicion.h"
#include "rules/gpu/tenancy.h"

uint32_t scope_open(Machine *machine, const State *state, ScopeKind kind) {
  if (!machine->scopes.count) g_hash_table_remove_all(machine->reads);
  VECTOR_PUSH(machine->scopes, (Scope){terms_clock(machine->terms), machine->counters.count, state->guards.count,
                                       machine->log.count, state->facts.known.count, state->share, kind});
  return machine->scopes.count - 1;
}

Term scope_add_counter(Machine *machine, Term count) {
  if (count && term_equals(count, 1)) return machine_term(machine, 0);
  Atom *atom = atom_fresh(machine->terms, count ? ATOM_INDEX : ATOM_COUNTER);
  if (count && term_is_constant(count)) atom->range.high = MAX(count->constant - 1, 0);
  VECTOR_PUSH(machine->counters, (Index){atom, count});
  return atom->term;
}

void scope_close(Machine *machine) {
  machine->counters.count = machine->scopes.items[--machine->scopes.count].first_counter;
}

uint32_t scope_of_kernel(const Machine *machine) {
  for (uint32_t i = 0; i < machine->scopes.count; i++)
    if (machine->scopes.items[i].kind == SCOPE_GRID) return i;
  return IR_NONE;
}

// The outermost scope over whose counters a write moves. Every thread makes a kernel's writes, wherever they go.
static uint32_t owner_of(const Machine *machine, const Atom *base, Range range) {
  const Site *site = base_site(base);
  uint32_t newest = MAX(MAX(range.start->newest, range.end->newest), base->newest);
  for (uint32_t i = 0; i < machine->scopes.count; i++) {
    const Scope *scope = &machine->scopes.items[i];
    if (scope->kind == (base_is_shared(base) ? SCOPE_BLOCK : SCOPE_GRID) && !base_is_private(base)) return i;
    bool is_older = !site || site->kind == SITE_GLOBAL || base->serial < scope->clock;
    if (scope->kind == SCOPE_LOOP && is_older && newest >= scope->clock) return i;
  }
  return IR_NONE;
}

static bool have_same_guards(const Reach *a, const Reach *b, uint32_t count) {
  return a->guard_count == b->guard_count &&
         !memcmp((const void *)a->conditions, (const void *)b->conditions, count * sizeof(Term));
}

// The branches of an `if` that write the same bytes together write them surely.
static bool join_branches(Terms *terms, Access *into, const Access *next) {
  Reach *a = &into->reach;
  const Reach *b = &next->reach;
  if (!range_same(into->piece.range, next->piece.range) ||
      (into->piece.flags ^ next->piece.flags) & (PIECE_ROUGH | PIECE_KEPT | PIECE_UPDATE))
    return false;
  bool is_alike = into->piece.value.content == next->piece.value.content;
  if (have_same_guards(a, b, a->guard_count)) {
    if (a->path == b->path && a->fraction == b->fraction) return is_alike && a->sureness == b->sureness;
    if (into->piece.flags & PIECE_ROUGH || a->fraction > 0.999 || b->fraction > 0.999) return false;
    a->fraction += b->fraction;
    a->path ^= b->path;
    a->sureness = a->fraction > 0.999 ? SURE_YES : MAX(a->sureness, b->sureness);
  } else {
    uint32_t last = a->guard_count - 1;
    if (!a->guard_count || !have_same_guards(a, b, last) || a->sureness != b->sureness ||
        a->conditions[last] != term_not(terms, b->conditions[last]))
      return false;
    a->condition_count = a->thread_count = a->guard_count = last;
  }
  if (next->piece.value.content > into->piece.value.content) into->piece = next->piece;
  return true;
}

// Unrolled stores and the fields of a vector type write neighbouring columns, which together may be whole rows.
static bool join_columns(Prover prover, Access *into, const Access *next) {
  Range *a = &into->piece.range;
  Range b = next->piece.range;
  bool is_alike = into->piece.value.content == next->piece.value.content ||
                  (MAX(into->piece.value.content, next->piece.value.content) < CONTENT_SECRET);
  if (into->reach.sureness != next->reach.sureness || into->reach.path != next->reach.path ||
      !have_same_guards(&into->reach, &next->reach, into->reach.guard_count))
    return false;
  if (!a->pitch || a->pitch != b.pitch || a->rows != b.rows || !is_alike || (a->end != b.start && b.end != a->start))
    return false;
  Term start = a->end == b.start ? a->start : b.start;
  *a = range_make(prover, start, term_subtract(prover.terms, a->end == b.start ? b.end : a->end, start), a->pitch,
                  a->rows);
  value_absorb(&into->piece.value, next->piece.value);
  return true;
}

static void log_access(Machine *machine, const State *state, Access access) {
  for (uint32_t i = machine->log.count; i-- > machine->scopes.items[machine->scopes.count - 1].first_access;) {
    Access *earlier = &machine->log.items[i];
    if (earlier->kind == ACCESS_BARRIER) break;
    if (earlier->base != access.base || earlier->is_stale || earlier->kind != access.kind) continue;
    if (join_branches(machine->terms, earlier, &access) ||
        join_columns(machine_prover(machine, state), earlier, &access)) {
      earlier->pattern = pattern_join(machine, earlier->pattern, access.pattern);
      return;
    }
    if (!earlier->piece.value.secret != !access.piece.value.secret) break; // Their order matters.
  }
  VECTOR_PUSH(machine->log, access);
}

// The part of a term that depends on the thread's index.
static Term thread_part(Machine *machine, Term term, uint32_t first, uint32_t end) {
  Term part = machine_term(machine, 0);
  for (uint32_t i = 0; i < term->count; i++) {
    Term monomial = term_monomial(machine->terms, term->monomials[i]);
    const Atom *atom = term->monomials[i].product->atoms[0];
    if (monomial->newest >= first && (monomial->newest < end || atom->kind > ATOM_OBJECT))
      part = term_add(machine->terms, part, monomial);
  }
  return part;
}

static Access widen(Machine *machine, const State *state, AccessKind kind, Atom *base, Piece piece, uint32_t owner) {
  const Scope *scope = &machine->scopes.items[owner];
  Access access = {kind, base, .scope = owner, .lane = piece.range.start};
  if (scope->kind != SCOPE_LOOP) {
    uint32_t block = scope_of_kernel(machine) + 1;
    if (block + 1 < machine->scopes.count) access.loop = machine->scopes.items[block + 1].clock;
    Term any_round = atom_keyed(machine->terms, ATOM_COUNTER, machine, 0)->term;
    VECTOR_EACH (counter, machine->counters)
      if (!counter->count) access.lane = term_substitute(machine->terms, access.lane, counter->atom, any_round);
    uint32_t first = machine->scopes.items[block].clock;
    access.thread = thread_part(machine, piece.range.start, first, first + AXES);
    for (uint32_t i = scope->first_guard; term_equals(access.thread, 0) && i < state->guards.count; i++)
      if (state->guards.items[i]->newest - first < AXES) access.thread = state->guards.items[i];
  }
  Range own = piece.range;
  access.reach = cover_widen(machine, state, scope, memory_object(machine, state, base), &piece);
  if (base_is_shared(base) || base_on_gpu(base)) access.pattern = pattern_new(machine, state, scope, own);
  piece.value.term = piece.source = NULL;
  access.piece = piece;
  return access;
}

void scope_log_read(Machine *machine, const State *state, Atom *base, Range range, const Context *here) {
  bool is_judged = base_is_shared(base) || base_is(base, SITE_BUFFER) || tenancy_is_inherited(machine, state, base);
  uint32_t owner = machine->on_device && is_judged ? owner_of(machine, base, range) : IR_NONE;
  if (owner == IR_NONE) return;
  const Object *object = memory_object(machine, state, base);
  if (!base_is_shared(base) && !stale_is_open(object) && !object->overtakable.count) {
    stale_count(machine, here, !object->is_vague);
    return;
  }
  Access access = widen(machine, state, ACCESS_READ, base, (Piece){.range = range}, owner);
  access.stack = here->stack;
  log_access(machine, state, access);
}

// A choice between a secret and a constant is written as if by the two branches that made it.
static void write_branches(Machine *machine, State *state, Atom *base, Piece piece, Term is_secret) {
  piece.value.term = NULL;
  state->share /= 2;
  for (int side = 0; side < 2; side++) {
    VECTOR_PUSH(state->guards, side ? term_not(machine->terms, is_secret) : is_secret);
    if (side) piece.value = (Value){.content = CONTENT_PUBLIC};
    scope_write(machine, state, base, piece, SURE_YES);
    state->guards.count--;
  }
  state->share *= 2;
}

bool scope_write(Machine *machine, State *state, Atom *base, Piece piece, Sureness sureness) {
  uint32_t owner = owner_of(machine, base, piece.range);
  if (owner == IR_NONE) return false;
  const Atom *choice = piece.value.term && piece.value.secret ? term_sole_atom(piece.value.term) : NULL;
  if (choice && choice->term == piece.value.term && choice->secret_when && base_is_shared(base) &&
      sureness == SURE_YES) {
    write_branches(machine, state, base, piece, choice->secret_when);
    return true;
  }
  if (base_site(address_known_base(piece.value.term))) {
    machine->met_addresses = true;
    memory_escape(machine, state, piece.value);
  }
  Access access = widen(machine, state, ACCESS_WRITE, base, piece, owner);
  if (piece.write) access.piece.write = memory_event(machine, piece.write->stack, access.piece.range);
  if (sureness != SURE_YES) {
    access.reach = (Reach){MAX(sureness, access.reach.sureness)};
    access.pattern = pattern_loosen(machine, access.pattern);
  }
  guint read = GPOINTER_TO_UINT(g_hash_table_lookup(machine->reads, base));
  if (read && read - 1 < piece.value.content && (piece.value.secret || read - 1 <= CONTENT_TABLE)) {
    g_hash_table_remove(machine->reads, base);
    for (uint32_t i = owner; i < machine->scopes.count; i++) machine->scopes.items[i].must_repeat = true;
  }
  log_access(machine, state, access);
  return true;
}

void scope_read(Machine *machine, const State *state, Atom *base, Range range, Value *value) {
  if (!machine->scopes.count) return;
  VECTOR_EACH (access, machine->log) {
    if (access->base != base || access->kind != ACCESS_WRITE ||
        (!value->term && access->piece.value.content <= value->content))
      continue;
    if (range_disjoint(machine_prover(machine, state), access->piece.range, range)) continue;
    if (!address_known_base(value->term)) value->term = NULL;
    value_absorb(value, access->piece.value);
  }
  guint read = GPOINTER_TO_UINT(g_hash_table_lookup(machine->reads, base));
  if (!read || read - 1 > value->content)
    g_hash_table_insert(machine->reads, base, GUINT_TO_POINTER(value->content + 1));
}

bool scope_has_written(const Machine *machine, const Atom *base) {
  VECTOR_EACH (access, machine->log)
    if (access->base == base && access->kind == ACCESS_WRITE) return true;
  return false;
}

// Code that also reads an object, or puts data in it, is computing, and its constants are no wipe that we failed to
// see.
static bool is_computing(const Machine *machine, const Atom *base, uint32_t first) {
  for (uint32_t i = first; i < machine->log.count; i++)
    if (machine->log.items[i].base == base && machine->log.items[i].piece.value.content > CONTENT_FILL) return true;
  return g_hash_table_contains(machine->reads, base);
}

void scope_apply(Machine *machine, State *state, uint32_t scope, uint32_t first) {
  for (uint32_t i = first; i < machine->log.count; i++) {
    Access access = machine->log.items[i];
    const Site *site = base_site(access.base);
    if (access.scope != scope || access.is_stale || access.kind == ACCESS_READ || access.kind == ACCESS_BARRIER)
      continue;
    if (access.naming) {
      memory_relabel(machine, state, access.base, access.piece.range, access.naming, access.piece.write);
      continue;
    }
    if (access.piece.value.content > CONTENT_FILL && base_on_gpu(access.base))
      memory_use(machine, state, value_of_address(access.base), access.piece.write->stack);
    if (site && site->kind == SITE_BUFFER && !state_find(state, access.base)) continue;
    if (!site && access.base->newest && access.piece.value.content < CONTENT_SECRET &&
        !state_find(state, access.base) && access.base->is_opaque)
      continue;
    Object *object = memory_own(machine, state, access.base);
    Sureness sureness = reach_settle(machine_prover(machine, state), &access.reach, &access.piece.range);
    stale_write(machine, state, object, &access.piece, sureness, access.pattern);
    if (sureness == SURE_UNKNOWN &&
        (base_is_private(access.base) ? !(access.piece.flags & PIECE_KEPT) : is_computing(machine, access.base, first)))
      sureness = SURE_SOMETIMES;
    points_write(machine, state, object, access.piece, sureness, access.pattern);
  }
  for (uint32_t i = 0; i < state->objects.count; i++)
    if (state->objects.items[i]->suspicions) suspicion_review(machine, &state->facts, state_own(state, i));
}

void scope_forget(Machine *machine, uint32_t scope, uint32_t first) {
  uint32_t kept = first;
  for (uint32_t i = first; i < machine->log.count; i++)
    if (machine->log.items[i].scope < scope && !machine->log.items[i].is_stale)
      machine->log.items[kept++] = machine->log.items[i];
  machine->log.count = kept;
}
