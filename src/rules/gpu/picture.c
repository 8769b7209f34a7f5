// First the ranges that matter are listed as the analysis has them, with symbolic ends. Then one input is chosen that
// the path's facts allow and on which the fault has bytes. Under it each range is numbers, which can be cut to the
// buffer, sorted and joined with no proof. A range that the analysis only bounds stays marked as an estimate.
#include "rules/gpu/picture.h"

#include "base/limits.h"
#include "rules/gpu/range.h"
#include "rules/gpu/witness.h"

enum { MAX_GOALS = 32 };

// Where the search for an input starts. The first makes a few blocks and a tail; the others are those of points.c.
static const int64_t starts[] = {1000, 1, 9, 70};

typedef struct {
  Range range;
  ByteRange bytes; // Its role and whether it is an estimate; once the input is chosen, the rest too.
} Stroke;

typedef VECTOR(Stroke) Strokes;

typedef struct {
  Machine *machine;
  const Verdict *verdict;
  Range window;   // The buffer, or the block of it that a pool lent.
  Range fault;    // Has bytes on the chosen input.
  bool is_sample; // The fault was found by trying one input, and says nothing of others.
  Strokes strokes;
  Assignment input;
  bool has_namesakes; // Among the inputs.
  ByteMap map;
} Picture;

static bool is_opaque(Range range) {
  return range.start->is_opaque || range.end->is_opaque ||
         (range.pitch && (range.pitch->is_opaque || range.rows->is_opaque));
}

static void add(Picture *picture, ByteRole role, Range range, bool is_estimate) {
  if (range.start) VECTOR_PUSH(picture->strokes, (Stroke){range, {role, is_estimate || is_opaque(range)}});
}

static bool is_same_place(const Event *a, const Event *b) { return a && b && a->stack == b->stack; }

// Of a secret under a wipe that may come too late or be removed, we know only that it lies within that wipe.
static void list_piece(Picture *picture, const Piece *piece) {
  const Piece *shown = &picture->verdict->piece;
  bool is_rough = piece->flags & PIECE_ROUGH;
  if (piece->value.secret) {
    add(picture, BYTES_SECRET, piece->range, is_rough);
    add(picture, BYTES_SECRET, piece->write->range, is_rough);
    add(picture, BYTES_LEFT, piece->range, is_rough || piece->flags & PIECE_DOUBTFUL);
    if (piece->wipe) add(picture, BYTES_WIPED, piece->wipe->range, piece->flags & (PIECE_DOUBTFUL | PIECE_SAMPLE));
  } else if (piece->covers || is_same_place(piece->write, picture->verdict->scene.object->wiped)) {
    add(picture, BYTES_WIPED, piece->range, is_rough);
    add(picture, BYTES_SECRET, piece->range, true);
    if (!shown->value.secret && is_same_place(piece->write, shown->write)) add(picture, BYTES_LEFT, piece->range, true);
  }
}

static void list_residue(Picture *picture) {
  const Scene *scene = &picture->verdict->scene;
  Prover prover = {picture->machine->terms, scene->facts, true};
  if (picture->verdict->fault == FAULT_HANDED_BACK) picture->window = scene->range;
  picture->fault = picture->verdict->piece.range;
  picture->map.is_partial = picture->verdict->piece.flags & PIECE_SAMPLE;
  VECTOR_EACH (piece, scene->object->pieces)
    if (piece->write && !range_disjoint(prover, piece->range, picture->window)) list_piece(picture, piece);
}

static void list_stale(Picture *picture) {
  const Verdict *verdict = picture->verdict;
  const Scene *scene = &verdict->scene;
  picture->fault = verdict->left ? scene->range : verdict->piece.range;
  picture->is_sample = !verdict->left && !scene->is_exact && base_is_shared(scene->object->base);
  picture->map.is_partial = scene->object->is_vague || scene->object->suspicions;
  // A hole that a search for shapes found is in no list, and the facts are then those of its one input.
  if (!picture->is_sample && picture->map.is_partial) add(picture, BYTES_UNWRITTEN, picture->fault, false);
  add(picture, BYTES_READ, scene->range, !scene->is_exact);
  add(picture, BYTES_EXPOSED, picture->fault, verdict->left && !scene->is_exact);
  VECTOR_EACH (range, scene->object->unwritten) add(picture, BYTES_UNWRITTEN, *range, scene->object->is_partly_written);
}

typedef struct {
  Terms *terms;
  Term items[MAX_GOALS];
  uint32_t count;
} Goals;

// Asks for `low + margin <= high`, unless either has no end.
static void ask(Goals *goals, Term low, Term high, int64_t margin) {
  if (term_equals(low, -UNBOUNDED) || term_equals(high, UNBOUNDED) || goals->count == MAX_GOALS) return;
  Term goal = term_offset(goals->terms, term_subtract(goals->terms, high, low), 1 - margin);
  for (uint32_t i = 0; i < goals->count; i++)
    if (goals->items[i] == goal) return;
  if (!term_is_constant(goal) || !goals->count) goals->items[goals->count++] = goal;
}

static bool has_later_namesake(const Assignment *input, const Atom *atom) {
  for (uint32_t i = 0; atom->name && i < input->goal_leaves; i++)
    if (input->atoms[i]->serial > atom->serial && !g_strcmp0(input->atoms[i]->name, atom->name)) return true;
  return false;
}

// Ranges that are all constant may still hold only for the verdict's example. Two tenants' calls have the same names
// for their inputs, which no formula can then tell apart.
static void describe_input(Picture *picture) {
  const Assignment *input = &picture->input;
  Terms *terms = picture->machine->terms;
  Assignment calls[2] = {0};
  for (uint32_t i = 0; i < input->goal_leaves; i++) {
    Assignment *call = &calls[has_later_namesake(input, input->atoms[i])];
    call->atoms[call->goal_leaves] = input->atoms[i];
    call->values[call->goal_leaves++] = input->values[i];
  }
  const char *text = input->goal_leaves ? witness_describe(terms, &calls[0]) : picture->verdict->example;
  const char *before = picture->verdict->legacy ? witness_describe(terms, &calls[1]) : NULL;
  picture->has_namesakes = calls[1].goal_leaves;
  if (picture->has_namesakes)
    text = text && before ? arena_printf(picture->machine->arena, "%s after a call with %s", text, before) : NULL;
  picture->map.input = text;
  picture->map.varies = input->goal_leaves || text;
}

// The first goal always holds, and those on the strokes nearly so: they are there to have every input given a value.
static bool choose_input(Picture *picture, int64_t start) {
  Goals goals = {picture->machine->terms};
  Term zero = machine_term(picture->machine, 0);
  Range fault = picture->fault;
  ask(&goals, zero, zero, 0);
  ask(&goals, fault.start, fault.end, 1);
  ask(&goals, fault.start, picture->window.end, 1);
  ask(&goals, picture->window.start, picture->window.end, 1);
  if (fault.pitch) ask(&goals, zero, fault.rows, 1);
  VECTOR_EACH (stroke, picture->strokes) {
    const Term parts[] = {stroke->range.start, stroke->range.end, stroke->range.pitch, stroke->range.rows};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
      if (parts[i]) ask(&goals, zero, parts[i], INT32_MIN);
  }
  if (!witness_assign(goals.terms, picture->verdict->scene.facts, goals.items, goals.count, start, &picture->input))
    return false;
  describe_input(picture);
  return true;
}

// A sample is drawn only for the input that it was found on. Failing that, the rest is drawn without it.
static bool find_input(Picture *picture) {
  bool is_bound = picture->is_sample && picture->verdict->example;
  for (size_t i = 0; i < G_N_ELEMENTS(starts); i++)
    if (choose_input(picture, starts[i]) && (!is_bound || !g_strcmp0(picture->map.input, picture->verdict->example)))
      return true;
  VECTOR_EACH (stroke, picture->strokes)
    if (stroke->bytes.role == BYTES_EXPOSED) stroke->range.end = stroke->range.start;
  return is_bound && choose_input(picture, starts[0]);
}

static bool is_endless(int64_t value) { return ABS(value) >= UNBOUNDED / 4; }

static int64_t offset_of(const Picture *picture, Term term) {
  return witness_value(&picture->input, term) - witness_value(&picture->input, picture->window.start);
}

// A buffer of unknown size is drawn as far as anything is known of it.
static void measure(Picture *picture) {
  int64_t size = offset_of(picture, picture->window.end);
  picture->map.is_open = is_endless(size);
  if (picture->map.is_open) size = 0;
  VECTOR_EACH (stroke, picture->strokes) {
    int64_t limit = offset_of(picture, range_limit(picture->machine->terms, stroke->range));
    if (picture->map.is_open && !is_endless(limit)) size = MAX(size, limit);
  }
  picture->map.size = (uint64_t)MAX(size, 0);
}

// Gives a stroke its numbers, within the window. Rows that touch, or of which the first is cut, become one row.
static bool place(const Picture *picture, Stroke *stroke) {
  Range *range = &stroke->range;
  int64_t size = (int64_t)picture->map.size;
  int64_t start = offset_of(picture, range->start), end = offset_of(picture, range->end);
  int64_t pitch = range->pitch ? witness_value(&picture->input, range->pitch) : 0;
  int64_t rows = range->pitch ? witness_value(&picture->input, range->rows) : 1;
  if (start >= end || rows < 1 || pitch < 0) return false;
  if (rows > 1 && (pitch <= end - start || start < 0 || end > size)) {
    stroke->bytes.is_estimate |= pitch > end - start;
    *range = (Range){range->start, range_limit(picture->machine->terms, *range)};
    return place(picture, stroke);
  }
  if (start < 0) range->start = picture->window.start;
  if (end > size) range->end = picture->window.end;
  stroke->bytes.start = (uint64_t)MAX(start, 0);
  stroke->bytes.end = (uint64_t)CLAMP(end, 0, size);
  stroke->bytes.rows = rows > 1 ? (uint64_t)MIN(rows, 1 + ((size - end) / pitch)) : 1;
  stroke->bytes.pitch = stroke->bytes.rows > 1 ? (uint64_t)pitch : 0;
  return stroke->bytes.start < stroke->bytes.end;
}

// Among those that start together, the one that says most comes first.
static int compare_strokes(const void *left, const void *right) {
  const ByteRange *a = &((const Stroke *)left)->bytes, *b = &((const Stroke *)right)->bytes;
  const uint64_t keys[][2] = {{a->role, b->role}, {a->start, b->start}, {a->is_estimate, b->is_estimate},
                              {b->end, a->end},   {b->rows, a->rows},   {a->pitch, b->pitch}};
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
    if (keys[i][0] != keys[i][1]) return keys[i][0] < keys[i][1] ? -1 : 1;
  return 0;
}

static bool holds(const ByteRange *outer, const ByteRange *inner) {
  if (inner->start < outer->start || byte_range_limit(inner) > byte_range_limit(outer)) return false;
  return !outer->pitch ||
         ((!inner->pitch || inner->pitch == outer->pitch) &&
          ((inner->start - outer->start) % outer->pitch) + (inner->end - inner->start) <= outer->end - outer->start);
}

// Adds one row before or after others that are like it.
static bool join_rows(Terms *terms, Stroke *into, const Stroke *next) {
  ByteRange *a = &into->bytes;
  const ByteRange *b = &next->bytes;
  const Stroke *rows = a->pitch ? into : next;
  if ((a->pitch && b->pitch) || a->end - a->start != b->end - b->start ||
      b->start != a->start + (a->rows * rows->bytes.pitch))
    return false;
  into->range = (Range){into->range.start, into->range.end, rows->range.pitch, term_offset(terms, rows->range.rows, 1)};
  a->pitch = rows->bytes.pitch;
  a->rows += b->rows;
  return true;
}

// Whether `into`, which starts no later, can stand for `next` too.
static bool absorb(Terms *terms, Stroke *into, const Stroke *next) {
  ByteRange *a = &into->bytes;
  const ByteRange *b = &next->bytes;
  if (a->role != b->role || a->is_estimate > b->is_estimate) return false;
  if (holds(a, b)) return true;
  if (a->is_estimate != b->is_estimate) return false;
  if (a->pitch || b->pitch) return join_rows(terms, into, next);
  if (b->start > a->end) return false;
  a->end = b->end;
  into->range.end = next->range.end;
  return true;
}

// That a wipe met a secret is no news where the secret's own range is known.
static bool is_told(const Strokes *strokes, const ByteRange *guess) {
  if (guess->role != BYTES_SECRET || !guess->is_estimate) return false;
  VECTOR_EACH (stroke, *strokes)
    if (stroke->bytes.role == BYTES_SECRET && !stroke->bytes.is_estimate &&
        stroke->bytes.start < byte_range_limit(guess) && guess->start < byte_range_limit(&stroke->bytes))
      return true;
  return false;
}

static void tidy(Picture *picture) {
  Strokes *strokes = &picture->strokes;
  if (strokes->count) qsort(strokes->items, strokes->count, sizeof(Stroke), compare_strokes);
  Strokes kept = {0};
  VECTOR_EACH (stroke, *strokes) {
    bool is_said = is_told(strokes, &stroke->bytes);
    for (uint32_t i = kept.count; !is_said && i-- > 0;)
      is_said = absorb(picture->machine->terms, &kept.items[i], stroke);
    if (!is_said) VECTOR_PUSH(kept, *stroke);
  }
  VECTOR_FREE(*strokes);
  *strokes = kept;
}

static void add_placed(Picture *picture, Stroke stroke) {
  if (place(picture, &stroke)) VECTOR_PUSH(picture->strokes, stroke);
}

// What was written is what lies between the unwritten ranges, and between the rows of each.
static void add_written(Picture *picture) {
  Terms *terms = picture->machine->terms;
  ByteRange written = {BYTES_WRITTEN, picture->map.is_partial};
  uint32_t holes = 0;
  VECTOR_EACH (stroke, picture->strokes) holes += stroke->bytes.role == BYTES_UNWRITTEN;
  Term reached = picture->window.start;
  uint32_t count = picture->strokes.count;
  for (uint32_t i = 0; i < count; i++) {
    Stroke hole = picture->strokes.items[i];
    if (hole.bytes.role != BYTES_UNWRITTEN) continue;
    Range range = hole.range;
    Term limit = hole.bytes.pitch ? range_limit(terms, range) : range.end;
    ByteRange within = {BYTES_WRITTEN, true};
    add_placed(picture, (Stroke){{reached, range.start}, written});
    if (hole.bytes.is_estimate) {
      add_placed(picture, (Stroke){{range.start, limit}, within});
    } else if (hole.bytes.pitch) {
      Range gaps = {range.end, term_add(terms, range.start, range.pitch), range.pitch,
                    term_offset(terms, range.rows, -1)};
      within.is_estimate = written.is_estimate || holes > 1;
      add_placed(picture, (Stroke){gaps, within});
    }
    if (offset_of(picture, limit) > offset_of(picture, reached)) reached = limit;
  }
  add_placed(picture, (Stroke){{reached, picture->window.end}, written});
}

// The verdict has only the first bytes that were found. An exact read exposes each unwritten range that it covers.
static void add_exposed(Picture *picture) {
  Stroke read = {picture->verdict->scene.range};
  if (!picture->verdict->scene.is_exact || is_opaque(read.range) || !place(picture, &read) || read.bytes.is_estimate)
    return;
  for (uint32_t i = picture->strokes.count; i-- > 0;) {
    Stroke hole = picture->strokes.items[i];
    if (hole.bytes.role != BYTES_UNWRITTEN || hole.bytes.is_estimate || !holds(&read.bytes, &hole.bytes)) continue;
    hole.bytes.role = BYTES_EXPOSED;
    VECTOR_PUSH(picture->strokes, hole);
  }
}

static const char *offset_text(const Picture *picture, Term term) {
  Terms *terms = picture->machine->terms;
  if (picture->has_namesakes || term_equals(term, UNBOUNDED)) return NULL;
  return term_format(terms, term_subtract(terms, term, picture->window.start));
}

static const char *formula_of(const Picture *picture, Range range) {
  if (term_is_constant(range.start) && term_is_constant(range.end)) return NULL;
  const char *start = offset_text(picture, range.start), *end = offset_text(picture, range.end);
  return start && end ? arena_printf(picture->machine->arena, "[%s, %s)", start, end) : NULL;
}

// The ranges of a role past the limit become one estimate.
static const ByteMap *finish(Picture *picture) {
  ByteRange *ranges = ARENA_NEW(picture->machine->arena, ByteRange, picture->strokes.count);
  ByteMap *map = &picture->map;
  uint32_t listed[BYTES_ROLE_COUNT] = {0};
  VECTOR_EACH (stroke, picture->strokes) {
    if (listed[stroke->bytes.role]++ < LIMIT_PICTURE_RANGES) {
      stroke->bytes.formula = formula_of(picture, stroke->range);
      ranges[map->count++] = stroke->bytes;
      continue;
    }
    ByteRange *last = &ranges[map->count - 1];
    *last = (ByteRange){last->role, true, last->start, MAX(byte_range_limit(last), byte_range_limit(&stroke->bytes)),
                        .rows = 1};
  }
  map->ranges = ranges;
  if (!term_is_constant(term_subtract(picture->machine->terms, picture->window.end, picture->window.start)))
    map->formula = offset_text(picture, picture->window.end);
  return listed[BYTES_LEFT] || listed[BYTES_UNWRITTEN] ? byte_map_copy(picture->machine->study->arena, map) : NULL;
}

static bool is_narrowed(const Picture *picture, Term term) {
  return offset_of(picture, term) != offset_of(picture, term_widen(picture->machine->terms, term, NULL));
}

// Of a count that is cut to 32 bits on this input, the analysis knows only that it is no more than fits in them.
static void doubt_narrowed(Picture *picture) {
  VECTOR_EACH (stroke, picture->strokes) {
    picture->map.is_partial |= is_narrowed(picture, stroke->range.start);
    stroke->bytes.is_estimate |= is_narrowed(picture, range_limit(picture->machine->terms, stroke->range));
  }
}

static const ByteMap *draw(Picture *picture, bool is_stale) {
  measure(picture);
  doubt_narrowed(picture);
  Strokes listed = picture->strokes;
  picture->strokes = (Strokes){0};
  VECTOR_EACH (stroke, listed) add_placed(picture, *stroke);
  VECTOR_FREE(listed);
  tidy(picture);
  if (is_stale) add_written(picture);
  if (is_stale) add_exposed(picture);
  tidy(picture);
  return finish(picture);
}

const ByteMap *picture_take(Machine *machine, const Verdict *verdict) {
  bool is_stale = verdict->fault > FAULT_REGISTER;
  if (!verdict->scene.object || (is_stale ? !verdict->scene.range.start : verdict->fault > FAULT_LOCAL)) return NULL;
  Picture picture = {machine, verdict, {machine_term(machine, 0), verdict->scene.object->size}};
  (is_stale ? list_stale : list_residue)(&picture);
  const ByteMap *map = find_input(&picture) ? draw(&picture, is_stale) : NULL;
  VECTOR_FREE(picture.strokes);
  return map;
}
