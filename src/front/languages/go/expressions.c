// Go's expressions and conditions.
#include "front/languages/go/go.h"

#include <string.h>

static Value emit_two(Builder *builder, const Node *at, IrOpcode opcode, int64_t number, Value a, Value b) {
  return builder_emit(builder, at, opcode, number, (Value[]){a, b}, 2);
}

static const Node *past_parentheses(const Node *node) {
  while (node_kind(node) == GO_PARENTHESIZED) node = node_first(node);
  return node;
}

static Value lower_rune(Builder *builder, const Node *node) {
  Name text = builder_text_of(builder, builder_escaped_text(builder, node->start + 1, node->end - 1));
  return builder_integer(builder, text ? (int32_t)g_utf8_get_char_validated(text, -1) : 0);
}

// Steps past the next verb of a format, and says whether it prints a number. `format` becomes NULL at the end.
static bool takes_number(const char **format) {
  const char *verb = *format;
  while ((verb = strchr(verb, '%')) && verb[1] == '%') verb += 2;
  if (verb) verb += 1 + strspn(verb + 1, "+-# 0123456789.");
  *format = verb && g_ascii_isalpha(*verb) ? verb + 1 : NULL;
  return *format && strchr("dfegt", *verb);
}

// A function whose name ends in `f` takes a format, which tells the numbers among the later arguments.
static uint32_t push_arguments(Go *go, const Node *arguments, bool takes_format) {
  Builder *builder = go->builder;
  uint32_t mark = builder_mark(builder);
  const char *format = NULL;
  NODE_EACH (argument, arguments) {
    if (argument->kind == GO_VARIADIC_ARGUMENT) {
      builder_push_passed(builder, argument, go_expression(go, node_first(argument)), IR_ALL_POSITIONS, NULL);
      continue;
    }
    Value value = go_expression(go, argument);
    if (format && takes_number(&format)) value = builder_emit(builder, argument, IR_COMPUTE, IR_NUMERIC, &value, 1);
    if (takes_format && (format = builder_text_of(builder, value))) takes_format = false;
    builder_push(builder, value);
  }
  return mark;
}

static Value lower_call(Go *go, const Node *node) {
  Builder *builder = go->builder;
  const Node *function = past_parentheses(node_field(node, IN_FUNCTION)), *arguments = node_field(node, IN_ARGUMENTS);
  if (node_kind(function) == GO_IDENTIFIER &&
      (builder_is(builder, function, "make") || builder_is(builder, function, "new"))) {
    for (const Node *size = node_next(node_first(arguments)); size; size = node_next(size)) go_expression(go, size);
    return go_zero(go, node, node_first(arguments));
  }
  const Node *member = node_kind(function) == GO_SELECTOR ? node_field(function, IN_FIELD) : NULL;
  const Node *operand = node_field(function, IN_OPERAND);
  // A package's function is no method, so `binary.Write` is not what `.Write` is.
  bool is_method = member && !(node_kind(operand) == GO_IDENTIFIER &&
                               g_hash_table_contains(go->packages, builder_name_of(builder, operand)));
  Value subject = go_expression(go, is_method ? operand : function);
  uint32_t mark = push_arguments(go, arguments, member && builder_source(builder)[member->end - 1] == 'f');
  if (is_method) return builder_call_method(builder, member, subject, builder_name_of(builder, member), mark);
  Value result = builder_call(builder, member ? member : node, subject, VALUE_NONE, mark, 0);
  if (node_kind(function) == GO_IDENTIFIER && builder_is(builder, function, "panic")) builder_stop(builder);
  return result;
}

// The grammar cannot tell `Name[T](x)` from a conversion, nor `table[i](x)`, so each is a call.
static Value lower_conversion(Go *go, const Node *node) {
  Builder *builder = go->builder;
  const Node *type = node_field(node, IN_TYPE);
  Value value = go_expression(go, node_field(node, IN_OPERAND));
  if (node_kind(type) != GO_GENERIC_TYPE) return go_typed(go, node, value, type);
  Value callee = go_expression(go, type);
  uint32_t mark = builder_mark(builder);
  builder_push(builder, value);
  return builder_call(builder, node, callee, VALUE_NONE, mark, 0);
}

// `a[b]` where the grammar took `b` for a type: either `a` itself, or one of its elements.
static Value lower_instantiation(Go *go, const Node *node) {
  Value named = go_type(go, node_field(node, IN_TYPE));
  if (named == VALUE_NONE) return VALUE_NONE;
  return builder_choice(go->builder, node, named, builder_get(go->builder, node, named, VALUE_NONE));
}

static Value lower_unary(Go *go, const Node *node) {
  Builder *builder = go->builder;
  Value operand = go_expression(go, node_field(node, IN_OPERAND));
  switch (builder_source(builder)[node->start]) {
  case '<': return builder_get(builder, node, operand, VALUE_NONE);
  case '!': return builder_emit(builder, node, IR_COMPUTE, IR_NEGATED, &operand, 1);
  case '^': return emit_two(builder, node, IR_XOR, 0, operand, builder_integer(builder, -1));
  default: return operand;
  }
}

Value go_operator(Go *go, const Node *operator_node, Value left, Value right) {
  Builder *builder = go->builder;
  if (!operator_node) return builder_choice(builder, operator_node, left, right);
  const char *text = builder_source(builder) + operator_node->start;
  switch (text[0]) {
  case '+': {
    uint32_t mark = builder_mark(builder);
    builder_push(builder, left);
    builder_push(builder, right);
    return builder_join(builder, operator_node, mark);
  }
  case '^': return emit_two(builder, operator_node, IR_XOR, 0, left, right);
  case '=': return emit_two(builder, operator_node, IR_COMPARE, IR_EQUAL, left, right);
  case '!': return emit_two(builder, operator_node, IR_COMPARE, IR_NOT_EQUAL, left, right);
  case '<':
  case '>':
    if (text[1] != text[0]) return VALUE_NONE;
    break;
  }
  return emit_two(builder, operator_node, IR_COMPUTE, IR_DERIVED, left, right);
}

static Value lower_binary(Go *go, const Node *node) {
  const Node *operator_node = node_field(node, IN_OPERATOR);
  Value left = go_expression(go, node_field(node, IN_LEFT)), right = go_expression(go, node_field(node, IN_RIGHT));
  if (builder_is(go->builder, operator_node, "||") || builder_is(go->builder, operator_node, "&&"))
    return builder_choice(go->builder, node, left, right);
  return go_operator(go, operator_node, left, right);
}

// Gives the element, and whether the key is there unless `found` is NULL.
static Value lower_index(Go *go, const Node *node, Value *found) {
  Value object = go_expression(go, node_field(node, IN_OPERAND)), key = go_expression(go, node_field(node, IN_INDEX));
  if (found) *found = emit_two(go->builder, node, IR_COMPARE, IR_MEMBER, key, object);
  return builder_get(go->builder, node, object, key);
}

static Value lower_slice(Go *go, const Node *node) {
  Value whole = go_expression(go, node_first(node));
  for (const Node *bound = node_next(node_first(node)); bound; bound = node_next(bound)) go_expression(go, bound);
  return whole;
}

Value go_expression(Go *go, const Node *node) {
  Builder *builder = go->builder;
  if (!node) return VALUE_NONE;
  switch (node->kind) {
  case GO_IDENTIFIER: return builder_read(builder, node, builder_name_of(builder, node));
  case GO_STRING: return builder_escaped_text(builder, node->start + 1, MAX(node->start + 1, node->end - 1));
  case GO_RAW_STRING: return builder_text(builder, builder_name_of(builder, node_first(node)));
  case GO_RUNE: return lower_rune(builder, node);
  case GO_INTEGER: return builder_number(builder, node);
  case GO_TRUE:
  case GO_FALSE: return builder_truth(builder, node->kind == GO_TRUE);
  case GO_SELECTOR: {
    const Node *field = node_field(node, IN_FIELD);
    Value object = go_expression(go, node_field(node, IN_OPERAND));
    return builder_get(builder, field ? field : node, object, builder_text(builder, builder_name_of(builder, field)));
  }
  case GO_CALL: return lower_call(go, node);
  case GO_INDEX: return lower_index(go, node, NULL);
  case GO_SLICE: return lower_slice(go, node);
  case GO_UNARY: return lower_unary(go, node);
  case GO_BINARY: return lower_binary(go, node);
  case GO_PARENTHESIZED: return go_expression(go, node_first(node));
  case GO_COMPOSITE: return go_composite(go, node_field(node, IN_BODY), node_field(node, IN_TYPE));
  case GO_FUNCTION_LITERAL: return go_function(go, node, NULL, 0);
  case GO_TYPE_ASSERTION:
    return go_typed(go, node, go_expression(go, node_field(node, IN_OPERAND)), node_field(node, IN_TYPE));
  case GO_CONVERSION: return lower_conversion(go, node);
  case GO_GENERIC_TYPE:
  case GO_INSTANTIATION: return lower_instantiation(go, node);
  default:
    NODE_EACH (child, node) go_statement(go, child);
    return VALUE_NONE;
  }
}

void go_several(Go *go, const Node *node, Value *values, uint32_t count) {
  node = past_parentheses(node);
  for (uint32_t i = 1; i < count; i++) values[i] = VALUE_NONE;
  values[0] = node_kind(node) == GO_INDEX && count == 2 ? lower_index(go, node, &values[1]) : go_expression(go, node);
  if (node_kind(node) != GO_CALL && node_kind(node) != GO_CONVERSION) return;
  for (uint32_t i = 1; i < count; i++) values[i] = builder_emit(go->builder, node, IR_EXTRACT, i, values, 1);
}

Value go_truth(Go *go, const Node *node) {
  if (node_kind(node) != GO_INDEX) return go_expression(go, node);
  Value found = VALUE_NONE;
  lower_index(go, node, &found);
  return found;
}

void go_condition(Go *go, const Node *node, Label if_true, Label if_false) {
  Builder *builder = go->builder;
  node = past_parentheses(node);
  const Node *operator_node = node_field(node, IN_OPERATOR);
  if (node_kind(node) == GO_UNARY && builder_is(builder, operator_node, "!")) {
    go_condition(go, node_field(node, IN_OPERAND), if_false, if_true);
    return;
  }
  bool is_and = node_kind(node) == GO_BINARY && builder_is(builder, operator_node, "&&");
  if (is_and || (node_kind(node) == GO_BINARY && builder_is(builder, operator_node, "||"))) {
    Label second = builder_label(builder);
    go_condition(go, node_field(node, IN_LEFT), is_and ? second : if_true, is_and ? if_false : second);
    builder_place(builder, second);
    go_condition(go, node_field(node, IN_RIGHT), if_true, if_false);
    return;
  }
  const Node *left = node_field(node, IN_LEFT);
  if (go->function && go->function->verdict && node_kind(node_field(node, IN_RIGHT)) == GO_NIL &&
      builder_is(builder, left, go->function->verdict)) {
    bool is_success = builder_is(builder, operator_node, "==");
    builder_branch(builder, node, go_expression(go, left), is_success ? if_true : if_false,
                   is_success ? if_false : if_true);
    return;
  }
  builder_branch(builder, node, go_truth(go, node), if_true, if_false);
}
