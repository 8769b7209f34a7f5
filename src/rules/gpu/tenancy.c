// A trace is a range that a boundary call has written for some input. Like an unwritten range it is never a guess: a
// wipe that cannot be placed removes all that it may reach, and so does a write outside any boundary.
#include "rules/gpu/tenancy.h"

#include "rules/gpu/range.h"
#include "rules/gpu/stale.h"
#include "rules/gpu/witness.h"

#include <inttypes.h>

enum { MAX_TRACES = 10 };
enum { KEY_START = INT32_MAX }; // The number of an atom that is keyed by a call, clear of its parameters.

// The object that bytes were written to before they were copied.
typedef struct {
  const Site *site;
  Term size;
  bool is_shared;
} Source;

typedef struct {
  Range range;
  const Context *write; // A call stack.
  const Context *call;  // Of the boundary function, with its rounds, so that no two calls have the same.
  const Source *source; // NULL unless the bytes were copied here.
  bool is_slot;
} Trace;

// The oldest trace comes first.
struct Tenancy {
  uint32_t count;
  Content shared; // The most telling of what the object holds besides, which is no tenant's.
  bool is_vague;  // Tenants may have left more than the traces.
  Trace traces[MAX_TRACES];
};

#define EACH_TRACE(trace, tenancy)                                                                                     \
  for (const Trace *trace = (tenancy)->traces; trace < (tenancy)->traces + (tenancy)->count; trace++)

static const Tenancy *keep(Machine *machine, const Tenancy *tenancy) {
  return arena_copy(machine->arena, tenancy, sizeof *tenancy);
}

static void add(Tenancy *tenancy, Trace trace) {
  tenancy->is_vague |= tenancy->count == MAX_TRACES;
  if (tenancy->count == MAX_TRACES) memmove(tenancy->traces, tenancy->traces + 1, --tenancy->count * sizeof(Trace));
  tenancy->traces[tenancy->count++] = trace;
}

static Content content_of(const Object *object) {
  Content content = CONTENT_UNWRITTEN;
  VECTOR_EACH (piece, object->pieces)
    if (piece->write || piece->value.content <= CONTENT_TABLE) content = MAX(content, piece->value.content);
  return content;
}

// Constants say something of a request by where they are put, as a count or a mark does. A table that is the same for
// every request, such as one that the first call computes, does not.
static bool tells_of_request(const Object *object, const Piece *piece, Sureness sureness) {
  Content content = piece->value.content;
  if (content != CONTENT_TABLE)
    return content > CONTENT_TABLE || (content == CONTENT_FILL && sureness == SURE_SOMETIMES);
  bool is_fixed =
      term_is_constant(piece->range.start) && (term_is_constant(piece->range.end) || piece->range.end == object->size);
  return sureness != SURE_YES || !is_fixed;
}

// Weights that the first call loads: all of a buffer that it has just allocated, from memory that no request brought.
static bool is_loaded_once(const Machine *machine, const Object *object, const Piece *piece) {
  const Atom *root = piece->source ? address_base(piece->source) : NULL;
  while (root && root->kind == ATOM_LOAD && !root->is_request) root = address_base(root->a);
  if (!root || root->is_request || base_on_gpu(root) || object->tenancy || !base_is(object->base, SITE_BUFFER) ||
      !range_same(piece->range, object->whole))
    return false;
  const Context *allocation = object->base->key;
  while (allocation && allocation != machine->boundary) allocation = allocation->parent;
  return allocation != NULL;
}

static void add_write(Machine *machine, Prover prover, Tenancy *tenancy, const Piece *piece) {
  // An estimate may take in shared data that the write never reaches.
  if (piece->flags & PIECE_ROUGH && tenancy->shared > CONTENT_FILL) {
    tenancy->is_vague = true;
    return;
  }
  Tenancy old = *tenancy;
  tenancy->count = 0;
  bool is_known = false;
  EACH_TRACE(trace, &old) {
    bool is_own = trace->call == machine->boundary;
    bool covers = is_own && range_contains(prover, trace->range, piece->range);
    is_known |= covers;
    if (covers || !is_own || !range_contains(prover, piece->range, trace->range)) add(tenancy, *trace);
  }
  bool is_slot = piece->flags & PIECE_ROUGH ? !(piece->flags & PIECE_UPDATE) : !term_is_constant(piece->range.start);
  if (!is_known) add(tenancy, (Trace){piece->range, piece->write->stack, machine->boundary, NULL, is_slot});
}

static void subtract_write(Machine *machine, Prover prover, Tenancy *tenancy, const Object *object, const Piece *piece,
                           Sureness sureness, const Pattern *pattern) {
  Tenancy old = *tenancy;
  tenancy->count = 0;
  EACH_TRACE(trace, &old) {
    Object rest = {.base = object->base, .whole = object->whole, .size = object->size, .is_partly_written = true};
    VECTOR_PUSH(rest.unwritten, trace->range);
    stale_subtract(machine, prover, &rest, piece, sureness, pattern);
    VECTOR_EACH (range, rest.unwritten)
      add(tenancy, (Trace){*range, trace->write, trace->call, trace->source, trace->is_slot});
    tenancy->is_vague |= rest.is_vague;
    VECTOR_FREE(rest.unwritten);
  }
  machine->has_wiped_for_tenant |= old.count > 0;
  if (sureness == SURE_YES && !(piece->flags & PIECE_ROUGH) && range_contains(prover, piece->range, object->whole))
    tenancy->is_vague = false;
}

void tenancy_note_write(Machine *machine, const State *state, Object *object, const Piece *piece, Sureness sureness,
                        const Pattern *pattern) {
  if ((!machine->boundary && !object->tenancy) || !base_on_gpu(object->base) || !piece->write) return;
  Prover prover = machine_prover(machine, state);
  bool is_tenants =
      machine->boundary && tells_of_request(object, piece, sureness) && !is_loaded_once(machine, object, piece);
  if ((!is_tenants && !object->tenancy) || range_is_empty(prover, piece->range)) return;
  Tenancy tenancy = object->tenancy ? *object->tenancy : (Tenancy){.shared = content_of(object)};
  if (!is_tenants) tenancy.shared = MAX(tenancy.shared, piece->value.content);
  if (is_tenants)
    add_write(machine, prover, &tenancy, piece);
  else
    subtract_write(machine, prover, &tenancy, object, piece, sureness, pattern);
  object->tenancy = keep(machine, &tenancy);
}

// A block's number may be a constant on the path that we run, as the first of a free list is.
static bool is_one_of_many(Prover prover, const Object *object, const Trace *trace, Range read) {
  Term twice = term_scale(prover.terms, range_limit(prover.terms, read), 2);
  return trace->is_slot || (!term_equals(trace->range.start, 0) && !term_equals(read.start, 0)) ||
         (!term_equals(object->size, UNBOUNDED) && prove_at_most(prover, twice, object->size));
}

void tenancy_note_copy(Machine *machine, State *state, const Object *source, Range from, Atom *target, Term shift) {
  if (from.pitch || !tenancy_is_inherited(machine, state, source->base) || !state_find(state, target)) return;
  Prover prover = machine_prover(machine, state);
  Object *object = state_own_base(state, target);
  Tenancy tenancy = object->tenancy ? *object->tenancy : (Tenancy){0};
  const Source *first = arena_copy(
      machine->arena, &(Source){base_site(source->base), source->size, source->tenancy->shared > CONTENT_ZERO},
      sizeof(Source));
  EACH_TRACE(trace, source->tenancy) {
    if (trace->call == machine->boundary || trace->range.pitch || range_disjoint(prover, trace->range, from)) continue;
    Range part = {prove_maximum(prover, trace->range.start, from.start),
                  prove_minimum(prover, trace->range.end, from.end)};
    add(&tenancy, (Trace){range_shift(machine->terms, part, shift), trace->write, trace->call,
                          trace->source ? trace->source : first, is_one_of_many(prover, source, trace, from)});
  }
  object->tenancy = keep(machine, &tenancy);
}

static bool has_range(const Tenancy *tenancy, Range range) {
  for (uint32_t i = 0; tenancy && i < tenancy->count; i++)
    if (range_same(tenancy->traces[i].range, range)) return true;
  return false;
}

static bool is_within(const Tenancy *inner, const Tenancy *outer) {
  for (uint32_t i = 0; inner && i < inner->count; i++)
    if (!has_range(outer, inner->traces[i].range)) return false;
  return true;
}

bool tenancy_agrees(const Tenancy *a, const Tenancy *b) { return a == b || (is_within(a, b) && is_within(b, a)); }

const Tenancy *tenancy_meet(Machine *machine, const Tenancy *a, const Tenancy *b) {
  if (a == b) return a;
  Tenancy common = {.shared = MAX(a ? a->shared : CONTENT_UNWRITTEN, b ? b->shared : CONTENT_UNWRITTEN),
                    .is_vague = (a && a->is_vague) || (b && b->is_vague) || !tenancy_agrees(a, b)};
  for (uint32_t i = 0; a && i < a->count; i++)
    if (has_range(b, a->traces[i].range)) add(&common, a->traces[i]);
  return keep(machine, &common);
}

// One whose address has escaped may have been wiped where we could not see it.
static bool has_traces(const Object *object) {
  return object->tenancy && object->tenancy->count && object->life == LIFE_LIVE && !object->has_escaped;
}

static bool is_repeated(Prover prover, const Tenancy *tenancy, const Trace *trace) {
  for (const Trace *later = trace + 1; later < tenancy->traces + tenancy->count; later++)
    if (range_contains(prover, later->range, trace->range)) return true;
  return false;
}

// The serial from which terms are the present call's own. It is the same on every path.
static uint32_t start_of_call(Machine *machine) {
  return atom_keyed(machine->terms, ATOM_UNKNOWN, machine->boundary, KEY_START)->serial;
}

void tenancy_begin(Machine *machine, State *state) {
  start_of_call(machine);
  Prover prover = machine_prover(machine, state);
  for (uint32_t i = 0; i < state->objects.count; i++) {
    const Object *old = state->objects.items[i];
    if (old->tenancy && old->life == LIFE_LIVE && (old->tenancy->is_vague || (old->tenancy->count && old->has_escaped)))
      state_own(state, i)->is_vague = true;
    if (!has_traces(state->objects.items[i])) continue;
    Object *object = state_own(state, i);
    Ranges never_written = object->unwritten;
    // Reads are judged against the first range that they meet, and a tenant's bytes are the more telling.
    object->unwritten = (Ranges){0};
    EACH_TRACE(trace, object->tenancy)
    if (!is_repeated(prover, object->tenancy, trace)) VECTOR_PUSH(object->unwritten, trace->range);
    if (base_site(object->base)->family != FAMILY_PINNED)
      VECTOR_EACH (range, never_written) VECTOR_PUSH(object->unwritten, *range);
    VECTOR_FREE(never_written);
    object->is_partly_written = false;
    object->suspicions = NULL;
  }
}

// Whether a range may meet what the present call wrote, or else what earlier ones did.
static bool meets(const Machine *machine, Prover prover, const Tenancy *tenancy, Range range, bool is_own) {
  EACH_TRACE(trace, tenancy)
  if ((trace->call == machine->boundary) == is_own && !range_disjoint(prover, trace->range, range)) return true;
  return false;
}

void tenancy_end(Machine *machine, State *state) {
  Prover prover = machine_prover(machine, state);
  for (uint32_t i = 0; i < state->objects.count; i++) {
    if (!tenancy_is_inherited(machine, state, state->objects.items[i]->base)) continue;
    Object *object = state_own(state, i);
    uint32_t kept = 0;
    VECTOR_EACH (range, object->unwritten)
      if (!meets(machine, prover, object->tenancy, *range, false)) object->unwritten.items[kept++] = *range;
    object->unwritten.count = kept;
    object->overtakable.count = 0;
    object->suspicions = NULL;
  }
}

uint32_t tenancy_count_places(const State *state) {
  uint32_t count = 0;
  VECTOR_EACH (object, state->objects) {
    if (!has_traces(*object)) continue;
    const Trace *traces = (*object)->tenancy->traces;
    for (uint32_t i = 0; i < (*object)->tenancy->count; i++) {
      bool is_new = term_is_constant(traces[i].range.start) && !base_site((*object)->base)->is_cached;
      for (uint32_t j = 0; j < i; j++) is_new &= traces[j].range.start != traces[i].range.start;
      count += is_new;
    }
  }
  return count;
}

bool tenancy_has_history(const State *state) {
  VECTOR_EACH (object, state->objects)
    if ((*object)->tenancy && (*object)->life == LIFE_LIVE && !(*object)->has_escaped) return true;
  return false;
}

bool tenancy_is_inherited(const Machine *machine, const State *state, const Atom *base) {
  const Object *object = machine->boundary && base ? state_find(state, base) : NULL;
  for (uint32_t i = 0; object && has_traces(object) && i < object->tenancy->count; i++)
    if (object->tenancy->traces[i].call != machine->boundary) return true;
  return false;
}

bool tenancy_is_needed(const Machine *machine, const Object *object) {
  if (!object->tenancy) return content_of(object) > CONTENT_ZERO;
  EACH_TRACE(trace, object->tenancy)
  if (!machine->boundary || trace->call == machine->boundary) return true;
  return object->tenancy->shared > CONTENT_ZERO;
}

// The outermost atom of a term that has a name and depends on a leaf, as `length` may on what strlen gave; or NULL.
static const Atom *find_named(Term term, const Atom *leaf) {
  for (uint32_t i = 0; term && i < term->count; i++) {
    for (uint32_t j = 0; j < term->monomials[i].product->degree; j++) {
      const Atom *atom = term->monomials[i].product->atoms[j];
      if (!term_has_atom(atom->term, leaf)) continue;
      if (atom->name || atom == leaf) return atom->name ? atom : NULL;
      const Atom *named = find_named(term_has_atom(atom->a, leaf) ? atom->a : atom->b, leaf);
      if (named) return named;
    }
  }
  return NULL;
}

static void add_value(Assignment *side, const Atom *atom, int64_t value) {
  for (uint32_t i = 0; i < side->count; i++)
    if (side->atoms[i] == atom) return;
  if (side->count == WITNESS_LEAVES) return;
  side->atoms[side->count] = atom;
  side->values[side->count] = value;
  side->goal_leaves = ++side->count;
}

// A leaf with no name is told by the named values that follow from it.
static void add_leaf(Assignment *side, const Assignment *input, const Atom *leaf, const Term *goals, size_t count) {
  bool is_told = false;
  for (size_t i = 0; !leaf->name && i < count; i++) {
    const Atom *named = find_named(goals[i], leaf);
    if (named) add_value(side, named, witness_value(input, named->term));
    is_told |= named != NULL;
  }
  if (!is_told) add_value(side, leaf, witness_value(input, leaf->term));
}

// Both calls have the same names for their sizes. Those that the earlier write depends on are told apart as its own.
static const char *describe(Machine *machine, const Assignment *input, const Term *goals, size_t count, Range stale,
                            Range earlier) {
  Assignment sides[2] = {0};
  for (uint32_t i = 0; i < input->goal_leaves; i++) {
    const Atom *leaf = input->atoms[i];
    if (leaf->is_opaque && term_has_atom(stale.start, leaf) && term_has_atom(earlier.start, leaf)) continue;
    bool is_earlier =
        leaf->key != machine->boundary && (term_has_atom(earlier.start, leaf) || term_has_atom(earlier.end, leaf));
    add_leaf(&sides[is_earlier], input, leaf, goals, count);
  }
  const char *now = witness_describe(machine->terms, &sides[0]);
  const char *before = witness_describe(machine->terms, &sides[1]);
  if ((sides[0].count && !now) || (sides[1].count && !before)) return NULL;
  if (!before) return now ? arena_printf(machine->arena, "when %s", now) : NULL;
  return now ? arena_printf(machine->arena, "when %s after a call with %s", now, before)
             : arena_printf(machine->arena, "after a call with %s", before);
}

// Bytes that were found by trying inputs have constant bounds. This brings in what the present call's write ends at.
static Term own_goal(Machine *machine, const Object *object, Range stale) {
  Term goal = machine_term(machine, 1);
  EACH_TRACE(trace, object->tenancy) {
    if (trace->call == machine->boundary && term_is_constant(stale.start) && term_is_constant(stale.end) &&
        !trace->range.end->is_opaque && !term_is_constant(trace->range.end))
      goal = term_offset(machine->terms, trace->range.end, 1);
  }
  return goal;
}

// Looks for an input on which the stale bytes lie in a trace.
static bool show(Machine *machine, const Facts *facts, const Object *object, Range stale, Range trace, Legacy *legacy) {
  Terms *terms = machine->terms;
  Term start = term_maximum(terms, stale.start, trace.start);
  Term end = term_minimum(terms, term_minimum(terms, stale.end, trace.end), object->size);
  Term ends[] = {stale.end, trace.end, object->size};
  Term goals[(2 * G_N_ELEMENTS(ends)) + 1] = {[2 * G_N_ELEMENTS(ends)] = own_goal(machine, object, stale)};
  for (size_t i = 0; i < 2 * G_N_ELEMENTS(ends); i++)
    goals[i] = term_equals(ends[i / 2], UNBOUNDED)
                   ? machine_term(machine, 1)
                   : term_subtract(terms, ends[i / 2], i % 2 ? stale.start : trace.start);
  Assignment input;
  if (!witness_assign(terms, facts, goals, G_N_ELEMENTS(goals), 1, &input)) return false;
  legacy->example = describe(machine, &input, goals, G_N_ELEMENTS(goals), stale, trace);
  if ((legacy->example || !input.goal_leaves) && !term_equals(end, UNBOUNDED) && !start->is_opaque)
    legacy->range =
        (Range){machine_term(machine, witness_value(&input, start)), machine_term(machine, witness_value(&input, end))};
  return true;
}

// The state that the earlier call left was seen, not assumed, so only a condition that we lost is a guess here.
static bool rests_on_guess(const Facts *facts, uint32_t serial) {
  VECTOR_EACH (fact, facts->known)
    if (fact->term->is_opaque && fact->term->newest > serial) return true;
  return false;
}

// The buffer that outlives the request is at fault, and not its copy. The offsets are the copy's, so they are left out.
static void blame_source(const Trace *trace, Verdict *verdict, Legacy *legacy) {
  const Source *source = trace->source;
  *legacy = (Legacy){legacy->write,
                     legacy->call,
                     .example = legacy->example,
                     .is_copied = true,
                     .is_shared = source->is_shared,
                     .is_slot = trace->is_slot};
  verdict->site = source->site;
  verdict->obtained = source->site->kind == SITE_BUFFER ? source->site->stack : NULL;
  verdict->size = source->size;
  verdict->scene.object = NULL;
}

void tenancy_attribute(Machine *machine, const Facts *facts, const Object *object, Range read, Verdict *verdict) {
  if (!machine->boundary || !has_traces(object)) return;
  Prover prover = {machine->terms, facts, true};
  Range stale = verdict->left ? read : verdict->piece.range;
  EACH_TRACE(trace, object->tenancy) {
    Legacy legacy = {trace->write, machine->boundary->stack, .is_shared = object->tenancy->shared > CONTENT_ZERO,
                     .is_slot = is_one_of_many(prover, object, trace, read)};
    if (trace->call == machine->boundary || range_disjoint(prover, trace->range, stale)) continue;
    if (!show(machine, facts, object, stale, trace->range, &legacy) && !verdict->left &&
        !range_contains(prover, trace->range, stale))
      continue;
    if (trace->source) blame_source(trace, verdict, &legacy);
    legacy.follows_guess = rests_on_guess(facts, object->base->serial);
    verdict->legacy = arena_copy(machine->arena, &legacy, sizeof legacy);
    verdict->is_conditional &= meets(machine, prover, object->tenancy, stale, true);
    verdict->is_guess = rests_on_guess(facts, MAX(object->base->serial, start_of_call(machine)));
    return;
  }
}
