// Tries a pattern for a few small inputs, thread by thread and round by round.
#include "rules/gpu/pattern.h"

#include "rules/gpu/range.h"
#include "rules/gpu/witness.h"

enum { MAX_INPUTS = 5, MAX_COUNTERS = 10, MAX_JOINED = 8, MAX_POINTS = 1 << 14, POINTS_IN_STEP = 8, WINDOW = 4096 };

// The inputs start from each of these: a single element, a part of a block, and a few blocks.
static const int64_t starts[] = {1, 9, 70};

typedef struct {
  uint32_t count;
  const Atom *atoms[MAX_INPUTS];
} Inputs;

static bool is_counter(const Pattern *pattern, const Atom *atom) {
  for (uint32_t i = 0; i < pattern->counter_count; i++)
    if (pattern->counters[i].atom == atom) return true;
  return false;
}

// Lists the inputs of a term. False unless it is arithmetic on those and on the pattern's counters.
static bool add_inputs(Inputs *inputs, const Pattern *pattern, Term term, int depth) {
  for (uint32_t i = 0; term && i < term->count; i++) {
    for (uint32_t j = 0; j < term->monomials[i].product->degree; j++) {
      const Atom *atom = term->monomials[i].product->atoms[j];
      bool is_plain =
          atom->kind >= ATOM_QUOTIENT
              ? depth && add_inputs(inputs, pattern, atom->a, depth - 1) &&
                    add_inputs(inputs, pattern, atom->b, depth - 1)
              : is_counter(pattern, atom) || (atom->newest < pattern->clock && !atom->is_opaque && !atom->is_address &&
                                              witness_list_atom(inputs->atoms, &inputs->count, MAX_INPUTS, atom));
      if (!is_plain) return false;
    }
  }
  return true;
}

static bool add_patterns(Inputs *inputs, const Pattern *list) {
  bool is_plain = !list || list->length <= MAX_JOINED;
  for (; is_plain && list; list = list->next) {
    is_plain = list->is_exact && list->counter_count <= MAX_COUNTERS;
    for (uint32_t i = 0; is_plain && i < list->counter_count; i++)
      is_plain = add_inputs(inputs, list, list->counters[i].count, LIMIT_CONDITION_DEPTH);
    for (uint32_t i = 0; is_plain && i < list->guard_count; i++)
      is_plain = add_inputs(inputs, list, list->guards[i], LIMIT_CONDITION_DEPTH);
    is_plain = is_plain && add_inputs(inputs, list, list->range.start, LIMIT_CONDITION_DEPTH) &&
               add_inputs(inputs, list, list->range.end, LIMIT_CONDITION_DEPTH);
  }
  return is_plain;
}

bool points_can_try(const Pattern *list) { return list && add_patterns(&(Inputs){0}, list); }

// One walk over the threads and rounds of a pattern, for one input.
typedef struct Walk {
  Terms *terms;
  Assignment assignment;
  int64_t low, high; // The range in question.
  uint32_t points;
  // Gets the bytes of one access. False stops the walk.
  bool (*visit)(struct Walk *walk, int64_t start, int64_t end);
  const Pattern *own;
  int64_t first, last; // The least start and the greatest end; or the read that was found.
  bool is_written[WINDOW];
} Walk;

static bool passes_guards(const Walk *walk, const Pattern *pattern) {
  for (uint32_t i = 0; i < pattern->guard_count; i++)
    if (!witness_value(&walk->assignment, pattern->guards[i])) return false;
  return true;
}

// Counters that have a value already keep it. False if the walk was stopped, or is too long.
static bool walk_counters(Walk *walk, const Pattern *pattern, uint32_t level) {
  Assignment *assignment = &walk->assignment;
  if (++walk->points > MAX_POINTS) return false;
  if (level == pattern->counter_count)
    return !passes_guards(walk, pattern) || walk->visit(walk, witness_value(assignment, pattern->range.start),
                                                        witness_value(assignment, pattern->range.end));
  const Index *counter = &pattern->counters[level];
  for (uint32_t i = 0; i < assignment->count; i++)
    if (assignment->atoms[i] == counter->atom) return walk_counters(walk, pattern, level + 1);
  if (assignment->count == WITNESS_LEAVES) return false;
  Term test = counter->count ? NULL : pattern_find_test(walk->terms, pattern, counter->atom);
  int64_t count = test ? UNBOUNDED : witness_value(assignment, counter->count);
  assignment->atoms[assignment->count] = counter->atom;
  int64_t *value = &assignment->values[assignment->count++];
  bool goes_on = test || count <= MAX_POINTS;
  for (*value = 0; goes_on && *value < count && (!test || witness_value(assignment, test)); ++*value)
    goes_on = walk_counters(walk, pattern, level + 1);
  assignment->count--;
  return goes_on;
}

static bool walk_patterns(Walk *walk, const Pattern *pattern) {
  for (; pattern; pattern = pattern->next)
    if (!walk_counters(walk, pattern, 0)) return false;
  return true;
}

// Gathers the inputs of a range and of two lists of patterns. False if they are too many, or not all plain.
static bool gather_inputs(Inputs *all, Range range, const Pattern *first, const Pattern *second) {
  const Pattern whole = {.length = 1, .range = range, .clock = UINT32_MAX, .is_exact = !range.pitch};
  bool is_plain = !term_equals(range.start, -UNBOUNDED) && add_patterns(all, &whole) && add_patterns(all, first) &&
                  add_patterns(all, second);
  // The fields of a caller's objects may agree in ways that we do not know.
  uint32_t fields = 0;
  for (uint32_t i = 0; i < all->count; i++) fields += all->atoms[i]->kind == ATOM_LOAD;
  return is_plain && fields <= 1;
}

// Chooses inputs that the facts allow, and for which the range has bytes.
static bool begin_walk(Machine *machine, const Facts *facts, const Inputs *all, Range range, int64_t start,
                       Walk *walk) {
  Term goals[MAX_INPUTS + 1] = {term_subtract(machine->terms, range.end, range.start)};
  for (uint32_t i = 0; i < all->count; i++) goals[i + 1] = term_offset(machine->terms, all->atoms[i]->term, 1);
  if (!witness_assign(machine->terms, facts, goals, all->count + 1, start, &walk->assignment)) return false;
  walk->low = witness_value(&walk->assignment, range.start);
  walk->high = witness_value(&walk->assignment, range.end);
  return true;
}

static bool mark_written(Walk *walk, int64_t start, int64_t end) {
  walk->first = MIN(walk->first, start);
  walk->last = MAX(walk->last, end);
  for (int64_t at = MAX(start, walk->low); at < MIN(end, walk->high); at++) walk->is_written[at - walk->low] = true;
  return true;
}

// The first run of bytes that the walk did not write, as a range that is empty for every other input.
static bool first_hole(Terms *terms, const Walk *walk, const Inputs *all, bool is_inner, Range *hole) {
  int64_t start = is_inner ? MAX(walk->low, walk->first) : walk->low;
  int64_t limit = is_inner ? MIN(walk->high, walk->last) : walk->high;
  while (start < limit && walk->is_written[start - walk->low]) start++;
  int64_t end = start;
  while (end < limit && !walk->is_written[end - walk->low]) end++;
  Term length = term_constant(terms, end - start);
  for (uint32_t i = 0; i < all->count; i++) {
    Term input = all->atoms[i]->term;
    length = term_multiply(terms, length,
                           term_is_zero(terms, term_offset(terms, input, -witness_value(&walk->assignment, input))));
  }
  *hole = (Range){term_constant(terms, start), term_offset(terms, length, start)};
  return start < end;
}

void points_find_holes(Machine *machine, const Facts *facts, const Pattern *write, Range range, bool is_inner,
                       Ranges *holes) {
  Inputs all = {0};
  if (!write || !gather_inputs(&all, range, write, NULL)) return;
  for (size_t i = 0; i < (all.count ? G_N_ELEMENTS(starts) : 1); i++) {
    Walk walk = {machine->terms, .visit = mark_written, .first = UNBOUNDED, .last = -UNBOUNDED};
    if (!begin_walk(machine, facts, &all, range, starts[i], &walk)) return;
    walk.high = MIN(walk.high, walk.low + WINDOW);
    Range hole = {0};
    bool is_new = walk_patterns(&walk, write) && first_hole(machine->terms, &walk, &all, is_inner && all.count, &hole);
    machine->steps += walk.points / POINTS_IN_STEP;
    if (walk.points > MAX_POINTS) return;
    VECTOR_EACH (known, *holes) is_new = is_new && !range_same(*known, hole);
    if (is_new) VECTOR_PUSH(*holes, hole);
  }
}

static bool misses_found(Walk *walk, int64_t start, int64_t end) { return end <= walk->first || walk->last <= start; }

static bool try_read(Walk *walk, int64_t start, int64_t end) {
  walk->first = MAX(start, walk->low);
  walk->last = MIN(end, walk->high);
  if (walk->first >= walk->last) return true;
  walk->visit = misses_found;
  bool is_foreign = walk_patterns(walk, walk->own);
  walk->visit = try_read;
  if (!is_foreign) walk->last = walk->first;
  return !is_foreign;
}

bool points_find_read(Machine *machine, const Facts *facts, const Pattern *read, Range range, const Pattern *own,
                      Range *found, const char **example) {
  Inputs all = {0};
  if (!read || !gather_inputs(&all, range, read, own)) return false;
  for (size_t i = 0; i < (all.count ? G_N_ELEMENTS(starts) : 1); i++) {
    Walk walk = {machine->terms, .visit = try_read, .own = own};
    if (!begin_walk(machine, facts, &all, range, starts[i], &walk)) return false;
    walk_patterns(&walk, read);
    machine->steps += walk.points / POINTS_IN_STEP;
    if (walk.points > MAX_POINTS) return false;
    if (walk.first >= walk.last) continue;
    *found = (Range){machine_term(machine, walk.first), machine_term(machine, walk.last)};
    *example = witness_describe(machine->terms, &walk.assignment);
    return true;
  }
  return false;
}

void points_write(Machine *machine, State *state, Object *object, Piece piece, Sureness sureness,
                  const Pattern *pattern) {
  Pieces missed = {0};
  bool is_doubtful_wipe = sureness == SURE_UNKNOWN && piece.value.content <= CONTENT_FILL && points_can_try(pattern);
  VECTOR_EACH (secret, object->pieces) {
    if (!is_doubtful_wipe || !secret->value.secret || secret->flags & (PIECE_DOUBTFUL | PIECE_ROUGH)) continue;
    Ranges holes = {0};
    points_find_holes(machine, &state->facts, pattern, secret->range, false, &holes);
    VECTOR_EACH (hole, holes) {
      Piece left = *secret;
      left.range = *hole;
      left.wipe = piece.write;
      left.flags = PIECE_SAMPLE;
      VECTOR_PUSH(missed, left);
    }
    VECTOR_FREE(holes);
  }
  pieces_write(machine, state, object, piece, sureness);
  VECTOR_EACH (left, missed) VECTOR_PUSH(object->pieces, *left);
  VECTOR_FREE(missed);
}
