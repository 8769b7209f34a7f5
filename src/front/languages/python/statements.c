// Python's statements. An exception is followed only within its function: each statement of a `try` may be the last.
#include "front/languages/python/python.h"

void python_block(Python *python, const Node *node) {
  PYTHON_EACH (child, node) python_expression(python, child);
}

Value python_assignment(Python *python, const Node *node) {
  const Node *left = node_field(node, FIELD_LEFT), *right = node_field(node, FIELD_RIGHT);
  if (python->scope->kind == SCOPE_CLASS && node_kind(left) == KIND_IDENTIFIER) {
    Value zero = python_annotate(python, node_field(node, FIELD_TYPE), VALUE_NONE);
    if (zero != VALUE_NONE) builder_set(python->builder, node, python->scope->owner, python_key(python, left), zero);
  }
  if (!right) return VALUE_NONE;
  Value value = node->kind == KIND_AUGMENTED ? python_operation(python, node) : python_expression(python, right);
  python_assign(python, left, value);
  return value;
}

static void throw_value(Python *python, const Node *at, Value value) {
  const Handler *handler = python->scope->handler;
  if (!handler) {
    builder_stop(python->builder);
    return;
  }
  builder_write(python->builder, at, handler->raised, value);
  builder_jump(python->builder, handler->label);
}

static const Node *called_by(const Node *statement) {
  const Node *call = node_kind(statement) == KIND_EXPRESSION_STATEMENT ? python_first(statement) : NULL;
  return node_kind(call) == KIND_CALL && !python_next(call) ? node_field(call, FIELD_FUNCTION) : NULL;
}

// After an arm that refuses the request or leaves the program, what follows sees only the other arms' checks.
void python_arm(Python *python, const Node *block, Label end) {
  const Node *last = NULL;
  PYTHON_EACH (child, block) python_expression(python, last = child);
  if (PYTHON_IS_NAMED(python, called_by(last), "abort", "exit", "_exit")) builder_stop(python->builder);
  builder_jump(python->builder, end);
}

static bool is_main_test(const Python *python, const Node *test) {
  const Builder *builder = python->builder;
  if (node_kind(test) == KIND_PARENTHESIZED) return is_main_test(python, python_first(test));
  if (node_kind(test) == KIND_BOOLEAN && builder_is(builder, node_field(test, FIELD_OPERATOR), "and"))
    return is_main_test(python, node_field(test, FIELD_LEFT)) || is_main_test(python, node_field(test, FIELD_RIGHT));
  if (node_kind(test) != KIND_COMPARISON || !builder_is(builder, node_field(test, FIELD_OPERATORS), "==")) return false;
  bool has_name = false, has_text = false;
  PYTHON_EACH (operand, test) {
    has_name |= builder_is(builder, operand, "__name__");
    has_text |= builder_is(builder, node_child(operand, KIND_STRING_CONTENT), "__main__");
  }
  return has_name && has_text;
}

static void main_block(Python *python, const Node *clause, const Node *block) {
  Scope scope;
  builder_open_function(python->builder, clause, builder_name(python->builder, "__main__"), IR_FUNCTION_MAIN);
  python_enter(python, &scope, SCOPE_MODULE);
  python->has_unseen_names = true;
  python_block(python, block);
  python_leave(python);
  builder_close_function(python->builder);
}

static void if_clause(Python *python, const Node *clause, Label end) {
  Builder *builder = python->builder;
  const Node *test = node_field(clause, FIELD_CONDITION), *block = node_field(clause, FIELD_CONSEQUENCE);
  Label yes = builder_label(builder), no = builder_label(builder);
  python_condition(python, test, yes, no);
  builder_place(builder, yes);
  if (!python->scope->outer && is_main_test(python, test)) {
    main_block(python, clause, block);
    builder_jump(builder, end);
  } else {
    python_arm(python, block, end);
  }
  builder_place(builder, no);
}

static void if_statement(Python *python, const Node *node) {
  Label end = builder_label(python->builder);
  if_clause(python, node, end);
  PYTHON_EACH (clause, node) {
    if (clause->kind == KIND_ELIF) if_clause(python, clause, end);
    if (clause->kind == KIND_ELSE) python_arm(python, node_field(clause, FIELD_BODY), end);
  }
  builder_place(python->builder, end);
}

static void loop(Python *python, const Node *node) {
  Builder *builder = python->builder;
  Label next = builder_label(builder), spent = builder_label(builder), end = builder_label(builder);
  Value sequence = python_expression(python, node_field(node, FIELD_RIGHT));
  builder_place(builder, next);
  if (node->kind == KIND_FOR) {
    builder_may_jump(builder, spent);
    python_assign(python, node_field(node, FIELD_LEFT), python_iterate(python, node, sequence));
  } else {
    Label body = builder_label(builder);
    python_condition(python, node_field(node, FIELD_CONDITION), body, spent);
    builder_place(builder, body);
  }
  builder_open_loop(builder, NULL, end, &next);
  python_block(python, node_field(node, FIELD_BODY));
  builder_close_loop(builder);
  builder_jump(builder, next);
  builder_place(builder, spent);
  python_block(python, node_field(node, FIELD_ALTERNATIVE));
  builder_place(builder, end);
}

// A call whose result is dropped may be there for its exception alone, as `path.relative_to(root)` is. It counts as a
// test that holds for the rest of the block.
static void tried_block(Python *python, const Node *block, const Handler *handler) {
  const Handler *outer = python->scope->handler;
  python->scope->handler = handler;
  PYTHON_EACH (statement, block) {
    if (called_by(statement)) {
      python_require(python, statement, python_expression(python, python_first(statement)), handler->label);
    } else {
      builder_may_jump(python->builder, handler->label);
      python_expression(python, statement);
    }
  }
  python->scope->handler = outer;
}

static void except_clause(Python *python, const Node *clause, Name raised, Label end) {
  Builder *builder = python->builder;
  const Node *caught = node_field(clause, FIELD_VALUE);
  const Node *alias = node_field(node_kind(caught) == KIND_AS_PATTERN ? caught : clause, FIELD_ALIAS);
  python_expression(python, node_kind(caught) == KIND_AS_PATTERN ? python_first(caught) : caught);
  if (alias) python_assign(python, alias, builder_read(builder, alias, raised));
  python_arm(python, node_child(clause, KIND_BLOCK), end);
}

static void try_statement(Python *python, const Node *node) {
  Builder *builder = python->builder;
  Handler handler = {builder_label(builder), python_keep(python, node, VALUE_NONE)};
  Label end = builder_label(builder);
  tried_block(python, node_field(node, FIELD_BODY), &handler);
  python_block(python, node_child(node, KIND_ELSE));
  builder_jump(builder, end);
  builder_place(builder, handler.label);
  PYTHON_EACH (clause, node) {
    if (clause->kind != KIND_EXCEPT) continue;
    Label other = builder_label(builder);
    builder_may_jump(builder, other);
    except_clause(python, clause, handler.raised, end);
    builder_place(builder, other);
  }
  // With no `except`, an exception goes through `finally`, which is lowered once, and so on to what follows.
  if (node_child(node, KIND_EXCEPT)) throw_value(python, node, builder_read(builder, node, handler.raised));
  builder_place(builder, end);
  python_block(python, node_child(node, KIND_FINALLY));
}

static void with_item(Python *python, const Node *item, bool is_async) {
  Builder *builder = python->builder;
  while (node_kind(item) == KIND_PARENTHESIZED) item = python_first(item);
  if (node_kind(item) == KIND_TUPLE) {
    PYTHON_EACH (each, item) with_item(python, each, is_async);
    return;
  }
  if (!item) return;
  const Node *alias = item->kind == KIND_AS_PATTERN ? node_field(item, FIELD_ALIAS) : NULL;
  Value manager = python_expression(python, alias ? python_first(item) : item);
  Name enter = builder_name(builder, is_async ? "__aenter__" : "__enter__");
  Value entered = builder_call_method(builder, item, manager, enter, builder_mark(builder));
  if (alias) python_assign(python, alias, builder_choice(builder, item, manager, entered));
}

static void with_statement(Python *python, const Node *node) {
  PYTHON_EACH (item, node_child(node, KIND_WITH_CLAUSE))
    with_item(python, node_field(item, FIELD_VALUE), node_child(node, KIND_ASYNC));
  python_block(python, node_field(node, FIELD_BODY));
}

static void assert_statement(Python *python, const Node *node) {
  Builder *builder = python->builder;
  Label holds = builder_label(builder), fails = builder_label(builder);
  python_condition(python, python_first(node), holds, fails);
  builder_place(builder, fails);
  throw_value(python, node, python_expression(python, python_next(python_first(node))));
  builder_place(builder, holds);
}

static void expression_statement(Python *python, const Node *node) {
  const Node *first = python_first(node);
  bool is_docstring = node_kind(first) == KIND_STRING && !python_next(first) && !node_child(first, KIND_INTERPOLATION);
  if (!is_docstring) python_block(python, node);
}

static void call_builtin(Python *python, const Node *node, const char *name) {
  Builder *builder = python->builder;
  Value callee = builder_global(builder, node, builder_name(builder, name));
  uint32_t mark = builder_mark(builder);
  python_push_elements(python, python_first(node));
  builder_call(builder, node, callee, VALUE_NONE, mark, 0);
}

bool python_statement(Python *python, const Node *node) {
  Builder *builder = python->builder;
  const Node *first = python_first(node);
  switch (node_kind(node)) {
  case KIND_EXPRESSION_STATEMENT: expression_statement(python, node); break;
  case KIND_RETURN: {
    uint32_t mark = builder_mark(builder);
    if (first) builder_push(builder, python_expression(python, first));
    builder_return(builder, node, mark);
    break;
  }
  case KIND_RAISE: {
    Value raised = python_expression(python, first);
    for (const Node *cause = python_next(first); cause; cause = python_next(cause)) python_expression(python, cause);
    throw_value(python, node, raised);
    break;
  }
  case KIND_IF: if_statement(python, node); break;
  case KIND_FOR:
  case KIND_WHILE: loop(python, node); break;
  case KIND_BREAK: builder_break(builder, NULL); break;
  case KIND_CONTINUE: builder_continue(builder, NULL); break;
  case KIND_TRY: try_statement(python, node); break;
  case KIND_WITH: with_statement(python, node); break;
  case KIND_MATCH: python_match(python, node); break;
  case KIND_ASSERT: assert_statement(python, node); break;
  case KIND_FUNCTION:
  case KIND_CLASS:
  case KIND_DECORATED: python_definition(python, node); break;
  case KIND_IMPORT: python_import(python, node); break;
  case KIND_IMPORT_FROM: python_import_from(python, node); break;
  case KIND_GLOBAL:
  case KIND_NONLOCAL: python_declare_free(python, node); break;
  case KIND_PRINT: call_builtin(python, node, "print"); break;
  case KIND_EXEC: call_builtin(python, node, "exec"); break;
  case KIND_FUTURE: break;
  default: return false;
  }
  return true;
}
