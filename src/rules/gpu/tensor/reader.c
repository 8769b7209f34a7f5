// The calls in which reading a tensor matters: those that Python can make, and in which it has elements on the GPU.
#include "rules/gpu/tensor/shape.h"

// Nothing is read of a tensor that has no elements, however the path came to know that.
static bool assume_elements(Machine *machine, Facts *facts, const Tensor *tensor) {
  Terms *terms = machine->terms;
  Term last = term_offset(terms, tensor_count(machine, tensor), -1);
  // The host's comparisons speak of counts as they were before any narrowing.
  bool is_possible = facts_assume(terms, facts, term_is_natural(terms, last)) &&
                     facts_assume(terms, facts, term_is_natural(terms, term_widen(terms, last, NULL)));
  for (int i = 0; is_possible && i < tensor->rank; i++)
    is_possible = facts_assume(terms, facts, term_is_natural(terms, term_offset(terms, tensor->sizes[i], -1)));
  return is_possible;
}

// The symbol can be only the size of a dtype that the path allows. Where nothing tells which, the caller is trusted to
// pass none that is wider than the code expects.
static bool assume_element_size(Machine *machine, State *state, const Tensor *tensor) {
  Terms *terms = machine->terms;
  Term size = tensor_element_size(machine, state, tensor->dtype);
  // Two bytes come first, since they show a count of elements that was taken for one of bytes.
  static const int LIKELY_BYTES[] = {2, 1, 4, 8};
  for (size_t i = 0; !term_is_constant(size) && i < G_N_ELEMENTS(LIKELY_BYTES); i++) {
    Term is_so_wide = term_is_zero(terms, term_offset(terms, size, -LIKELY_BYTES[i]));
    if (tensor_allows_element_size(machine, &state->facts, tensor->dtype, LIKELY_BYTES[i]) &&
        facts_allow(terms, &state->facts, is_so_wide))
      return facts_assume(terms, &state->facts, is_so_wide);
  }
  return term_is_constant(size);
}

static void add_tested_values(Case facts, const Atom *atom, GPtrArray *tests) {
  for (uint32_t i = 0; i < facts.count; i++)
    if (facts.facts[i].relation != FACT_NATURAL && term_sole_atom(facts.facts[i].term) == atom &&
        !g_ptr_array_find(tests, facts.facts[i].term, NULL))
      g_ptr_array_add(tests, (gpointer)facts.facts[i].term);
}

// Python passes only the values that an enumeration names. If a path has tested as many, those are they.
static bool is_named_value(Machine *machine, const Facts *facts, const IrParameter *parameter, Term argument) {
  g_autoptr(GPtrArray) tests = g_ptr_array_new();
  add_tested_values((Case){facts->known.count, facts->known.items}, term_sole_atom(argument), tests);
  VECTOR_EACH (choice, facts->choices)
    for (uint32_t i = 0; i < (*choice)->count; i++)
      add_tested_values((*choice)->cases[i], term_sole_atom(argument), tests);
  for (guint i = 0; i < tests->len; i++)
    if (facts_allow(machine->terms, facts, term_is_zero(machine->terms, tests->pdata[i]))) return true;
  return tests->len < parameter->enumerators;
}

static bool has_named_values(Machine *machine, const Facts *facts) {
  const Call *call = machine->survey->call;
  for (uint32_t i = 0; call && i < MIN(call->count, call->function->parameter_count); i++) {
    const IrParameter *parameter = &call->function->parameters[i];
    if (parameter->enumerators && !is_named_value(machine, facts, parameter, call->arguments[i].term)) return false;
  }
  return true;
}

bool reader_assume(Machine *machine, State *reader, const Tensor *tensor) {
  return facts_assume(machine->terms, &reader->facts, tensor_is_cuda(machine, tensor)) &&
         assume_element_size(machine, reader, tensor) && assume_elements(machine, &reader->facts, tensor) &&
         has_named_values(machine, &reader->facts);
}
