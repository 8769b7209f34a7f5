// Whatever in Go hands over several values at once: assignments, declarations and `return`.
#include "front/languages/go/go.h"

#include "front/languages/pointers.h"

#include <string.h>

static uint32_t count_children(const Node *node) {
  uint32_t count = 0;
  NODE_EACH (child, node) count++;
  return count;
}

static uint32_t count_names(const Node *node) {
  uint32_t count = 0;
  NODE_EACH (child, node) count += child->field == IN_NAME && child->kind == GO_IDENTIFIER;
  return count;
}

// The `count` values of an expression list, which the caller frees.
static Value *lower_values(Go *go, const Node *list, uint32_t count) {
  uint32_t given = count_children(list), next = 0;
  Value *values = g_new(Value, MAX(count, given) + 1);
  if (given == 1 && count > 1) {
    go_several(go, node_first(list), values, count);
    return values;
  }
  NODE_EACH (child, list) values[next++] = go_expression(go, child);
  while (next < count) values[next++] = VALUE_NONE;
  return values;
}

void go_bind(Go *go, const Node *target, Value value, bool declares) {
  Builder *builder = go->builder;
  const Node *operand = node_field(target, IN_OPERAND);
  switch (node_kind(target)) {
  case GO_IDENTIFIER:
    if (declares)
      go_define(go, target, value);
    else if (!builder_is(builder, target, "_"))
      builder_write(builder, target, builder_name_of(builder, target), value);
    break;
  case GO_SELECTOR: {
    Value key = builder_text(builder, builder_name_of(builder, node_field(target, IN_FIELD)));
    builder_set(builder, target, go_expression(go, operand), key, value);
    break;
  }
  case GO_INDEX: {
    Value object = go_expression(go, operand);
    builder_set(builder, target, object, go_expression(go, node_field(target, IN_INDEX)), value);
    break;
  }
  case GO_UNARY: pointers_write(builder, target, go_expression(go, operand), value); break;
  case GO_PARENTHESIZED: go_bind(go, node_first(target), value, declares); break;
  default: go_expression(go, target);
  }
}

// The variable `a` of `a[i], a[j] = a[j], a[i]`, which is how Go reverses a text; or NULL.
static const Node *swapped_variable(Builder *builder, const Node *left, const Node *right) {
  const Node *first = node_first(left), *second = node_next(first), *variable = node_field(first, IN_OPERAND);
  if (node_kind(first) != GO_INDEX || node_kind(second) != GO_INDEX || node_kind(variable) != GO_IDENTIFIER)
    return NULL;
  const Node *other = node_first(right);
  if (node_kind(other) != GO_INDEX || node_kind(node_next(other)) != GO_INDEX) return NULL;
  return builder_is(builder, other, builder_name_of(builder, second)) ? variable : NULL;
}

// A call of which only the error is kept is a check, and that error is lowered as true where it is nil.
static Name find_verdict(Builder *builder, const Node *left, const Node *right) {
  const Node *error = node_first(left);
  if (builder_is(builder, error, "_")) error = node_next(error);
  bool is_check = node_kind(error) == GO_IDENTIFIER && !node_next(error) && node_kind(node_first(right)) == GO_CALL;
  return is_check ? builder_name_of(builder, error) : NULL;
}

void go_assignment(Go *go, const Node *node) {
  Builder *builder = go->builder;
  const Node *left = node_field(node, IN_LEFT), *right = node_field(node, IN_RIGHT);
  const Node *operator_node = node_field(node, IN_OPERATOR), *target = node_first(left);
  bool declares = node_child(node, GO_DEFINE_TOKEN);
  if (node->kind == GO_RECEIVE) {
    go_bind(go, target, go_expression(go, right), declares);
    go_bind(go, node_next(target), VALUE_NONE, declares);
    return;
  }
  if (operator_node && !builder_is(builder, operator_node, "=")) {
    Value old = go_expression(go, target);
    go_bind(go, target, go_operator(go, operator_node, old, go_expression(go, node_first(right))), false);
    return;
  }
  g_autofree Value *values = lower_values(go, right, count_children(left));
  for (uint32_t i = 0; target; target = node_next(target), i++) go_bind(go, target, values[i], declares);
  if (go->function) go->function->verdict = find_verdict(builder, left, right);
  const Node *swapped = swapped_variable(builder, left, right);
  if (!swapped) return;
  Value old = go_expression(go, swapped), reversed = builder_emit(builder, node, IR_COMPUTE, IR_REVERSED, &old, 1);
  go_bind(go, swapped, builder_choice(builder, node, old, reversed), false);
}

// The content of the file that a `//go:embed` on the line before a declaration names; or VALUE_NONE.
static Value embedded_file(Builder *builder, const Node *spec) {
  static const char directive[] = "//go:embed ";
  const char *source = builder_source(builder), *line = source + spec->start;
  if (spec->line < 2 || spec->column > sizeof "\tvar ") return VALUE_NONE;
  for (int ends = 0; line > source && (line[-1] != '\n' || !ends++);) line--;
  line += strspn(line, " \t");
  if (strncmp(line, directive, strlen(directive)) != 0) return VALUE_NONE;
  line += strlen(directive);
  uint32_t mark = builder_mark(builder);
  builder_push(builder, builder_text(builder, builder_name_sized(builder, line, strcspn(line, " \r\n"))));
  return builder_call(builder, spec, builder_global(builder, spec, builder_name(builder, "#embed")), VALUE_NONE, mark,
                      0);
}

void go_variables(Go *go, const Node *spec) {
  const Node *type = node_field(spec, IN_TYPE), *list = node_field(spec, IN_VALUE);
  g_autofree Value *values = lower_values(go, list, count_names(spec));
  Value content = list || go->function ? VALUE_NONE : embedded_file(go->builder, spec);
  uint32_t next = 0;
  NODE_EACH (name, spec) {
    if (name->field != IN_NAME || name->kind != GO_IDENTIFIER) continue;
    Value value = values[next++];
    if (type && spec->kind == GO_VAR_SPEC) value = list ? go_typed(go, name, value, type) : go_zero(go, name, type);
    go_define(go, name, content == VALUE_NONE ? value : go_typed(go, name, content, type));
  }
}

static void push_named_results(Go *go, const Node *results) {
  NODE_EACH (declaration, results)
    NODE_EACH (name, declaration)
      if (name->field == IN_NAME)
        builder_push(go->builder, builder_is(go->builder, name, "_") ? VALUE_NONE : go_expression(go, name));
}

void go_return(Go *go, const Node *node) {
  Builder *builder = go->builder;
  const Node *results = go->function ? go->function->results : NULL, *list = node_first(node);
  bool is_verdict = list && builder_is(builder, results, "error"),
       is_test = list && builder_is(builder, results, "bool");
  const Node *maker = node_field(node_first(list), IN_FUNCTION);
  bool is_failure = builder_is(builder, maker, "errors.New") || builder_is(builder, maker, "fmt.Errorf");
  if (node_kind(results) != GO_PARAMETERS) results = NULL;
  uint32_t mark = builder_mark(builder), count = 0;
  if (is_test) {
    builder_push(builder, go_truth(go, node_first(list)));
  } else if (is_verdict && (is_failure || node_kind(node_first(list)) == GO_NIL)) {
    go_expression(go, node_first(list));
    builder_push(builder, builder_truth(builder, !is_failure));
  } else if (list) {
    NODE_EACH (declaration, results) count += MAX(count_names(declaration), 1);
    count = MAX(count, count_children(list));
    g_autofree Value *values = lower_values(go, list, count);
    for (uint32_t i = 0; i < count; i++) builder_push(builder, values[i]);
  } else {
    push_named_results(go, results);
  }
  builder_return(builder, node, mark);
}
