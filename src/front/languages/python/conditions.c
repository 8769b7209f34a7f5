// Python's conditions, as branches on single tests, so that the builder can mark what each side knows.
#include "front/languages/python/python.h"

Value python_negate(Python *python, const Node *at, Value test) {
  return builder_emit(python->builder, at, IR_COMPUTE, IR_NEGATED, &test, 1);
}

Value python_compare(Python *python, const Node *at, IrRelation relation, Value a, Value b) {
  return builder_emit(python->builder, at, IR_COMPARE, relation, (Value[]){a, b}, 2);
}

// Gives the test of a comparison, which holds where the comparison does unless `is_negated` is set. An order, or a
// chain, says nothing that a check could use.
static Value comparison(Python *python, const Node *node, bool *is_negated) {
  Builder *builder = python->builder;
  Value operands[2] = {VALUE_NONE, VALUE_NONE};
  unsigned count = 0, last = KIND_OTHER;
  PYTHON_EACH (operand, node) {
    if (operand->field != FIELD_OPERATORS) operands[count++ > 0] = python_expression(python, operand);
    last = operand->kind;
  }
  Name symbol = builder_name_of(builder, node_field(node, FIELD_OPERATORS));
  bool is_unequal = !strcmp(symbol, "!=") || !strcmp(symbol, "<>");
  if (count != 2 || (!is_unequal && (symbol[0] == '<' || symbol[0] == '>')))
    return builder_emit(builder, node, IR_COMPUTE, IR_DERIVED, NULL, 0);
  *is_negated = is_unequal || strstr(symbol, "not");
  // `match is not None` and `found == False` are tests of their left side.
  if (last == KIND_NONE || last == KIND_FALSE || last == KIND_TRUE) {
    *is_negated ^= last == KIND_TRUE;
    return python_negate(python, node, operands[0]);
  }
  bool is_member = g_str_has_suffix(symbol, "in");
  return python_compare(python, node, is_member ? IR_MEMBER : IR_EQUAL, operands[0], operands[1]);
}

Value python_comparison(Python *python, const Node *node) {
  bool is_negated = false;
  Value test = comparison(python, node, &is_negated);
  return is_negated ? python_negate(python, node, test) : test;
}

// The generator of `all(... for ...)` or `any(... for ...)`, if it calls nothing but tests such as `isalnum`; or NULL.
static const Node *quantified(const Python *python, const Node *node) {
  const Node *function = node_field(node, FIELD_FUNCTION), *generator = node_field(node, FIELD_ARGUMENTS);
  if (node_kind(function) != KIND_IDENTIFIER || !PYTHON_IS_NAMED(python, function, "all", "any") || !generator ||
      generator->kind != KIND_GENERATOR)
    return NULL;
  for (const Node *inner = generator; inner < generator + generator->size; inner++)
    if (inner->kind == KIND_CALL &&
        !PYTHON_IS_NAMED(python, node_field(inner, FIELD_FUNCTION), "isalnum", "isalpha", "isdigit"))
      return NULL;
  return generator;
}

// What is tested of each element is taken to be tested of the sequence.
static void branch_on_each(Python *python, const Node *generator, Label if_true, Label if_false) {
  Scope scope;
  python_open_clauses(python, &scope, generator, if_false, true);
  python_condition(python, node_field(generator, FIELD_BODY), if_true, if_false);
  python_close_clauses(python);
}

void python_condition(Python *python, const Node *node, Label if_true, Label if_false) {
  Builder *builder = python->builder;
  switch (node_kind(node)) {
  case KIND_NOT: python_condition(python, node_field(node, FIELD_ARGUMENT), if_false, if_true); break;
  case KIND_BOOLEAN: {
    Label second = builder_label(builder);
    bool is_and = builder_is(builder, node_field(node, FIELD_OPERATOR), "and");
    python_condition(python, node_field(node, FIELD_LEFT), is_and ? second : if_true, is_and ? if_false : second);
    builder_place(builder, second);
    python_condition(python, node_field(node, FIELD_RIGHT), if_true, if_false);
    break;
  }
  case KIND_COMPARISON: {
    bool is_negated = false;
    Value test = comparison(python, node, &is_negated);
    builder_branch(builder, node, test, is_negated ? if_false : if_true, is_negated ? if_true : if_false);
    break;
  }
  default:
    if (node_kind(node) == KIND_PARENTHESIZED && !python_next(python_first(node))) {
      python_condition(python, python_first(node), if_true, if_false);
    } else if (quantified(python, node)) {
      branch_on_each(python, quantified(python, node), if_true, if_false);
    } else if (node) {
      builder_branch(builder, node, python_expression(python, node), if_true, if_false);
    } else {
      builder_may_jump(builder, if_false);
      builder_jump(builder, if_true);
    }
  }
}

void python_require(Python *python, const Node *at, Value test, Label otherwise) {
  Label holds = builder_label(python->builder);
  builder_branch(python->builder, at, test, holds, otherwise);
  builder_place(python->builder, holds);
}
