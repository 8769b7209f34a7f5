// A program is run from `main`. What that did not enter, and all of a library, is run function by function.
//
// An attempted wipe makes a secret of what it covers, which shows only at the release. So an entry point in which one
// is found is run a second time, with those buffers secret from the start.
#include "rules/gpu/boundary.h"
#include "rules/gpu/call.h"
#include "rules/gpu/effect.h"
#include "rules/gpu/entry.h"
#include "rules/gpu/judge.h"
#include "rules/gpu/merge.h"
#include "rules/gpu/tensor/tensor.h"

void entry_inputs(Machine *machine, const IrFunction *function, const Context *context, Value *arguments) {
  for (uint32_t i = 0; i < function->parameter_count; i++) {
    bool is_pointer = function->parameters[i].type.kind == IR_POINTER;
    arguments[i] = machine_unknown(machine, ATOM_INPUT, context, i + 1, is_pointer ? CONTENT_PUBLIC : CONTENT_DATA);
    Atom *atom = term_sole_atom(arguments[i].term);
    atom->is_address |= is_pointer;
    if (function->parameters[i].type.bits <= 32) atom->range.high = UINT32_MAX;
    if (function->parameters[i].type.bits == 1) atom->range = (Interval){0, 1};
  }
}

static void report_stop(Machine *machine, const Call *call) {
  const IrFunction *inner = NULL;
  Span span = context_span(machine->stopped_at, &inner);
  const char *cause =
      machine->is_out_of_time
          ? "the analysis ran out of time"
          : arena_printf(machine->arena, "the analysis of `%s` reached its limit of steps, in `%s` at line %u",
                         call->function->name,
                         machine->stopped_at->function ? machine->stopped_at->function->name : inner->name, span.line);
  const char *remedy = machine->is_out_of_time
                           ? "raise --timeout"
                           : "split the function; what it calls and seep did not reach is checked on its own";
  VECTOR_PUSH(machine->gaps, (Gap){GAP_FUNCTION, call->function->span, call->function->name, cause, remedy});
}

void entry_call(Machine *machine, const Call *call, State *state, uint64_t budget, States *out) {
  bool is_minor = machine->is_library && tensor_is_only_business(machine->study, call->function);
  machine->step_limit = machine->steps + (is_minor ? LIMIT_OPERATOR_STEPS : budget);
  machine->is_stopped = false;
  States ends = {0};
  if (machine->survey) tensor_begin_call(machine, call);
  call_perform(machine, call, state, &ends);
  if (machine->survey) tensor_end_call(machine, call, &ends);
  if (machine->is_stopped && (!is_minor || machine->is_out_of_time)) report_stop(machine, call);
  machine->is_stopped = false;
  machine->step_limit = machine->steps + budget;
  VECTOR_EACH (end, ends) {
    (*end)->live.count = 0;
    VECTOR_PUSH((*end)->live, (*end)->result);
  }
  // Success and failure are kept apart, since only success has a sequel.
  for (int has_failed = 0; has_failed < 2; has_failed++) {
    States alike = {0};
    VECTOR_EACH (end, ends)
      if (*end && ((*end)->failure != NULL) == has_failed) VECTOR_PUSH(alike, g_steal_pointer(end));
    merge_settle(machine, &alike, call->context);
    VECTOR_EACH (end, alike) (*end)->result = (*end)->live.items[0];
    states_move(out, &alike);
  }
  VECTOR_FREE(ends);
}

void gpu_end_process(Machine *machine, State *state, const Context *context) {
  if (!state->handlers.count) {
    judge_end(machine, state, context, true);
    state_free(state);
    return;
  }
  Handler handler = state->handlers.items[--state->handlers.count];
  const IrFunction *function = call_target(handler.function);
  Span turn = state->turn;
  States ends = {0};
  call_perform(machine,
               &(Call){function,
                       &handler.argument,
                       1,
                       {IR_VOID},
                       context_round(machine, NULL, function ? function : context->function, state->handlers.count)},
               state, &ends);
  merge_settle(machine, &ends, context);
  VECTOR_EACH (end, ends) {
    (*end)->turn = turn;
    gpu_end_process(machine, *end, context);
  }
  VECTOR_FREE(ends);
}

static void run_initializers(Machine *machine, States *states) {
  Program *program = machine->study->program;
  const GPtrArray *units = program_units(program);
  for (guint i = 0; i < units->len; i++) {
    const IrUnit *unit = units->pdata[i];
    for (uint32_t j = 0; !unit->is_device && j < unit->initializer_count; j++) {
      const IrFunction *function = program_resolve(program, unit, unit->initializers[j]).function;
      States next = {0};
      VECTOR_EACH (state, *states)
        entry_call(machine, &(Call){function, .context = context_enter(machine, NULL, NULL, function)}, *state,
                   LIMIT_ENTRY_STEPS, &next);
      states->count = 0;
      // One start is enough: an initialiser that fails ends the process.
      VECTOR_EACH (state, next)
        if (!states->count && !(*state)->is_throwing) VECTOR_PUSH(*states, g_steal_pointer(state));
      if (!states->count) VECTOR_PUSH(*states, state_new());
      states_free(&next);
    }
  }
}

static void run_main(Machine *machine, const IrFunction *main) {
  States starts = {0};
  States ends = {0};
  VECTOR_PUSH(starts, state_new());
  run_initializers(machine, &starts);
  const Context *context = context_enter(machine, NULL, NULL, main);
  g_autofree Value *arguments = g_new0(Value, main->parameter_count + 1);
  entry_inputs(machine, main, context, arguments);
  VECTOR_EACH (start, starts)
    entry_call(machine, &(Call){main, arguments, main->parameter_count, main->result, context}, *start,
               LIMIT_ENTRY_STEPS, &ends);
  VECTOR_EACH (end, ends) {
    State *state = *end;
    // A failed call's status is not 0, whatever becomes of it on the way out.
    bool is_error = state->is_throwing || (state->failure && !term_equals(state->result.term, 0));
    if (!is_error && facts_assume(machine->terms, &state->facts, term_is_zero(machine->terms, state->result.term)))
      gpu_end_process(machine, state, context);
    else
      state_free(state);
  }
  VECTOR_FREE(starts);
  VECTOR_FREE(ends);
}

static bool adopt_attempts(Machine *machine) {
  VECTOR_EACH (attempt, machine->attempts)
    if (!g_hash_table_contains(machine->initialisers, attempt->wipe))
      g_hash_table_insert(machine->secret_sites, (gpointer)attempt->buffer,
                          (gpointer)machine_origin(machine, ORIGIN_WIPE, NULL, attempt->wipe));
  return machine->study->options->secrets == SECRETS_INFERRED && g_hash_table_size(machine->secret_sites) > 0;
}

typedef void Runner(Machine *machine, const IrFunction *function);

static void run_entry(Study *study, const IrFunction *function, Runner *run) {
  study_dossier(study, function)->was_checked = true;
  if (run != run_main && !program_is_first_with(study->program, function)) return;
  if (run == library_run && study_traits(study, function) & TRAIT_TENSOR) run = tensor_run;
  Machine *machine = machine_new(study, run != run_main);
  run(machine, function);
  if (adopt_attempts(machine)) {
    machine->met_secret = true;
    run(machine, function);
  }
  findings_report(machine);
  if (machine->survey) tensor_count_returned(machine);
  report_count(study->report, "entry_points", 1);
  machine_free(machine);
}

static void run_device_code(Study *study) {
  const GPtrArray *units = program_units(study->program);
  for (guint i = 0; i < units->len; i++) {
    const IrUnit *unit = units->pdata[i];
    for (uint32_t j = 0; unit->is_device && j < unit->symbol_count; j++) {
      const IrFunction *function = unit->symbols[j].function;
      if (!function || !function->block_count || function->flags & IR_FUNCTION_SYSTEM ||
          program_resolve(study->program, unit, j).function != function)
        continue;
      bool is_entry = function->flags & IR_FUNCTION_KERNEL ||
                      (study->names_secret && !program_traits(study->program, function)->is_called);
      if (!is_entry || study_dossier(study, function)->was_entered || tensor_is_kernel_familiar(study, function))
        continue;
      run_entry(study, function, kernel_run_alone);
      tensor_note_kernel_steps(study, function, study_dossier(study, function)->spent);
    }
  }
}

static void count_read(G_GNUC_UNUSED gpointer instruction, gpointer is_decided, gpointer report) {
  report_count(report, is_decided ? "reads_decided" : "reads_undecided", 1);
}

// Functions that nothing calls go first. One that they ran is run again for any caller, unless it is costly and has no
// secret of its own.
static void run_library(Study *study, const GPtrArray *functions) {
  g_autoptr(GPtrArray) entries = g_ptr_array_new();
  for (int is_called = 0; is_called < 2; is_called++) {
    for (guint i = 0; i < functions->len; i++) {
      const IrFunction *function = functions->pdata[i];
      if (program_traits(study->program, function)->is_called == is_called &&
          !study_dossier(study, function)->was_entered && library_is_entry(study, function))
        g_ptr_array_add(entries, (gpointer)function);
    }
  }
  for (guint i = 0; i < entries->len; i++) {
    const Dossier *dossier = study_dossier(study, entries->pdata[i]);
    if (dossier->spent < LIMIT_THOROUGH_STEPS || dossier->plan->names_secret)
      run_entry(study, entries->pdata[i], library_run);
  }
}

// What was too large to follow from its caller, and what only a thread or a callback runs.
static void run_remaining(Study *study, const GPtrArray *functions) {
  for (bool has_run = true; has_run;) {
    has_run = false;
    for (guint i = 0; i < functions->len; i++) {
      const IrFunction *function = functions->pdata[i];
      const Dossier *dossier = study_dossier(study, function);
      const Traits *traits = program_traits(study->program, function);
      bool is_left = dossier->was_entered ? dossier->weight == WEIGHT_TOO_HEAVY && traits->traits & TRAIT_GPU
                                          : traits->allocation_sites > 0;
      if (!is_left || dossier->was_checked) continue;
      run_entry(study, function, library_run);
      has_run = true;
    }
  }
}

// The way from a server's set-up to its handler may lead through code that we cannot follow. The functions that
// allocate are then run as a library's, which the handlers follow.
static void run_for_idle_boundaries(Study *study, const GPtrArray *functions) {
  bool is_idle = boundary_is_any_idle(study);
  for (guint i = 0; is_idle && i < functions->len; i++) {
    const IrFunction *function = functions->pdata[i];
    if (!program_traits(study->program, function)->allocation_sites || study_dossier(study, function)->was_checked)
      continue;
    run_entry(study, function, library_run);
    is_idle = boundary_is_any_idle(study);
  }
}

// A call that no path made is dead code, or lies beyond what the interpreter could follow.
static void count_unreached(Study *study, const GPtrArray *functions) {
  for (guint i = 0; i < functions->len; i++) {
    const IrFunction *function = functions->pdata[i];
    for (uint32_t j = 0; study_dossier(study, function)->was_entered &&
                         program_is_first_with(study->program, function) && j < function->instruction_count;
         j++) {
      const IrInstruction *call = &function->instructions[j];
      const IrFunction *callee = call->opcode == IR_CALL ? plan_callee(study->program, function, call) : NULL;
      if (!callee || callee->block_count || !(study_traits(study, callee) & (TRAIT_ALLOCATES | TRAIT_RELEASES)) ||
          g_hash_table_contains(study->reached, call))
        continue;
      report_count(study->report, "gpu_calls_not_reached", 1);
    }
  }
}

void gpu_check(Program *program, const GpuOptions *options, Report *report) {
  Study *study = study_new(program, options, report);
  boundary_survey(study);
  const IrFunction *main = program_main(program);
  if (main) run_entry(study, main, run_main);
  const GPtrArray *functions = program_functions(program);
  for (const IrFunction *entry = NULL; (entry = extension_next_entry(study));) run_entry(study, entry, library_run);
  run_library(study, functions);
  run_remaining(study, functions);
  run_for_idle_boundaries(study, functions);
  count_unreached(study, functions);
  run_device_code(study);
  findings_report_symbols(study);
  boundary_report_idle(study);
  g_hash_table_foreach(study->reads, count_read, report);
  study_free(study);
}
