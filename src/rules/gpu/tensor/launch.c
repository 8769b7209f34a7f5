// Launches in a program that uses tensors. Dispatch macros turn one launch in the source into hundreds of instances of
// a template, each on a path of its own. Their steps are therefore not charged to the host's code, but to two budgets:
// one for each entry point's launches that may fill unwritten bytes, and a smaller one for each template's other
// launches. A launch beyond its budget is left to the kernel's summary, which leaves its buffers undecided.
#include "rules/gpu/call.h"
#include "rules/gpu/stale.h"
#include "rules/gpu/tensor/shape.h"

bool tensor_is_kernel_familiar(Study *study, const IrFunction *kernel) {
  return study->extension && *extension_kernel_steps(study, kernel) > LIMIT_TEMPLATE_STEPS;
}

void tensor_note_kernel_steps(Study *study, const IrFunction *kernel, uint64_t steps) {
  if (study->extension) *extension_kernel_steps(study, kernel) += steps;
}

static bool mentions(Term term, const Atom *atom) {
  Leaves leaves = {0};
  term_find_leaves(term, &leaves);
  bool is_found = false;
  VECTOR_EACH (leaf, leaves) is_found |= *leaf == atom;
  VECTOR_FREE(leaves);
  return is_found;
}

static bool counts_bytes(const Work *work, const Atom *element_size) {
  for (uint32_t i = 0; i < work->count; i++)
    if (!address_known_base(work->arguments[i].term) && mentions(work->arguments[i].term, element_size)) return true;
  return false;
}

// An untyped pointer was cast with no check of the dtype. A pointer to a half type, or to a number of four bytes, is
// taken at its word; any other may be to a vector of elements.
static void guess_element_size(Machine *machine, State *state, const Work *work, const Atom *base) {
  const Tensor *tensor = state_find(state, base)->tensor;
  const Atom *symbol = tensor ? tensor_element_symbol(machine, tensor->dtype) : NULL;
  if (!symbol || !mentions(state_find(state, base)->size, symbol) || counts_bytes(work, symbol)) return;
  for (uint32_t i = 0; i < MIN(work->count, work->kernel->parameter_count); i++) {
    const IrParameter *parameter = &work->kernel->parameters[i];
    bool is_plain = parameter->element_size == 2 || (parameter->element_size == 4 && !parameter->record);
    if (address_base(work->arguments[i].term) != base || !is_plain) continue;
    facts_assume_if_allowed(
        machine->terms, &state->facts,
        term_is_zero(machine->terms, term_offset(machine->terms, symbol->term, -(int64_t)parameter->element_size)));
    storage_settle(machine, state);
    return;
  }
  stale_forget(state, base);
}

// Whether the launch gets a buffer with unwritten bytes.
static bool prepare_buffers(Machine *machine, State *state, const Work *work) {
  storage_settle(machine, state);
  g_autoptr(GHashTable) bases = g_hash_table_new(NULL, NULL);
  for (uint32_t i = 0; i < work->count; i++)
    memory_collect(machine, state, work->arguments[i], LIMIT_REACH_DEPTH, bases);
  bool may_fill = false;
  for (uint32_t i = 0; i < state->objects.count; i++) {
    const Atom *base = state->objects.items[i]->base;
    if (!stale_is_open(state->objects.items[i]) || !g_hash_table_contains(bases, base)) continue;
    guess_element_size(machine, state, work, base);
    may_fill |= stale_is_open(state->objects.items[i]);
  }
  return may_fill;
}

void tensor_launch(const Action *action) {
  Machine *machine = action->machine;
  if (machine->is_surveying) return;
  Work work = kernel_read(action);
  if (!work.kernel || !work.kernel->block_count || !work.kernel->unit->is_device) {
    stream_submit(action, work);
    return;
  }
  Study *study = machine->study;
  bool may_fill = prepare_buffers(machine, action->state, &work);
  bool has_secret = study_plan(study, work.kernel)->names_secret ||
                    outline_gets_secret(machine, &(Call){work.kernel, work.arguments, work.count}, action->state);
  bool is_skipped = !has_secret && (may_fill ? machine->survey->kernel_steps > LIMIT_FILLING_STEPS
                                             : tensor_is_kernel_familiar(study, work.kernel));
  Dossier *dossier = study_dossier(study, work.kernel);
  Dossier before = *dossier;
  uint64_t steps = machine->steps;
  if (is_skipped) dossier->weight = WEIGHT_TOO_HEAVY;
  if (!has_secret) dossier->spent = 0;
  stream_submit(action, work);
  uint64_t spent = dossier->spent - (has_secret ? before.spent : 0);
  // A kernel that ran out of steps gave them back, though it took them.
  if (!is_skipped && dossier->weight > before.weight) spent += LIMIT_HOLDER_STEPS;
  if (is_skipped) dossier->weight = before.weight;
  dossier->spent = before.spent + spent;
  dossier->was_entered = true;
  machine->survey->kernel_steps += may_fill ? spent : 0;
  tensor_note_kernel_steps(study, work.kernel, spent);
  if (!has_secret) machine->steps = steps;
}
