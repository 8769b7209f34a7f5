// Everything that is assigned to: names, members and destructuring patterns.
#include "front/languages/javascript/script.h"

static bool is_member(const Node *node) { return node_kind(node) == KIND_MEMBER || node_kind(node) == KIND_SUBSCRIPT; }

static void bind_name(Script *script, const Node *identifier, Value value, Binding binding) {
  Name name = script_name(script, identifier);
  if (binding != BIND_ASSIGNED)
    builder_declare(script->builder, name, binding == BIND_IN_BLOCK ? DECLARE_IN_BLOCK : DECLARE_IN_FUNCTION);
  builder_write(script->builder, identifier, name, value);
}

// A rest element has the whole object: the fields that were taken out of it are few, and not worth a copy.
static void bind_fields(Script *script, const Node *pattern, Value object, Binding binding) {
  NODE_EACH (child, pattern) {
    const Node *name = child;
    const Node *target = child;
    if (child->kind == KIND_OBJECT_ASSIGNMENT_PATTERN) name = node_field(child, FIELD_LEFT);
    if (child->kind == KIND_PAIR_PATTERN) {
      name = node_field(child, FIELD_KEY);
      target = node_field(child, FIELD_VALUE);
    }
    bool is_rest = child->kind == KIND_REST_PATTERN;
    script_bind(script, target,
                is_rest ? object : builder_get(script->builder, child, object, script_key(script, name)), binding);
  }
}

static void bind_elements(Script *script, const Node *pattern, Value list, Binding binding) {
  Builder *builder = script->builder;
  int64_t position = 0;
  uint32_t end = pattern->start;
  NODE_EACH (child, pattern) {
    position += script_count_holes(script, end, child, child == pattern + 1);
    bool is_rest = child->kind == KIND_REST_PATTERN;
    Value element = builder_get(builder, child, list, is_rest ? VALUE_NONE : builder_integer(builder, position++));
    if (is_rest) {
      Value rest = builder_new(builder, child, IR_LIST, VALUE_NONE);
      builder_set(builder, child, rest, VALUE_NONE, element);
      element = rest;
    }
    script_bind(script, child, element, binding);
    end = child->end;
  }
}

void script_bind(Script *script, const Node *pattern, Value value, Binding binding) {
  Builder *builder = script->builder;
  pattern = script_unwrap(pattern);
  switch (node_kind(pattern)) {
  case KIND_IDENTIFIER:
  case KIND_SHORTHAND_PATTERN:
  case KIND_TYPE_IDENTIFIER: bind_name(script, pattern, value, binding); break;
  case KIND_MEMBER:
  case KIND_SUBSCRIPT: {
    Value object = script_value(script, node_field(pattern, FIELD_OBJECT));
    builder_set(builder, pattern, object, script_member_key(script, pattern), value);
    break;
  }
  case KIND_OBJECT_PATTERN: bind_fields(script, pattern, value, binding); break;
  case KIND_ARRAY_PATTERN: bind_elements(script, pattern, value, binding); break;
  case KIND_REST_PATTERN: script_bind(script, node_first(pattern), value, binding); break;
  case KIND_ASSIGNMENT_PATTERN:
  case KIND_OBJECT_ASSIGNMENT_PATTERN:
    value = builder_choice(builder, pattern, value, script_value(script, node_field(pattern, FIELD_RIGHT)));
    script_bind(script, node_field(pattern, FIELD_LEFT), value, binding);
    break;
  default: script_statement(script, pattern);
  }
}

Value script_assignment(Script *script, const Node *node) {
  Builder *builder = script->builder;
  const Node *left = script_unwrap(node_field(node, FIELD_LEFT));
  const Node *right = node_field(node, FIELD_RIGHT);
  if (!is_member(left)) {
    Value value =
        script_named_value(script, right, node_kind(left) == KIND_IDENTIFIER ? script_name(script, left) : NULL);
    script_bind(script, left, value, BIND_ASSIGNED);
    return value;
  }
  Value object = script_value(script, node_field(left, FIELD_OBJECT));
  Value key = script_member_key(script, left);
  Value value = script_named_value(script, right, builder_text_of(builder, key));
  builder_set(builder, node, object, key, value);
  return value;
}

Value script_update(Script *script, const Node *node) {
  Builder *builder = script->builder;
  const Node *target = script_unwrap(node_field(node, node->kind == KIND_UPDATE ? FIELD_ARGUMENT : FIELD_LEFT));
  const Node *right = node_field(node, FIELD_RIGHT);
  Value object = VALUE_NONE;
  Value key = VALUE_NONE;
  if (is_member(target)) {
    object = script_value(script, node_field(target, FIELD_OBJECT));
    key = script_member_key(script, target);
  }
  Value old = is_member(target) ? builder_get(builder, target, object, key) : script_value(script, target);
  Operator operation = script_operator(script, node);
  if (operation == OPERATOR_ADD && node_kind(right) == KIND_NUMBER) operation = OPERATOR_OTHER;
  Value value =
      script_combine(script, node, operation, old, right ? script_value(script, right) : builder_integer(builder, 1));
  if (is_member(target))
    builder_set(builder, node, object, key, value);
  else if (node_kind(target) == KIND_IDENTIFIER)
    bind_name(script, target, value, BIND_ASSIGNED);
  return value;
}
