#include "rules/gpu/sieve.h"

#include "rules/gpu/interval.h"

#include <string.h>

enum { MAX_SPLITS = 400 };

typedef enum { TASK_WRITE, TASK_READ, TASK_LOWER, TASK_RAISE } Task;

typedef struct {
  Window *window;
  Sieve *sieve;
  Node *nodes;
  Task task;
} Sifting;

Sieve sieve_new(Terms *terms, const Pattern *pattern, Term size) {
  Sieve sieve = {pattern, {terms, size}};
  Formula *formula = &sieve.formula;
  Range range = pattern->range;
  sieve.start = formula_add(formula, range.start);
  sieve.end = formula_add(formula, range.end);
  sieve.width = formula_add(formula, term_equals(range.end, UNBOUNDED) ? range.end
                                                                       : term_subtract(terms, range.end, range.start));
  for (uint32_t i = 0; i < pattern->guard_count; i++)
    VECTOR_PUSH(sieve.guards, formula_add(formula, pattern->guards[i]));
  for (uint32_t i = 0; i < pattern->counter_count; i++) {
    Index counter = pattern->counters[i];
    Term spare = counter.count ? term_offset(terms, term_subtract(terms, counter.count, counter.atom->term), -1) : NULL;
    if (spare) VECTOR_PUSH(sieve.guards, formula_add(formula, term_is_natural(terms, spare)));
    if (spare)
      VECTOR_PUSH(sieve.counts, (Count){formula_add(formula, counter.atom->term), formula_add(formula, counter.count)});
    Node *leaf = formula_leaf(formula, counter.atom);
    if (leaf) leaf->varies = leaf->can_split = true;
  }
  return sieve;
}

void sieve_free(Sieve *sieve) {
  formula_free(&sieve->formula);
  VECTOR_FREE(sieve->guards);
  VECTOR_FREE(sieve->counts);
}

static void mark(Sifting *sifting, int64_t start, int64_t end) {
  Window *window = sifting->window;
  for (int64_t at = MAX(start, window->low); at < MIN(end, window->high); at++)
    if (window->marks[at - window->low] == BYTE_OPEN)
      window->marks[at - window->low] = sifting->task == TASK_READ ? BYTE_READ : BYTE_OUT;
}

// Whether we know just which bytes the box has. Far out, the ends of intervals have been rounded.
static bool is_even(const Sifting *sifting) {
  const Node *start = &sifting->nodes[sifting->sieve->start];
  return interval_is_point(sifting->nodes[sifting->sieve->width].value) && (start->step || !start->sources) &&
         start->value.low > -UNBOUNDED / 4 && start->value.high < UNBOUNDED / 4;
}

static void take(Sifting *sifting, Interval bytes) {
  const Node *start = &sifting->nodes[sifting->sieve->start];
  int64_t width = sifting->nodes[sifting->sieve->width].value.high;
  if (sifting->task == TASK_LOWER) {
    sifting->window->high = bytes.low;
  } else if (sifting->task == TASK_RAISE) {
    sifting->window->low = bytes.high;
  } else if (!is_even(sifting) || start->step <= width) {
    mark(sifting, bytes.low, bytes.high);
  } else {
    int64_t first = bytes.low - ((bytes.low - start->value.low) % start->step);
    for (int64_t at = first; at < bytes.high; at += start->step) mark(sifting, at, at + width);
  }
}

// The bytes of the window that the box may reach; false if none of them matters.
static bool find_bytes(const Sifting *sifting, Interval *bytes) {
  const Window *window = sifting->window;
  const Node *nodes = sifting->nodes;
  Interval start = nodes[sifting->sieve->start].value;
  Interval end =
      interval_meet(nodes[sifting->sieve->end].value, interval_add(start, nodes[sifting->sieve->width].value));
  *bytes = (Interval){MAX(start.low, window->low), MIN(end.high, window->high)};
  if (bytes->low >= bytes->high || nodes[sifting->sieve->width].value.high <= 0) return false;
  return sifting->task >= TASK_LOWER ||
         memchr(window->marks + (bytes->low - window->low), BYTE_OPEN, (size_t)(bytes->high - bytes->low));
}

// Whether the guards hold throughout the box. If that varies, `blame` may get a counter whose halves tell more.
static Answer check_guards(const Sifting *sifting, uint32_t *blame) {
  Answer answer = ANSWER_YES;
  VECTOR_EACH (guard, sifting->sieve->guards) {
    const Node *node = &sifting->nodes[*guard];
    if (!node->value.low && !node->value.high) return ANSWER_NO;
    if (node->value.low > 0) continue;
    answer = ANSWER_UNKNOWN;
    if (*blame == NO_NODE) *blame = node->blame;
  }
  return answer;
}

static void sift(Sifting *sifting, int depth);

// A counter with no end is cut where it has doubled.
static void split(Sifting *sifting, Node *leaf, int depth) {
  Interval whole = leaf->value;
  int64_t middle = whole.high >= UNBOUNDED ? (2 * whole.low) + 1 : whole.low + ((whole.high - whole.low) / 2);
  const Interval halves[] = {{whole.low, middle}, {middle + 1, whole.high}};
  for (int i = 0; i < 2; i++) {
    leaf->value = halves[i != (sifting->task == TASK_RAISE && whole.high < UNBOUNDED)];
    sift(sifting, depth + 1);
  }
  leaf->value = whole;
}

static void sift(Sifting *sifting, int depth) {
  if (!sifting->window->boxes) return;
  sifting->window->boxes--;
  formula_update(&sifting->sieve->formula);
  Interval bytes;
  uint32_t blame = NO_NODE;
  Answer passes = check_guards(sifting, &blame);
  if (passes == ANSWER_NO || !find_bytes(sifting, &bytes)) return;
  const Node *start = &sifting->nodes[sifting->sieve->start];
  bool sticks_out = interval_length(start->value) / 2 > bytes.high - bytes.low;
  bool is_plain = is_even(sifting) && (sifting->task < TASK_LOWER || !sticks_out);
  if (start->blame != NO_NODE && (blame == NO_NODE ? !is_plain : sticks_out)) blame = start->blame;
  if (blame == NO_NODE && !is_plain) blame = sifting->nodes[sifting->sieve->width].blame;
  if (blame != NO_NODE && depth < MAX_SPLITS)
    split(sifting, &sifting->nodes[blame], depth);
  else if (sifting->task != TASK_READ || (passes == ANSWER_YES && is_even(sifting)))
    take(sifting, bytes);
}

void sieve_start(Sieve *sieve) {
  Node *nodes = sieve->formula.nodes.items;
  VECTOR_EACH (leaf, sieve->formula.leaves)
    if (nodes[*leaf].can_split) nodes[*leaf].value = (Interval){0, UNBOUNDED};
  formula_start(&sieve->formula);
  VECTOR_EACH (count, sieve->counts) {
    int64_t most = nodes[count->count].value.high;
    if (most < UNBOUNDED) nodes[count->counter].value.high = MAX(most - 1, 0);
  }
  formula_update(&sieve->formula);
}

static void run(Window *window, Sieve *sieve, Task task) {
  sieve_start(sieve);
  sift(&(Sifting){window, sieve, sieve->formula.nodes.items, task}, 0);
}

void sieve_write(Window *window, Sieve *sieve) { run(window, sieve, TASK_WRITE); }

void sieve_read(Window *window, Sieve *sieve) { run(window, sieve, TASK_READ); }

void sieve_lower(Window *window, Sieve *sieve) { run(window, sieve, TASK_LOWER); }

void sieve_raise(Window *window, Sieve *sieve) { run(window, sieve, TASK_RAISE); }
