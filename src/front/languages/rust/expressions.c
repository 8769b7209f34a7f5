// Rust's expressions, apart from calls, macros and control.
#include "front/languages/rust/rust.h"

#include "front/languages/pointers.h"

#include <string.h>

Value rust_join(Rust *rust, const Node *at, Value a, Value b) {
  uint32_t mark = builder_mark(rust->builder);
  builder_push(rust->builder, a);
  if (b != VALUE_NONE) builder_push(rust->builder, b);
  return builder_join(rust->builder, at, mark);
}

// A string or character, whose quote may follow `b` or `c`.
static Value lower_quoted(Builder *builder, const Node *node) {
  uint32_t start = node->start + 1 + g_ascii_isalpha(builder_source(builder)[node->start]);
  return builder_escaped_text(builder, start, MAX(start, node->end - 1));
}

static bool is_type_name(Name name) { return g_ascii_isupper(name[0]) && g_ascii_islower(name[strlen(name) - 1]); }

// A type's name where a value is expected is a struct with no fields, or a constructor that is passed as a function.
static Value lower_name(Rust *rust, const Node *node) {
  Builder *builder = rust->builder;
  Name name = rust_name(rust, rust_last_segment(node));
  if (strcmp(name, "None") == 0) return VALUE_NONE;
  Value value = rust_value_path(rust, node);
  if (!is_type_name(name) || g_ascii_isupper(rust_name(rust, rust_last_segment(node_field(node, IN_PATH)))[0]))
    return value;
  const char *after = builder_source(builder) + node->end;
  Value instance = builder_new(builder, node, IR_RECORD, value);
  return *after == ')' ? builder_choice(builder, node, value, instance) : instance;
}

static Value field_key(Rust *rust, const Node *field) {
  Builder *builder = rust->builder;
  return node_kind(field) == RUST_INTEGER ? builder_number(builder, field)
                                          : builder_text(builder, rust_name(rust, field));
}

static Value lower_field(Rust *rust, const Node *node) {
  const Node *field = node_field(node, IN_FIELD);
  return builder_get(rust->builder, field ? field : node, rust_expression(rust, node_first(node)),
                     field_key(rust, field));
}

static Value lower_struct(Rust *rust, const Node *node) {
  Builder *builder = rust->builder;
  Value object = builder_new(builder, node, IR_RECORD, rust_path(rust, node_field(node, IN_NAME)));
  NODE_EACH (field, node_field(node, IN_BODY)) {
    if (field->kind == RUST_BASE_INITIALIZER) {
      builder_spread(builder, field, object, rust_expression(rust, node_first(field)));
      continue;
    }
    const Node *shorthand = field->kind == RUST_SHORTHAND_INITIALIZER ? node_child(field, RUST_IDENTIFIER) : NULL;
    if (!shorthand && field->kind != RUST_FIELD_INITIALIZER) {
      rust_expression(rust, field);
      continue;
    }
    Value value = rust_expression(rust, shorthand ? shorthand : node_field(field, IN_VALUE));
    builder_set(builder, field, object, field_key(rust, shorthand ? shorthand : node_field(field, IN_FIELD)), value);
  }
  return object;
}

static Value lower_list(Rust *rust, const Node *node) {
  uint32_t mark = builder_mark(rust->builder);
  NODE_EACH (element, node) {
    if (element->kind == RUST_ATTRIBUTE_ITEM) continue;
    Value value = rust_expression(rust, element);
    if (element->field != IN_LENGTH) builder_push(rust->builder, value);
  }
  return builder_list(rust->builder, node, mark);
}

static Value apply_operator(Rust *rust, const Node *operator_node, Value left, Value right) {
  Builder *builder = rust->builder;
  if (!operator_node) return VALUE_NONE;
  const char *text = builder_source(builder) + operator_node->start;
  Value operands[] = {left, right};
  switch (text[0]) {
  case '+': return rust_join(rust, operator_node, left, right);
  case '^': return builder_emit(builder, operator_node, IR_XOR, 0, operands, 2);
  case '=': return builder_emit(builder, operator_node, IR_COMPARE, IR_EQUAL, operands, 2);
  case '!': return builder_emit(builder, operator_node, IR_COMPARE, IR_NOT_EQUAL, operands, 2);
  case '&':
  case '|':
    if (text[1] == text[0]) return builder_choice(builder, operator_node, left, right);
    break;
  case '<':
  case '>':
    if (text[1] != text[0]) return VALUE_NONE;
    break;
  }
  return builder_emit(builder, operator_node, IR_COMPUTE, IR_DERIVED, operands, 2);
}

static Value lower_binary(Rust *rust, const Node *node) {
  Value left = rust_expression(rust, node_field(node, IN_LEFT)),
        right = rust_expression(rust, node_field(node, IN_RIGHT));
  return apply_operator(rust, node_field(node, IN_OPERATOR), left, right);
}

static void assign(Rust *rust, const Node *target, Value value) {
  Builder *builder = rust->builder;
  const Node *first = node_first(target);
  switch (node_kind(target)) {
  case RUST_IDENTIFIER:
    if (!builder_is(builder, target, "_")) builder_write(builder, target, rust_name(rust, target), value);
    break;
  case RUST_FIELD:
    builder_set(builder, target, rust_expression(rust, first), field_key(rust, node_field(target, IN_FIELD)), value);
    break;
  case RUST_INDEX: {
    Value object = rust_expression(rust, first);
    builder_set(builder, target, object, rust_expression(rust, node_next(first)), value);
    break;
  }
  case RUST_UNARY:
    if (rust->loop && rust->loop->element == rust_name(rust, first))
      builder_set(builder, target, rust->loop->range, VALUE_NONE, value);
    else
      pointers_write(builder, target, rust_expression(rust, first), value);
    break;
  case RUST_TUPLE:
  case RUST_ARRAY:
    for (int64_t position = 0; first; first = node_next(first))
      assign(rust, first, builder_get(builder, first, value, builder_integer(builder, position++)));
    break;
  default: rust_expression(rust, target);
  }
}

static Value lower_index(Rust *rust, const Node *node) {
  const Node *index = node_next(node_first(node));
  Value object = rust_expression(rust, node_first(node)), key = rust_expression(rust, index);
  return node_kind(index) == RUST_RANGE ? object : builder_get(rust->builder, node, object, key);
}

static Value lower_unary(Rust *rust, const Node *node) {
  Value operand = rust_expression(rust, node_first(node));
  if (builder_source(rust->builder)[node->start] != '!') return operand;
  return builder_emit(rust->builder, node, IR_COMPUTE, IR_NEGATED, &operand, 1);
}

Value rust_expression(Rust *rust, const Node *node) {
  Builder *builder = rust->builder;
  if (!node) return VALUE_NONE;
  switch (node->kind) {
  case RUST_IDENTIFIER:
  case RUST_SCOPED_IDENTIFIER: return lower_name(rust, node);
  case RUST_SELF:
  case RUST_METAVARIABLE: return builder_read(builder, node, builder_name_of(builder, node));
  case RUST_STRING:
  case RUST_CHARACTER: return lower_quoted(builder, node);
  case RUST_RAW_STRING: return builder_text(builder, builder_name_of(builder, node_first(node)));
  case RUST_INTEGER: return builder_number(builder, node);
  case RUST_BOOLEAN: return builder_truth(builder, builder_is(builder, node, "true"));
  case RUST_FIELD: return lower_field(rust, node);
  case RUST_CALL: return rust_call(rust, node);
  case RUST_MACRO: return rust_macro(rust, node);
  case RUST_TOKEN_TREE:
  case RUST_TOKEN_REPETITION: return rust_token_tree(rust, node);
  case RUST_CLOSURE: return rust_closure(rust, node);
  case RUST_STRUCT: return lower_struct(rust, node);
  case RUST_ARRAY:
  case RUST_TUPLE: return lower_list(rust, node);
  case RUST_INDEX: return lower_index(rust, node);
  case RUST_BINARY: return lower_binary(rust, node);
  case RUST_UNARY: return lower_unary(rust, node);
  case RUST_REFERENCE:
  case RUST_CAST: return rust_expression(rust, node_field(node, IN_VALUE));
  case RUST_GENERIC_FUNCTION:
  case RUST_PARENTHESIZED:
  case RUST_TRY:
  case RUST_AWAIT:
  case RUST_UNSAFE_BLOCK:
  case RUST_CONST_BLOCK:
  case RUST_TRY_BLOCK: return rust_expression(rust, node_first(node));
  case RUST_ASYNC_BLOCK: return rust_perhaps(rust, node_first(node), rust_expression);
  case RUST_BLOCK: return rust_block(rust, node);
  case RUST_IF: return rust_if(rust, node);
  case RUST_MATCH: return rust_match(rust, node);
  case RUST_LOOP:
  case RUST_WHILE:
  case RUST_FOR: return rust_loop(rust, node);
  case RUST_BREAK:
  case RUST_CONTINUE:
  case RUST_RETURN: rust_jump(rust, node); break;
  case RUST_ASSIGNMENT:
    assign(rust, node_field(node, IN_LEFT), rust_expression(rust, node_field(node, IN_RIGHT)));
    break;
  case RUST_COMPOUND_ASSIGNMENT: assign(rust, node_field(node, IN_LEFT), lower_binary(rust, node)); break;
  case RUST_ATTRIBUTE_ITEM: break;
  default: rust_statements(rust, node);
  }
  return VALUE_NONE;
}
