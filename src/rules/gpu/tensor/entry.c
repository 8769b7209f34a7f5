// The functions that Python calls, and the tensors that they return to it.
//
// A module's registration is a function that nothing calls, so it is found by running all such functions. One that
// launches kernels and that nothing calls or registers has its binding somewhere that we do not see, and is served too.
// A function that only other functions call is judged where they call it, under their checks.
#include "rules/gpu/entry.h"
#include "rules/gpu/judge.h"
#include "rules/gpu/tensor/shape.h"

struct Extension {
  VECTOR(const IrFunction *) entries;
  uint32_t next_entry;
  GHashTable *served, *host_only; // IrFunction
  GHashTable *kernel_steps;       // A template's place, as text, to a count.
};

// What became of one tensor in the source, on all paths and in all layouts.
typedef struct {
  const Site *site; // NULL for one that was given.
  bool is_undecided, is_stale;
} Returned;

Extension *extension_new(Program *program) {
  Extension extension = {0};
  bool has_tensors = false;
  const GPtrArray *functions = program_functions(program);
  for (guint i = 0; i < functions->len; i++) {
    const Traits *traits = program_traits(program, functions->pdata[i]);
    has_tensors |= traits->traits & TRAIT_TENSOR;
    if (traits->traits & TRAIT_TENSOR && !traits->is_called && !program_main(program))
      VECTOR_PUSH(extension.entries, functions->pdata[i]);
  }
  if (!has_tensors) return NULL;
  extension.served = g_hash_table_new(NULL, NULL);
  extension.host_only = g_hash_table_new(NULL, NULL);
  extension.kernel_steps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  return g_memdup2(&extension, sizeof extension);
}

void extension_free(Extension *extension) {
  if (!extension) return;
  VECTOR_FREE(extension->entries);
  g_hash_table_unref(extension->served);
  g_hash_table_unref(extension->host_only);
  g_hash_table_unref(extension->kernel_steps);
  g_free(extension);
}

void extension_register(Study *study, const IrFunction *function, bool serves_gpu) {
  if (!function || !function->block_count) return;
  if (g_hash_table_add(serves_gpu ? study->extension->served : study->extension->host_only, (gpointer)function) &&
      serves_gpu)
    VECTOR_PUSH(study->extension->entries, function);
}

const IrFunction *extension_next_entry(Study *study) {
  Extension *extension = study->extension;
  while (extension && extension->next_entry < extension->entries.count) {
    const IrFunction *function = extension->entries.items[extension->next_entry++];
    if (!study_dossier(study, function)->was_checked && !(function->flags & IR_FUNCTION_DESTRUCTOR)) return function;
  }
  return NULL;
}

uint64_t *extension_kernel_steps(Study *study, const IrFunction *kernel) {
  g_autofree char *place =
      g_strdup_printf("%s:%u", kernel->span.path ? kernel->span.path : kernel->symbol, kernel->span.line);
  uint64_t *steps = g_hash_table_lookup(study->extension->kernel_steps, place);
  if (!steps) g_hash_table_insert(study->extension->kernel_steps, g_steal_pointer(&place), steps = g_new0(uint64_t, 1));
  return steps;
}

// A registration takes its module, or nothing. One that was cut short would lose entry points.
static bool may_register(const IrFunction *function) {
  const char *record = function->parameter_count ? function->parameters[0].record : NULL;
  return !function->parameter_count || !g_strcmp0(record, "pybind11::module_") || !g_strcmp0(record, "torch::Library");
}

bool tensor_is_only_business(Study *study, const IrFunction *function) {
  uint32_t traits = study->extension && function ? study_traits(study, function) : 0;
  return (traits & (TRAIT_TENSOR | TRAIT_LAUNCHES | TRAIT_COPIES | TRAIT_FILLS | TRAIT_RELEASES)) == TRAIT_TENSOR &&
         !may_register(function) && !study_dossier(study, function)->serves;
}

void tensor_run_once(Machine *machine, const IrFunction *function) {
  machine->steps = 0;
  library_run(machine, function);
}

// An object of the user's own class, or a pointer to one, may keep a tensor that Python never sees.
bool record_holds_tensors(const char *record) {
  static const char *const HOLDERS[] = {"std::tuple<",    "std::pair<", "std::vector<",  "std::array<",
                                        "std::optional<", "c10::List<", "c10::ArrayRef<"};
  for (size_t i = 0; record && i < G_N_ELEMENTS(HOLDERS); i++)
    if (g_str_has_prefix(record, HOLDERS[i])) return strstr(record, "::Tensor") != NULL;
  return record && g_str_has_suffix(record, "::Tensor");
}

static bool may_return_tensors(const IrFunction *function) { return record_holds_tensors(function->result_record); }

// The stable ABI's `void (StableIValue *stack, uint64_t arguments, uint64_t results)`.
static bool is_boxed(const IrFunction *function) {
  const IrParameter *parameters = function->parameters;
  return function->parameter_count == 3 && function->result.kind == IR_VOID && parameters[0].type.kind == IR_POINTER &&
         !parameters[0].record && parameters[0].element_size == sizeof(uint64_t) &&
         parameters[1].type.kind == IR_INTEGER && parameters[2].type.kind == IR_INTEGER;
}

// The words of a stack are arguments, which are free of each other as the fields of an object are not.
Value tensor_unboxed(Machine *machine, Value loaded) {
  const Call *call = machine->survey->call;
  const Atom *word = loaded.term ? term_atom_of(loaded.term, ATOM_LOAD) : NULL;
  if (word && call && is_boxed(call->function) && address_base(word->a) == address_base(call->arguments[0].term))
    loaded.term = atom_keyed(machine->terms, ATOM_INPUT, word, KEY_ITEM)->term;
  return loaded;
}

static bool is_served(Study *study, const IrFunction *function) {
  uint32_t traits = study_traits(study, function);
  const Dossier *dossier = study_dossier(study, function);
  if (!(may_return_tensors(function) || is_boxed(function)) || !(traits & (TRAIT_ALLOCATES | TRAIT_LAUNCHES)))
    return false;
  return g_hash_table_contains(study->extension->served, function) ||
         (traits & TRAIT_LAUNCHES && (!dossier->was_entered || dossier->weight == WEIGHT_TOO_HEAVY));
}

void tensor_run(Machine *machine, const IrFunction *function) {
  Study *study = machine->study;
  Survey *survey = machine->survey;
  if (g_hash_table_contains(study->extension->host_only, function) &&
      !g_hash_table_contains(study->extension->served, function))
    return;
  bool is_too_heavy = study_dossier(study, function)->weight == WEIGHT_TOO_HEAVY;
  if (is_too_heavy && tensor_is_only_business(study, function) && !is_served(study, function)) return;
  if (!(study_traits(study, function) & (TRAIT_ALLOCATES | TRAIT_LAUNCHES))) {
    tensor_run_once(machine, function);
    return;
  }
  if (is_served(study, function)) survey->served = function;
  survey->entry = function;
  survey->layout = 0;
  survey_run(machine, function, STAGE_RANKS);
  for (; survey->layout < survey->layout_count; survey->layout++) {
    uint32_t first = machine->verdicts.count;
    survey_run(machine, function, STAGE_EQUALITIES);
    tensor_run_once(machine, function);
    confirm_verdicts(machine, function, first);
  }
  survey->layout = 0;
}

// Our own tensors are told apart by where they are allocated, and others by their position in the result.
static void note_returned(Machine *machine, const Site *site, uint32_t position, Answer answer) {
  Span span = site ? context_span(site->stack, NULL) : (Span){"", position, 0};
  const char *key = arena_printf(machine->arena, "%s:%u:%u", span.path, span.line, span.column);
  Returned *returned = g_hash_table_lookup(machine->survey->returned, key);
  if (!returned)
    g_hash_table_insert(machine->survey->returned, (gpointer)key, returned = ARENA_NEW(machine->arena, Returned, 1));
  if (!returned->is_stale) returned->site = site;
  returned->is_undecided |= answer == ANSWER_UNKNOWN;
  returned->is_stale |= answer == ANSWER_YES;
}

static bool is_on_host_path(Machine *machine, const State *state) {
  Prover prover = machine_prover(machine, state);
  bool has_host_tensor = false;
  VECTOR_EACH (given, machine->survey->givens) {
    Term device = given_attribute(machine, *given, ATTRIBUTE_DEVICE, 0);
    Answer is_cuda = prove_fact(prover, (Fact){term_offset(machine->terms, device, -DEVICE_CUDA), FACT_ZERO});
    if (is_cuda == ANSWER_YES) return false;
    has_host_tensor |= is_cuda == ANSWER_NO;
  }
  return has_host_tensor;
}

static void read_result(Machine *machine, const Call *call, State *state, bool is_counted) {
  bool is_in_memory = call->count && (call->function->parameters[0].is_result || is_boxed(call->function));
  Handles handles = {0};
  handles_find(state, is_in_memory ? call->arguments[0] : state->result, &handles);
  // The caller's memory is no tensor, but holds them.
  const Object *holder = is_in_memory ? state_find(state, address_base(call->arguments[0].term)) : NULL;
  if (is_in_memory) handles.count = 0;
  is_counted &= !machine->survey->is_confirming;
  for (uint32_t i = 0; holder && i < holder->pieces.count; i++) {
    Value value = holder->pieces.items[i].value;
    if (value.term) handles_find(state, value, &handles);
    // A word that we lost track of may be any tensor.
    if (is_counted && is_boxed(call->function) && value.term && value.term->is_opaque &&
        !address_known_base(value.term))
      note_returned(machine, NULL, i, ANSWER_UNKNOWN);
  }
  for (uint32_t i = 0; i < handles.count; i++) {
    bool is_repeat = false;
    for (uint32_t j = 0; j < i; j++) is_repeat |= handles.items[j].term == handles.items[i].term;
    const Atom *base = address_base(handles.items[i].term);
    if (is_repeat || (base_site(base) && !base_is(base, SITE_BUFFER))) continue;
    Answer answer = base->is_opaque ? ANSWER_UNKNOWN
                                    : storage_read(machine, state, handles.items[i], FAULT_STALE_RETURN, call->context);
    if (is_counted) note_returned(machine, base_site(base), i, answer);
  }
  VECTOR_FREE(handles);
}

void tensor_note_dropped_path(Machine *machine) { machine->survey->has_dropped_path |= !machine->is_surveying; }

void tensor_begin_call(Machine *machine, const Call *call) { machine->survey->call = call; }

static void read_results(Machine *machine, const Call *call, const States *ends) {
  Survey *survey = machine->survey;
  bool is_sequel = call->context->round && is_served(machine->study, call->function);
  if (call->function != survey->served && !is_sequel) return;
  survey->ends = ends;
  survey->has_returned |= ends->count > 0;
  VECTOR_EACH (end, *ends)
    if (!(*end)->is_throwing)
      read_result(machine, call, *end, call->function == survey->served && !is_on_host_path(machine, *end));
  survey->ends = NULL;
}

void tensor_end_call(Machine *machine, const Call *call, const States *ends) {
  if (machine->is_stopped) tensor_note_dropped_path(machine);
  if (machine->is_surveying)
    survey_learn(machine, ends);
  else
    read_results(machine, call, ends);
  machine->survey->call = NULL;
}

void tensor_end_request(Machine *machine, const Call *call, State *state) {
  if (!state->is_throwing && (may_return_tensors(call->function) || is_boxed(call->function)))
    read_result(machine, call, state, false);
}

// With several `return` statements, each jumps to the closing brace. A lone one is itself the last line.
Span tensor_exit(const IrFunction *function, const State *state) {
  Span exit = {0};
  bool is_statement = false;
  for (uint32_t i = 0; i < function->instruction_count; i++)
    if (function->instructions[i].opcode == IR_RETURN) exit = function->instructions[i].span;
  for (uint32_t i = 0; i < function->instruction_count; i++)
    is_statement |=
        function->instructions[i].span.line == exit.line && function->instructions[i].span.column > exit.column;
  return is_statement ? exit : state->turn;
}

void tensor_note_return(Machine *machine, State *state, const Atom *base, const Call *call) {
  const IrFunction *function = call->function;
  if (!function || !may_return_tensors(function) || !(study_traits(machine->study, function) & TRAIT_LAUNCHES)) return;
  Object *object = state_own_base(state, base);
  object->end = call->context->stack;
  object->exit = tensor_exit(function, state);
}

static bool has_finding(const Machine *machine, const Site *site) {
  VECTOR_EACH (verdict, machine->verdicts)
    if ((*verdict)->site == storage_original(machine, site) && (*verdict)->fault == FAULT_STALE_RETURN &&
        finding_stands(machine, *verdict))
      return true;
  return false;
}

static void count_tensor(const Machine *machine, const Site *site, bool is_decided) {
  const IrFunction *entry = machine->survey->entry;
  Report *report = machine->study->report;
  report_count(report, is_decided ? "returned_tensors_decided" : "returned_tensors_undecided", 1);
  if (is_decided) return;
  g_autofree char *message =
      g_strdup_printf("could not decide whether every element of %s that `%s` returns is written",
                      site ? "this tensor" : "a tensor", entry->name);
  report_add_notice(report, "undecided-tensor", site ? context_span(site->stack, NULL) : entry->span, message);
}

static void count_returned(G_GNUC_UNUSED gpointer key, gpointer value, gpointer pointer) {
  const Machine *machine = pointer;
  const Returned *returned = value;
  if (returned->site && returned->site->is_host_tensor) return;
  // A path that was dropped may have left it in another state.
  bool is_decided = returned->is_stale
                        ? has_finding(machine, returned->site)
                        : !returned->is_undecided && !(returned->site && machine->survey->has_dropped_path);
  count_tensor(machine, returned->site, is_decided);
}

void tensor_count_returned(Machine *machine) {
  const Survey *survey = machine->survey;
  g_hash_table_foreach(survey->returned, count_returned, machine);
  if (survey->served && !survey->has_returned &&
      (survey->has_dropped_path || study_traits(machine->study, survey->served) & TRAIT_LAUNCHES))
    count_tensor(machine, NULL, false);
}
