// Gives each expression its value. A promise is the value that it settles to, so `await` does nothing.
#include "front/languages/javascript/script.h"

#include <string.h>

static const Node *last_child(const Node *node) {
  const Node *last = node_first(node);
  while (node_next(last)) last = node_next(last);
  return last;
}

const Node *script_unwrap(const Node *node) {
  for (;;) {
    switch (node_kind(node)) {
    case KIND_PARENTHESIZED:
      if (node_kind(node_next(node_first(node))) != KIND_TYPE_ANNOTATION && node_next(node_first(node))) return node;
      node = node_first(node);
      break;
    case KIND_AS:
    case KIND_AWAIT:
    case KIND_INSTANTIATION:
    case KIND_NON_NULL:
    case KIND_SATISFIES: node = node_first(node); break;
    case KIND_TYPE_ASSERTION: node = last_child(node); break;
    default: return node;
    }
  }
}

Name script_name(Script *script, const Node *identifier) {
  Builder *builder = script->builder;
  if (identifier && memchr(builder_source(builder) + identifier->start, '\\', identifier->end - identifier->start))
    return builder_text_of(builder, builder_escaped_text(builder, identifier->start, identifier->end));
  return builder_name_of(builder, identifier);
}

Value script_key(Script *script, const Node *name) {
  switch (node_kind(name)) {
  case KIND_COMPUTED_NAME: return script_value(script, node_first(name));
  case KIND_NUMBER:
  case KIND_STRING: return script_value(script, name);
  default: return name ? builder_escaped_text(script->builder, name->start, name->end) : VALUE_NONE;
  }
}

Value script_member_key(Script *script, const Node *member) {
  if (member->kind == KIND_SUBSCRIPT) return script_value(script, node_field(member, FIELD_INDEX));
  return script_key(script, node_field(member, FIELD_PROPERTY));
}

// The node that names a member, so that each link of a chain has its own line.
static const Node *name_of_member(const Node *member) {
  const Node *name = node_field(member, member->kind == KIND_SUBSCRIPT ? FIELD_INDEX : FIELD_PROPERTY);
  return name ? name : member;
}

// Whether it is a function as written, or a call such as `Object.getPrototypeOf` of just that.
static bool is_function_literal(const Node *node) {
  if (node_kind(node) == KIND_CALL) node = node_first(node_field(node, FIELD_ARGUMENTS));
  unsigned kind = node_kind(node);
  return (kind == KIND_ARROW || kind == KIND_FUNCTION || kind == KIND_GENERATOR) && node->is_last;
}

static Value lower_member(Script *script, const Node *node) {
  const Node *holder = script_unwrap(node_field(node, FIELD_OBJECT));
  Value object = script_value(script, holder);
  // This is the only way to name the constructors of async functions and generators, which compile text too.
  if (is_function_literal(holder) && builder_is(script->builder, node_field(node, FIELD_PROPERTY), "constructor"))
    return builder_global(script->builder, node, "Function");
  return builder_get(script->builder, name_of_member(node), object, script_member_key(script, node));
}

static Value lower_identifier(Script *script, const Node *node) {
  if (builder_is(script->builder, node, "arguments")) return script_arguments(script, node);
  return builder_read(script->builder, node, script_name(script, node));
}

// Transpilers turn the body of an async function into `helper(this, ..., function* () {...})`. Gives that generator.
static const Node *find_async_body(const Script *script, const Node *arguments) {
  const Node *first = node_first(arguments);
  const Node *third = node_next(node_next(first));
  const Node *last = node_next(third) ? node_next(third) : third;
  if (node_kind(last) != KIND_GENERATOR || !last->is_last) return NULL;
  return first->kind == KIND_THIS || first->kind == KIND_NULL || builder_is(script->builder, first, "void 0") ? last
                                                                                                              : NULL;
}

// The helper's second argument, if it is given, holds the function's own arguments.
static Value lower_async_call(Script *script, const Node *arguments, const Node *body) {
  Builder *builder = script->builder;
  Value receiver = script_value(script, node_first(arguments));
  Value passed = script_value(script, node_next(node_first(arguments)));
  Value callee = script_async_body(script, body);
  uint32_t mark = builder_mark(builder);
  if (passed != VALUE_NONE) builder_push_passed(builder, arguments, passed, IR_ALL_POSITIONS, NULL);
  return builder_call(builder, body, callee, receiver, mark, 0);
}

// The `name` of `list.some(name => test)`, or NULL for any other call.
static const Node *find_tested_name(const Script *script, const Node *function, const Node *arrow) {
  if (node_kind(arrow) != KIND_ARROW || !arrow->is_last || node_kind(node_field(arrow, FIELD_BODY)) == KIND_BLOCK ||
      !builder_is(script->builder, node_field(function, FIELD_PROPERTY), "some"))
    return NULL;
  const Node *parameter = node_first(node_field(arrow, FIELD_PARAMETERS));
  if (!parameter) return node_field(arrow, FIELD_PARAMETER);
  if (!parameter->is_last) return NULL;
  return parameter->kind == KIND_REQUIRED_PARAMETER ? node_field(parameter, FIELD_PATTERN) : parameter;
}

// The test is lowered in place, on any element, so that it can guard the variables around it.
static Value lower_some(Script *script, const Node *function, const Node *arrow, const Node *name) {
  Value list = script_value(script, node_field(function, FIELD_OBJECT));
  builder_open_scope(script->builder);
  script_bind(script, name, builder_get(script->builder, name, list, VALUE_NONE), BIND_IN_BLOCK);
  Value truth = script_value(script, node_field(arrow, FIELD_BODY));
  builder_close_scope(script->builder);
  return truth;
}

static Value lower_call(Script *script, const Node *node) {
  Builder *builder = script->builder;
  const Node *function = script_unwrap(node_field(node, FIELD_FUNCTION));
  const Node *arguments = node_field(node, FIELD_ARGUMENTS);
  const Node *tested = find_tested_name(script, function, node_first(arguments));
  if (tested) return lower_some(script, function, node_first(arguments), tested);
  const Node *async_body = node_kind(arguments) == KIND_ARGUMENTS ? find_async_body(script, arguments) : NULL;
  if (async_body && builder_is(builder, node_field(function, FIELD_PROPERTY), "call")) async_body = NULL;
  const Node *at = function ? function : node;
  Value receiver = VALUE_NONE;
  Value callee = VALUE_NONE;
  if (node_kind(function) == KIND_MEMBER || node_kind(function) == KIND_SUBSCRIPT) {
    const Node *object = node_field(function, FIELD_OBJECT);
    at = name_of_member(function);
    receiver = script_value(script, object);
    callee = builder_get(builder, at, receiver, script_member_key(script, function));
    if (node_kind(object) == KIND_SUPER) receiver = builder_read(builder, object, "this");
  } else if (node_kind(function) == KIND_SUPER) {
    return script_super_call(script, function, arguments);
  } else {
    callee = script_value(script, function);
  }
  if (async_body) return lower_async_call(script, arguments, async_body);
  uint32_t mark = builder_mark(builder);
  script_push_arguments(script, arguments);
  return builder_call(builder, at, callee, receiver, mark, 0);
}

static Value lower_new(Script *script, const Node *node) {
  Value callee = script_value(script, node_field(node, FIELD_CONSTRUCTOR));
  uint32_t mark = builder_mark(script->builder);
  script_push_arguments(script, node_field(node, FIELD_ARGUMENTS));
  return builder_call(script->builder, node, callee, VALUE_NONE, mark, IR_CONSTRUCTS);
}

// A sequence, or a node that is not known, such as a syntax error: the value is that of its last child.
static Value lower_children(Script *script, const Node *node) {
  const Node *child = node_first(node);
  for (; node_next(child); child = node_next(child)) script_statement(script, child);
  return script_value(script, child);
}

static Value lower_meta_property(Script *script, const Node *node) {
  bool is_import = builder_source(script->builder)[node->start] == 'i';
  return is_import ? builder_global(script->builder, node, "import.meta") : VALUE_NONE;
}

Value script_named_value(Script *script, const Node *node, Name name) {
  Builder *builder = script->builder;
  node = script_unwrap(node);
  if (!node) return VALUE_NONE;
  switch (node->kind) {
  case KIND_IDENTIFIER:
  case KIND_SHORTHAND: return lower_identifier(script, node);
  case KIND_THIS: return builder_read(builder, node, "this");
  case KIND_SUPER: return script_super(script, node);
  case KIND_NULL:
  case KIND_UNDEFINED: return VALUE_NONE;
  case KIND_TRUE:
  case KIND_FALSE: return builder_truth(builder, node->kind == KIND_TRUE);
  case KIND_NUMBER: return builder_number(builder, node);
  case KIND_STRING: return script_string(script, node);
  case KIND_TEMPLATE: return script_template(script, node);
  case KIND_REGEX: return script_regex(script, node);
  case KIND_ARRAY: return script_array(script, node);
  case KIND_OBJECT: return script_object(script, node);
  case KIND_JSX_ELEMENT:
  case KIND_JSX_SELF_CLOSING: return script_element(script, node);
  case KIND_ARROW:
  case KIND_FUNCTION:
  case KIND_GENERATOR: return script_function(script, node, name);
  case KIND_CLASS: return script_class(script, node, name);
  case KIND_MEMBER:
  case KIND_NESTED_IDENTIFIER:
  case KIND_SUBSCRIPT: return lower_member(script, node);
  case KIND_CALL: return lower_call(script, node);
  case KIND_NEW: return lower_new(script, node);
  case KIND_IMPORT_FUNCTION: return builder_global(builder, node, "require");
  case KIND_META_PROPERTY: return lower_meta_property(script, node);
  case KIND_ASSIGNMENT: return script_assignment(script, node);
  case KIND_AUGMENTED_ASSIGNMENT:
  case KIND_UPDATE: return script_update(script, node);
  case KIND_UNARY: return script_unary(script, node);
  case KIND_BINARY: return script_binary(script, node);
  case KIND_TERNARY: return script_ternary(script, node);
  case KIND_YIELD: return script_yield(script, node);
  default: return script_try_statement(script, node) ? VALUE_NONE : lower_children(script, node);
  }
}

Value script_value(Script *script, const Node *node) { return script_named_value(script, node, NULL); }
