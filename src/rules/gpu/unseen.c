// Calls whose bodies lie outside the one unit that a compiler plugin sees. Such a body may be the wipe or the release,
// so a secret that it could have reached is in doubt, which makes a gap and never a finding.
#include "rules/gpu/call.h"
#include "rules/gpu/memory.h"

// The stub of a kernel in another file is only declared, so its launch is a plain call.
static bool is_launch(const Machine *machine, const Call *call) {
  return machine->on_device || (call->function && call->function->kernel);
}

static void may_wipe(Machine *machine, State *state, Atom *base, const Call *call) {
  const Object *object = base_on_gpu(base) ? state_find(state, base) : NULL;
  if (!object || object->life != LIFE_LIVE) return;
  const IrGlobal *global = base_site(base)->global;
  if (global && global->space == IR_SPACE_CONSTANT && is_launch(machine, call)) return;
  memory_fill(machine, state, memory_rest(machine, state, value_of_address(base)), (Value){.content = CONTENT_FILL},
              SURE_UNKNOWN, call->context);
}

// `const` protects what a parameter points to, but not what that points to in turn.
static void collect_writable(Machine *machine, State *state, const Call *call, uint32_t index, GHashTable *bases) {
  const IrFunction *function = call->function;
  Value argument = call->arguments[index];
  Atom *direct = address_base(argument.term);
  bool is_read_only = function && index < function->parameter_count && function->parameters[index].is_read_only;
  bool was_there = g_hash_table_contains(bases, direct);
  memory_collect(machine, state, argument, LIMIT_REACH_DEPTH, bases);
  if (is_read_only && !was_there) g_hash_table_remove(bases, direct);
  if (!is_read_only && !is_launch(machine, call)) memory_escape(machine, state, argument);
}

static void doubt_writable(Machine *machine, const Call *call, State *state) {
  g_autoptr(GHashTable) bases = g_hash_table_new(NULL, NULL);
  for (uint32_t i = 0; i < call->count; i++) collect_writable(machine, state, call, i, bases);
  // A kernel needs no argument to reach a device variable.
  for (uint32_t i = 0; i < state->objects.count; i++) {
    Atom *base = state->objects.items[i]->base;
    if (g_hash_table_contains(bases, base) || (is_launch(machine, call) && base_is(base, SITE_GLOBAL)))
      may_wipe(machine, state, base, call);
  }
}

void unseen_call(Machine *machine, const Call *call, State *state) {
  const IrFunction *function = call->function;
  if (machine->study->options->is_one_unit && function &&
      (function->kernel || !(function->flags & IR_FUNCTION_SYSTEM)) &&
      !program_model(machine->study->program, function))
    doubt_writable(machine, call, state);
}

void unseen_launch(Machine *machine, const Call *call, State *state) {
  bool is_one_unit = machine->study->options->is_one_unit;
  // A stub says which pointers are const, unless the host's calling convention has split a parameter.
  Call launch = *call;
  if (!is_one_unit || (call->function && call->function->parameter_count != call->count)) launch.function = NULL;
  outline_external(machine, &launch, state);
  if (is_one_unit) doubt_writable(machine, &launch, state);
}

bool unseen_doubts_symbol(Study *study, const IrGlobal *global, const Finding *finding) {
  if (!study->options->is_one_unit || global->space == IR_SPACE_CONSTANT) return false;
  for (uint32_t i = 0; i < global->unit->symbol_count; i++) {
    const IrFunction *function = global->unit->symbols[i].function;
    if (!function || !function->kernel) continue;
    report_add_gap(study->report, &(Gap){GAP_REGION, finding->span, finding->function,
                                         "a secret stays in a device variable unless a kernel wipes it, which cannot "
                                         "be told from the host side",
                                         "run `seep check`, which reads kernels too"});
    return true;
  }
  return false;
}
