// Statements. An exception may leave a `try` block before and after each of its statements.
#include "front/languages/javascript/script.h"

static bool is_function_declaration(const Node *node) {
  return node_kind(node) == KIND_FUNCTION_DECLARATION || node_kind(node) == KIND_GENERATOR_DECLARATION;
}

static void declare_function(Script *script, const Node *node) {
  const Node *name = node_field(node, FIELD_NAME);
  Value closure = script_closure(script, node, script_name(script, name), 0);
  script_bind(script, name, closure, script->is_strict ? BIND_IN_BLOCK : BIND_IN_FUNCTION);
}

// What a statement declares, if it is an export; otherwise the statement.
static const Node *declaration_of(const Node *statement) {
  return statement->kind == KIND_EXPORT ? node_field(statement, FIELD_DECLARATION) : statement;
}

static void hoist(Script *script, const Node *block) {
  NODE_EACH (child, block) {
    const Node *node = declaration_of(child);
    if (node_kind(node) == KIND_CLASS_DECLARATION || node_kind(node) == KIND_ABSTRACT_CLASS)
      g_hash_table_add(script->types, (void *)script_name(script, node_field(node, FIELD_NAME)));
  }
  NODE_EACH (child, block)
    if (is_function_declaration(declaration_of(child))) declare_function(script, declaration_of(child));
}

static void lower_children(Script *script, const Node *block, const Label *on_exception) {
  hoist(script, block);
  NODE_EACH (child, block) {
    if (on_exception) builder_may_jump(script->builder, *on_exception);
    if (child->field != FIELD_VALUE && !is_function_declaration(declaration_of(child))) script_statement(script, child);
  }
  if (on_exception) builder_may_jump(script->builder, *on_exception);
}

void script_statements(Script *script, const Node *block) { lower_children(script, block, NULL); }

static void lower_block(Script *script, const Node *block, const Label *on_exception) {
  builder_open_scope(script->builder);
  lower_children(script, block, on_exception);
  builder_close_scope(script->builder);
}

static void lower_declaration(Script *script, const Node *node) {
  bool is_var = node->kind == KIND_VARIABLE_DECLARATION;
  NODE_EACH (child, node) {
    if (child->kind != KIND_DECLARATOR) {
      script_statement(script, child);
      continue;
    }
    const Node *pattern = node_field(child, FIELD_NAME);
    const Node *value = node_field(child, FIELD_VALUE);
    Name name = node_kind(pattern) == KIND_IDENTIFIER ? script_name(script, pattern) : NULL;
    if (value)
      script_bind(script, pattern, script_named_value(script, value, name), is_var ? BIND_IN_FUNCTION : BIND_IN_BLOCK);
    else if (name)
      builder_declare(script->builder, name, is_var ? DECLARE_IN_FUNCTION : DECLARE_IN_BLOCK);
  }
}

static void lower_if(Script *script, const Node *node) {
  Builder *builder = script->builder;
  const Node *condition = node_field(node, FIELD_CONDITION);
  const Node *consequence = node_field(node, FIELD_CONSEQUENCE);
  Label if_true = builder_label(builder);
  Label if_false = builder_label(builder);
  Label end = builder_label(builder);
  script_branch(script, condition, if_true, if_false);
  builder_place(builder, if_true);
  if (consequence && script_tests_for_main(script, condition)) {
    Frame frame;
    script_open_function(script, &frame, consequence, NULL, IR_FUNCTION_MAIN);
    script_statement(script, consequence);
    script_close_function(script);
  } else {
    script_statement(script, consequence);
  }
  builder_jump(builder, end);
  builder_place(builder, if_false);
  NODE_EACH (child, node_field(node, FIELD_ALTERNATIVE)) script_statement(script, child);
  builder_place(builder, end);
}

static void lower_loop_body(Script *script, const Node *loop, Name label, Label end, Label next) {
  const Label *outer = script->frame->break_target;
  script->frame->break_target = &end;
  builder_open_loop(script->builder, label, end, &next);
  script_statement(script, node_field(loop, FIELD_BODY));
  builder_close_loop(script->builder);
  script->frame->break_target = outer;
  builder_place(script->builder, next);
}

// `while`, `do` and the `for` with three clauses.
static void lower_loop(Script *script, const Node *node, Name label) {
  Builder *builder = script->builder;
  const Node *condition = node_field(node, FIELD_CONDITION);
  Label start = builder_label(builder);
  Label end = builder_label(builder);
  builder_open_scope(builder);
  script_statement(script, node_field(node, FIELD_INITIALIZER));
  builder_place(builder, start);
  if (node->kind != KIND_DO && condition && condition->kind != KIND_EMPTY) {
    Label body = builder_label(builder);
    script_branch(script, condition, body, end);
    builder_place(builder, body);
  }
  lower_loop_body(script, node, label, end, builder_label(builder));
  script_effect(script, node_field(node, FIELD_INCREMENT));
  if (node->kind == KIND_DO) script_branch(script, condition, start, end);
  builder_jump(builder, start);
  builder_place(builder, end);
  builder_close_scope(builder);
}

static void lower_for_in(Script *script, const Node *node, Name label) {
  Builder *builder = script->builder;
  const Node *kind = node_field(node, FIELD_KIND);
  const Node *right = node_field(node, FIELD_RIGHT);
  Value items = script_value(script, right);
  if (script_operator(script, node) == OPERATOR_IN) {
    uint32_t mark = builder_mark(builder);
    builder_push(builder, items);
    items = builder_call_method(builder, right, builder_global(builder, node, "Object"), "keys", mark);
  }
  Label start = builder_label(builder);
  Label end = builder_label(builder);
  builder_open_scope(builder);
  builder_place(builder, start);
  builder_may_jump(builder, end);
  Binding declared = builder_is(builder, kind, "var") ? BIND_IN_FUNCTION : BIND_IN_BLOCK;
  script_bind(script, node_field(node, FIELD_LEFT), builder_get(builder, node, items, VALUE_NONE),
              kind ? declared : BIND_ASSIGNED);
  lower_loop_body(script, node, label, end, builder_label(builder));
  builder_jump(builder, start);
  builder_place(builder, end);
  builder_close_scope(builder);
}

// Each case is tested just before its body, which the body above jumps into; the default is reached from the end.
static void lower_switch(Script *script, const Node *node) {
  Builder *builder = script->builder;
  Value subject = script_value(script, node_field(node, FIELD_VALUE));
  const Label *outer = script->frame->break_target;
  Label end = builder_label(builder);
  Label otherwise = end;
  Label next_test = builder_label(builder);
  script->frame->break_target = &end;
  builder_open_scope(builder);
  builder_open_loop(builder, NULL, end, NULL);
  builder_jump(builder, next_test);
  NODE_EACH (clause, node_field(node, FIELD_BODY)) {
    const Node *value = node_field(clause, FIELD_VALUE);
    Label body = builder_label(builder);
    if (value) {
      builder_jump(builder, body);
      builder_place(builder, next_test);
      next_test = builder_label(builder);
      Value operands[] = {subject, script_value(script, value)};
      builder_branch(builder, value, builder_emit(builder, value, IR_COMPARE, IR_EQUAL, operands, 2), body, next_test);
    } else {
      otherwise = body;
    }
    builder_place(builder, body);
    script_statements(script, clause);
  }
  builder_jump(builder, end);
  builder_place(builder, next_test);
  builder_jump(builder, otherwise);
  builder_place(builder, end);
  builder_close_loop(builder);
  builder_close_scope(builder);
  script->frame->break_target = outer;
}

static void lower_labeled(Script *script, const Node *node) {
  Builder *builder = script->builder;
  const Node *body = node_field(node, FIELD_BODY);
  Name label = script_name(script, node_field(node, FIELD_LABEL));
  unsigned kind = node_kind(body);
  if (kind == KIND_FOR_IN) {
    lower_for_in(script, body, label);
  } else if (kind == KIND_FOR || kind == KIND_WHILE || kind == KIND_DO) {
    lower_loop(script, body, label);
  } else {
    Label end = builder_label(builder);
    const Label *plain = script->frame->break_target;
    builder_open_loop(builder, label, end, NULL);
    builder_open_loop(builder, NULL, plain ? *plain : end, NULL); // A `break` with no label passes this statement by.
    script_statement(script, body);
    builder_close_loop(builder);
    builder_close_loop(builder);
    builder_place(builder, end);
  }
}

static void lower_try(Script *script, const Node *node) {
  Builder *builder = script->builder;
  Frame *frame = script->frame;
  const Node *handler = node_field(node, FIELD_HANDLER);
  const Label *outer_target = frame->catch_target;
  Name outer_thrown = frame->thrown;
  Name thrown = builder_temporary(builder);
  Label caught = builder_label(builder);
  Label end = builder_label(builder);
  if (handler) {
    frame->catch_target = &caught;
    frame->thrown = thrown;
  }
  lower_block(script, node_field(node, FIELD_BODY), &caught);
  frame->catch_target = outer_target;
  frame->thrown = outer_thrown;
  builder_jump(builder, end);
  builder_place(builder, caught);
  builder_open_scope(builder);
  Value error = builder_choice(builder, handler, builder_read(builder, handler, thrown),
                               builder_global(builder, handler, "builtin.caught"));
  script_bind(script, node_field(handler, FIELD_PARAMETER), error, BIND_IN_BLOCK);
  script_statement(script, node_field(handler, FIELD_BODY));
  builder_close_scope(builder);
  builder_place(builder, end);
  script_statement(script, node_field(node_field(node, FIELD_FINALIZER), FIELD_BODY));
}

static void lower_throw(Script *script, const Node *node) {
  Value value = script_value(script, node_first(node));
  if (script->frame->catch_target) {
    builder_write(script->builder, node, script->frame->thrown, value);
    builder_jump(script->builder, *script->frame->catch_target);
  }
  builder_stop(script->builder);
}

static void lower_return(Script *script, const Node *node) {
  uint32_t mark = builder_mark(script->builder);
  NODE_EACH (child, node) builder_push(script->builder, script_value(script, child));
  builder_return(script->builder, node, mark);
}

// A check that fails often ends in one of these calls rather than in a `throw`.
static bool never_returns(const Script *script, const Node *expression) {
  const Node *function = node_kind(expression) == KIND_CALL ? node_field(expression, FIELD_FUNCTION) : NULL;
  return builder_is(script->builder, function, "process.exit") || builder_is(script->builder, function, "ctx.throw");
}

static bool is_assertion(const Script *script, const Node *expression) {
  const Node *function = expression->kind == KIND_CALL ? node_field(expression, FIELD_FUNCTION) : NULL;
  bool is_named = builder_is(script->builder, function, "assert") ||
                  builder_is(script->builder, function, "assert.ok") ||
                  builder_is(script->builder, function, "ctx.assert");
  return is_named && script_is_test(script, node_first(node_field(expression, FIELD_ARGUMENTS)));
}

// The condition is lowered as branches, and the call, on the side where it fails, gets the other arguments.
static void lower_assertion(Script *script, const Node *call) {
  Builder *builder = script->builder;
  const Node *condition = node_first(node_field(call, FIELD_ARGUMENTS));
  Label holds = builder_label(builder);
  Label fails = builder_label(builder);
  script_branch(script, condition, holds, fails);
  builder_place(builder, fails);
  Value callee = script_value(script, node_field(call, FIELD_FUNCTION));
  uint32_t mark = builder_mark(builder);
  builder_push(builder, builder_truth(builder, false));
  for (const Node *other = node_next(condition); other; other = node_next(other))
    builder_push(builder, script_value(script, other));
  builder_call(builder, call, callee, VALUE_NONE, mark, 0);
  builder_stop(builder);
  builder_place(builder, holds);
}

static void lower_expression_statement(Script *script, const Node *node) {
  NODE_EACH (child, node) {
    script->is_strict |=
        builder_is(script->builder, child, "\"use strict\"") || builder_is(script->builder, child, "'use strict'");
    if (is_assertion(script, child))
      lower_assertion(script, child);
    else
      script_effect(script, child);
    if (never_returns(script, child)) builder_stop(script->builder);
  }
}

static Name label_of(Script *script, const Node *jump) {
  const Node *label = node_field(jump, FIELD_LABEL);
  return label ? script_name(script, label) : NULL;
}

bool script_try_statement(Script *script, const Node *node) {
  switch (node->kind) {
  case KIND_EXPRESSION_STATEMENT: lower_expression_statement(script, node); break;
  case KIND_BLOCK: lower_block(script, node, NULL); break;
  case KIND_LEXICAL_DECLARATION:
  case KIND_USING_DECLARATION:
  case KIND_VARIABLE_DECLARATION: lower_declaration(script, node); break;
  case KIND_FUNCTION_DECLARATION:
  case KIND_GENERATOR_DECLARATION: declare_function(script, node); break;
  case KIND_ABSTRACT_CLASS:
  case KIND_CLASS_DECLARATION:
    script_bind(script, node_field(node, FIELD_NAME), script_class(script, node, NULL), BIND_IN_BLOCK);
    break;
  case KIND_IF: lower_if(script, node); break;
  case KIND_DO:
  case KIND_FOR:
  case KIND_WHILE: lower_loop(script, node, NULL); break;
  case KIND_FOR_IN: lower_for_in(script, node, NULL); break;
  case KIND_SWITCH: lower_switch(script, node); break;
  case KIND_LABELED: lower_labeled(script, node); break;
  case KIND_TRY: lower_try(script, node); break;
  case KIND_THROW: lower_throw(script, node); break;
  case KIND_RETURN: lower_return(script, node); break;
  case KIND_BREAK: builder_break(script->builder, label_of(script, node)); break;
  case KIND_CONTINUE: builder_continue(script->builder, label_of(script, node)); break;
  case KIND_EXPORT: script_export(script, node); break;
  case KIND_IMPORT_ALIAS: script_import_alias(script, node); break;
  case KIND_ENUM: script_enum(script, node); break;
  case KIND_MODULE:
  case KIND_NAMESPACE: script_namespace(script, node); break;
  case KIND_IMPORT: // Hoisted, with the file's other imports.
  case KIND_AMBIENT:
  case KIND_FUNCTION_SIGNATURE:
  case KIND_INTERFACE:
  case KIND_TYPE_ALIAS:
  case KIND_TYPE_ANNOTATION: break;
  default: return false;
  }
  return true;
}

void script_statement(Script *script, const Node *node) {
  if (node && !script_try_statement(script, node)) script_effect(script, node);
}
