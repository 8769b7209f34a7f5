// Strings, templates, arrays, objects, regular expressions and JSX.
#include "front/languages/javascript/script.h"

Value script_string(Script *script, const Node *node) {
  return builder_escaped_text(script->builder, node->start + 1, MAX(node->end, 1) - 1);
}

// Pushes a template's texts, its substitutions, or both in turn.
static void push_pieces(Script *script, const Node *node, bool has_texts, bool has_values) {
  Builder *builder = script->builder;
  uint32_t start = node->start + 1;
  NODE_EACH (child, node) {
    if (child->kind != KIND_SUBSTITUTION) continue;
    if (has_texts && (start < child->start || !has_values))
      builder_push(builder, builder_escaped_text(builder, start, child->start));
    if (has_values) builder_push(builder, script_value(script, child));
    start = child->end;
  }
  if (has_texts && (start + 1 < node->end || !has_values))
    builder_push(builder, builder_escaped_text(builder, start, MAX(node->end, 1) - 1));
}

Value script_template(Script *script, const Node *node) {
  if (!node_child(node, KIND_SUBSTITUTION)) return script_string(script, node);
  uint32_t mark = builder_mark(script->builder);
  push_pieces(script, node, true, true);
  return builder_join(script->builder, node, mark);
}

void script_push_arguments(Script *script, const Node *arguments) {
  Builder *builder = script->builder;
  if (node_kind(arguments) == KIND_TEMPLATE) {
    uint32_t mark = builder_mark(builder);
    push_pieces(script, arguments, true, false);
    builder_push(builder, builder_list(builder, arguments, mark));
    push_pieces(script, arguments, false, true);
    return;
  }
  NODE_EACH (child, arguments)
    builder_push_passed(builder, child, script_value(script, child),
                        child->kind == KIND_SPREAD ? IR_ALL_POSITIONS : IR_BY_POSITION, NULL);
}

Value script_array(Script *script, const Node *node) {
  Builder *builder = script->builder;
  uint32_t mark = builder_mark(builder);
  uint32_t end = node->start;
  NODE_EACH (child, node) {
    for (uint32_t holes = script_count_holes(script, end, child, child == node + 1); holes; holes--)
      builder_push(builder, VALUE_NONE);
    builder_push_passed(builder, child, script_value(script, child),
                        child->kind == KIND_SPREAD ? IR_ALL_POSITIONS : IR_BY_POSITION, NULL);
    end = child->end;
  }
  return builder_list(builder, node, mark);
}

uint32_t script_count_holes(const Script *script, uint32_t from, const Node *element, bool is_first) {
  const char *source = builder_source(script->builder);
  uint32_t commas = 0;
  // Counting stops at a comment, which may have commas of its own.
  for (uint32_t i = from; i < element->start && source[i] != '/'; i++) commas += source[i] == ',';
  return is_first || !commas ? commas : commas - 1;
}

static void lower_pair(Script *script, const Node *pair, Value object) {
  Builder *builder = script->builder;
  const Node *name = node_field(pair, FIELD_KEY);
  Value key = script_key(script, name);
  Value value = script_named_value(script, node_field(pair, FIELD_VALUE), builder_text_of(builder, key));
  if (builder_is(builder, name, "__proto__"))
    builder_spread(builder, pair, object, value);
  else
    builder_set(builder, pair, object, key, value);
}

Value script_object(Script *script, const Node *node) {
  Builder *builder = script->builder;
  Value object = builder_new(builder, node, IR_RECORD, VALUE_NONE);
  NODE_EACH (child, node) {
    switch (child->kind) {
    case KIND_PAIR: lower_pair(script, child, object); break;
    case KIND_SHORTHAND:
      builder_set(builder, child, object, script_key(script, child), script_value(script, child));
      break;
    case KIND_SPREAD: builder_spread(builder, child, object, script_value(script, child)); break;
    case KIND_METHOD: script_method(script, child, child, object); break;
    default: script_statement(script, child);
    }
  }
  return object;
}

Value script_regex(Script *script, const Node *node) {
  Builder *builder = script->builder;
  uint32_t mark = builder_mark(builder);
  NODE_EACH (part, node) builder_push(builder, builder_text(builder, builder_name_of(builder, part)));
  return builder_call(builder, node, builder_global(builder, node, "RegExp"), VALUE_NONE, mark, 0);
}

static void lower_attribute(Script *script, const Node *attribute, Value properties) {
  Builder *builder = script->builder;
  const Node *name = node_first(attribute);
  if (attribute->kind != KIND_JSX_ATTRIBUTE) {
    builder_spread(builder, attribute, properties, script_value(script, attribute));
    return;
  }
  Value value = node_next(name) ? script_value(script, node_next(name)) : builder_truth(builder, true);
  builder_set(builder, attribute, properties, script_key(script, name), value);
}

static Value lower_children(Script *script, const Node *element) {
  Builder *builder = script->builder;
  uint32_t mark = builder_mark(builder);
  NODE_EACH (child, element)
    if (child->kind == KIND_JSX_EXPRESSION || child->kind == KIND_JSX_ELEMENT || child->kind == KIND_JSX_SELF_CLOSING)
      builder_push(builder, script_value(script, child));
  uint32_t count = builder_mark(builder) - mark;
  if (!count) return VALUE_NONE;
  return count == 1 ? builder_emit_pushed(builder, element, IR_CHOICE, 0, mark) : builder_list(builder, element, mark);
}

// A tag in lower case is HTML's, and any other names a component.
static Value lower_tag(Script *script, const Node *name) {
  if (node_kind(name) == KIND_MEMBER) return script_value(script, name);
  bool is_component = name && !g_ascii_islower(builder_source(script->builder)[name->start]);
  return is_component ? script_value(script, name) : script_key(script, name);
}

Value script_element(Script *script, const Node *node) {
  Builder *builder = script->builder;
  const Node *opening = node->kind == KIND_JSX_ELEMENT ? node_field(node, FIELD_OPEN_TAG) : node;
  Value tag = lower_tag(script, node_field(opening, FIELD_NAME));
  Value properties = builder_new(builder, node, IR_RECORD, VALUE_NONE);
  NODE_EACH (child, opening)
    if (child->field == FIELD_ATTRIBUTE) lower_attribute(script, child, properties);
  Value children = opening == node ? VALUE_NONE : lower_children(script, node);
  if (children != VALUE_NONE) builder_set(builder, node, properties, builder_text(builder, "children"), children);
  uint32_t mark = builder_mark(builder);
  builder_push(builder, tag);
  builder_push(builder, properties);
  return builder_call(builder, node, builder_global(builder, node, "jsx"), VALUE_NONE, mark, 0);
}
