// An extension often sizes its result by one input and its launch by another, and trusts its caller to pass tensors
// that go together. That deserves only a note. So where the unwritten part depends on a tensor that the result's size
// does not, the entry point is run once more with all free sizes equal, and a verdict is an error only if it is made
// again.
#include "rules/gpu/judge.h"
#include "rules/gpu/tensor/shape.h"
#include "rules/gpu/witness.h"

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
    if (attribute_of(machine, atom, NULL, NULL) == given && !g_hash_table_contains(machine->survey->limited, atom))
      return atom;
  }
  return NULL;
}

// Code that takes the smaller of two sizes expects them to differ.
static bool takes_smaller(Machine *machine, Term term) {
  for (uint32_t i = 0; term && i < term->count; i++) {
    const Product *product = term->monomials[i].product;
    for (uint32_t j = 0; j < product->degree; j++) {
      const Atom *atom = product->atoms[j];
      if (atom->kind == ATOM_MINIMUM && atom->name && attribute_of(machine, term_sole_atom(atom->a), NULL, NULL) &&
          attribute_of(machine, term_sole_atom(atom->b), NULL, NULL))
        return true;
    }
  }
  return false;
}

static bool is_doubtful(Machine *machine, const Verdict *verdict) {
  if (verdict->fault < FAULT_STALE_COPY || !verdict->site->is_cached || verdict->left || verdict->legacy ||
      verdict->needs_mismatch)
    return false;
  return !takes_smaller(machine, verdict->piece.range.start) &&
         g_hash_table_contains(machine->survey->estranged, verdict->site);
}

void confirm_note_strangers(Machine *machine, const Facts *facts, const Object *object, const Verdict *verdict) {
  if (verdict->left) return;
  Leaves own = {0};
  Leaves all = {0};
  term_find_leaves(object->size, &own);
  Range range = verdict->piece.range;
  term_find_leaves(range.start, &all);
  term_find_leaves(range.end, &all);
  // A part that was found by trying inputs has their values as facts.
  VECTOR_EACH (fact, facts->known)
    if (term_is_constant(range.end) && fact->relation == FACT_ZERO) term_find_leaves(fact->term, &all);
  VECTOR_EACH (leaf, all) {
    Attribute attribute = 0;
    const Given *given = attribute_of(machine, *leaf, &attribute, NULL);
    if (given && (attribute == ATTRIBUTE_SIZE || attribute == ATTRIBUTE_COUNT) && !given->is_bounded &&
        !g_hash_table_contains(machine->survey->limited, *leaf) && depends_on(machine, &own, NULL) &&
        !depends_on(machine, &own, given))
      g_hash_table_add(machine->survey->estranged, (gpointer)verdict->site);
  }
  VECTOR_FREE(own);
  VECTOR_FREE(all);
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
  for (uint32_t i = first; i < end; i++) {
    Verdict *verdict = machine->verdicts.items[i];
    if (!g_hash_table_contains(doubtful, verdict)) continue;
    verdict->needs_mismatch = true;
    for (uint32_t j = end; j < machine->verdicts.count; j++)
      if (machine->verdicts.items[j]->site == verdict->site && machine->verdicts.items[j]->stack == verdict->stack)
        verdict->needs_mismatch = false;
  }
  machine->verdicts.count = end;
}

static bool is_argument(const Machine *machine, const Given *given) {
  const Atom *load = term_atom_of(given->handle, ATOM_LOAD);
  const Atom *holder = load ? address_base(load->a) : NULL;
  const Call *call = machine->survey->call;
  if (!holder) return true;
  // An element of a list is one load further.
  if (holder->kind == ATOM_LOAD) holder = address_base(holder->a);
  for (uint32_t i = 0; call && i < MIN(call->count, call->function->parameter_count); i++)
    if (address_base(call->arguments[i].term) == holder)
      return record_holds_tensors(call->function->parameters[i].record);
  return false;
}

// The members of a caller's object may agree in ways that we do not know, so an input that sets two apart shows
// nothing. Nor does one that sets an operator's result apart from anything else.
static bool sets_members_apart(Machine *machine, const Leaves *leaves) {
  g_autoptr(GHashTable) members = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) sources = g_hash_table_new(NULL, NULL);
  bool has_tensor = false;
  bool has_result = false;
  VECTOR_EACH (leaf, *leaves) {
    const Given *given = attribute_of(machine, *leaf, NULL, NULL);
    has_result |= given ? tensor_is_derived(given->handle) : (*leaf)->number == KEY_ITEM;
    if ((*leaf)->number != KEY_ELEMENT_SIZE) g_hash_table_add(sources, given ? (gpointer)given : (gpointer)*leaf);
    if (given && is_argument(machine, given)) continue;
    has_tensor |= given != NULL;
    if (given || (*leaf)->kind == ATOM_LOAD) g_hash_table_add(members, given ? (gpointer)given : (gpointer)*leaf);
  }
  return (has_tensor && g_hash_table_size(members) > 1) || (has_result && g_hash_table_size(sources) > 1);
}

static bool is_tied_to_shape(Machine *machine, const Facts *facts, const Atom *number) {
  VECTOR_EACH (fact, facts->known) {
    Leaves leaves = {0};
    if (term_has_atom(fact->term, number)) term_find_leaves(fact->term, &leaves);
    bool is_tied = depends_on(machine, &leaves, NULL);
    VECTOR_FREE(leaves);
    if (is_tied) return true;
  }
  return false;
}

bool confirm_restates_shape(Machine *machine, const Facts *facts, const Object *object, const Verdict *verdict) {
  Leaves leaves = {0};
  term_find_leaves(verdict->piece.range.start, &leaves);
  uint32_t numbers = 0;
  VECTOR_EACH (leaf, leaves)
    numbers += (*leaf)->kind == ATOM_INPUT && (*leaf)->name && !attribute_of(machine, *leaf, NULL, NULL) &&
               (*leaf)->number != KEY_ELEMENT_SIZE && !term_has_atom(object->size, *leaf) &&
               !is_tied_to_shape(machine, facts, *leaf);
  bool restates = numbers > 1 && numbers == leaves.count;
  leaves.count = 0;
  term_find_leaves(object->size, &leaves);
  restates &= depends_on(machine, &leaves, NULL);
  VECTOR_FREE(leaves);
  return restates;
}

// Tests of floating-point numbers are followed both ways, though one of a constant has one outcome, and two of the same
// number may rule each other out.
static bool rests_on_unknown_tests(const Facts *facts, bool is_untouched) {
  uint64_t tested = 0;
  VECTOR_EACH (fact, facts->known) {
    if (!fact->term->is_opaque) continue;
    if (!fact->term->newest || (is_untouched && tested & fact->term->mask)) return true;
    tested |= fact->term->mask;
  }
  return false;
}

// Whether some input takes this path to a tensor with elements. The prover misses what only several choices rule out.
static bool is_reached(Machine *machine, const Facts *facts, const Tensor *tensor) {
  Leaves leaves = {0};
  VECTOR_EACH (choice, facts->choices)
    for (uint32_t i = 0; i < (*choice)->count; i++)
      for (uint32_t j = 0; j < (*choice)->cases[i].count; j++)
        term_find_leaves((*choice)->cases[i].facts[j].term, &leaves);
  VECTOR(Term) goals = {0};
  for (int i = 0; i < tensor->rank; i++) VECTOR_PUSH(goals, tensor->sizes[i]);
  VECTOR_EACH (leaf, leaves)
    if (leaves.count < WITNESS_LEAVES / 2) VECTOR_PUSH(goals, term_offset(machine->terms, (*leaf)->term, 1));
  bool is_found =
      !goals.count || witness_assign(machine->terms, facts, goals.items, goals.count, 1, &(Assignment){.count = 0});
  VECTOR_FREE(leaves);
  VECTOR_FREE(goals);
  return is_found;
}

bool confirm_is_guess(Machine *machine, const Facts *facts, const Object *object, const Verdict *verdict) {
  if (rests_on_unknown_tests(facts, verdict->left != NULL)) return true;
  if (verdict->left)
    return (object->size->is_opaque && !object->tensor->open) || !is_reached(machine, facts, object->tensor);
  Leaves leaves = {0};
  term_find_leaves(verdict->piece.range.start, &leaves);
  term_find_leaves(verdict->piece.range.end, &leaves);
  bool is_guess = sets_members_apart(machine, &leaves);
  VECTOR_FREE(leaves);
  return is_guess;
}
