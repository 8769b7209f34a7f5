// Rust's patterns. Testing and binding are apart: a test only compares with literals, and any other pattern may match.
#include "front/languages/rust/rust.h"

void rust_bind_name(Rust *rust, const Node *name_node, Value value, bool is_mutable) {
  Builder *builder = rust->builder;
  Name name = rust_name(rust, name_node);
  // A constant cannot be written through a reference, but a copy of it can.
  if (is_mutable && builder_text_of(builder, value)) value = rust_join(rust, name_node, value, VALUE_NONE);
  g_hash_table_insert(rust->locals, (void *)name, GINT_TO_POINTER(is_mutable ? RUST_MUTABLE_LOCAL : RUST_FIXED));
  builder_declare(builder, name, DECLARE_FROM_HERE);
  builder_write(builder, name_node, name, value);
}

static const Node *last_child(const Node *node) {
  const Node *last = NULL;
  NODE_EACH (child, node) last = child;
  return last;
}

static bool is_constant_name(Rust *rust, const Node *name) {
  return g_ascii_isupper(builder_source(rust->builder)[name->start]);
}

static bool is_transparent(Rust *rust, const Node *pattern) {
  if (node_kind(pattern) != RUST_TUPLE_STRUCT_PATTERN) return false;
  const Node *name = rust_last_segment(node_field(pattern, IN_TYPE));
  return builder_is(rust->builder, name, "Some") || builder_is(rust->builder, name, "Ok");
}

// The grammar has `(a)` as a tuple too.
static bool is_parenthesized(const Node *pattern) {
  const Node *inner = node_first(pattern);
  return node_kind(pattern) == RUST_TUPLE_PATTERN && inner && !node_next(inner) && inner->kind == RUST_OR_PATTERN;
}

// Past `Some`, `Ok`, `&` and parentheses.
static const Node *unwrapped(Rust *rust, const Node *pattern) {
  while (node_kind(pattern) == RUST_REFERENCE_PATTERN || is_parenthesized(pattern) || is_transparent(rust, pattern))
    pattern = last_child(pattern);
  return pattern;
}

static bool is_literal(Rust *rust, const Node *pattern) {
  pattern = unwrapped(rust, pattern);
  if (node_kind(pattern) == RUST_STRING || node_kind(pattern) == RUST_RAW_STRING) return true;
  if (node_kind(pattern) != RUST_OR_PATTERN) return false;
  NODE_EACH (option, pattern)
    if (!is_literal(rust, option)) return false;
  return true;
}

// Any of the texts of a pattern for which is_literal holds.
static Value literal_value(Rust *rust, const Node *pattern) {
  pattern = unwrapped(rust, pattern);
  if (node_kind(pattern) != RUST_OR_PATTERN) return rust_expression(rust, pattern);
  Value first = literal_value(rust, node_first(pattern));
  return builder_choice(rust->builder, pattern, first, literal_value(rust, last_child(pattern)));
}

// After `..`, positions count from the end, which is not known.
static void bind_positions(Rust *rust, const Node *first, Value value, const Node *type) {
  Builder *builder = rust->builder;
  const Node *part_type = node_first(type);
  int64_t position = 0;
  for (const Node *part = first; part; part = node_next(part), part_type = node_next(part_type)) {
    if (part->kind == RUST_REST_PATTERN ||
        node_child(part->kind == RUST_CAPTURED_PATTERN ? part : NULL, RUST_REST_PATTERN)) {
      rust_bind(rust, part, value, NULL);
      position = -1;
      continue;
    }
    Value key = position < 0 ? VALUE_NONE : builder_integer(builder, position++);
    if (part->kind == RUST_WILDCARD) continue;
    Value element = builder_get(builder, part, value, key);
    rust_bind(rust, part, position < 0 ? element : rust_typed(rust, part, element, part_type), NULL);
  }
}

static void bind_tuple_struct(Rust *rust, const Node *pattern, Value value, const Node *type) {
  Builder *builder = rust->builder;
  const Node *path = node_field(pattern, IN_TYPE), *first = node_next(path);
  const Node *owner = rust_last_segment(node_field(path, IN_PATH));
  if (!first) return;
  if (is_transparent(rust, pattern)) {
    rust_bind(rust, first, value, type);
  } else if (builder_is(builder, rust_last_segment(path), "Err")) {
    rust_bind(rust, first, rust_member(rust, pattern, value, builder_name(builder, RUST_ERROR_FIELD)), NULL);
  } else if (node_next(first) || first->kind == RUST_REST_PATTERN) {
    bind_positions(rust, first, value, NULL);
  } else {
    // A variant, the package's own newtype, or a library's wrapper, which is what it holds.
    bool is_variant = owner && is_constant_name(rust, owner);
    if (is_variant) value = builder_typed(builder, pattern, value, rust_path(rust, path));
    Value named = rust_member(rust, pattern, value, rust_name(rust, rust_last_segment(path)));
    Value held =
        builder_choice(builder, pattern, named, builder_get(builder, pattern, value, builder_integer(builder, 0)));
    rust_bind(rust, first, is_variant ? held : builder_choice(builder, pattern, held, value), type);
  }
}

static void bind_fields(Rust *rust, const Node *pattern, Value value) {
  NODE_EACH (field, pattern) {
    if (field->kind != RUST_FIELD_PATTERN) continue;
    const Node *name = node_field(field, IN_NAME), *inner = node_field(field, IN_PATTERN);
    Value part = rust_member(rust, field, value, rust_name(rust, name));
    if (inner)
      rust_bind(rust, inner, part, NULL);
    else if (name)
      rust_bind_name(rust, name, part, node_child(field, RUST_MUTABLE));
  }
}

void rust_bind(Rust *rust, const Node *pattern, Value value, const Node *type) {
  const Node *inner = last_child(pattern);
  switch (node_kind(pattern)) {
  case RUST_IDENTIFIER:
    if (!is_constant_name(rust, pattern)) rust_bind_name(rust, pattern, value, false);
    break;
  case RUST_MUT_PATTERN:
    if (node_kind(inner) == RUST_IDENTIFIER)
      rust_bind_name(rust, inner, value, true);
    else
      rust_bind(rust, inner, value, type);
    break;
  case RUST_REF_PATTERN:
  case RUST_REFERENCE_PATTERN: rust_bind(rust, inner, value, type); break;
  case RUST_OR_PATTERN: rust_bind(rust, node_first(pattern), value, type); break;
  case RUST_CAPTURED_PATTERN:
    rust_bind(rust, node_first(pattern), is_literal(rust, inner) ? literal_value(rust, inner) : value, NULL);
    if (inner != node_first(pattern)) rust_bind(rust, inner, value, type);
    break;
  case RUST_TUPLE_PATTERN:
  case RUST_SLICE_PATTERN: bind_positions(rust, node_first(pattern), value, type); break;
  case RUST_TUPLE_STRUCT_PATTERN: bind_tuple_struct(rust, pattern, value, type); break;
  case RUST_STRUCT_PATTERN: bind_fields(rust, pattern, value); break;
  }
}

static void compare_literals(Rust *rust, const Node *pattern, Value value, Label matched) {
  Builder *builder = rust->builder;
  pattern = unwrapped(rust, pattern);
  if (node_kind(pattern) == RUST_OR_PATTERN) {
    NODE_EACH (option, pattern) compare_literals(rust, option, value, matched);
    return;
  }
  Label other = builder_label(builder);
  Value operands[] = {value, rust_expression(rust, pattern)};
  builder_branch(builder, pattern, builder_emit(builder, pattern, IR_COMPARE, IR_EQUAL, operands, 2), matched, other);
  builder_place(builder, other);
}

void rust_test(Rust *rust, const Node *pattern, Value value, Label otherwise) {
  Builder *builder = rust->builder;
  Label matched = builder_label(builder);
  if (node_kind(pattern) == RUST_CAPTURED_PATTERN) pattern = last_child(pattern);
  if (is_literal(rust, pattern)) {
    compare_literals(rust, pattern, value, matched);
    builder_jump(builder, otherwise);
  } else if (node_kind(pattern) == RUST_BOOLEAN) {
    bool truth = builder_is(builder, pattern, "true");
    builder_branch(builder, pattern, value, truth ? matched : otherwise, truth ? otherwise : matched);
  } else {
    builder_may_jump(builder, otherwise);
  }
  builder_place(builder, matched);
}

void rust_let(Rust *rust, const Node *node) {
  Builder *builder = rust->builder;
  const Node *pattern = node_field(node, IN_PATTERN), *type = node_field(node, IN_TYPE);
  const Node *alternative = node_field(node, IN_ALTERNATIVE);
  Value value = rust_typed(rust, node, rust_expression(rust, node_field(node, IN_VALUE)), type);
  if (alternative) {
    Label matched = builder_label(builder), otherwise = builder_label(builder);
    rust_test(rust, pattern, value, otherwise);
    builder_jump(builder, matched);
    builder_place(builder, otherwise);
    rust_block(rust, alternative);
    builder_stop(builder);
    builder_place(builder, matched);
  }
  if (node_kind(pattern) == RUST_IDENTIFIER)
    rust_bind_name(rust, pattern, value, node_child(node, RUST_MUTABLE));
  else
    rust_bind(rust, pattern, value, rust_tuple_type(type));
}
