// Python's strings, containers and comprehensions. Tuples, sets and generator expressions are all lists.
#include "front/languages/python/python.h"

static void append_range(Python *python, GString *text, uint32_t start, uint32_t end, bool is_raw) {
  const char *source = builder_source(python->builder);
  if (!is_raw) {
    g_string_append(text, builder_text_of(python->builder, builder_escaped_text(python->builder, start, end)));
    return;
  }
  for (uint32_t i = start; i < end; i++)
    if (source[i] && (source[i] != '\r' || source[i + 1] != '\n')) g_string_append_c(text, source[i]);
}

static void append_content(Python *python, GString *text, const Node *content, bool is_raw) {
  uint32_t position = content->start;
  NODE_EACH (brace, content) {
    if (brace->kind != KIND_ESCAPED_BRACE) continue;
    append_range(python, text, position, brace->end - 1, is_raw);
    position = brace->end;
  }
  append_range(python, text, position, content->end, is_raw);
}

static Value take_text(Python *python, GString *text) {
  Value value = builder_text(python->builder, builder_name_sized(python->builder, text->str, text->len));
  g_string_truncate(text, 0);
  return value;
}

// Pushes a string's pieces, except for the text at its end, which is left in `text`.
static void push_pieces(Python *python, const Node *string, GString *text) {
  const char *prefix = builder_source(python->builder) + string->start;
  bool is_raw = strcspn(prefix, "rR'\"`") < strcspn(prefix, "'\"`");
  NODE_EACH (piece, string) {
    if (piece->kind == KIND_STRING_CONTENT) append_content(python, text, piece, is_raw);
    if (piece->kind != KIND_INTERPOLATION) continue;
    if (text->len) builder_push(python->builder, take_text(python, text));
    NODE_EACH (part, piece) {
      Value value = python_expression(python, part);
      if (part->field == FIELD_EXPRESSION) builder_push(python->builder, value);
    }
  }
}

Value python_string(Python *python, const Node *node) {
  g_autoptr(GString) text = g_string_new("");
  uint32_t mark = builder_mark(python->builder);
  if (node->kind == KIND_STRING) {
    push_pieces(python, node, text);
  } else {
    PYTHON_EACH (string, node) push_pieces(python, string, text);
  }
  if (builder_mark(python->builder) == mark) return take_text(python, text);
  if (text->len) builder_push(python->builder, take_text(python, text));
  return builder_join(python->builder, node, mark);
}

void python_push_elements(Python *python, const Node *first) {
  Builder *builder = python->builder;
  for (const Node *element = first; element; element = python_next(element)) {
    Value value = python_expression(python, element);
    // The grammar may bind the star of `*a.b()` to `a` alone, so the text is asked.
    bool is_starred = builder_source(builder)[element->start] == '*';
    if (element->kind == KIND_KEYWORD_ARGUMENT)
      builder_push_passed(builder, element, value, IR_BY_KEYWORD, python_name(python, node_field(element, FIELD_NAME)));
    else if (is_starred)
      builder_push_passed(builder, element, value,
                          element->kind == KIND_DICT_SPLAT ? IR_ALL_KEYWORDS : IR_ALL_POSITIONS, NULL);
    else
      builder_push(builder, value);
  }
}

static void add_item(Python *python, Value container, const Node *item) {
  Value key = VALUE_NONE;
  if (node_kind(item) == KIND_PAIR) {
    key = python_expression(python, node_field(item, FIELD_KEY));
    item = node_field(item, FIELD_VALUE);
  }
  Value value = python_expression(python, item);
  if (node_kind(item) == KIND_DICT_SPLAT)
    builder_spread(python->builder, item, container, value);
  else if (value != VALUE_NONE)
    builder_set(python->builder, item, container, key, value);
}

Value python_dictionary(Python *python, const Node *node) {
  Value record = builder_new(python->builder, node, IR_RECORD, VALUE_NONE);
  PYTHON_EACH (item, node) add_item(python, record, item);
  return record;
}

Value python_iterate(Python *python, const Node *at, Value sequence) {
  return builder_emit(python->builder, at, IR_GET, 1, &sequence, 1);
}

static Value element_of(Python *python, const Node *clause) {
  Value sequence = python_expression(python, node_field(clause, FIELD_RIGHT));
  return python_iterate(python, clause, sequence);
}

// One round stands for all, since no round sees the variables of the one before.
void python_open_clauses(Python *python, Scope *scope, const Node *node, Label skipped, bool is_whole) {
  Builder *builder = python->builder;
  const Node *first = node_child(node, KIND_FOR_CLAUSE);
  Value first_element = first ? element_of(python, first) : VALUE_NONE; // It is outside the new scope.
  python_enter(python, scope, SCOPE_COMPREHENSION);
  builder_open_scope(builder);
  PYTHON_EACH (clause, node) {
    const Node *sequence = node_field(clause, FIELD_RIGHT);
    if (clause == first && is_whole && node_kind(sequence) == KIND_IDENTIFIER) {
      g_hash_table_insert(scope->names, (void *)python_name(python, node_field(clause, FIELD_LEFT)),
                          (void *)python_name(python, sequence));
    } else if (clause->kind == KIND_FOR_CLAUSE) {
      Value element = clause == first ? first_element : element_of(python, clause);
      python_assign(python, node_field(clause, FIELD_LEFT), element);
    } else if (clause->kind == KIND_IF_CLAUSE) {
      Label kept = builder_label(builder);
      python_condition(python, python_first(clause), kept, skipped);
      builder_place(builder, kept);
    } else if (clause->field != FIELD_BODY) {
      python_expression(python, clause);
    }
  }
}

void python_close_clauses(Python *python) {
  builder_close_scope(python->builder);
  python_leave(python);
}

Value python_comprehension(Python *python, const Node *node) {
  Builder *builder = python->builder;
  Value container = builder_new(builder, node, node->kind == KIND_DICT_COMPREHENSION ? IR_RECORD : IR_LIST, VALUE_NONE);
  Label end = builder_label(builder);
  Scope scope;
  python_open_clauses(python, &scope, node, end, false);
  add_item(python, container, node_field(node, FIELD_BODY));
  python_close_clauses(python);
  builder_place(builder, end);
  return container;
}
