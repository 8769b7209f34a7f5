// Python's `match`. A pattern takes its subject apart with gets, and a constant in it is a test for equality.
#include "front/languages/python/python.h"

static void match(Python *python, const Node *pattern, Value subject, Label fails);

static Value dotted_value(Python *python, const Node *dotted) {
  Builder *builder = python->builder;
  const Node *part = python_first(dotted);
  Value value = python_expression(python, part);
  while ((part = python_next(part))) value = builder_get(builder, part, value, python_key(python, part));
  return value;
}

static void match_sequence(Python *python, const Node *first, Value subject, Label fails) {
  Builder *builder = python->builder;
  int64_t position = 0;
  bool is_counted = true;
  for (const Node *item = first; node_kind(item) == KIND_CASE_PATTERN; item = python_next(item)) {
    if (node_child(item, KIND_SPLAT_PATTERN)) {
      is_counted = false;
      match(python, item, subject, fails);
    } else {
      Value key = is_counted ? builder_integer(builder, position++) : VALUE_NONE;
      match(python, item, builder_get(builder, item, subject, key), fails);
    }
  }
}

static void match_mapping(Python *python, const Node *pattern, Value subject, Label fails) {
  Value key = VALUE_NONE;
  PYTHON_EACH (item, pattern) {
    if (item->field == FIELD_KEY)
      key = item->kind == KIND_DOTTED_NAME ? dotted_value(python, item) : python_expression(python, item);
    else if (item->field == FIELD_VALUE)
      match(python, item, builder_get(python->builder, item, subject, key), fails);
    else
      match(python, item, subject, fails);
  }
}

// Which field a position means is the class's own affair: any of them, or the subject itself, as in `str(text)`.
static void match_class(Python *python, const Node *pattern, Value subject, Label fails) {
  Builder *builder = python->builder;
  for (const Node *item = python_next(python_first(pattern)); item; item = python_next(item)) {
    Value part = subject;
    if (!node_child(item, KIND_KEYWORD_PATTERN))
      part = builder_choice(builder, item, subject, builder_get(builder, item, subject, VALUE_NONE));
    match(python, item, part, fails);
  }
}

static void match_any(Python *python, const Node *pattern, Value subject, Label fails) {
  Builder *builder = python->builder;
  Label matched = builder_label(builder);
  PYTHON_EACH (option, pattern) {
    Label next = builder_label(builder);
    match(python, option, subject, next);
    builder_jump(builder, matched);
    builder_place(builder, next);
  }
  builder_jump(builder, fails);
  builder_place(builder, matched);
}

static void match(Python *python, const Node *pattern, Value subject, Label fails) {
  Builder *builder = python->builder;
  if (!pattern) return;
  const Node *first = python_first(pattern);
  switch (pattern->kind) {
  case KIND_CASE_PATTERN: match(python, first, subject, fails); break;
  case KIND_SPLAT_PATTERN: python_assign(python, first, subject); break;
  case KIND_AS_PATTERN:
    match(python, first, subject, fails);
    python_assign(python, python_next(first), subject);
    break;
  case KIND_KEYWORD_PATTERN: {
    Value field = builder_get(builder, pattern, subject, python_key(python, first));
    match(python, python_next(first), field, fails);
    break;
  }
  case KIND_LIST_PATTERN:
  case KIND_TUPLE_PATTERN: match_sequence(python, first, subject, fails); break;
  case KIND_DICT_PATTERN: match_mapping(python, pattern, subject, fails); break;
  case KIND_CLASS_PATTERN: match_class(python, pattern, subject, fails); break;
  case KIND_UNION_PATTERN: match_any(python, pattern, subject, fails); break;
  default:
    if (pattern->kind == KIND_DOTTED_NAME && !python_next(first)) {
      python_assign(python, first, subject);
      break;
    }
    Value wanted =
        pattern->kind == KIND_DOTTED_NAME ? dotted_value(python, pattern) : python_expression(python, pattern);
    python_require(python, pattern, python_compare(python, pattern, IR_EQUAL, subject, wanted), fails);
  }
}

static Value subject_of(Python *python, const Node *statement) {
  const Node *first = node_field(statement, FIELD_SUBJECT);
  if (!python_next(first) || python_next(first)->field != FIELD_SUBJECT) return python_expression(python, first);
  uint32_t mark = builder_mark(python->builder);
  PYTHON_EACH (subject, statement)
    if (subject->field == FIELD_SUBJECT) builder_push(python->builder, python_expression(python, subject));
  return builder_list(python->builder, first, mark);
}

void python_match(Python *python, const Node *statement) {
  Builder *builder = python->builder;
  Value subject = subject_of(python, statement);
  Label end = builder_label(builder);
  PYTHON_EACH (clause, node_field(statement, FIELD_BODY)) {
    if (clause->field != FIELD_ALTERNATIVE) {
      python_expression(python, clause);
      continue;
    }
    Label fails = builder_label(builder), holds = builder_label(builder);
    const Node *pattern = python_first(clause), *guard = node_field(clause, FIELD_GUARD);
    if (python_first(pattern)) builder_may_jump(builder, fails); // All but `_` may fail.
    if (node_kind(python_next(pattern)) == KIND_CASE_PATTERN)
      match_sequence(python, pattern, subject, fails);
    else
      match(python, pattern, subject, fails);
    if (guard) python_condition(python, python_first(guard), holds, fails);
    builder_place(builder, holds);
    python_arm(python, node_field(clause, FIELD_CONSEQUENCE), end);
    builder_place(builder, fails);
  }
  builder_place(builder, end);
}
