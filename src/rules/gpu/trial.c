#include "rules/gpu/trial.h"

#include "rules/gpu/sample.h"

enum { FEW_RUNGS = 4, MAX_HINTS = 8, SOME_ADDRESS = 1 << 20 };

// Past a vector, a warp, a block, a chunk and a capped grid, mostly by an odd amount; then at the ends of 32 bits.
static const int64_t ladder[] = {
    7, 35, 131, 1031, 64, 4096, 8209, 70001, (1 << 24) + 43, INT32_MAX, (INT64_C(1) << 32) + 3};
// An empty segment or a false flag, padding, a true flag, and a length or index that is too large.
static const int64_t data_values[] = {0, -1, 1, 1 << 20};

typedef struct {
  Sampler sampler;
  Witness *witness;
  Assignment input; // Its goal leaves are the sampler's inputs.
  const int64_t *data;
  Interval hole;
  VECTOR(uint64_t) tried; // Hashes of inputs.
} Trial;

// What paths merged follows from the other inputs, and an address is the allocator's choice.
static bool is_chosen(const Atom *atom) { return atom->kind != ATOM_MERGED && !atom->is_address; }

// A size that is not the buffer's own is often that of a list of offsets, which has one more entry than it has
// segments.
static int64_t least_value(const Trial *trial, uint32_t index) { return index < trial->sampler.size_inputs ? 1 : 2; }

static bool is_new(Trial *trial) {
  uint64_t hash = 0;
  for (uint32_t i = 0; i < trial->input.goal_leaves; i++)
    hash = (hash + (uint64_t)trial->input.values[i] + 1) * UINT64_C(0x9e3779b97f4a7c15);
  VECTOR_EACH (known, trial->tried)
    if (*known == hash) return false;
  VECTOR_PUSH(trial->tried, hash);
  return true;
}

// Tries the input that the facts allow near the present one.
static bool try_input(Trial *trial) {
  Sampler *sampler = &trial->sampler;
  if (!sampler->boxes) return false;
  uint32_t tries = 0;
  bool is_possible = witness_mend(trial->witness, &trial->input, &tries);
  sampler_spend(sampler, tries * LIMIT_BOXES_IN_TRY);
  if (!is_possible || !is_new(trial)) return false;
  trial->data = NULL;
  if (sampler_find_hole(sampler, &trial->input, NULL, &trial->hole)) return true;
  for (size_t i = 0; sampler->has_data && trial->tried.count <= FEW_RUNGS * 2 && i < G_N_ELEMENTS(data_values); i++) {
    trial->data = &data_values[i];
    if (sampler_find_hole(sampler, &trial->input, trial->data, &trial->hole)) return true;
  }
  return false;
}

// Gives the inputs the values `first`, `first + step` and so on.
static void set_all(Trial *trial, int64_t first, int64_t step) {
  for (uint32_t i = 0; i < trial->input.goal_leaves; i++) {
    const Atom *atom = trial->input.atoms[i];
    if (atom->is_address) trial->input.values[i] = SOME_ADDRESS;
    if (is_chosen(atom)) trial->input.values[i] = MAX(first + (step * i), least_value(trial, i));
  }
}

static bool try_all(Trial *trial, int64_t first, int64_t step) {
  set_all(trial, first, step);
  return try_input(trial);
}

static bool try_one(Trial *trial, uint32_t index, int64_t value) {
  const Atom *atom = trial->input.atoms[index];
  if (!is_chosen(atom) || value > atom->range.high) return false;
  set_all(trial, value > INT32_MAX ? 1 : 3, 0);
  trial->input.values[index] = value;
  return try_input(trial);
}

// A test such as `width == 3` holds for one value, which no ladder would come upon.
static bool try_hints(Trial *trial, uint32_t index) {
  const Atom *atom = trial->input.atoms[index];
  if (atom->range.high == 1) return try_one(trial, index, 0);
  uint32_t count = 0;
  for (const Pattern *write = trial->sampler.question->writes; write; write = write->next) {
    for (uint32_t i = 0; i < write->guard_count && count < MAX_HINTS; i++) {
      Fact fact = fact_of_condition(trial->sampler.machine->terms, write->guards[i]);
      if (fact.relation != FACT_NOT_ZERO || term_sole_atom(fact.term) != atom || fact.term->constant >= 0) continue;
      count++;
      if (try_one(trial, index, -fact.term->constant)) return true;
    }
  }
  return false;
}

static bool search(Trial *trial) {
  uint32_t count = trial->input.goal_leaves;
  if (try_all(trial, 1, 0) || try_all(trial, 2, 0) || try_all(trial, 2, 1) || try_all(trial, count + 2, -1))
    return true;
  for (uint32_t i = 0; i < count; i++)
    if (try_hints(trial, i)) return true;
  for (size_t rung = 0; rung < G_N_ELEMENTS(ladder); rung++) {
    for (uint32_t i = 0; i < count; i++)
      if (try_one(trial, i, ladder[rung])) return true;
    if (rung < FEW_RUNGS && try_all(trial, ladder[rung], 0)) return true;
  }
  return false;
}

// Keeps a smaller value for one input if the fault still shows.
static bool try_smaller(Trial *trial, uint32_t index, int64_t value) {
  Assignment smaller = trial->input;
  smaller.values[index] = value;
  uint32_t tries = 0;
  Interval hole;
  if (!witness_mend(trial->witness, &smaller, &tries)) return false;
  for (uint32_t i = 0; i < smaller.goal_leaves; i++)
    if (is_chosen(smaller.atoms[i]) && smaller.values[i] + (i == index) > trial->input.values[i]) return false;
  if (!sampler_find_hole(&trial->sampler, &smaller, trial->data, &hole)) return false;
  trial->input = smaller;
  trial->hole = hole;
  return true;
}

static void shrink(Trial *trial) {
  trial->sampler.boxes = LIMIT_TRIAL_BOXES;
  for (uint32_t i = 0; i < trial->input.goal_leaves; i++) {
    const int64_t *value = &trial->input.values[i];
    int64_t least = least_value(trial, i);
    int64_t too_small = least - 1;
    while (is_chosen(trial->input.atoms[i]) && too_small + 1 < *value) {
      int64_t middle = too_small < least ? least : too_small + ((*value - too_small) / 2);
      if (!try_smaller(trial, i, middle)) too_small = middle;
    }
  }
}

static void show(Trial *trial, Showing *showing) {
  Machine *machine = trial->sampler.machine;
  shrink(trial);
  trial->sampler.boxes = LIMIT_TRIAL_BOXES;
  if (sampler_find_hole(&trial->sampler, &trial->input, trial->data, &trial->hole))
    sampler_stretch(&trial->sampler, &trial->hole);
  *showing = (Showing){{machine_term(machine, trial->hole.low), machine_term(machine, trial->hole.high)},
                       trial->input,
                       trial->data != NULL};
}

bool trial_run(Machine *machine, const Question *question, Showing *showing) {
  if (machine->boxes > (showing ? 2 : 1) * (uint64_t)LIMIT_ENTRY_BOXES) return false;
  Trial trial = {0};
  if (sampler_start(&trial.sampler, machine, question))
    trial.witness = witness_new(question->facts, trial.sampler.inputs, trial.sampler.input_count, &trial.input);
  bool is_shown = trial.witness && search(&trial);
  if (is_shown && showing) show(&trial, showing);
  witness_free(trial.witness);
  sampler_free(&trial.sampler);
  VECTOR_FREE(trial.tried);
  return is_shown;
}
