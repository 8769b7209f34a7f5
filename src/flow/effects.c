// What a call of a modelled or external function adds to the value-flow graph.
#include "flow/values.h"

static Value argument_of(const Site *site, ModelOperand operand) {
  if (operand.kind == OPERAND_RESULT) return site->result;
  int32_t index = model_argument(operand, site->count);
  return index < 0 ? VALUE_NONE : site->arguments[index];
}

static NodeId read_of(const Site *site, ModelOperand operand) {
  return value_node(argument_of(site, operand), FACET_READ);
}

// Where data goes that the call puts at an operand.
static NodeId target_of(const Site *site, ModelOperand operand) {
  if (operand.kind == OPERAND_RESULT) return value_node(site->result, FACET_READ);
  return value_node(argument_of(site, operand), operand.kind == OPERAND_FIELD ? FACET_DEEP : FACET_WRITE);
}

static void write_data(Values *values, const Site *site, ModelOperand operand, NodeId data) {
  if (operand.kind != OPERAND_RESULT) values_link(values, values->runtime, target_of(site, operand));
  values_link(values, data, target_of(site, operand));
}

static NodeId nothing(void) { return value_node(VALUE_NONE, FACET_READ); }

static void write_arguments(Values *values, const Site *site, NodeId data) {
  for (uint32_t i = 0; i < site->count; i++) {
    const IrParameter *parameter =
        site->callee && i < site->callee->parameter_count ? &site->callee->parameters[i] : NULL;
    if (!site->is_pointer[i] || (parameter && parameter->is_read_only && !parameter->is_result)) continue;
    OperandKind kind = parameter && parameter->copied_size ? OPERAND_FIELD : OPERAND_ARGUMENT;
    write_data(values, site, (ModelOperand){kind, (int32_t)i}, data);
  }
}

// A node that every argument flows to, and that flows to the result.
static NodeId mix_arguments(Values *values, const Site *site) {
  NodeId mixed = graph_add_nodes(values->graph, 1);
  for (uint32_t i = 0; i < site->count; i++) values_link(values, value_node(site->arguments[i], FACET_READ), mixed);
  values_link(values, mixed, value_node(site->result, FACET_READ));
  return mixed;
}

static void add_copy(Values *values, const Site *site, const ModelOperand *operands) {
  static const Role TARGETS[] = {ROLE_BUFFER, ROLE_ARRAY};
  static const Role SOURCES[] = {ROLE_SOURCE, ROLE_SOURCE_ARRAY};
  for (size_t i = 0; i < G_N_ELEMENTS(TARGETS); i++)
    for (size_t j = 0; j < G_N_ELEMENTS(SOURCES); j++)
      if (operands[SOURCES[j]].kind != OPERAND_ABSENT)
        values_store(values, target_of(site, operands[TARGETS[i]]), argument_of(site, operands[SOURCES[j]]));
  // A copied struct, whose size is a literal, brings its pointers along.
  if (argument_of(site, operands[ROLE_BYTES]) != VALUE_NONE) return;
  values_link(values, value_node(argument_of(site, operands[ROLE_BUFFER]), FACET_HELD),
              value_node(argument_of(site, operands[ROLE_SOURCE]), FACET_DEEP));
}

static void add_view(Values *values, const Site *site, const ModelOperand *operands) {
  Value buffer = argument_of(site, operands[ROLE_BUFFER]);
  if (operands[ROLE_OUT].kind == OPERAND_ARGUMENT) {
    write_data(values, site, operands[ROLE_OUT], value_node(buffer, FACET_READ));
    values_store_pointer(values, argument_of(site, operands[ROLE_OUT]), buffer);
  } else {
    values_derive(values, site->result, buffer);
    values_link(values, read_of(site, operands[ROLE_OFFSET]), value_node(site->result, FACET_READ));
  }
}

static NodeId source_of(Values *values, const Model *model) {
  return values_port(values, (Port){PORT_SOURCE, .subject = model});
}

static void add_open(Values *values, const Site *site, const Model *model) {
  int32_t path = model_argument(model->operands[ROLE_SOURCE], site->count);
  const IrGlobal *text = path < 0 ? NULL : site->globals[path];
  bool is_secret = text && models_is_secret_path(program_models(values->program), text->text);
  write_data(values, site, model->operands[ROLE_OUT], is_secret ? source_of(values, model) : nothing());
}

static void add_compute(Values *values, const Site *site) {
  NodeId mixed = mix_arguments(values, site);
  if (site->callee->parameter_count && site->callee->parameters[0].is_result)
    write_data(values, site, (ModelOperand){OPERAND_ARGUMENT, 0}, mixed);
}

void effects_add(Values *values, const Site *site, const Model *model) {
  if (!model) {
    write_arguments(values, site, mix_arguments(values, site));
    return;
  }
  const ModelOperand *operands = model->operands;
  switch (model->effect) {
  case EFFECT_OPAQUE:
  case EFFECT_INVOKE: effects_add(values, site, NULL); break;
  case EFFECT_COMPUTE:
  case EFFECT_MINIMUM:
  case EFFECT_MAXIMUM: add_compute(values, site); break;
  case EFFECT_QUERY:
    if (operands[ROLE_OUT].kind == OPERAND_ABSENT) write_arguments(values, site, nothing());
    write_data(values, site, operands[ROLE_OUT], nothing());
    break;
  case EFFECT_VIEW: add_view(values, site, operands); break;
  case EFFECT_FILL:
    values_store(values, target_of(site, operands[ROLE_BUFFER]), argument_of(site, operands[ROLE_VALUE]));
    break;
  case EFFECT_COPY: add_copy(values, site, operands); break;
  case EFFECT_INPUT: write_data(values, site, operands[ROLE_BUFFER], read_of(site, operands[ROLE_SOURCE])); break;
  case EFFECT_SECRET: write_data(values, site, operands[ROLE_BUFFER], source_of(values, model)); break;
  case EFFECT_OPEN: add_open(values, site, model); break;
  case EFFECT_UPDATE: write_data(values, site, operands[ROLE_BUFFER], mix_arguments(values, site)); break;
  case EFFECT_LAUNCH: {
    ModelOperand held = {OPERAND_FIELD, operands[ROLE_SOURCE].argument};
    write_data(values, site, held, read_of(site, held));
    break;
  }
  case EFFECT_AT_EXIT:
    values_link(values, values->escape, value_node(argument_of(site, operands[ROLE_BUFFER]), FACET_WRITE));
    break;
  case EFFECT_ALLOCATE: write_data(values, site, operands[ROLE_OUT], read_of(site, operands[ROLE_SOURCE])); break;
  default: write_data(values, site, operands[ROLE_OUT], nothing()); break;
  }
}
