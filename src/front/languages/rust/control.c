// Where control goes in Rust. Each of these forms has a value, which a temporary variable carries to its end.
#include "front/languages/rust/rust.h"

static Name label_of(Rust *rust, const Node *node) {
  const Node *label = node_child(node, RUST_LABEL);
  return label ? builder_name_of(rust->builder, label) : NULL;
}

static Name open_result(Builder *builder, const Node *at) {
  Name result = builder_temporary(builder);
  builder_write(builder, at, result, VALUE_NONE);
  return result;
}

static Value lower_scope(Rust *rust, const Node *node) {
  RustPlace outer = rust->place;
  rust->place = (RustPlace){RUST_IN_BLOCK, VALUE_NONE};
  builder_open_scope(rust->builder);
  Value value = rust_statements(rust, node);
  builder_close_scope(rust->builder);
  rust->place = outer;
  return value;
}

Value rust_block(Rust *rust, const Node *node) {
  Builder *builder = rust->builder;
  if (node_kind(node_first(node)) != RUST_LABEL) return lower_scope(rust, node);
  RustLoop block = {rust->loop, label_of(rust, node), open_result(builder, node)};
  Label end = builder_label(builder);
  rust->loop = &block;
  builder_open_loop(builder, block.label, end, NULL);
  builder_write(builder, node, block.result, lower_scope(rust, node));
  builder_close_loop(builder);
  rust->loop = block.outer;
  builder_place(builder, end);
  return builder_read(builder, node, block.result);
}

Value rust_perhaps(Rust *rust, const Node *node, Value (*lower)(Rust *rust, const Node *node)) {
  Builder *builder = rust->builder;
  Label end = builder_label(builder);
  Name result = open_result(builder, node);
  builder_may_jump(builder, end);
  builder_write(builder, node, result, lower(rust, node));
  builder_place(builder, end);
  return builder_read(builder, node, result);
}

void rust_assume(Rust *rust, const Node *at, Value test) {
  Builder *builder = rust->builder;
  Label holds = builder_label(builder), fails = builder_label(builder);
  builder_branch(builder, at, test, holds, fails);
  builder_place(builder, fails);
  builder_stop(builder);
  builder_place(builder, holds);
}

// Goes on where the condition holds.
static void require(Rust *rust, const Node *condition, Label otherwise) {
  Label holds = builder_label(rust->builder);
  rust_condition(rust, condition, holds, otherwise);
  builder_place(rust->builder, holds);
}

static bool is_method_call(Rust *rust, const Node *node, const char *name) {
  return node_kind(node) == RUST_CALL && builder_is(rust->builder, node_field(node_first(node), IN_FIELD), name);
}

void rust_condition(Rust *rust, const Node *node, Label if_true, Label if_false) {
  Builder *builder = rust->builder;
  while (node_kind(node) == RUST_PARENTHESIZED) node = node_first(node);
  const Node *operator_node = node_kind(node) == RUST_BINARY ? node_field(node, IN_OPERATOR) : NULL;
  if (node_kind(node) == RUST_UNARY && builder_source(builder)[node->start] == '!') {
    rust_condition(rust, node_first(node), if_false, if_true);
  } else if (operator_node && builder_is(builder, operator_node, "&&")) {
    require(rust, node_field(node, IN_LEFT), if_false);
    rust_condition(rust, node_field(node, IN_RIGHT), if_true, if_false);
  } else if (operator_node && builder_is(builder, operator_node, "||")) {
    Label second = builder_label(builder);
    rust_condition(rust, node_field(node, IN_LEFT), if_true, second);
    builder_place(builder, second);
    rust_condition(rust, node_field(node, IN_RIGHT), if_true, if_false);
  } else if (is_method_call(rust, node, "is_ok") || is_method_call(rust, node, "is_err")) {
    bool is_ok = is_method_call(rust, node, "is_ok");
    rust_condition(rust, node_first(node_first(node)), is_ok ? if_true : if_false, is_ok ? if_false : if_true);
  } else if (node_kind(node) == RUST_LET_CHAIN) {
    NODE_EACH (link, node) require(rust, link, if_false);
    builder_jump(builder, if_true);
  } else if (node_kind(node) == RUST_LET_CONDITION) {
    const Node *pattern = node_field(node, IN_PATTERN);
    Value value = rust_expression(rust, node_field(node, IN_VALUE));
    rust_test(rust, pattern, value, if_false);
    rust_bind(rust, pattern, value, NULL);
    builder_jump(builder, if_true);
  } else {
    builder_branch(builder, node, rust_expression(rust, node), if_true, if_false);
  }
}

void rust_return(Rust *rust, const Node *node) {
  Builder *builder = rust->builder;
  const Node *last = node;
  NODE_EACH (statement, node_kind(node) == RUST_BLOCK ? node : NULL) last = statement;
  rust->tail = node;
  Value value = rust_expression(rust, node);
  uint32_t mark = builder_mark(builder);
  if (value != VALUE_NONE) builder_push(builder, value);
  builder_return(builder, last, mark);
}

// Without a variable for its value, the branch gives the function's result.
static void lower_branch(Rust *rust, const Node *node, Name result) {
  if (result)
    builder_write(rust->builder, node, result, rust_expression(rust, node));
  else
    rust_return(rust, node);
}

Value rust_if(Rust *rust, const Node *node) {
  Builder *builder = rust->builder;
  const Node *alternative = node_first(node_field(node, IN_ALTERNATIVE));
  Name result = node == rust->tail ? NULL : open_result(builder, node);
  Label otherwise = builder_label(builder), end = builder_label(builder);
  builder_open_scope(builder);
  require(rust, node_field(node, IN_CONDITION), otherwise);
  lower_branch(rust, node_field(node, IN_CONSEQUENCE), result);
  builder_close_scope(builder);
  builder_jump(builder, end);
  builder_place(builder, otherwise);
  if (alternative) lower_branch(rust, alternative, result);
  builder_place(builder, end);
  return result && alternative ? builder_read(builder, node, result) : VALUE_NONE;
}

Value rust_match(Rust *rust, const Node *node) {
  Builder *builder = rust->builder;
  Name result = node == rust->tail ? NULL : open_result(builder, node);
  Value subject = rust_expression(rust, node_field(node, IN_VALUE));
  Label end = builder_label(builder);
  NODE_EACH (arm, node_field(node, IN_BODY)) {
    if (arm->kind != RUST_MATCH_ARM) {
      rust_expression(rust, arm);
      continue;
    }
    const Node *head = node_field(arm, IN_PATTERN), *guard = node_field(head, IN_CONDITION);
    Label next = builder_label(builder);
    builder_open_scope(builder);
    rust_test(rust, node_first(head), subject, next);
    rust_bind(rust, node_first(head), subject, NULL);
    if (guard) require(rust, guard, next);
    lower_branch(rust, node_field(arm, IN_VALUE), result);
    builder_close_scope(builder);
    builder_jump(builder, end);
    builder_place(builder, next);
  }
  builder_stop(builder); // Some arm always matches.
  builder_place(builder, end);
  return result ? builder_read(builder, node, result) : VALUE_NONE;
}

Value rust_loop(Rust *rust, const Node *node) {
  Builder *builder = rust->builder;
  RustLoop loop = {rust->loop, label_of(rust, node), node->kind == RUST_LOOP ? open_result(builder, node) : NULL};
  Label top = builder_label(builder), end = builder_label(builder);
  if (node->kind == RUST_FOR) {
    loop.element = rust_name(rust, node_field(node, IN_PATTERN));
    loop.range = rust_expression(rust, node_field(node, IN_VALUE));
  }
  builder_open_scope(builder);
  builder_place(builder, top);
  if (node->kind == RUST_WHILE) require(rust, node_field(node, IN_CONDITION), end);
  if (node->kind == RUST_FOR) {
    builder_may_jump(builder, end);
    rust_bind(rust, node_field(node, IN_PATTERN), builder_get(builder, node, loop.range, VALUE_NONE), NULL);
  }
  rust->loop = &loop;
  builder_open_loop(builder, loop.label, end, &top);
  rust_expression(rust, node_field(node, IN_BODY));
  builder_close_loop(builder);
  rust->loop = loop.outer;
  builder_jump(builder, top);
  builder_close_scope(builder);
  builder_place(builder, end);
  return loop.result ? builder_read(builder, node, loop.result) : VALUE_NONE;
}

void rust_jump(Rust *rust, const Node *node) {
  Builder *builder = rust->builder;
  Name label = label_of(rust, node);
  const Node *operand = label ? node_next(node_first(node)) : node_first(node);
  if (node->kind == RUST_CONTINUE) {
    builder_continue(builder, label);
  } else if (node->kind == RUST_BREAK) {
    Value value = rust_expression(rust, operand);
    const RustLoop *loop = rust->loop;
    while (loop && label && loop->label != label) loop = loop->outer;
    if (operand && loop && loop->result) builder_write(builder, node, loop->result, value);
    builder_break(builder, label);
  } else {
    rust_return(rust, operand);
  }
}
