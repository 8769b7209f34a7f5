// An extension often sizes its result by one input and its launch by another, and trusts its caller to pass tensors
// that go together. That is no fault of the kind that we report. So where the code asks for the sizes of a tensor that
// the result does not depend on, the entry point is run once more with all free sizes equal, and a verdict stands only
// if it is made again.
#include "rules/gpu/judge.h"
#include "rules/gpu/tensor_shape.h"

static bool depends_on(Machine *machine, const Leaves *leaves, const Given *given) {
  VECTOR_EACH (leaf, *leaves) {
    Attribute attribute = 0;
    const Given *owner = attribute_of(machine, *leaf, &attribute, NULL);
    if (owner && (!given || owner == given)) return true;
  }
  return false;
}

// The first of a tensor's sizes that is a symbol of its own, or NULL.
static const Atom *free_size(Machine *machine, const Given *given, int from) {
  Tensor tensor = tensor_given(machine, given->handle);
  for (int i = from; i < tensor.rank && !given->is_bounded; i++) {
    const Atom *atom = term_sole_atom(tensor.sizes[i]);
    if (attribute_of(machine, atom, NULL, NULL) == given) return atom;
  }
  return NULL;
}

static bool is_asked(const Given *given) { return given->front || given->back || given->is_counted; }

static bool is_doubtful(Machine *machine, const Verdict *verdict) {
  if (verdict->fault < FAULT_STALE_COPY || !verdict->site->is_cached || verdict->left) return false;
  Leaves leaves = {0};
  term_find_leaves(verdict->size, &leaves);
  bool has_stranger = false;
  VECTOR_EACH (given, machine->survey->givens)
    has_stranger |= is_asked(*given) && free_size(machine, *given, 0) && !depends_on(machine, &leaves, *given);
  has_stranger &= depends_on(machine, &leaves, NULL);
  VECTOR_FREE(leaves);
  return has_stranger;
}

// Gives all free sizes of one kind the value of `common`, or failing that of the first, which is returned.
static Term equalise(Machine *machine, Attribute kind, Term common) {
  VECTOR_EACH (given, machine->survey->givens) {
    for (int i = 0; i < TENSOR_MAX_RANK; i++) {
      Attribute attribute = 0;
      const Atom *atom = free_size(machine, *given, i);
      if (!attribute_of(machine, atom, &attribute, NULL) || attribute != kind) continue;
      if (!common) common = atom->term;
      if (common != atom->term) survey_pin(machine, atom, common);
    }
  }
  return common;
}

// A tensor that the code takes as flat gets as many elements as the one with the most dimensions has.
static void make_sizes_agree(Machine *machine) {
  equalise(machine, ATTRIBUTE_SIZE, NULL);
  Tensor largest = {0};
  VECTOR_EACH (given, machine->survey->givens) {
    Tensor tensor = tensor_given(machine, (*given)->handle);
    if (tensor.rank > largest.rank && tensor_is_dimension(machine, term_sole_atom(tensor.sizes[0]))) largest = tensor;
  }
  equalise(machine, ATTRIBUTE_COUNT, largest.rank ? tensor_count(machine, &largest) : NULL);
}

void confirm_verdicts(Machine *machine, const IrFunction *function, uint32_t first) {
  g_autoptr(GHashTable) doubtful = g_hash_table_new(NULL, NULL);
  uint32_t end = machine->verdicts.count;
  for (uint32_t i = first; i < end; i++)
    if (is_doubtful(machine, machine->verdicts.items[i])) g_hash_table_add(doubtful, machine->verdicts.items[i]);
  if (!g_hash_table_size(doubtful)) return;
  make_sizes_agree(machine);
  g_hash_table_remove_all(machine->verdict_keys);
  machine->survey->is_confirming = true;
  tensor_run_once(machine, function);
  machine->survey->is_confirming = false;
  g_hash_table_remove_all(machine->verdict_keys);
  uint32_t kept = first;
  for (uint32_t i = first; i < end; i++) {
    Verdict *verdict = machine->verdicts.items[i];
    bool stands = !g_hash_table_contains(doubtful, verdict);
    for (uint32_t j = end; j < machine->verdicts.count; j++)
      stands |=
          machine->verdicts.items[j]->site == verdict->site && machine->verdicts.items[j]->stack == verdict->stack;
    if (stands) machine->verdicts.items[kept++] = verdict;
  }
  machine->verdicts.count = kept;
}
