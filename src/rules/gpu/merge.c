#include "rules/gpu/merge.h"

#include "rules/gpu/guard.h"
#include "rules/gpu/memory.h"
#include "rules/gpu/stale.h"
#include "rules/gpu/suspicion.h"
#include "rules/gpu/tenancy.h"
#include "rules/gpu/tensor/tensor.h"

// How far apart two paths are: by numbers alone, by which host objects they point to, or by their buffers.
typedef enum { APART_NUMBERS, APART_HOST, APART_BUFFERS } Distance;

typedef struct {
  Term a, b, merged;
} Pair;

typedef struct {
  Machine *machine;
  State *a;
  const State *b;
  Term split; // Natural on a, negative on b.
  VECTOR(Pair) pairs;
  VECTOR(Fact) equalities[2]; // What the merged values are on each side.
} Merge;

static bool is_judged(const Piece *piece) {
  return piece->value.secret || (piece->covers && piece->seen != SEEN_BY_ALL);
}

static bool judged_pieces_within(const Object *a, const Object *b) {
  VECTOR_EACH (piece, a->pieces) {
    bool is_found = !is_judged(piece);
    for (uint32_t i = 0; !is_found && i < b->pieces.count; i++) {
      const Piece *other = &b->pieces.items[i];
      is_found = is_judged(other) && range_same(piece->range, other->range) && !piece->covers == !other->covers &&
                 !((piece->flags ^ other->flags) & PIECE_DOUBTFUL);
    }
    if (!is_found) return false;
  }
  return true;
}

static bool is_gone(const Object *object) { return object->life >= LIFE_RELEASED; }

bool merge_objects_agree(const Object *a, const Object *b) {
  if (a == b) return true;
  if (a->life != b->life) return false;
  if (is_gone(a)) return true;
  if (a->tensor && b->tensor && !stale_objects_agree(a, b)) return false;
  return (a->size == b->size || tensor_is_settled(a)) && !a->status == !b->status && !a->attempt == !b->attempt &&
         a->mappings == b->mappings && a->is_unnamed == b->is_unnamed && a->is_excused == b->is_excused &&
         judged_pieces_within(a, b) && judged_pieces_within(b, a);
}

static Distance address_distance(const State *own, const State *other, const Atom *base) {
  const Site *site = base_site(base);
  if (!site) return base && state_find(own, base) ? APART_HOST : APART_NUMBERS;
  if (site->global && site->global->text) return APART_NUMBERS;
  if (site->kind != SITE_BUFFER) return site->on_gpu ? APART_BUFFERS : APART_HOST;
  const Object *object = state_find(own, base);
  if (!object || object->life == LIFE_FAILED) return APART_NUMBERS;
  return !is_gone(object) || state_find(other, base) ? APART_BUFFERS : APART_NUMBERS;
}

static Distance value_distance(const State *a, const State *b, Value left, Value right) {
  if (left.term == right.term) return APART_NUMBERS;
  const Parts *left_parts = term_parts(left.term);
  const Parts *right_parts = term_parts(right.term);
  Distance distance = APART_NUMBERS;
  if (left_parts || right_parts) {
    bool are_aligned = left_parts && right_parts && left_parts->count == right_parts->count;
    for (uint32_t i = 0; left_parts && i < left_parts->count; i++) {
      Distance part =
          value_distance(a, b, left_parts->parts[i].value, are_aligned ? right_parts->parts[i].value : (Value){0});
      distance = MAX(distance, part);
    }
    Distance rest = right_parts && !are_aligned ? value_distance(b, a, right, (Value){0}) : APART_NUMBERS;
    return MAX(distance, rest);
  }
  const Atom *left_base = address_known_base(left.term);
  const Atom *right_base = address_known_base(right.term);
  if (right.term && (tensor_is_derived(left.term) || tensor_is_derived(right.term))) distance = APART_HOST;
  if (left_base == right_base) return distance;
  distance = MAX(distance, address_distance(a, b, left_base));
  Distance other = address_distance(b, a, right_base);
  return MAX(distance, other);
}

// The piece of `object` with the same range as the one at `hint` of another version of it, which is usually there too.
static const Piece *twin_of(const Object *object, const Piece *piece, uint32_t hint) {
  if (hint < object->pieces.count && range_same(object->pieces.items[hint].range, piece->range))
    return &object->pieces.items[hint];
  VECTOR_EACH (other, object->pieces)
    if (range_same(other->range, piece->range)) return other;
  return NULL;
}

static Distance holdings_distance(const State *a, const State *b, const Object *left, const Object *right) {
  Distance distance = APART_NUMBERS;
  for (uint32_t i = 0; i < left->pieces.count; i++) {
    const Piece *piece = &left->pieces.items[i];
    if (!piece_holds_address(piece)) continue;
    const Piece *twin = right ? twin_of(right, piece, i) : NULL;
    Distance apart = value_distance(a, b, piece->value, twin ? twin->value : (Value){0});
    // A temporary that only one side has used keeps its value.
    if (apart == APART_BUFFERS || twin) distance = MAX(distance, apart);
  }
  return distance;
}

static Distance object_distance(Machine *machine, const State *a, const State *b, const Object *left,
                                const Object *right) {
  Atom *base = left ? left->base : right->base;
  if (base_is(base, SITE_BUFFER) && (!left || !right))
    return is_gone(left ? left : right) ? APART_NUMBERS : APART_BUFFERS;
  if (base_on_gpu(base) && !merge_objects_agree(left ? left : memory_object(machine, a, base),
                                                right ? right : memory_object(machine, b, base)))
    return APART_BUFFERS;
  if (left && right) machine->steps += left->pieces.count * right->pieces.count / 128;
  Distance forth = left ? holdings_distance(a, b, left, right) : APART_NUMBERS;
  Distance back = right ? holdings_distance(b, a, right, left) : APART_NUMBERS;
  if (left && right &&
      (left->graph != right->graph || !stale_objects_agree(left, right) || !stale_races_agree(machine, left, right)))
    forth = MAX(forth, APART_HOST);
  if (!tenancy_agrees(left ? left->tenancy : NULL, right ? right->tenancy : NULL)) forth = MAX(forth, APART_HOST);
  return MAX(forth, back);
}

// Steps through the objects of two states in step. An object that one of them lacks comes with NULL.
static bool next_objects(const State *a, const State *b, uint32_t at[2], Object **left, Object **right) {
  *left = at[0] < a->objects.count ? a->objects.items[at[0]] : NULL;
  *right = at[1] < b->objects.count ? b->objects.items[at[1]] : NULL;
  if (*left && *right && *left != *right && (*left)->base != (*right)->base)
    *((*left)->base->serial < (*right)->base->serial ? right : left) = NULL;
  at[0] += *left != NULL;
  at[1] += *right != NULL;
  return *left || *right;
}

static Distance state_distance(Machine *machine, const State *a, const State *b) {
  if (a->is_throwing != b->is_throwing || a->capturing != b->capturing || a->mappings.count != b->mappings.count ||
      a->live.count != b->live.count)
    return APART_BUFFERS;
  bool differ = a->captured != b->captured || a->handlers.count != b->handlers.count ||
                (a->thrown_type && b->thrown_type && a->thrown_type != b->thrown_type);
  Distance distance = differ ? APART_HOST : APART_NUMBERS;
  for (uint32_t i = 0; i < a->live.count && distance != APART_BUFFERS; i++) {
    Distance apart = value_distance(a, b, a->live.items[i], b->live.items[i]);
    distance = MAX(distance, apart);
  }
  Object *left = NULL;
  Object *right = NULL;
  for (uint32_t at[2] = {0, 0}; distance != APART_BUFFERS && next_objects(a, b, at, &left, &right);) {
    Distance apart = left == right ? APART_NUMBERS : object_distance(machine, a, b, left, right);
    distance = MAX(distance, apart);
  }
  return distance;
}

bool merge_buffers_agree(Machine *machine, const State *a, const State *b) {
  return state_distance(machine, a, b) != APART_BUFFERS;
}

// `a < b ? a : b` in any spelling is a minimum, about which more can be proved than about a choice.
static Term as_extreme(Merge *merge, Term a, Term b) {
  Terms *terms = merge->machine->terms;
  if (!merge->split) return NULL;
  int64_t divisor = 1;
  Term rise = term_reduce(terms, term_subtract(terms, a, b), &divisor);
  Term fall = term_reduce(terms, term_subtract(terms, b, a), &divisor);
  Term strict = term_offset(terms, merge->split, 1);
  if (rise == merge->split || rise == strict) return term_maximum(terms, a, b);
  return fall == merge->split || fall == strict ? term_minimum(terms, a, b) : NULL;
}

static Term merged_symbol(Merge *merge, Term a, Term b) {
  Machine *machine = merge->machine;
  Atom *atom = atom_fresh(machine->terms, a->is_opaque || b->is_opaque ? ATOM_UNKNOWN : ATOM_MERGED);
  Interval left = prove_bounds((Prover){machine->terms, &merge->a->facts}, a);
  Interval right = prove_bounds((Prover){machine->terms, &merge->b->facts}, b);
  atom->range = (Interval){MIN(left.low, right.low), MAX(left.high, right.high)};
  atom->is_address = address_known_base(a) || address_known_base(b);
  atom->selection = guards_select(machine, merge->a, merge->b, a, b);
  const Term sides[] = {a, b};
  for (int i = 0; i < 2; i++)
    VECTOR_PUSH(merge->equalities[i],
                fact_of_condition(machine->terms,
                                  term_is_zero(machine->terms, term_subtract(machine->terms, atom->term, sides[i]))));
  return atom->term;
}

static Term merge_terms(Merge *merge, Term a, Term b) {
  Terms *terms = merge->machine->terms;
  if (a == b) return a;
  VECTOR_EACH (pair, merge->pairs)
    if (pair->a == a && pair->b == b) return pair->merged;
  const Atom *left = address_known_base(a);
  const Atom *right = address_known_base(b);
  if (left && left == right)
    return term_add(terms, left->term,
                    merge_terms(merge, term_subtract(terms, a, left->term), term_subtract(terms, b, left->term)));
  // With too many paths, those that differ only in host objects are merged all the same, and one's pointers are kept.
  if (address_distance(merge->a, merge->b, left) != APART_NUMBERS) return a;
  if (address_distance(merge->b, merge->a, right) != APART_NUMBERS) return b;
  Term merged = as_extreme(merge, a, b);
  if (!merged) merged = guards_choose(merge->machine, merge->a, merge->b, a, b);
  if (!merged) merged = merged_symbol(merge, a, b);
  VECTOR_PUSH(merge->pairs, (Pair){a, b, merged});
  return merged;
}

// Of `inside ? secret : 0` in a kernel, the value remembers when it is the secret. See scope_write.
static void note_choice(const Merge *merge, Value a, Value b, Term merged) {
  const State *secret = a.secret ? merge->a : merge->b;
  const State *other = a.secret ? merge->b : merge->a;
  Atom *atom = merged && merged != a.term && merged != b.term ? term_sole_atom(merged) : NULL;
  uint32_t count = secret->guards.count;
  if (!merge->machine->on_device || !atom || atom->kind > ATOM_MERGED || !(a.secret || b.secret) ||
      MIN(a.content, b.content) > CONTENT_FILL || !count || other->guards.count != count ||
      memcmp((const void *)secret->guards.items, (const void *)other->guards.items, (count - 1) * sizeof(Term)) != 0)
    return;
  Term condition = secret->guards.items[count - 1];
  if (other->guards.items[count - 1] == term_not(merge->machine->terms, condition)) atom->secret_when = condition;
}

static Value merge_values(Merge *merge, Value a, Value b) {
  if (a.content == CONTENT_UNWRITTEN && b.content != CONTENT_UNWRITTEN && b.term) return b;
  if (b.content == CONTENT_UNWRITTEN && a.content != CONTENT_UNWRITTEN && a.term) return a;
  const Parts *left = term_parts(a.term);
  const Parts *right = term_parts(b.term);
  if (left && right && left != right && left->count == right->count) {
    g_autofree Part *parts = g_memdup2(left->parts, left->count * sizeof(Part));
    for (uint32_t i = 0; i < left->count; i++)
      parts[i].value = merge_values(merge, parts[i].value, right->parts[i].value);
    return value_of_parts(merge->machine, parts, left->count);
  }
  Value merged = {.term = a.term && b.term ? merge_terms(merge, a.term, b.term) : NULL,
                  .label = label_is_secret(b.label) ? b.label : a.label};
  note_choice(merge, a, b, merged.term);
  if (a.place == b.place) merged.place = a.place;
  value_absorb(&merged, a);
  value_absorb(&merged, b);
  return merged;
}

static Piece merge_piece(Merge *merge, Piece piece, const Piece *twin) {
  if (!piece.value.secret && twin->value.secret) piece.write = twin->write;
  piece.value = merge_values(merge, piece.value, twin->value);
  if (piece.source != twin->source) piece.source = atom_fresh(merge->machine->terms, ATOM_UNKNOWN)->term;
  if (!piece.wipe) piece.wipe = twin->wipe;
  if (!piece.covers) piece.covers = twin->covers;
  if (!piece.write) piece.write = twin->write;
  piece.seen &= twin->seen;
  piece.ahead |= twin->ahead;
  piece.flags |= twin->flags;
  return piece;
}

// Adds one side's pieces. A scalar that only this side has is merged with whatever the other has there.
static void merge_pieces(Merge *merge, const Object *own, const Object *other, bool is_first, Pieces *merged) {
  for (uint32_t i = 0; i < own->pieces.count; i++) {
    Piece piece = own->pieces.items[i];
    const Piece *twin = twin_of(other, &piece, i);
    bool is_scalar = piece.value.term || (twin && twin->value.term);
    if (twin && !is_first && twin_of(own, twin, UINT32_MAX) == &own->pieces.items[i]) continue;
    if (is_scalar && !(twin && twin->value.term && piece.value.term)) {
      Value left = memory_peek(merge->machine, merge->a, own->base, piece.range);
      Value right = memory_peek(merge->machine, merge->b, own->base, piece.range);
      piece.value = merge_values(merge, left, right);
    } else if (twin) {
      piece = merge_piece(merge, piece, twin);
    }
    if (term_parts(piece.value.term)) piece.value.term = NULL;
    if (base_on_gpu(own->base) && piece.value.secret && !piece.write) continue;
    VECTOR_PUSH(*merged, piece);
  }
}

static Term merge_devices(Merge *merge, Term a, Term b) {
  Term first = machine_term(merge->machine, 0);
  return a == b ? a : merge_terms(merge, a ? a : first, b ? b : first);
}

static Object *merge_object(Merge *merge, Atom *base, Object *left, Object *right) {
  const Site *site = base_site(base);
  if ((!left || !right) && site && site->kind != SITE_GLOBAL) return left ? left : right;
  const Object *a = memory_object(merge->machine, merge->a, base);
  const Object *b = memory_object(merge->machine, merge->b, base);
  merge->machine->steps += (a->pieces.count * b->pieces.count / 64) + ((a->pieces.count + b->pieces.count) / 4);
  Object *merged = object_copy(a);
  merged->pieces.count = 0;
  merge_pieces(merge, a, b, true, &merged->pieces);
  merge_pieces(merge, b, a, false, &merged->pieces);
  if (merged->pieces.count > LIMIT_PIECES) pieces_compact(merged);
  if (a->size != b->size && !base_on_gpu(base))
    merged->size = merged->whole.end = machine_term(merge->machine, UNBOUNDED);
  if (a->status && b->status) merged->status = merge_terms(merge, a->status, b->status);
  if (a->device != b->device) merged->device = merge_devices(merge, a->device, b->device);
  merged->holder = MIN(a->holder, b->holder);
  if (!stale_objects_agree(a, b)) {
    merged->unwritten.count = 0;
    merged->suspicions = NULL;
  }
  stale_merge_overtakable(merged, b);
  merged->tenancy = tenancy_meet(merge->machine, a->tenancy, b->tenancy);
  merged->read_seen = a->read_seen | b->read_seen;
  merged->is_vague |= b->is_vague || !stale_objects_agree(a, b);
  merged->is_partly_written |= b->is_partly_written;
  merged->has_escaped |= b->has_escaped;
  merged->is_blurred |= b->is_blurred;
  if (!merged->wiped) merged->wiped = b->wiped;
  return merged;
}

static Case equalities_of(const Merge *merge, int side) {
  return (Case){merge->equalities[side].count, merge->equalities[side].items};
}

// What only one side has left unwritten is still so for the inputs that take that side.
static void keep_suspicions(const Merge *merge, Object *merged) {
  const Object *a = state_find(merge->a, merged->base);
  const Object *b = state_find(merge->b, merged->base);
  if (!a || !b || merge->machine->scopes.count || stale_objects_agree(a, b)) return;
  suspicion_inherit(merge->machine, merged, a, &merge->a->facts, equalities_of(merge, 0));
  suspicion_inherit(merge->machine, merged, b, &merge->b->facts, equalities_of(merge, 1));
}

static void merge_objects(Merge *merge) {
  VECTOR(Object *) merged = {0};
  Object *left = NULL;
  Object *right = NULL;
  for (uint32_t at[2] = {0, 0}; next_objects(merge->a, merge->b, at, &left, &right);) {
    Object *object = left == right ? left : merge_object(merge, left ? left->base : right->base, left, right);
    if (object != left) VECTOR_PUSH(merged, object);
  }
  VECTOR_EACH (object, merged) keep_suspicions(merge, *object);
  VECTOR_EACH (object, merged) state_put(merge->a, *object);
  VECTOR_FREE(merged);
}

static void merge_loans(State *a, const State *b) {
  VECTOR_EACH (loan, b->loans) {
    bool is_known = false;
    VECTOR_EACH (own, a->loans) is_known |= own->base == loan->base && own->stack == loan->stack;
    if (!is_known) VECTOR_PUSH(a->loans, *loan);
  }
}

static void merge_states(Machine *machine, State *a, const State *b) {
  Merge merge = {machine, a, b, facts_split(machine->terms, &a->facts, &b->facts)};
  for (uint32_t i = 0; i < a->live.count; i++)
    a->live.items[i] = merge_values(&merge, a->live.items[i], b->live.items[i]);
  merge_objects(&merge);
  a->device = merge_devices(&merge, a->device, b->device);
  const Case extra[] = {equalities_of(&merge, 0), equalities_of(&merge, 1)};
  facts_merge(machine->terms, &a->facts, &b->facts, machine->on_device && !extra[0].count ? NULL : extra);
  VECTOR_FREE(merge.pairs);
  for (int i = 0; i < 2; i++) VECTOR_FREE(merge.equalities[i]);
  guards_merge(machine, a, b);
  if (!b->failure) {
    a->failure = NULL;
    a->turn = b->turn;
  }
  if (!a->thrown) {
    a->thrown = b->thrown;
    a->thrown_type = b->thrown_type;
  }
  a->deepest_holder = MAX(a->deepest_holder, b->deepest_holder);
  a->has_pending_work |= b->has_pending_work;
  a->has_just_wiped &= b->has_just_wiped;
  merge_loans(a, b);
}

// How many of a path's buffers are in a state that none of the kept paths has them in.
static uint32_t novelty(const States *states, uint32_t kept, const State *state, bool counts_tensors) {
  uint32_t novel = 0;
  VECTOR_EACH (object, state->objects) {
    bool is_seen = !base_on_gpu((*object)->base) || is_gone(*object) || ((*object)->tensor && !counts_tensors);
    for (uint32_t i = 0; !is_seen && i < kept; i++) {
      const Object *other = state_find(states->items[i], (*object)->base);
      is_seen = other && merge_objects_agree(*object, other);
    }
    novel += !is_seen;
  }
  return novel;
}

// Keeps real paths that between them show every buffer in every state that it has, if so few can.
static void thin(Machine *machine, States *states, const Context *where) {
  for (uint32_t kept = 0; kept < LIMIT_PATHS; kept++) {
    uint32_t best = kept;
    uint32_t best_score = 0;
    for (uint32_t i = kept; i < states->count; i++) {
      uint32_t score = (2 * novelty(states, kept, states->items[i], true)) + !states->items[i]->failure;
      if (score > best_score) best = i;
      best_score = MAX(score, best_score);
    }
    State *chosen = states->items[best];
    states->items[best] = states->items[kept];
    states->items[kept] = chosen;
    if (kept >= LIMIT_PATHS / 2 && best_score < 2) break;
    machine_spend(machine, states->count, where);
  }
  uint32_t count = LIMIT_PATHS / 2;
  while (count < LIMIT_PATHS && novelty(states, count, states->items[count], true)) count++;
  for (uint32_t i = count; i < states->count; i++) {
    bool is_novel = novelty(states, count, states->items[i], false);
    if (machine->survey && novelty(states, count, states->items[i], true)) tensor_note_dropped_path(machine);
    if (is_novel || state_holds_secret(states->items[i]))
      machine_gap(machine, where, "more paths meet here, with their buffers in different states, than seep follows",
                  "release buffers in one place, or split the function");
    state_free(states->items[i]);
  }
  states->count = count;
  machine->thinned++;
}

// A long run keeps fewer paths apart, but never merges a request that was served into one that was refused: that would
// lose what its tenant left.
static bool merges_in_haste(const Machine *machine, const State *a, const State *b) {
  if (machine->steps <= LIMIT_CALL_STEPS) return false;
  Object *left = NULL;
  Object *right = NULL;
  for (uint32_t at[2] = {0, 0}; machine->study->has_boundaries && next_objects(a, b, at, &left, &right);)
    if (left && right && !tenancy_agrees(left->tenancy, right->tenancy)) return false;
  return true;
}

void merge_settle(Machine *machine, States *states, const Context *where) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < states->count; i++) {
    State *state = states->items[i];
    State *partner = NULL;
    uint32_t alike = 0;
    for (uint32_t j = 0; !partner && j < kept; j++) {
      Distance distance = state_distance(machine, states->items[j], state);
      alike += distance == APART_HOST;
      if (distance == APART_NUMBERS || alike == LIMIT_PATHS_ALIKE ||
          (distance == APART_HOST && merges_in_haste(machine, states->items[j], state)))
        partner = states->items[j];
    }
    if (kept) machine_spend(machine, kept * (1 + ((state->objects.count + state->live.count) / 16)), where);
    if (!partner) {
      states->items[kept++] = state;
      continue;
    }
    merge_states(machine, partner, state);
    state_free(state);
  }
  states->count = kept;
  if (kept > (machine->steps < LIMIT_CALL_STEPS / 2 ? LIMIT_EARLY_PATHS : LIMIT_PATHS)) thin(machine, states, where);
}
