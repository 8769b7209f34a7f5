#include "rules/gpu/scope.h"

#include "rules/gpu/memory.h"

uint32_t scope_open(Machine *machine, const State *state, bool is_kernel) {
  if (!machine->scopes.count) g_hash_table_remove_all(machine->reads);
  VECTOR_PUSH(machine->scopes, (Scope){terms_clock(machine->terms), machine->counters.count, state->guards.count,
                                       machine->log.count, state->facts.known.count, state->share, is_kernel});
  return machine->scopes.count - 1;
}

Term scope_add_counter(Machine *machine, Term count) {
  if (count && term_equals(count, 1)) return machine_term(machine, 0);
  Atom *atom = atom_fresh(machine->terms, ATOM_COUNTER);
  if (count && term_is_constant(count)) atom->range.high = MAX(count->constant - 1, 0);
  VECTOR_PUSH(machine->counters, (Index){atom, count});
  return atom->term;
}

void scope_close(Machine *machine) {
  machine->counters.count = machine->scopes.items[--machine->scopes.count].first_counter;
}

uint32_t scope_of_kernel(const Machine *machine) {
  for (uint32_t i = 0; i < machine->scopes.count; i++)
    if (machine->scopes.items[i].is_kernel) return i;
  return IR_NONE;
}

// The outermost scope over whose counters a write moves. Every thread makes a kernel's writes, wherever they go.
static uint32_t owner_of(const Machine *machine, const Atom *base, Range range) {
  const Site *site = base_site(base);
  uint32_t newest = MAX(MAX(range.start->newest, range.end->newest), base->newest);
  for (uint32_t i = 0; i < machine->scopes.count; i++) {
    const Scope *scope = &machine->scopes.items[i];
    if (scope->is_kernel && !(site && site->is_private)) return i;
    bool is_older = !site || site->kind == SITE_GLOBAL || base->serial < scope->clock;
    if (!scope->is_kernel && is_older && newest >= scope->clock) return i;
  }
  return IR_NONE;
}

static bool is_same_access(const Access *a, const Access *b) {
  return a->base == b->base && !a->naming && !a->is_stale && range_same(a->piece.range, b->piece.range) &&
         a->piece.value.content == b->piece.value.content && a->sureness == b->sureness;
}

// Unrolled stores and the fields of a vector type write neighbouring columns, which together may be whole rows.
static bool join_columns(Prover prover, Access *into, const Access *next) {
  Range *a = &into->piece.range;
  Range b = next->piece.range;
  Content left = into->piece.value.content;
  Content right = next->piece.value.content;
  if (into->base != next->base || into->naming || into->is_stale || into->sureness != next->sureness) return false;
  if (!a->pitch || a->pitch != b.pitch || a->rows != b.rows || (left != right && MAX(left, right) > CONTENT_FILL))
    return false;
  if (a->end != b.start && b.end != a->start) return false;
  Term start = a->end == b.start ? a->start : b.start;
  *a = range_make(prover, start, term_subtract(prover.terms, a->end == b.start ? b.end : a->end, start), a->pitch,
                  a->rows);
  value_absorb(&into->piece.value, next->piece.value);
  return true;
}

static void log_access(Machine *machine, const State *state, Access access) {
  for (uint32_t i = machine->log.count; i-- > machine->scopes.items[machine->scopes.count - 1].first_access;) {
    Access *earlier = &machine->log.items[i];
    if (earlier->base != access.base || earlier->is_stale || earlier->naming) continue;
    if (is_same_access(earlier, &access) || join_columns(machine_prover(machine, state), earlier, &access)) return;
    if (earlier->piece.value.content != access.piece.value.content) break; // Their order matters.
  }
  VECTOR_PUSH(machine->log, access);
}

bool scope_write(Machine *machine, State *state, Atom *base, Piece piece, Sureness sureness) {
  uint32_t owner = owner_of(machine, base, piece.range);
  if (owner == IR_NONE) return false;
  if (base_site(address_known_base(piece.value.term))) {
    machine->met_addresses = true;
    memory_escape(machine, state, piece.value);
  }
  Sureness reach =
      cover_widen(machine, state, &machine->scopes.items[owner], memory_object(machine, state, base), &piece);
  piece.value.term = piece.source = NULL;
  if (piece.write) piece.write = memory_event(machine, piece.write->stack, piece.range);
  guint read = GPOINTER_TO_UINT(g_hash_table_lookup(machine->reads, base));
  if (read && read - 1 < piece.value.content && (piece.value.secret || read - 1 <= CONTENT_TABLE)) {
    g_hash_table_remove(machine->reads, base);
    for (uint32_t i = owner; i < machine->scopes.count; i++) machine->scopes.items[i].must_repeat = true;
  }
  log_access(machine, state, (Access){.base = base, .piece = piece, .sureness = MAX(sureness, reach), .scope = owner});
  return true;
}

void scope_read(Machine *machine, const State *state, Atom *base, Range range, Value *value) {
  if (!machine->scopes.count) return;
  VECTOR_EACH (access, machine->log) {
    if (access->base != base || access->naming || (!value->term && access->piece.value.content <= value->content))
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
    if (access->base == base && !access->naming) return true;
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
    if (access.scope != scope || access.is_stale || (site && site->global && site->global->space == IR_SPACE_SHARED))
      continue;
    if (access.naming) {
      memory_relabel(machine, state, access.base, access.piece.range, access.naming, access.piece.write);
      continue;
    }
    if (access.piece.value.content > CONTENT_FILL && base_on_gpu(access.base))
      memory_use(machine, state, value_of_address(access.base), access.piece.write->stack);
    if (access.sureness == SURE_UNKNOWN && is_computing(machine, access.base, first)) access.sureness = SURE_SOMETIMES;
    if (site && site->kind == SITE_BUFFER && !state_find(state, access.base)) continue;
    if (!site && access.base->newest && access.piece.value.content < CONTENT_SECRET &&
        !state_find(state, access.base) && access.base->is_opaque)
      continue;
    pieces_write(machine, state, memory_own(machine, state, access.base), access.piece, access.sureness);
  }
}

void scope_forget(Machine *machine, uint32_t scope, uint32_t first) {
  uint32_t kept = first;
  for (uint32_t i = first; i < machine->log.count; i++)
    if (machine->log.items[i].scope < scope && !machine->log.items[i].is_stale)
      machine->log.items[kept++] = machine->log.items[i];
  machine->log.count = kept;
}
