// A copy of a function belongs to one call, so its edges are plain. Those of a shared instance name their call site,
// and the engine matches them.
#include "flow/objects/binding.h"

#include "flow/objects/heap.h"
#include "flow/objects/instance.h"

typedef struct {
  Solver *solver;
  const IrFunction *function;
  CellId base, site;
  Crossing crossing;
  uint32_t next;                  // The parameter that the next positional argument goes to.
  uint32_t extra;                 // How many have gone to the list of the rest.
  uint32_t rest, keywords, whole; // The parameters that take more positions, more keywords and all arguments; or 0.
  CellId lists[3];                // What is passed for each of those.
} Binding;

static void pass(const Binding *binding, CellId value, uint32_t parameter) {
  cell_link_across(binding->solver, binding->crossing, value, binding->base + parameter, binding->site);
}

// The object that gathers arguments for `parameter`, which is made on first use.
static CellId gatherer(Binding *binding, uint32_t parameter) {
  if (!parameter) return 0;
  CellId *cell = &binding->lists[parameter == binding->rest ? 0 : parameter == binding->keywords ? 1 : 2];
  if (*cell) return *cell;
  *cell = cell_temporary(binding->solver, binding->site);
  if (parameter == binding->keywords)
    heap_new(binding->solver, OBJECT_RECORD, *cell, NULL);
  else
    heap_new_list(binding->solver, *cell);
  pass(binding, *cell, parameter);
  return *cell;
}

static uint32_t positional_from(const Binding *binding, uint32_t parameter) {
  while (parameter < binding->function->parameter_count &&
         binding->function->parameters[parameter].passing != IR_BY_POSITION)
    parameter++;
  return parameter;
}

static void pass_position(Binding *binding, CellId value, uint32_t position) {
  Solver *solver = binding->solver;
  if (value)
    heap_set(solver, gatherer(binding, binding->whole), solver_position(solver, position), value, binding->site);
  uint32_t parameter = binding->next ? positional_from(binding, binding->next) : 0;
  if (parameter < binding->function->parameter_count) {
    pass(binding, value, parameter);
    binding->next = parameter + 1;
    return;
  }
  if (value)
    heap_set(solver, gatherer(binding, binding->rest), solver_position(solver, binding->extra), value, binding->site);
  binding->extra++;
}

static void gather_list(Binding *binding, uint32_t parameter, CellId list, bool keeps_positions) {
  if (parameter && keeps_positions)
    pass(binding, list, parameter);
  else if (parameter)
    heap_set(binding->solver, gatherer(binding, parameter), KEY_ANY,
             heap_read(binding->solver, list, KEY_ALL, binding->site), binding->site);
}

static void pass_list(Binding *binding, CellId list, uint32_t position) {
  Solver *solver = binding->solver;
  uint32_t taken = 0;
  for (uint32_t parameter = binding->next; parameter < binding->function->parameter_count; parameter++)
    if (binding->function->parameters[parameter].passing == IR_BY_POSITION)
      pass(binding, heap_read(solver, list, solver_position(solver, taken++), binding->site), parameter);
  gather_list(binding, binding->rest, list, !taken && !binding->extra);
  gather_list(binding, binding->whole, list, !position);
}

static void pass_keyword(Binding *binding, CellId value, KeyId keyword) {
  for (uint32_t i = 1; i < binding->function->parameter_count; i++) {
    const IrParameter *parameter = &binding->function->parameters[i];
    if (parameter->passing > IR_BY_KEYWORD || g_strcmp0(parameter->name, key_text(binding->solver, keyword))) continue;
    pass(binding, value, i);
    return;
  }
  heap_set(binding->solver, gatherer(binding, binding->keywords), keyword, value, binding->site);
}

static void pass_record(Binding *binding, CellId record) {
  Solver *solver = binding->solver;
  for (uint32_t i = MAX(binding->next, 1); i < binding->function->parameter_count; i++) {
    const IrParameter *parameter = &binding->function->parameters[i];
    if (parameter->passing <= IR_BY_KEYWORD && parameter->name)
      pass(binding, heap_read(solver, record, solver_key(solver, parameter->name), binding->site), i);
  }
  if (binding->keywords) pass(binding, record, binding->keywords);
}

void binding_connect(Solver *solver, CallId id, InstanceId callee, CellId receiver, bool passes_receiver) {
  Call call = *call_at(solver, id);
  Instance instance = *instance_at(solver, callee);
  instance_at(solver, callee)->caller_count++;
  const IrFunction *function = instance.function;
  Binding binding = {
      solver,          function, instance.base, call.origin, instance.called_at ? CROSS_INTO_COPY : CROSS_CALL,
      !passes_receiver};
  for (uint32_t i = 1; i < function->parameter_count; i++) {
    const IrParameter *parameter = &function->parameters[i];
    if (parameter->passing == IR_ALL_KEYWORDS) binding.keywords = i;
    if (parameter->passing == IR_ALL_POSITIONS)
      *(g_strcmp0(parameter->name, "arguments") ? &binding.rest : &binding.whole) = i;
  }
  if (!passes_receiver && function->parameter_count) pass(&binding, receiver, 0);
  for (uint32_t i = 0, position = 0; i < call.argument_count; i++) {
    Argument argument = argument_at(solver, id, i);
    if (argument.passing == IR_BY_POSITION) pass_position(&binding, argument.cell, position++);
    if (!argument.cell) continue;
    if (argument.passing == IR_ALL_POSITIONS) pass_list(&binding, argument.cell, position);
    if (argument.passing == IR_BY_KEYWORD) pass_keyword(&binding, argument.cell, argument.keyword);
    if (argument.passing == IR_ALL_KEYWORDS) pass_record(&binding, argument.cell);
    for (uint32_t each = 1; argument.passing == PASSING_EACH && each < function->parameter_count; each++)
      pass(&binding, argument.cell, each);
  }
  for (uint32_t i = 0; i < LIMIT_RESULTS; i++)
    if (call.results[i])
      cell_link_across(solver, instance.called_at ? CROSS_FROM_COPY : CROSS_RETURN, instance_result(solver, callee, i),
                       call.results[i], call.origin);
}
