// Python's expressions. Special methods such as `__add__` and `__getitem__` are not
// called: an operator means what it does for the built-in types.
#include "front/languages/python/python.h"

static Value compute(Python *python, const Node *at, IrComputation computation, Value value) {
  return builder_emit(python->builder, at, IR_COMPUTE, computation, &value, 1);
}

static Value last_child(Python *python, const Node *node) {
  Value value = VALUE_NONE;
  PYTHON_EACH (child, node) value = python_expression(python, child);
  return value;
}

static bool has_operator(const Python *python, const Node *node, const char *text) {
  return builder_is(python->builder, node_field(node, FIELD_OPERATOR), text);
}

static bool is_sum(const Python *python, const Node *node) {
  return node_kind(node) == KIND_BINARY && has_operator(python, node, "+");
}

static bool is_sequence(const Node *node) { return node_kind(node) == KIND_LIST || node_kind(node) == KIND_TUPLE; }

// Whether one of a sum's terms shows that it joins lists and not text.
static bool sums_lists(const Python *python, const Node *sum) {
  for (;; sum = node_field(sum, FIELD_LEFT)) {
    if (is_sequence(node_field(sum, FIELD_RIGHT))) return true;
    if (!is_sum(python, node_field(sum, FIELD_LEFT))) return is_sequence(node_field(sum, FIELD_LEFT));
  }
}

static void push_term(Python *python, const Node *term, bool of_lists) {
  if (!of_lists)
    builder_push(python->builder, python_expression(python, term));
  else if (is_sequence(term))
    python_push_elements(python, python_first(term));
  else if (term)
    builder_push_passed(python->builder, term, python_expression(python, term), IR_ALL_POSITIONS, NULL);
}

static void push_terms(Python *python, const Node *sum, bool of_lists) {
  const Node *left = node_field(sum, FIELD_LEFT);
  if (is_sum(python, left))
    push_terms(python, left, of_lists);
  else
    push_term(python, left, of_lists);
  push_term(python, node_field(sum, FIELD_RIGHT), of_lists);
}

Value python_operation(Python *python, const Node *node) {
  Builder *builder = python->builder;
  Name symbol = builder_name_of(builder, node_field(node, FIELD_OPERATOR));
  if (symbol[0] == '+') {
    uint32_t mark = builder_mark(builder);
    bool of_lists = sums_lists(python, node);
    push_terms(python, node, of_lists);
    return of_lists ? builder_list(builder, node, mark) : builder_join(builder, node, mark);
  }
  const Node *left = node_field(node, FIELD_LEFT), *right = node_field(node, FIELD_RIGHT);
  Value operands[2];
  operands[0] = python_expression(python, left);
  operands[1] = python_expression(python, right);
  if (symbol[0] == '|' && (node_kind(left) == KIND_DICT || node_kind(right) == KIND_DICT)) {
    Value merged = builder_new(builder, node, IR_RECORD, VALUE_NONE);
    builder_spread(builder, node, merged, operands[0]);
    builder_spread(builder, node, merged, operands[1]);
    return merged;
  }
  IrOpcode opcode = symbol[0] == '%'                       ? IR_REMAINDER
                    : symbol[0] == '^'                     ? IR_XOR
                    : symbol[0] == '/' && symbol[1] != '/' ? IR_DIVIDE
                                                           : IR_COMPUTE;
  return builder_emit(builder, node, opcode, IR_DERIVED, operands, 2);
}

// `chosen if condition else other`, where a missing `other` is false, as in `condition and chosen`.
static Value select_value(Python *python, const Node *at, const Node *condition, const Node *chosen,
                          const Node *other) {
  Builder *builder = python->builder;
  Name result = builder_temporary(builder);
  Label yes = builder_label(builder), no = builder_label(builder), end = builder_label(builder);
  python_condition(python, condition, yes, no);
  builder_place(builder, yes);
  builder_write(builder, at, result, python_expression(python, chosen));
  builder_jump(builder, end);
  builder_place(builder, no);
  builder_write(builder, at, result, other ? python_expression(python, other) : builder_truth(builder, false));
  builder_place(builder, end);
  return builder_read(builder, at, result);
}

static Value boolean(Python *python, const Node *node) {
  const Node *left = node_field(node, FIELD_LEFT), *right = node_field(node, FIELD_RIGHT);
  if (has_operator(python, node, "and")) return select_value(python, node, left, right, NULL);
  Value first = python_expression(python, left);
  return builder_choice(python->builder, node, first, python_expression(python, right));
}

// `super()`, as any base of the class around this method; and the method's receiver. False if it is not that.
static bool read_super(Python *python, const Node *node, Value *base, Value *receiver) {
  if (node_kind(node) != KIND_CALL || !builder_is(python->builder, node_field(node, FIELD_FUNCTION), "super"))
    return false;
  for (const Scope *scope = python->scope; scope->outer; scope = scope->outer) {
    if (!scope->receiver || !scope->outer->bases) continue;
    *base = builder_read(python->builder, node, scope->outer->bases);
    *receiver = builder_read(python->builder, node, scope->receiver);
    return true;
  }
  return false;
}

Value python_callee(Python *python, const Node *node, Value *receiver) {
  Builder *builder = python->builder;
  *receiver = VALUE_NONE;
  if (node_kind(node) != KIND_ATTRIBUTE) return python_expression(python, node);
  const Node *object = node_field(node, FIELD_OBJECT), *attribute = node_field(node, FIELD_ATTRIBUTE);
  Value owner;
  if (!read_super(python, object, &owner, receiver)) owner = *receiver = python_expression(python, object);
  if (!attribute || builder_is(builder, attribute, "__dict__")) return owner;
  return builder_get(builder, attribute, owner, python_key(python, attribute));
}

// Whether this is the `method(self, ...)` of a decorator's wrapper, which passes its receiver on.
static bool passes_receiver(Python *python, const Node *function, const Node *first) {
  const Scope *scope = python->scope;
  return scope->receiver && scope->outer->kind == SCOPE_FUNCTION && function->kind == KIND_IDENTIFIER &&
         builder_is(python->builder, first, scope->receiver) &&
         g_hash_table_contains(scope->outer->names, python_name(python, function));
}

static Value call(Python *python, const Node *node) {
  Builder *builder = python->builder;
  const Node *function = node_field(node, FIELD_FUNCTION), *arguments = node_field(node, FIELD_ARGUMENTS);
  if (!function) return python_expression(python, arguments);
  const Node *first = python_first(arguments);
  if (!first && builder_is(builder, function, "globals")) return python_globals(python, node);
  if (!first && (builder_is(builder, function, "locals") || builder_is(builder, function, "vars")))
    return python_locals(python, node);
  if (first && builder_is(builder, function, "bool") && node_kind(arguments) == KIND_ARGUMENT_LIST)
    return python_negate(python, node, python_negate(python, node, last_child(python, arguments)));
  Value receiver;
  Value callee = python_callee(python, function, &receiver);
  uint32_t mark = builder_mark(builder);
  if (node_kind(arguments) == KIND_GENERATOR) {
    builder_push(builder, python_expression(python, arguments));
  } else {
    if (first && passes_receiver(python, function, first)) {
      receiver = python_read(python, first);
      first = python_next(first);
    }
    python_push_elements(python, first);
  }
  const Node *name = function->kind == KIND_ATTRIBUTE ? node_field(function, FIELD_ATTRIBUTE) : NULL;
  return builder_call(builder, name ? name : function, callee, receiver, mark, 0);
}

static Value subscript(Python *python, const Node *node) {
  Builder *builder = python->builder;
  const Node *value = node_field(node, FIELD_VALUE), *index = node_field(node, FIELD_SUBSCRIPT);
  if (PYTHON_IS_NAMED(python, value, "Annotated", "Optional", "Literal")) return python_type_alias(python, node);
  Value object = python_expression(python, value);
  Value key = VALUE_NONE;
  for (const Node *each = index; each; each = python_next(each)) key = python_expression(python, each);
  if (!index || index->kind != KIND_SLICE) return builder_get(builder, node, object, key);
  const Node *step = python_first(index);
  if (!step) return object;
  while (python_next(step)) step = python_next(step);
  const char *source = builder_source(builder);
  unsigned colons = 0;
  for (uint32_t i = index->start; i < step->start; i++) colons += source[i] == ':';
  return compute(python, node, colons == 2 && source[step->start] == '-' ? IR_REVERSED : IR_DERIVED, object);
}

// `name := value` binds outside any comprehension.
static Value named(Python *python, const Node *node) {
  Value value = python_expression(python, node_field(node, FIELD_VALUE));
  const Node *name = node_field(node, FIELD_NAME);
  Scope *inner = python->scope;
  while (python->scope->kind == SCOPE_COMPREHENSION) python->scope = python->scope->outer;
  python_assign(python, name, value);
  python->scope = inner;
  return value;
}

static void yield(Python *python, const Node *node) {
  Builder *builder = python->builder;
  const Node *operand = python_first(node);
  bool is_delegated = node_kind(operand) == KIND_FROM;
  Value value = python_expression(python, is_delegated ? python_next(operand) : operand);
  if (is_delegated) value = builder_get(builder, node, value, VALUE_NONE);
  if (!python->scope->yields_result) {
    builder_yield(builder, node, value);
    return;
  }
  Label resumed = builder_label(builder);
  builder_may_jump(builder, resumed);
  uint32_t mark = builder_mark(builder);
  builder_push(builder, value);
  builder_return(builder, node, mark);
  builder_place(builder, resumed);
}

Value python_expression(Python *python, const Node *node) {
  Builder *builder = python->builder;
  switch (node_kind(node)) {
  case KIND_IDENTIFIER: return python_read(python, node);
  case KIND_STRING:
  case KIND_CONCATENATED: return python_string(python, node);
  case KIND_INTEGER:
  case KIND_FLOAT: return builder_number(builder, node);
  case KIND_TRUE:
  case KIND_FALSE: return builder_truth(builder, node->kind == KIND_TRUE);
  case KIND_ATTRIBUTE: return python_callee(python, node, &(Value){VALUE_NONE});
  case KIND_CALL: return call(python, node);
  case KIND_SUBSCRIPT: return subscript(python, node);
  case KIND_BINARY: return python_operation(python, node);
  case KIND_BOOLEAN: return boolean(python, node);
  case KIND_NOT: return python_negate(python, node, last_child(python, node));
  case KIND_UNARY:
    // An index that counts from the end is any element, as one with no key is.
    if (node_kind(node_field(node, FIELD_ARGUMENT)) == KIND_INTEGER) return VALUE_NONE;
    return compute(python, node, IR_DERIVED, last_child(python, node));
  case KIND_COMPARISON: return python_comparison(python, node);
  case KIND_CONDITIONAL: {
    const Node *condition = python_next(python_first(node));
    return select_value(python, node, condition, python_first(node), python_next(condition));
  }
  case KIND_LIST:
  case KIND_TUPLE:
  case KIND_SET:
  case KIND_EXPRESSION_LIST:
  case KIND_PATTERN_LIST: {
    uint32_t mark = builder_mark(builder);
    python_push_elements(python, python_first(node));
    return builder_list(builder, node, mark);
  }
  case KIND_DICT: return python_dictionary(python, node);
  case KIND_LIST_COMPREHENSION:
  case KIND_SET_COMPREHENSION:
  case KIND_DICT_COMPREHENSION:
  case KIND_GENERATOR: return python_comprehension(python, node);
  case KIND_LAMBDA: return python_lambda(python, node);
  case KIND_NAMED: return named(python, node);
  case KIND_KEYWORD_ARGUMENT: return python_expression(python, node_field(node, FIELD_VALUE));
  case KIND_ASSIGNMENT:
  case KIND_AUGMENTED: return python_assignment(python, node);
  case KIND_YIELD: yield(python, node); return VALUE_NONE;
  case KIND_PARENTHESIZED:
  case KIND_AWAIT:
  case KIND_LIST_SPLAT:
  case KIND_DICT_SPLAT: return last_child(python, node);
  default:
    if (!python_statement(python, node)) last_child(python, node);
    return VALUE_NONE;
  }
}
