// Operators, and conditions as branches. The many ways to spell one test are brought to one form, so that models and
// guards need know only that: `a.indexOf(b) !== -1` asks `a.includes(b)`, and `f(x) === null` is `!f(x)`.
#include "front/languages/javascript/script.h"

enum { PLAIN_NODES = 16 };

// A value, and whether the condition holds when that is false.
typedef struct {
  Value value;
  bool is_negated;
} Test;

Operator script_operator(const Script *script, const Node *expression) {
  const Node *token = node_field(expression, FIELD_OPERATOR);
  if (!token || token->start == token->end) return OPERATOR_OTHER;
  const char *text = builder_source(script->builder) + token->start;
  uint32_t size = token->end - token->start - (expression->kind == KIND_AUGMENTED_ASSIGNMENT);
  switch (text[0]) {
  case '+': return size == 1 ? OPERATOR_ADD : OPERATOR_OTHER;
  case '^': return OPERATOR_XOR;
  case '&': return size == 2 ? OPERATOR_AND : OPERATOR_OTHER;
  case '?':
  case '|': return size == 2 ? OPERATOR_OR : OPERATOR_OTHER;
  case '!': return size == 1 ? OPERATOR_NOT : OPERATOR_NOT_EQUAL;
  case '=': return OPERATOR_EQUAL;
  case '<': return size == 1 ? OPERATOR_LESS : text[1] == '=' ? OPERATOR_LESS_EQUAL : OPERATOR_OTHER;
  case '>': return size == 1 ? OPERATOR_GREATER : text[1] == '=' ? OPERATOR_GREATER_EQUAL : OPERATOR_OTHER;
  case 'i': return size == 2 ? OPERATOR_IN : OPERATOR_INSTANCEOF;
  default: return OPERATOR_OTHER;
  }
}

static bool is_binary(const Script *script, const Node *node, Operator operation) {
  return node_kind(node) == KIND_BINARY && script_operator(script, node) == operation;
}

static bool is_unary(const Script *script, const Node *node, const char *token) {
  return node_kind(node) == KIND_UNARY && builder_is(script->builder, node_field(node, FIELD_OPERATOR), token);
}

static const Node *operand_of(const Node *node, unsigned field) { return script_unwrap(node_field(node, field)); }

static bool is_true(const Script *script, const Node *node) {
  return node_kind(node) == KIND_TRUE || builder_is(script->builder, node, "!0");
}

static bool is_false(const Script *script, const Node *node) {
  return node_kind(node) == KIND_FALSE || builder_is(script->builder, node, "!1");
}

static bool is_falsy(const Script *script, const Node *node) {
  return node_kind(node) == KIND_NULL || node_kind(node) == KIND_UNDEFINED ||
         builder_is(script->builder, node, "void 0") || is_false(script, node);
}

static bool is_search(const Script *script, const Node *node) {
  const Node *function = node_kind(node) == KIND_CALL ? node_field(node, FIELD_FUNCTION) : NULL;
  const Node *argument = function ? node_first(node_field(node, FIELD_ARGUMENTS)) : NULL;
  return argument && argument->is_last && builder_is(script->builder, node_field(function, FIELD_PROPERTY), "indexOf");
}

// Lowers `a.indexOf(b)`, and asks `a.method(b)` too.
static Value lower_search(Script *script, const Node *search, const char *method) {
  Builder *builder = script->builder;
  const Node *function = node_field(search, FIELD_FUNCTION);
  const Node *at = node_field(function, FIELD_PROPERTY);
  Value receiver = script_value(script, node_field(function, FIELD_OBJECT));
  Value sought = script_value(script, node_first(node_field(search, FIELD_ARGUMENTS)));
  uint32_t mark = builder_mark(builder);
  builder_push(builder, sought);
  builder_call_method(builder, at, receiver, "indexOf", mark);
  builder_push(builder, sought);
  return builder_call_method(builder, at, receiver, method, mark);
}

static Operator mirrored(Operator operation) {
  switch (operation) {
  case OPERATOR_LESS: return OPERATOR_GREATER;
  case OPERATOR_LESS_EQUAL: return OPERATOR_GREATER_EQUAL;
  case OPERATOR_GREATER: return OPERATOR_LESS;
  case OPERATOR_GREATER_EQUAL: return OPERATOR_LESS_EQUAL;
  default: return operation;
  }
}

// False, with nothing lowered, unless `left OPERATOR right` asks what a search found.
static bool try_search(Script *script, const Node *left, Operator operation, const Node *right, Test *test) {
  static const struct {
    Operator operation;
    const char *index, *method;
    bool is_negated;
  } questions[] = {
      {OPERATOR_NOT_EQUAL, "-1", "includes", false},    {OPERATOR_EQUAL, "-1", "includes", true},
      {OPERATOR_GREATER, "-1", "includes", false},      {OPERATOR_LESS_EQUAL, "-1", "includes", true},
      {OPERATOR_GREATER_EQUAL, "0", "includes", false}, {OPERATOR_LESS, "0", "includes", true},
      {OPERATOR_EQUAL, "0", "startsWith", false},       {OPERATOR_NOT_EQUAL, "0", "startsWith", true},
  };
  if (!is_search(script, left)) return false;
  for (unsigned i = 0; i < G_N_ELEMENTS(questions); i++) {
    if (questions[i].operation != operation || !builder_is(script->builder, right, questions[i].index)) continue;
    *test = (Test){lower_search(script, left, questions[i].method), questions[i].is_negated};
    return true;
  }
  return false;
}

static Test lower_test(Script *script, const Node *node);

// False, with nothing lowered, unless the equality of `left` and `right` only asks whether `left` is true.
static bool try_truth(Script *script, const Node *left, Operator operation, const Node *right, Test *test) {
  bool wants_true = is_true(script, right);
  if ((operation != OPERATOR_EQUAL && operation != OPERATOR_NOT_EQUAL) || (!wants_true && !is_falsy(script, right)))
    return false;
  *test = lower_test(script, left);
  test->is_negated ^= wants_true != (operation == OPERATOR_EQUAL);
  return true;
}

static Value compare(Script *script, const Node *at, IrRelation relation, Value left, Value right) {
  return builder_emit(script->builder, at, IR_COMPARE, relation, (Value[]){left, right}, 2);
}

static Test lower_comparison(Script *script, const Node *node, Operator operation) {
  const Node *left = operand_of(node, FIELD_LEFT);
  const Node *right = operand_of(node, FIELD_RIGHT);
  Test test;
  if (try_search(script, left, operation, right, &test) ||
      try_search(script, right, mirrored(operation), left, &test) || try_truth(script, left, operation, right, &test) ||
      try_truth(script, right, operation, left, &test))
    return test;
  Value a = script_value(script, left);
  Value b = script_value(script, right);
  if (operation == OPERATOR_IN) return (Test){compare(script, node, IR_MEMBER, a, b)};
  if (operation != OPERATOR_EQUAL && operation != OPERATOR_NOT_EQUAL) return (Test){builder_other(script->builder)};
  return (Test){compare(script, node, IR_EQUAL, a, b), operation == OPERATOR_NOT_EQUAL};
}

static bool is_comparison(Operator operation) { return operation >= OPERATOR_EQUAL; }

// `table[key]`, as a condition, asks whether the table has that key.
static Value lower_lookup(Script *script, const Node *node) {
  Value table = script_value(script, node_field(node, FIELD_OBJECT));
  return compare(script, node, IR_MEMBER, script_member_key(script, node), table);
}

static Test lower_test(Script *script, const Node *node) {
  node = script_unwrap(node);
  if (is_unary(script, node, "!")) {
    Test test = lower_test(script, node_field(node, FIELD_ARGUMENT));
    return (Test){test.value, !test.is_negated};
  }
  if (is_unary(script, node, "~") && is_search(script, operand_of(node, FIELD_ARGUMENT)))
    return (Test){lower_search(script, operand_of(node, FIELD_ARGUMENT), "includes")};
  if (node_kind(node) == KIND_BINARY && is_comparison(script_operator(script, node)))
    return lower_comparison(script, node, script_operator(script, node));
  unsigned index = node_kind(node) == KIND_SUBSCRIPT ? node_kind(node_field(node, FIELD_INDEX)) : KIND_NUMBER;
  return (Test){index == KIND_NUMBER || index == KIND_STRING ? script_value(script, node) : lower_lookup(script, node)};
}

// The truth of a test, which holds nothing of the values that were tested.
static Value lower_truth(Script *script, const Node *node) {
  Builder *builder = script->builder;
  Test test = lower_test(script, node);
  if (test.value == builder_other(builder)) return test.value;
  Value negation = builder_emit(builder, node, IR_COMPUTE, IR_NEGATED, &test.value, 1);
  return test.is_negated ? negation : builder_emit(builder, node, IR_COMPUTE, IR_NEGATED, &negation, 1);
}

void script_branch(Script *script, const Node *condition, Label if_true, Label if_false) {
  Builder *builder = script->builder;
  const Node *node = script_unwrap(condition);
  Operator operation = node_kind(node) == KIND_BINARY ? script_operator(script, node) : OPERATOR_OTHER;
  if (operation == OPERATOR_AND || operation == OPERATOR_OR) {
    Label right = builder_label(builder);
    script_branch(script, node_field(node, FIELD_LEFT), operation == OPERATOR_AND ? right : if_true,
                  operation == OPERATOR_AND ? if_false : right);
    builder_place(builder, right);
    script_branch(script, node_field(node, FIELD_RIGHT), if_true, if_false);
  } else if (is_true(script, node)) {
    builder_jump(builder, if_true);
  } else if (is_unary(script, node, "!")) {
    script_branch(script, node_field(node, FIELD_ARGUMENT), if_false, if_true);
  } else if (node_kind(node) == KIND_SEQUENCE) {
    const Node *child = node_first(node);
    for (; node_next(child); child = node_next(child)) script_effect(script, child);
    script_branch(script, child, if_true, if_false);
  } else {
    Test test = lower_test(script, node);
    builder_branch(builder, node, test.value, test.is_negated ? if_false : if_true,
                   test.is_negated ? if_true : if_false);
  }
}

bool script_is_test(const Script *script, const Node *node) {
  static const char *const methods[] = {"includes", "has", "test", "startsWith"};
  if (is_binary(script, node, OPERATOR_OR) && !script_is_test(script, operand_of(node, FIELD_LEFT))) return false;
  if (is_binary(script, node, OPERATOR_AND) || is_binary(script, node, OPERATOR_OR))
    return script_is_test(script, operand_of(node, FIELD_RIGHT));
  if (node_kind(node) == KIND_BINARY) return is_comparison(script_operator(script, node));
  const Node *method =
      node_field(node_kind(node) == KIND_CALL ? node_field(node, FIELD_FUNCTION) : NULL, FIELD_PROPERTY);
  for (unsigned i = 0; i < G_N_ELEMENTS(methods); i++)
    if (builder_is(script->builder, method, methods[i])) return true;
  return is_unary(script, node, "!");
}

void script_effect(Script *script, const Node *node) {
  Builder *builder = script->builder;
  node = script_unwrap(node);
  bool is_and = is_binary(script, node, OPERATOR_AND);
  if (!is_and && !is_binary(script, node, OPERATOR_OR)) {
    script_value(script, node);
    return;
  }
  Label right = builder_label(builder);
  Label end = builder_label(builder);
  script_branch(script, node_field(node, FIELD_LEFT), is_and ? right : end, is_and ? end : right);
  builder_place(builder, right);
  script_effect(script, node_field(node, FIELD_RIGHT));
  builder_place(builder, end);
}

// Whether it is small, and neither calls nor assigns: then it does not matter whether it is evaluated.
static bool is_plain(const Node *node) {
  if (!node || node->size > PLAIN_NODES) return false;
  for (const Node *inner = node; inner < node + node->size; inner++)
    if (inner->kind == KIND_CALL || inner->kind == KIND_ASSIGNMENT || inner->kind == KIND_AUGMENTED_ASSIGNMENT)
      return false;
  return true;
}

// Leaves for `end` with the first true operand of a run of `||` in `result`, and goes on if there is none.
static void lower_alternatives(Script *script, const Node *node, Name result, Label end) {
  Builder *builder = script->builder;
  if (is_binary(script, node, OPERATOR_OR)) {
    lower_alternatives(script, operand_of(node, FIELD_LEFT), result, end);
    lower_alternatives(script, operand_of(node, FIELD_RIGHT), result, end);
    return;
  }
  Label next = builder_label(builder);
  Value value = script_value(script, node);
  builder_write(builder, node, result, value);
  builder_branch(builder, node, value, end, next);
  builder_place(builder, next);
}

// A false left operand of `&&` is empty, and so is left out of the value.
static Value lower_logical(Script *script, const Node *node, bool is_and) {
  Builder *builder = script->builder;
  const Node *left = operand_of(node, FIELD_LEFT);
  const Node *right = operand_of(node, FIELD_RIGHT);
  if (node_kind(left) != KIND_BINARY && is_plain(left) && is_plain(right) &&
      (!is_and || node_kind(left) == KIND_MEMBER)) {
    Value first = script_value(script, left);
    return builder_choice(builder, node, is_and ? VALUE_NONE : first, script_value(script, right));
  }
  Name result = builder_temporary(builder);
  Label end = builder_label(builder);
  if (is_and) {
    Label next = builder_label(builder);
    builder_write(builder, node, result, VALUE_NONE);
    script_branch(script, left, next, end);
    builder_place(builder, next);
  } else {
    lower_alternatives(script, left, result, end);
  }
  builder_write(builder, node, result, script_value(script, right));
  builder_place(builder, end);
  return builder_read(builder, node, result);
}

Value script_ternary(Script *script, const Node *node) {
  Builder *builder = script->builder;
  Name result = builder_temporary(builder);
  Label if_true = builder_label(builder);
  Label if_false = builder_label(builder);
  Label end = builder_label(builder);
  script_branch(script, node_field(node, FIELD_CONDITION), if_true, if_false);
  builder_place(builder, if_true);
  builder_write(builder, node, result, script_value(script, node_field(node, FIELD_CONSEQUENCE)));
  builder_jump(builder, end);
  builder_place(builder, if_false);
  builder_write(builder, node, result, script_value(script, node_field(node, FIELD_ALTERNATIVE)));
  builder_place(builder, end);
  return builder_read(builder, node, result);
}

Value script_unary(Script *script, const Node *node) {
  Builder *builder = script->builder;
  if (is_true(script, node) || is_false(script, node)) return builder_truth(builder, is_true(script, node));
  if (is_unary(script, node, "!")) return lower_truth(script, node);
  Value value = script_value(script, node_field(node, FIELD_ARGUMENT));
  if (is_unary(script, node, "void")) return VALUE_NONE;
  return is_unary(script, node, "~") ? builder_emit(builder, node, IR_COMPUTE, IR_NUMERIC, &value, 1)
                                     : builder_other(builder);
}

Value script_combine(Script *script, const Node *at, Operator operation, Value left, Value right) {
  Builder *builder = script->builder;
  Value operands[] = {left, right};
  switch (operation) {
  case OPERATOR_AND:
  case OPERATOR_OR: return builder_choice(builder, at, left, right);
  case OPERATOR_XOR: return builder_emit(builder, at, IR_XOR, 0, operands, 2);
  case OPERATOR_ADD: {
    uint32_t mark = builder_mark(builder);
    builder_push(builder, left);
    builder_push(builder, right);
    return builder_join(builder, at, mark);
  }
  default: return builder_emit(builder, at, IR_COMPUTE, IR_NUMERIC, operands, 2);
  }
}

// A run of `+` is one join.
static void push_terms(Script *script, const Node *node) {
  if (is_binary(script, node, OPERATOR_ADD)) {
    push_terms(script, operand_of(node, FIELD_LEFT));
    node = node_field(node, FIELD_RIGHT);
  }
  builder_push(script->builder, script_value(script, node));
}

static Value lower_sum(Script *script, const Node *node) {
  Builder *builder = script->builder;
  const Node *left = operand_of(node, FIELD_LEFT);
  uint32_t mark = builder_mark(builder);
  push_terms(script, node);
  // `i + 1` is counting, and must not be folded as text.
  bool is_counting = node_kind(left) != KIND_STRING && !is_binary(script, left, OPERATOR_ADD) &&
                     node_kind(operand_of(node, FIELD_RIGHT)) == KIND_NUMBER;
  return is_counting ? builder_emit_pushed(builder, node, IR_COMPUTE, IR_DERIVED, mark)
                     : builder_join(builder, node, mark);
}

Value script_binary(Script *script, const Node *node) {
  Operator operation = script_operator(script, node);
  if (is_comparison(operation)) return lower_truth(script, node);
  if (operation == OPERATOR_AND || operation == OPERATOR_OR)
    return lower_logical(script, node, operation == OPERATOR_AND);
  if (operation == OPERATOR_ADD) return lower_sum(script, node);
  Value left = script_value(script, node_field(node, FIELD_LEFT));
  return script_combine(script, node, operation, left, script_value(script, node_field(node, FIELD_RIGHT)));
}
