// Rust's calls: of functions, methods and constructors. A new String is a join, since a constant cannot be written to.
#include "front/languages/rust/rust.h"

static uint32_t push_arguments(Rust *rust, const Node *call) {
  uint32_t mark = builder_mark(rust->builder);
  NODE_EACH (argument, node_field(call, IN_ARGUMENTS))
    if (argument->kind != RUST_ATTRIBUTE_ITEM) builder_push(rust->builder, rust_expression(rust, argument));
  return mark;
}

static bool is_owned_variable(Rust *rust, const Node *node) {
  return node_kind(node) == RUST_IDENTIFIER &&
         GPOINTER_TO_INT(g_hash_table_lookup(rust->locals, rust_name(rust, node))) == RUST_MUTABLE_LOCAL;
}

// The `x` of `.any(|item| item == x)`, which asks whether x is among the items; or NULL.
static const Node *sought_value(Rust *rust, const Node *closure) {
  const Node *test = node_kind(closure) == RUST_CLOSURE ? node_field(closure, IN_BODY) : NULL;
  if (node_kind(test) != RUST_BINARY || !builder_is(rust->builder, node_field(test, IN_OPERATOR), "==")) return NULL;
  const Node *item = node_first(node_field(closure, IN_PARAMETERS)), *left = node_field(test, IN_LEFT),
             *right = node_field(test, IN_RIGHT);
  if (node_kind(item) == RUST_REFERENCE_PATTERN) item = node_first(item);
  Name name = rust_name(rust, item);
  if (rust_name(rust, node_kind(left) == RUST_UNARY ? node_first(left) : left) == name) return right;
  return rust_name(rust, node_kind(right) == RUST_UNARY ? node_first(right) : right) == name ? left : NULL;
}

// A variable that owns its text takes the longer one as its new value, so what reads it earlier does not see the rest.
static Value lower_method_call(Rust *rust, const Node *call, const Node *function) {
  Builder *builder = rust->builder;
  const Node *subject = node_field(function, IN_VALUE), *method = node_field(function, IN_FIELD);
  Value receiver = rust_expression(rust, subject);
  if (builder_text_of(builder, receiver) &&
      (builder_is(builder, method, "into") || builder_is(builder, method, "to_owned")))
    return rust_join(rust, method, receiver, VALUE_NONE);
  const Node *first = node_first(node_field(call, IN_ARGUMENTS));
  const Node *sought = builder_is(builder, method, "any") ? sought_value(rust, first) : NULL;
  if (sought && node_kind(sought) != RUST_SCOPED_IDENTIFIER)
    return builder_emit(builder, method, IR_COMPARE, IR_MEMBER, (Value[]){rust_expression(rust, sought), receiver}, 2);
  if (!first && builder_is(builder, method, "concat")) {
    uint32_t mark = builder_mark(builder);
    builder_push(builder, builder_text(builder, builder_name(builder, "")));
    return builder_call_method(builder, method, receiver, builder_name(builder, "join"), mark);
  }
  if (g_hash_table_contains(rust->extensions, rust_name(rust, method))) {
    Value extensions =
        rust_member(rust, call, builder_module(builder, call), builder_name(builder, RUST_EXTENSIONS_FIELD));
    Value callee =
        rust_member(rust, call, builder_choice(builder, call, receiver, extensions), rust_name(rust, method));
    return builder_call(builder, method ? method : call, callee, receiver, push_arguments(rust, call), 0);
  }
  if (is_owned_variable(rust, subject) && builder_is(builder, method, "push_str")) {
    Value more = rust_expression(rust, first);
    builder_write(builder, method, rust_name(rust, subject), rust_join(rust, method, receiver, more));
    return VALUE_NONE;
  }
  return builder_call_method(builder, method ? method : call, receiver, rust_name(rust, method),
                             push_arguments(rust, call));
}

// What a variant holds is kept under the variant's name, so that the pattern of another does not see it.
static Value lower_variant(Rust *rust, const Node *call, const Node *path) {
  Builder *builder = rust->builder;
  Value object = builder_new(builder, call, IR_RECORD, rust_path(rust, path));
  Value key = builder_text(builder, rust_name(rust, rust_last_segment(path)));
  builder_set(builder, call, object, key, rust_expression(rust, node_first(node_field(call, IN_ARGUMENTS))));
  return object;
}

static Value lower_path_call(Rust *rust, const Node *call, const Node *function) {
  Builder *builder = rust->builder;
  const Node *name = rust_last_segment(function), *owner = node_field(function, IN_PATH);
  const Node *first = node_first(node_field(call, IN_ARGUMENTS));
  if (first && !node_next(first)) {
    if (builder_is(builder, name, "Ok") && builder_is(builder, first, "()")) return builder_truth(builder, true);
    if (builder_is(builder, name, "Some") || builder_is(builder, name, "Ok")) return rust_expression(rust, first);
    if (builder_is(builder, name, "Err")) {
      Value error = builder_new(builder, call, IR_RECORD, VALUE_NONE);
      Value key = builder_text(builder, builder_name(builder, RUST_ERROR_FIELD));
      builder_set(builder, call, error, key, rust_expression(rust, first));
      const Node *gives = node_first(node_field(node_field(rust->function, IN_RETURN_TYPE), IN_TYPE_ARGUMENTS));
      return builder_is(builder, gives, "()") ? builder_truth(builder, false) : error;
    }
    if (owner && g_hash_table_contains(rust->variants, rust_name(rust, name)))
      return lower_variant(rust, call, function);
  }
  // A module's function is no method, so `toml::to_string` is not what `.to_string` is.
  if (!owner || g_ascii_islower(rust_name(rust, rust_last_segment(owner))[0])) {
    Value callee = rust_value_path(rust, function);
    return builder_call(builder, name ? name : call, callee, VALUE_NONE, push_arguments(rust, call), 0);
  }
  if (builder_is(builder, function, "String::new") || builder_is(builder, function, "String::with_capacity")) {
    rust_expression(rust, first);
    return rust_join(rust, call, builder_text(builder, builder_name(builder, "")), VALUE_NONE);
  }
  Value class = rust_path(rust, owner);
  Value result =
      builder_call_method(builder, name ? name : call, class, rust_name(rust, name), push_arguments(rust, call));
  // `default` is most often derived, and so is nowhere in the source.
  if (first || !builder_is(builder, name, "default")) return result;
  return builder_choice(builder, call, result, builder_new(builder, call, IR_RECORD, class));
}

Value rust_call(Rust *rust, const Node *node) {
  const Node *function = node_field(node, IN_FUNCTION), *type = NULL;
  if (node_kind(function) == RUST_GENERIC_FUNCTION) {
    type = node_first(node_field(function, IN_TYPE_ARGUMENTS));
    function = node_field(function, IN_FUNCTION);
  }
  switch (node_kind(function)) {
  // A method's first type argument is by custom that of its result: `parse::<u32>()`.
  case RUST_FIELD: return rust_typed(rust, node, lower_method_call(rust, node, function), type);
  case RUST_IDENTIFIER:
  case RUST_SCOPED_IDENTIFIER: return lower_path_call(rust, node, function);
  default: {
    Value callee = rust_expression(rust, function);
    return builder_call(rust->builder, node, callee, VALUE_NONE, push_arguments(rust, node), 0);
  }
  }
}
