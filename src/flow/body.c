// Turns the instructions of a function into edges. A call inside the group becomes call and return edges, and any other
// call becomes the flows of its callee's digest, or the effect of its row.
#include "base/limits.h"
#include "flow/linked.h"
#include "flow/values.h"

typedef struct {
  Values *values;
  const IrFunction *function;
  Value result; // The parameters' and instructions' values follow it.
} Body;

enum { POINTER_BITS = 64 };

static Value result_of(const Values *values, const IrFunction *function) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(values->members, function)) - 1;
}

static Value local_value(Value result, uint32_t index) { return result + ((index + 1) * FACET_COUNT); }

static bool has_own_flows(Program *program, const IrFunction *function) {
  return function->block_count && !function->kernel && !program_model(program, function);
}

// The two sides pass a struct in different ways, and then their parameters do not line up.
static const IrFunction *launched_kernel(const Program *program, const IrFunction *function) {
  const IrFunction *kernel = function->kernel ? program_kernel(program, function) : NULL;
  return kernel && kernel->parameter_count == function->parameter_count ? kernel : NULL;
}

// Appends the functions that a call may reach; none if it is unknown or they are too many.
static void add_targets(Program *program, const IrFunction *function, const IrInstruction *call, GPtrArray *targets) {
  IrFunction *callee = symbols_of_operand(program_symbols(program), function, call->operands[0]).function;
  if (callee)
    g_ptr_array_add(targets, callee);
  else if (!ir_constant(function, call->operands[0]))
    calls_targets(program_calls(program), function, call, LIMIT_INDIRECT_TARGETS, targets);
}

void body_callees(Program *program, const IrFunction *function, GPtrArray *callees) {
  const IrFunction *kernel = launched_kernel(program, function);
  if (kernel) g_ptr_array_add(callees, (IrFunction *)kernel);
  if (!has_own_flows(program, function)) return;
  for (uint32_t i = 0; i < function->instruction_count; i++)
    if (function->instructions[i].opcode == IR_CALL)
      add_targets(program, function, &function->instructions[i], callees);
}

// READ and HELD enter through a parameter and leave through the result. The other two go the other way.
static bool enters(PortKind kind, Facet facet) {
  return (kind == PORT_PARAMETER) == (facet == FACET_READ || facet == FACET_HELD);
}

// What a function stores in its own copy of a struct stays there.
static bool is_port(const IrFunction *function, Port port) {
  return port.kind != PORT_PARAMETER || port.facet != FACET_WRITE || !function->parameters[port.parameter].copied_size;
}

static void add_terminals(Values *values, const IrFunction *function, Value value, Port port) {
  for (port.facet = 0; port.facet < FACET_COUNT; port.facet++) {
    if (enters(port.kind, port.facet))
      values_add_source(values, value_node(value, port.facet), (Terminal){port, function});
    else if (is_port(function, port))
      values_add_sink(values, value_node(value, port.facet), (Terminal){port, function});
  }
}

void body_declare(Values *values, const IrFunction *function) {
  uint32_t instruction_count = has_own_flows(values->program, function) ? function->instruction_count : 0;
  Value result = values_add(values, 1 + function->parameter_count + instruction_count);
  g_hash_table_insert(values->members, (IrFunction *)function, GUINT_TO_POINTER(result + 1));
  if (function->result.kind != IR_VOID) add_terminals(values, function, result, (Port){PORT_RESULT});
  for (uint32_t i = 0; i < function->parameter_count; i++) {
    values_root(values, local_value(result, i));
    add_terminals(values, function, local_value(result, i), (Port){PORT_PARAMETER, .parameter = i});
  }
}

static void link_member(Values *values, const Site *site, uint32_t number, Value outer, Value inner, Port port) {
  for (port.facet = 0; outer != VALUE_NONE && port.facet < FACET_COUNT; port.facet++) {
    NodeId outside = value_node(outer, port.facet);
    NodeId inside = value_node(inner, port.facet);
    if (enters(port.kind, port.facet))
      graph_add_edge_of_kind(values->graph, EDGE_CALL, outside, inside, number);
    else if (is_port(site->callee, port))
      graph_add_edge_of_kind(values->graph, EDGE_RETURN, inside, outside, number);
  }
}

static void call_member(Values *values, const Site *site, Value result) {
  uint32_t number = values->site_count++;
  link_member(values, site, number, site->result, result, (Port){PORT_RESULT});
  for (uint32_t i = 0; i < MIN(site->count, site->callee->parameter_count); i++)
    link_member(values, site, number, site->arguments[i], local_value(result, i),
                (Port){PORT_PARAMETER, .parameter = i});
}

static NodeId node_at_site(Values *values, const Site *site, Port port) {
  if (port.kind == PORT_RESULT) return value_node(site->result, port.facet);
  if (port.kind != PORT_PARAMETER) return values_port(values, port);
  return value_node(port.parameter < site->count ? site->arguments[port.parameter] : VALUE_NONE, port.facet);
}

static void call_digest(Values *values, const Site *site, const Digest *digest) {
  for (uint32_t i = 0; i < digest->flow_count; i++) {
    NodeId from = node_at_site(values, site, digest->flows[i].from);
    if (digest->flows[i].is_public) {
      NodeId gate = graph_add_nodes(values->graph, 1);
      graph_add_sanitizer(values->graph, gate, QUESTION_DATA);
      values_link(values, from, gate);
      from = gate;
    }
    values_link(values, from, node_at_site(values, site, digest->flows[i].to));
  }
}

static void call_function(Values *values, Site site, const IrFunction *callee) {
  site.callee = callee;
  // A row is applied afresh, because it may ask whether an argument is a literal or a path.
  const Model *model = callee ? program_model(values->program, callee) : NULL;
  if (!callee || model)
    effects_add(values, &site, model);
  else if (result_of(values, callee) != VALUE_NONE)
    call_member(values, &site, result_of(values, callee));
  else
    call_digest(values, &site, g_hash_table_lookup(values->digests, callee));
}

static IrType type_of(const IrFunction *function, IrOperand operand) {
  const IrConstant *constant = ir_constant(function, operand);
  if (constant) return (IrType){constant->kind == IR_CONSTANT_ADDRESS ? IR_POINTER : IR_VOID};
  const IrInstruction *definition = ir_definition(function, operand);
  return definition ? definition->type : function->parameters[operand].type;
}

static bool holds_pointer(IrType type) { return type.kind == IR_POINTER || type.kind == IR_AGGREGATE; }
// The driver API's addresses are integers.
static bool may_be_address(IrType type) {
  return holds_pointer(type) || (type.kind == IR_INTEGER && type.bits == POINTER_BITS);
}

static const IrGlobal *global_of(const Body *body, IrOperand operand) {
  return symbols_of_operand(program_symbols(body->values->program), body->function, operand).global;
}

// A literal stays one when it is converted, or given a name that is no secret's.
static bool is_literal(const IrFunction *function, IrOperand operand) {
  for (int steps = 0; steps < LIMIT_LITERAL_STEPS; steps++) {
    const IrInstruction *copy = ir_definition(function, operand);
    if (!copy || (copy->opcode != IR_NAME && copy->opcode != IR_CONVERT)) break;
    if (copy->variable && ir_label_is_secret(copy->variable->label)) break;
    operand = copy->operands[0];
  }
  const IrConstant *constant = ir_constant(function, operand);
  return constant && constant->kind != IR_CONSTANT_ADDRESS;
}

static Value value_of(const Body *body, IrOperand operand) {
  const IrConstant *constant = ir_constant(body->function, operand);
  if (!constant) return is_literal(body->function, operand) ? VALUE_NONE : local_value(body->result, operand);
  const IrGlobal *global = global_of(body, operand);
  return global ? values_global(body->values, global, constant->value) : VALUE_NONE;
}

static Site make_site(const Body *body, const IrOperand *operands, uint32_t count, Value result) {
  Value *arguments = ARENA_NEW(body->values->arena, Value, count);
  bool *is_pointer = ARENA_NEW(body->values->arena, bool, count);
  const IrGlobal **globals = ARENA_NEW(body->values->arena, const IrGlobal *, count);
  for (uint32_t i = 0; i < count; i++) {
    arguments[i] = value_of(body, operands[i]);
    is_pointer[i] = type_of(body->function, operands[i]).kind == IR_POINTER;
    globals[i] = global_of(body, operands[i]);
  }
  return (Site){NULL, result, count, arguments, is_pointer, globals};
}

static void add_call(const Body *body, const IrInstruction *call, Value result) {
  if (holds_pointer(call->type)) values_root(body->values, result);
  Site site = make_site(body, call->operands + 1, call->operand_count - 1, result);
  g_autoptr(GPtrArray) targets = g_ptr_array_new();
  add_targets(body->values->program, body->function, call, targets);
  if (targets->len == 0) call_function(body->values, site, NULL);
  for (guint i = 0; i < targets->len; i++) call_function(body->values, site, targets->pdata[i]);
}

static void read_operands(const Body *body, const IrInstruction *instruction, uint32_t first, Value value) {
  for (uint32_t i = first; i < instruction->operand_count; i++)
    values_link(body->values, value_node(value_of(body, instruction->operands[i]), FACET_READ),
                value_node(value, FACET_READ));
}

// The value is one of operands [first, end), or points into one; the later operands only add data.
static void derive_operands(const Body *body, const IrInstruction *instruction, uint32_t first, uint32_t end,
                            Value value) {
  if (!may_be_address(instruction->type)) end = first;
  for (uint32_t i = first; i < end; i++) values_derive(body->values, value, value_of(body, instruction->operands[i]));
  read_operands(body, instruction, end, value);
}

static bool is_address(const IrFunction *function, IrOperand operand) {
  const IrInstruction *definition = ir_definition(function, operand);
  if (definition && definition->opcode == IR_CONVERT) operand = definition->operands[0];
  return type_of(function, operand).kind == IR_POINTER;
}

static void add_store(const Body *body, const IrInstruction *store) {
  Value address = value_of(body, store->operands[0]);
  for (uint32_t i = 1; i < store->operand_count; i++) {
    Value stored = value_of(body, store->operands[i]);
    values_store(body->values, value_node(address, FACET_WRITE), stored);
    if (holds_pointer(type_of(body->function, store->operands[i]))) values_store_pointer(body->values, address, stored);
  }
}

static void add_instruction(const Body *body, const IrInstruction *instruction, Value value) {
  Values *values = body->values;
  const IrOperand *operands = instruction->operands;
  uint32_t count = instruction->operand_count;
  values_label(values, value, instruction->variable);
  switch (instruction->opcode) {
  case IR_SLOT: values_root(values, value); break;
  case IR_LOAD:
    read_operands(body, instruction, 0, value);
    if (may_be_address(instruction->type)) values_load_pointer(values, value, value_of(body, operands[0]));
    break;
  case IR_STORE: add_store(body, instruction); break;
  case IR_UPDATE:
    add_store(body, instruction);
    values_link(values, values->runtime, value_node(value_of(body, operands[0]), FACET_WRITE));
    read_operands(body, instruction, 0, value);
    break;
  case IR_SUBTRACT:
  case IR_COMPARE:
    // How two pointers relate says nothing of what they point to.
    if (!is_address(body->function, operands[0]) && !is_address(body->function, operands[1]))
      read_operands(body, instruction, 0, value);
    break;
  case IR_FIELD:
  case IR_INDEX:
  case IR_NAME:
  case IR_CONVERT:
  case IR_EXTRACT:
  case IR_ADD:
  case IR_AND: derive_operands(body, instruction, 0, 1, value); break;
  case IR_INSERT:
  case IR_PHI: derive_operands(body, instruction, 0, count, value); break;
  case IR_SELECT: derive_operands(body, instruction, 1, count, value); break;
  case IR_CALL: add_call(body, instruction, value); break;
  case IR_RETURN:
    if (count && body->function->result.kind != IR_VOID)
      values_derive(values, body->result, value_of(body, operands[0]));
    break;
  default: read_operands(body, instruction, 0, value); break;
  }
}

// A function with no flows of its own passes its parameters to a kernel, a row or the unknown.
static void add_declaration(const Body *body) {
  const IrFunction *function = body->function;
  IrOperand *parameters = ARENA_NEW(body->values->arena, IrOperand, function->parameter_count);
  for (uint32_t i = 0; i < function->parameter_count; i++) parameters[i] = i;
  Site site = make_site(body, parameters, function->parameter_count, body->result);
  site.callee = function;
  const IrFunction *kernel = launched_kernel(body->values->program, function);
  if (kernel)
    call_function(body->values, site, kernel);
  else
    effects_add(body->values, &site, program_model(body->values->program, function));
}

// The label of a function acts as that of a variable which holds its result.
static void label_result(const Body *body) {
  const IrFunction *function = body->function;
  if (function->label == IR_LABEL_NONE) return;
  IrVariable *variable = ARENA_NEW(body->values->lasting, IrVariable, 1);
  *variable = (IrVariable){.name = function->name, .span = function->span, .label = function->label};
  Value in_memory =
      function->parameter_count && function->parameters[0].is_result ? local_value(body->result, 0) : VALUE_NONE;
  if (ir_label_is_secret(function->label)) {
    NodeId target = in_memory == VALUE_NONE ? value_node(body->result, FACET_READ) : value_node(in_memory, FACET_WRITE);
    values_link(body->values, values_port(body->values, (Port){PORT_SECRET, .subject = variable}), target);
  } else {
    values_label(body->values, in_memory == VALUE_NONE ? body->result : in_memory, variable);
  }
}

void body_add(Values *values, const IrFunction *function) {
  Body body = {values, function, result_of(values, function)};
  label_result(&body);
  if (!has_own_flows(values->program, function)) {
    add_declaration(&body);
    return;
  }
  for (uint32_t i = 0; i < function->instruction_count; i++)
    add_instruction(&body, &function->instructions[i], local_value(body.result, function->parameter_count + i));
}
