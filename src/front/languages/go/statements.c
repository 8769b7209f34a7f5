// Go's statements: where control goes.
#include "front/languages/go/go.h"

#include "base/vector.h"

static Name label_name(Go *go, const Node *node) { return node ? builder_name_of(go->builder, node) : NULL; }

static Label find_label(Go *go, Name name) {
  if (!go->function) return builder_label(go->builder);
  if (!go->function->labels) go->function->labels = g_hash_table_new(NULL, NULL);
  uint32_t known = GPOINTER_TO_UINT(g_hash_table_lookup(go->function->labels, name));
  if (known) return (Label){known - 1};
  Label label = builder_label(go->builder);
  g_hash_table_insert(go->function->labels, (void *)name, GUINT_TO_POINTER(label.index + 1));
  return label;
}

static void lower_if(Go *go, const Node *node) {
  Builder *builder = go->builder;
  const Node *condition = node_field(node, IN_CONDITION);
  Label then = builder_label(builder), otherwise = builder_label(builder), end = builder_label(builder);
  builder_open_scope(builder);
  go_statement(go, node_field(node, IN_INITIALIZER));
  go_condition(go, condition, then, otherwise);
  builder_place(builder, then);
  go_statement(go, node_field(node, IN_CONSEQUENCE));
  builder_jump(builder, end);
  builder_place(builder, otherwise);
  go_statement(go, node_field(node, IN_ALTERNATIVE));
  builder_place(builder, end);
  builder_close_scope(builder);
}

// Only a type could tell an index, which carries no data, from a map's key or a channel's element. Its name does too.
static bool is_index_name(Builder *builder, const Node *name) {
  static const char *const names[] = {"_", "i", "idx", "index", NULL};
  return g_strv_contains(names, builder_name_of(builder, name));
}

static void bind_range(Go *go, const Node *clause, Value range) {
  Builder *builder = go->builder;
  const Node *first = node_first(node_field(clause, IN_LEFT)), *second = node_next(first);
  if (!first) return;
  bool declares = node_child(clause, GO_DEFINE_TOKEN);
  // No field has this name, so a key is data only if the map is as a whole, or if its keys were computed.
  Value key = second ? builder_text(builder, builder_name(builder, "#key")) : VALUE_NONE;
  go_bind(go, first, is_index_name(builder, first) ? VALUE_NONE : builder_get(builder, clause, range, key), declares);
  if (second) go_bind(go, second, builder_get(builder, clause, range, VALUE_NONE), declares);
}

static void lower_for(Go *go, const Node *node, Name name) {
  Builder *builder = go->builder;
  const Node *head = node_first(node), *body = node_field(node, IN_BODY);
  bool is_range = node_kind(head) == GO_RANGE_CLAUSE;
  const Node *clause = node_kind(head) == GO_FOR_CLAUSE ? head : NULL;
  const Node *condition = clause ? node_field(clause, IN_CONDITION) : head == body ? NULL : head;
  Label top = builder_label(builder), inside = builder_label(builder);
  Label next = builder_label(builder), end = builder_label(builder);
  builder_open_scope(builder);
  go_statement(go, node_field(clause, IN_INITIALIZER));
  Value range = is_range ? go_expression(go, node_field(head, IN_RIGHT)) : VALUE_NONE;
  builder_place(builder, top);
  if (is_range) {
    builder_may_jump(builder, end);
    bind_range(go, head, range);
  } else if (condition) {
    go_condition(go, condition, inside, end);
  }
  builder_place(builder, inside);
  builder_open_loop(builder, name, end, &next);
  go_statement(go, body);
  builder_close_loop(builder);
  builder_place(builder, next);
  go_statement(go, node_field(clause, IN_UPDATE));
  builder_jump(builder, top);
  builder_place(builder, end);
  builder_close_scope(builder);
}

static bool is_case(const Node *node) {
  return node->kind == GO_EXPRESSION_CASE || node->kind == GO_TYPE_CASE || node->kind == GO_COMMUNICATION_CASE ||
         node->kind == GO_DEFAULT_CASE;
}

// Goes to `matched` if the case is taken, and on otherwise.
static void test_case(Go *go, bool has_subject, const Node *clause, Value subject, Label matched) {
  Builder *builder = go->builder;
  if (clause->kind != GO_EXPRESSION_CASE) {
    if (clause->kind != GO_DEFAULT_CASE) builder_may_jump(builder, matched);
    return;
  }
  NODE_EACH (option, node_field(clause, IN_VALUE)) {
    Label other = builder_label(builder);
    if (has_subject) {
      Value operands[] = {subject, go_expression(go, option)};
      builder_branch(builder, option, builder_emit(builder, option, IR_COMPARE, IR_EQUAL, operands, 2), matched, other);
    } else {
      go_condition(go, option, matched, other);
    }
    builder_place(builder, other);
  }
}

// Returns whether the case ends with `fallthrough`.
static bool lower_case(Go *go, const Node *alias, const Node *clause, Value subject) {
  builder_open_scope(go->builder);
  if (alias) go_define(go, alias, go_typed(go, clause, subject, node_field(clause, IN_TYPE)));
  NODE_EACH (child, clause)
    if (child->field != IN_VALUE && child->field != IN_TYPE) go_statement(go, child);
  builder_close_scope(go->builder);
  return node_child(node_child(clause, GO_STATEMENTS), GO_FALLTHROUGH);
}

// Both kinds of switch, and `select`. All the tests come first, so that the default knows that each has failed.
static void lower_switch(Go *go, const Node *node, Name name) {
  Builder *builder = go->builder;
  VECTOR(Label) starts = {0};
  Label end = builder_label(builder), unmatched = end;
  builder_open_scope(builder);
  go_statement(go, node_field(node, IN_INITIALIZER));
  const Node *subject_node = node_field(node, IN_VALUE), *alias = node_first(node_field(node, IN_ALIAS));
  Value subject = go_expression(go, subject_node);
  NODE_EACH (clause, node) {
    if (!is_case(clause)) {
      if (clause->field == IN_NONE) go_statement(go, clause);
      continue;
    }
    Label start = builder_label(builder);
    VECTOR_PUSH(starts, start);
    if (clause->kind == GO_DEFAULT_CASE) unmatched = start;
    test_case(go, subject_node != NULL, clause, subject, start);
  }
  builder_jump(builder, unmatched);
  builder_open_loop(builder, name, end, NULL);
  uint32_t next = 0;
  NODE_EACH (clause, node) {
    if (!is_case(clause) || next == starts.count) continue;
    builder_place(builder, starts.items[next++]);
    if (!lower_case(go, alias, clause, subject)) builder_jump(builder, end);
  }
  builder_close_loop(builder);
  builder_place(builder, end);
  builder_close_scope(builder);
  VECTOR_FREE(starts);
}

static void lower_labeled(Go *go, const Node *node) {
  const Node *label = node_field(node, IN_LABEL), *inner = node_next(label);
  Name name = builder_name_of(go->builder, label);
  builder_place(go->builder, find_label(go, name));
  unsigned kind = node_kind(inner);
  if (kind == GO_FOR)
    lower_for(go, inner, name);
  else if (kind == GO_SWITCH || kind == GO_TYPE_SWITCH || kind == GO_SELECT)
    lower_switch(go, inner, name);
  else
    go_statement(go, inner);
}

void go_statement(Go *go, const Node *node) {
  Builder *builder = go->builder;
  if (!node) return;
  switch (node->kind) {
  case GO_BLOCK:
    builder_open_scope(builder);
    NODE_EACH (child, node) go_statement(go, child);
    builder_close_scope(builder);
    break;
  case GO_ASSIGNMENT:
  case GO_SHORT_DECLARATION:
  case GO_RECEIVE: go_assignment(go, node); break;
  case GO_VAR_SPEC:
  case GO_CONST_SPEC: go_variables(go, node); break;
  case GO_SEND: {
    Value channel = go_expression(go, node_field(node, IN_CHANNEL));
    builder_set(builder, node, channel, VALUE_NONE, go_expression(go, node_field(node, IN_VALUE)));
    break;
  }
  case GO_RETURN: go_return(go, node); break;
  case GO_IF: lower_if(go, node); break;
  case GO_FOR: lower_for(go, node, NULL); break;
  case GO_SWITCH:
  case GO_TYPE_SWITCH:
  case GO_SELECT: lower_switch(go, node, NULL); break;
  case GO_LABELED: lower_labeled(go, node); break;
  case GO_GOTO: builder_jump(builder, find_label(go, label_name(go, node_first(node)))); break;
  case GO_BREAK: builder_break(builder, label_name(go, node_first(node))); break;
  case GO_CONTINUE: builder_continue(builder, label_name(go, node_first(node))); break;
  case GO_IMPORT_SPEC: go_import(go, node); break;
  case GO_TYPE_SPEC:
  case GO_TYPE_ALIAS: go_declare_type(go, node); break;
  case GO_FUNCTION: go_declare_function(go, node); break;
  case GO_METHOD: go_declare_method(go, node); break;
  default: go_expression(go, node);
  }
}
