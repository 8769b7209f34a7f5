// Functions and their parameters. `this` is a variable that each function but an arrow declares, so arrows capture it
// like any other.
#include "front/languages/javascript/script.h"

typedef struct {
  const Node *node;
  Value value;
} Decorator;

void script_open_function(Script *script, Frame *frame, const Node *node, Name name, uint32_t flags) {
  Builder *builder = script->builder;
  bool is_arrow = node->kind == KIND_ARROW || flags & IR_FUNCTION_MAIN;
  *frame = (Frame){script->frame, is_arrow ? script->frame->owner : frame, VALUE_NONE};
  script->frame = frame;
  builder_open_function(builder, node, name, flags);
  if (is_arrow) return;
  builder_declare(builder, "this", DECLARE_IN_FUNCTION);
  builder_write(builder, node, "this", builder_receiver(builder));
}

Value script_arguments(Script *script, const Node *at) {
  Frame *frame = script->frame;
  if (frame->owner != frame) {
    frame->owner->shares_arguments = true;
    return builder_read(script->builder, at, "arguments");
  }
  if (frame->arguments == VALUE_NONE)
    frame->arguments = builder_parameter(script->builder, "arguments", IR_ALL_POSITIONS);
  return frame->arguments;
}

Value script_close_function(Script *script) {
  if (script->frame->shares_arguments) {
    builder_declare(script->builder, "arguments", DECLARE_IN_FUNCTION);
    builder_write(script->builder, NULL, "arguments", script_arguments(script, NULL));
  }
  script->frame = script->frame->outer;
  return builder_close_function(script->builder);
}

static Value lower_type(Script *script, const Node *type) {
  Builder *builder = script->builder;
  switch (node_kind(type)) {
  case KIND_IDENTIFIER:
  case KIND_TYPE_IDENTIFIER: {
    Name name = script_name(script, type);
    return g_hash_table_contains(script->types, name) ? builder_read(builder, type, name) : VALUE_NONE;
  }
  case KIND_NESTED_IDENTIFIER:
  case KIND_NESTED_TYPE: {
    Value outer = lower_type(script, node_first(type));
    return outer == VALUE_NONE ? outer
                               : builder_get(builder, type, outer, script_key(script, node_next(node_first(type))));
  }
  case KIND_GENERIC_TYPE:
  case KIND_TYPE_ANNOTATION: return lower_type(script, node_first(type));
  case KIND_INTERSECTION_TYPE:
  case KIND_UNION_TYPE: {
    Value first = lower_type(script, node_first(type));
    return builder_choice(builder, type, first, lower_type(script, node_next(node_first(type))));
  }
  default: return VALUE_NONE;
  }
}

Value script_typed(Script *script, const Node *declaration, Value value) {
  return builder_typed(script->builder, declaration, value, lower_type(script, node_field(declaration, FIELD_TYPE)));
}

Value script_decorated(Script *script, const Node *first, const Node *end, Value value) {
  Builder *builder = script->builder;
  // They are evaluated from the first to the last, and applied the other way round.
  g_autoptr(GArray) decorators = NULL;
  for (const Node *node = first; node && node != end; node = node_next(node)) {
    if (node->kind != KIND_DECORATOR) continue;
    if (!decorators) decorators = g_array_new(false, false, sizeof(Decorator));
    g_array_append_vals(decorators, &(Decorator){node, script_value(script, node)}, 1);
  }
  for (unsigned i = decorators ? decorators->len : 0; i--;) {
    Decorator decorator = g_array_index(decorators, Decorator, i);
    uint32_t mark = builder_mark(builder);
    builder_push(builder, value);
    value = builder_call(builder, decorator.node, decorator.value, VALUE_NONE, mark, IR_DECORATES);
  }
  return value;
}

static bool is_typescript_parameter(const Node *node) {
  return node->kind == KIND_REQUIRED_PARAMETER || node->kind == KIND_OPTIONAL_PARAMETER;
}

static void lower_parameter(Script *script, const Node *node) {
  Builder *builder = script->builder;
  const Node *pattern = is_typescript_parameter(node) ? node_field(node, FIELD_PATTERN) : node;
  if (!pattern || pattern->kind == KIND_THIS) return;
  bool is_rest = pattern->kind == KIND_REST_PATTERN;
  const Node *identifier = is_rest || pattern->kind == KIND_ASSIGNMENT_PATTERN ? node_first(pattern) : pattern;
  Name name = node_kind(identifier) == KIND_IDENTIFIER ? script_name(script, identifier) : NULL;
  Value value = builder_parameter(builder, name, is_rest ? IR_ALL_POSITIONS : IR_BY_POSITION);
  if (pattern != node) {
    value = script_decorated(script, node_first(node), pattern, script_typed(script, node, value));
    value = builder_choice(builder, node, value, script_value(script, node_field(node, FIELD_VALUE)));
    bool is_property = node_child(node, KIND_ACCESSIBILITY) || node_child(node, KIND_WORD_READONLY);
    if (is_property && name) builder_set(builder, node, builder_receiver(builder), builder_text(builder, name), value);
  }
  script_bind(script, pattern, value, BIND_IN_FUNCTION);
}

void script_parameters(Script *script, const Node *function) {
  const Node *only = node_field(function, FIELD_PARAMETER);
  if (only) lower_parameter(script, only);
  NODE_EACH (parameter, node_field(function, FIELD_PARAMETERS)) lower_parameter(script, parameter);
}

static void lower_body(Script *script, const Node *function) {
  Builder *builder = script->builder;
  const Node *body = node_field(function, FIELD_BODY);
  script_parameters(script, function);
  if (!body || body->kind == KIND_BLOCK) {
    script_statements(script, body);
    return;
  }
  uint32_t mark = builder_mark(builder);
  builder_push(builder, script_value(script, body));
  builder_return(builder, body, mark);
}

Value script_closure(Script *script, const Node *node, Name name, uint32_t flags) {
  Frame frame;
  script_open_function(script, &frame, node, name, flags);
  lower_body(script, node);
  return script_close_function(script);
}

Value script_function(Script *script, const Node *node, Name name) {
  const Node *own_name = node_field(node, FIELD_NAME);
  if (!own_name) return script_closure(script, node, name, 0);
  builder_open_scope(script->builder);
  Value closure = script_closure(script, node, script_name(script, own_name), 0);
  script_bind(script, own_name, closure, BIND_IN_BLOCK);
  builder_close_scope(script->builder);
  return closure;
}

Value script_async_body(Script *script, const Node *generator) {
  Frame frame;
  script_open_function(script, &frame, generator, NULL, 0);
  frame.yields_to_wait = true;
  lower_body(script, generator);
  return script_close_function(script);
}

// What a `yield` gives back is taken to be what it was given, as it is where generators stand in for async functions.
Value script_yield(Script *script, const Node *node) {
  Builder *builder = script->builder;
  const Node *child = node_first(node);
  bool delegates = node_kind(child) == KIND_WORD_STAR;
  Value value = script_value(script, delegates ? node_next(child) : child);
  if (delegates) value = builder_get(builder, node, value, VALUE_NONE);
  if (!script->frame->yields_to_wait) builder_yield(builder, node, value);
  return value;
}
