// The few ways in which values are tied together. values.h has the design.
#include "flow/values.h"

static NodeId add_origin(Values *values, Port port) {
  NodeId node = graph_add_nodes(values->graph, 1);
  values_add_source(values, node, (Terminal){port});
  return node;
}

Values values_start(Program *program, GHashTable *digests, Arena *lasting) {
  Arena *arena = arena_new();
  Values values = {program, digests, lasting, arena, graph_new(arena)};
  values.members = g_hash_table_new(NULL, NULL);
  values.shared = g_hash_table_new(NULL, NULL);
  values.sources = g_hash_table_new(NULL, NULL);
  values.sinks = g_hash_table_new(NULL, NULL);
  values.literal = add_origin(&values, (Port){PORT_LITERAL});
  values.runtime = add_origin(&values, (Port){PORT_RUNTIME});
  values.escape = add_origin(&values, (Port){PORT_ESCAPE});
  // These three carry no data, which spares their searches.
  graph_add_sanitizer(values.graph, values.literal, QUESTION_DATA);
  graph_add_sanitizer(values.graph, values.runtime, QUESTION_DATA);
  graph_add_sanitizer(values.graph, values.escape, QUESTION_DATA);
  return values;
}

void values_end(Values *values) {
  g_hash_table_unref(values->members);
  g_hash_table_unref(values->shared);
  g_hash_table_unref(values->sources);
  g_hash_table_unref(values->sinks);
  arena_free(values->arena);
}

void values_add_source(Values *values, NodeId node, Terminal terminal) {
  g_hash_table_insert(values->sources, GUINT_TO_POINTER(node.index),
                      arena_copy(values->arena, &terminal, sizeof terminal));
  graph_add_source(values->graph, node);
}

void values_add_sink(Values *values, NodeId node, Terminal terminal) {
  g_hash_table_insert(values->sinks, GUINT_TO_POINTER(node.index),
                      arena_copy(values->arena, &terminal, sizeof terminal));
  graph_add_sink(values->graph, node, QUESTION_DATA);
  if (terminal.port.facet != FACET_READ) graph_add_sink(values->graph, node, QUESTION_MEMORY);
}

NodeId value_node(Value value, Facet facet) { return (NodeId){value == VALUE_NONE ? VALUE_NONE : value + facet}; }

Value values_add(Values *values, uint32_t count) { return graph_add_nodes(values->graph, count * FACET_COUNT).index; }

void values_link(Values *values, NodeId from, NodeId to) {
  if (from.index != VALUE_NONE && to.index != VALUE_NONE) graph_add_edge(values->graph, from, to);
}

static void link_facets(Values *values, Value from, Facet from_facet, Value to, Facet to_facet) {
  values_link(values, value_node(from, from_facet), value_node(to, to_facet));
}

void values_root(Values *values, Value value) {
  NodeId memory = graph_add_nodes(values->graph, 1);
  graph_add_sanitizer(values->graph, memory, QUESTION_MEMORY);
  values_link(values, value_node(value, FACET_WRITE), memory);
  values_link(values, value_node(value, FACET_DEEP), memory);
  values_link(values, memory, value_node(value, FACET_READ));
  link_facets(values, value, FACET_DEEP, value, FACET_HELD);
}

static void derive_by(Values *values, EdgeKind kind, Value derived, Value base) {
  if (derived == VALUE_NONE || base == VALUE_NONE) return;
  for (Facet facet = 0; facet < FACET_COUNT; facet++) {
    bool is_forward = facet == FACET_READ || facet == FACET_HELD;
    graph_add_edge_of_kind(values->graph, kind, value_node(is_forward ? base : derived, facet),
                           value_node(is_forward ? derived : base, facet), 0);
  }
}

void values_derive(Values *values, Value derived, Value base) { derive_by(values, EDGE_PLAIN, derived, base); }

void values_load_pointer(Values *values, Value loaded, Value address) {
  link_facets(values, loaded, FACET_WRITE, address, FACET_DEEP);
  link_facets(values, loaded, FACET_DEEP, address, FACET_DEEP);
  link_facets(values, address, FACET_HELD, loaded, FACET_HELD);
}

void values_store_pointer(Values *values, Value address, Value pointer) {
  link_facets(values, address, FACET_HELD, pointer, FACET_WRITE);
}

void values_store(Values *values, NodeId target, Value stored) {
  values_link(values, stored == VALUE_NONE ? values->literal : values->runtime, target);
  values_link(values, value_node(stored, FACET_READ), target);
}

static Value find_shared(const Values *values, const void *subject) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(values->shared, subject)) - 1;
}

static Value add_shared(Values *values, const void *subject, Value value) {
  g_hash_table_insert(values->shared, (void *)subject, GUINT_TO_POINTER(value + 1));
  return value;
}

static Value global_value(Values *values, const IrGlobal *global) {
  Value value = find_shared(values, global);
  if (value != VALUE_NONE) return value;
  value = add_shared(values, global, values_add(values, 1));
  values_root(values, value);
  values_link(values, values->escape, value_node(value, FACET_HELD));
  if (!global->variable) return value;
  values_add_source(values, value_node(value, FACET_READ), (Terminal){{PORT_GLOBAL, FACET_READ, .subject = global}});
  for (Facet facet = FACET_WRITE; facet <= FACET_DEEP; facet++)
    values_add_sink(values, value_node(value, facet), (Terminal){{PORT_GLOBAL, facet, .subject = global}});
  return value;
}

static Value use_global(Values *values, const IrGlobal *global) {
  Value use = values_add(values, 1);
  if (!global->is_constant) derive_by(values, EDGE_JUMP, use, global_value(values, global));
  return use;
}

NodeId values_port(Values *values, Port port) {
  switch (port.kind) {
  case PORT_LITERAL: return values->literal;
  case PORT_RUNTIME: return values->runtime;
  case PORT_ESCAPE: return values->escape;
  case PORT_GLOBAL: return value_node(use_global(values, port.subject), port.facet);
  default: {
    Value node = find_shared(values, port.subject);
    return (NodeId){node != VALUE_NONE ? node : add_shared(values, port.subject, add_origin(values, port).index)};
  }
  }
}

void values_label(Values *values, Value value, const IrVariable *variable) {
  if (!variable || variable->label == IR_LABEL_NONE) return;
  if (!ir_label_is_secret(variable->label)) {
    for (Facet facet = 0; facet < FACET_COUNT; facet++)
      graph_add_sanitizer(values->graph, value_node(value, facet), QUESTION_DATA);
    return;
  }
  Port port = {PORT_SECRET, .subject = variable};
  values_link(values, values_port(values, port), value_node(value, FACET_READ));
  for (Facet facet = FACET_WRITE; facet <= FACET_DEEP; facet++) {
    values_add_source(values, value_node(value, facet), (Terminal){port, .needs_store = true});
    graph_add_sink(values->graph, value_node(value, facet), QUESTION_MEMORY);
  }
}

static const IrVariable *member_at(const IrGlobal *global, int64_t offset) {
  for (uint32_t i = 0; i < global->member_count; i++) {
    const IrMember *member = &global->members[i];
    if (member->variable->label != IR_LABEL_NONE && (uint64_t)offset - member->offset < member->variable->size)
      return member->variable;
  }
  return NULL;
}

Value values_global(Values *values, const IrGlobal *global, int64_t offset) {
  if (global->is_constant && !(global->variable && ir_label_is_secret(global->variable->label))) return VALUE_NONE;
  Value use = use_global(values, global);
  // The address of a record is also that of its first field, so there only a secret counts.
  const IrVariable *member = member_at(global, offset);
  if (member && offset == 0 && !ir_label_is_secret(member->label)) member = NULL;
  values_label(values, use, member ? member : global->variable);
  return use;
}
