// Rust's functions and closures, and the attributes that hand a function to a library.
#include "front/languages/rust/rust.h"

// The compiler's own, which run no code.
static const char *const inert_attributes[] = {"allow",
                                               "bench",
                                               "cfg",
                                               "cfg_attr",
                                               "cold",
                                               "deny",
                                               "deprecated",
                                               "doc",
                                               "expect",
                                               "ignore",
                                               "inline",
                                               "must_use",
                                               "no_mangle",
                                               "proc_macro",
                                               "proc_macro_attribute",
                                               "proc_macro_derive",
                                               "should_panic",
                                               "test",
                                               "track_caller",
                                               "target_feature",
                                               "unsafe",
                                               "warn",
                                               NULL};

// Rust has no keyword arguments, so a parameter is named after its type. That is how a web framework picks the one
// that gets a request's body, and so how its model does.
static Name parameter_name(Rust *rust, const Node *type) {
  unsigned kind = node_kind(type);
  return kind == RUST_TYPE_IDENTIFIER || kind == RUST_SCOPED_TYPE ? rust_name(rust, rust_last_segment(type)) : NULL;
}

static void lower_parameters(Rust *rust, const Node *list) {
  Builder *builder = rust->builder;
  NODE_EACH (parameter, list) {
    if (parameter->kind == RUST_ATTRIBUTE_ITEM) continue;
    const Node *pattern = parameter->kind == RUST_PARAMETER ? node_field(parameter, IN_PATTERN) : parameter;
    if (parameter->kind == RUST_SELF_PARAMETER || node_kind(pattern) == RUST_SELF) {
      Value class = builder_read(builder, parameter, builder_name(builder, "Self"));
      Name self = builder_name(builder, "self");
      builder_declare(builder, self, DECLARE_FROM_HERE);
      builder_write(builder, parameter, self, builder_typed(builder, parameter, builder_receiver(builder), class));
      continue;
    }
    const Node *type = parameter->kind == RUST_PARAMETER ? node_field(parameter, IN_TYPE) : NULL;
    Value value = builder_parameter(builder, parameter_name(rust, type), IR_BY_POSITION);
    value = rust_typed(rust, parameter, value, type);
    if (node_kind(pattern) == RUST_IDENTIFIER && node_child(parameter, RUST_MUTABLE))
      rust_bind_name(rust, pattern, value, true);
    else
      rust_bind(rust, pattern, value, rust_tuple_type(type));
  }
}

static bool has_receiver(const Node *parameters) {
  const Node *first = node_first(parameters);
  while (node_kind(first) == RUST_ATTRIBUTE_ITEM) first = node_next(first);
  return node_kind(first) == RUST_SELF_PARAMETER || node_kind(node_field(first, IN_PATTERN)) == RUST_SELF;
}

static Value lower_function(Rust *rust, const Node *node, Name name, uint32_t flags) {
  const RustLoop *loop = rust->loop;
  rust->loop = NULL;
  builder_open_function(rust->builder, node, name, flags);
  lower_parameters(rust, node_field(node, IN_PARAMETERS));
  rust_return(rust, node_field(node, IN_BODY));
  rust->loop = loop;
  return builder_close_function(rust->builder);
}

Value rust_closure(Rust *rust, const Node *node) { return lower_function(rust, node, NULL, 0); }

static void decorate(Rust *rust, const Node *attributes, Value function) {
  Builder *builder = rust->builder;
  for (const Node *item = attributes; node_kind(item) == RUST_ATTRIBUTE_ITEM; item = node_next(item)) {
    const Node *path = node_first(node_first(item));
    if (!path || g_strv_contains(inert_attributes, builder_name_of(builder, path))) continue;
    Value callee = rust_value_path(rust, path);
    uint32_t mark = builder_mark(builder);
    builder_push(builder, function);
    builder_call(builder, item, callee, VALUE_NONE, mark, IR_DECORATES);
  }
}

void rust_function(Rust *rust, const Node *node, const Node *attributes) {
  const Node *outer = rust->function, *name = node_field(node, IN_NAME);
  uint32_t flags = has_receiver(node_field(node, IN_PARAMETERS)) ? IR_FUNCTION_METHOD : 0;
  if (rust->place.kind == RUST_IN_FILE && builder_is(rust->builder, name, "main")) flags |= IR_FUNCTION_MAIN;
  rust->function = node;
  Value function = lower_function(rust, node, rust_name(rust, name), flags);
  rust->function = outer;
  if (!outer) g_hash_table_remove_all(rust->locals);
  decorate(rust, attributes, function);
  rust_define_item(rust, node, rust_name(rust, name), function);
}
