// Rust's names: paths, `use` and modules. A path is a run of gets from its first segment. A module in a file of its own
// is an import, and one in braces is a record, whose items are variables of its scope as well.
#include "front/languages/rust/rust.h"

Name rust_name(Rust *rust, const Node *node) {
  Name name = builder_name_of(rust->builder, node);
  return name[0] == 'r' && name[1] == '#' ? builder_name(rust->builder, name + 2) : name;
}

const Node *rust_last_segment(const Node *path) {
  if (node_kind(path) == RUST_GENERIC_TYPE || node_kind(path) == RUST_TURBOFISH_TYPE) path = node_field(path, IN_TYPE);
  bool is_scoped = node_kind(path) == RUST_SCOPED_IDENTIFIER || node_kind(path) == RUST_SCOPED_TYPE;
  return is_scoped ? node_field(path, IN_NAME) : path;
}

Value rust_member(Rust *rust, const Node *at, Value object, Name name) {
  return builder_get(rust->builder, at, object, builder_text(rust->builder, name));
}

static Value module_value(Rust *rust, const Node *at, const RustModule *module) {
  return module ? builder_read(rust->builder, at, module->variable) : builder_module(rust->builder, at);
}

// `super`, `super::super` and so on.
static Value ancestor(Rust *rust, const Node *node) {
  Builder *builder = rust->builder;
  const RustModule *module = rust->module;
  g_autoptr(GString) specifier = g_string_new(NULL);
  for (const Node *step = node; step && node_kind(step) != RUST_SELF; step = node_field(step, IN_PATH)) {
    if (module)
      module = module->parent;
    else
      g_string_append(specifier, specifier->len ? "::super" : "super");
  }
  return specifier->len ? builder_import(builder, node, builder_name(builder, specifier->str))
                        : module_value(rust, node, module);
}

static Value first_segment(Rust *rust, const Node *node) {
  Builder *builder = rust->builder;
  Name name = rust_name(rust, node);
  bool is_hidden = g_hash_table_contains(rust->locals, name);
  Value item =
      is_hidden ? rust_member(rust, node, builder_module(builder, node), name) : builder_read(builder, node, name);
  if (!is_hidden && !g_hash_table_lookup(rust->shadowers, name)) return item;
  return builder_choice(builder, node, item, builder_import(builder, node, name));
}

Value rust_path(Rust *rust, const Node *node) {
  Builder *builder = rust->builder;
  switch (node_kind(node)) {
  case RUST_IDENTIFIER:
  case RUST_TYPE_IDENTIFIER:
  case RUST_PRIMITIVE_TYPE: return first_segment(rust, node);
  case RUST_METAVARIABLE:
    if (!builder_is(builder, node, "$crate")) return builder_read(builder, node, rust_name(rust, node));
    return builder_import(builder, node, builder_name(builder, "crate"));
  case RUST_CRATE: return builder_import(builder, node, builder_name(builder, "crate"));
  case RUST_SELF: return module_value(rust, node, rust->module);
  case RUST_SUPER: return ancestor(rust, node);
  case RUST_SCOPED_IDENTIFIER:
  case RUST_SCOPED_TYPE: {
    const Node *path = node_field(node, IN_PATH), *name = node_field(node, IN_NAME);
    if (node_kind(name) == RUST_SUPER || builder_is(builder, name, "super")) return ancestor(rust, node);
    if (!path) return builder_import(builder, node, rust_name(rust, name));
    return rust_member(rust, node, rust_path(rust, path), rust_name(rust, name));
  }
  case RUST_GENERIC_TYPE:
  case RUST_TURBOFISH_TYPE:
  case RUST_QUALIFIED_TYPE:
  case RUST_REFERENCE_TYPE: return rust_path(rust, node_field(node, IN_TYPE));
  case RUST_DYNAMIC_TYPE: return rust_path(rust, node_field(node, IN_TRAIT));
  case RUST_BRACKETED_TYPE: return rust_path(rust, node_first(node));
  default: return VALUE_NONE;
  }
}

Value rust_value_path(Rust *rust, const Node *node) {
  if (node_kind(node) == RUST_SCOPED_IDENTIFIER) return rust_path(rust, node);
  return builder_read(rust->builder, node, rust_name(rust, node));
}

// The path before the braces of a `use`, and its last segment. Both are absent at the start.
typedef struct {
  Value value;
  const Node *segment;
} Prefix;

static Value used_path(Rust *rust, const Node *node, Prefix prefix) {
  if (!prefix.segment) return rust_path(rust, node);
  if (!node || node->kind == RUST_SELF) return prefix.value;
  if (node->kind != RUST_SCOPED_IDENTIFIER) return rust_member(rust, node, prefix.value, rust_name(rust, node));
  Value parent = used_path(rust, node_field(node, IN_PATH), prefix);
  return rust_member(rust, node, parent, rust_name(rust, node_field(node, IN_NAME)));
}

static const Node *root_segment(const Node *node) {
  while (node_first(node)) node = node_first(node);
  return node;
}

static void bind_used(Rust *rust, const Node *at, const Node *name_node, Value value, const Node *root) {
  Builder *builder = rust->builder;
  Name name = rust_name(rust, name_node);
  if (!name_node || builder_is(builder, name_node, "_")) return;
  // In `use glob::glob`, the name goes on meaning the crate too, unless it is one of the file's modules.
  bool is_module = g_hash_table_contains(rust->shadowers, name) && !g_hash_table_lookup(rust->shadowers, name);
  if (name == rust_name(rust, root) && !is_module)
    value = builder_choice(builder, at, value, builder_import(builder, at, name));
  rust_define_item(rust, at, name, value);
}

static void lower_use_tree(Rust *rust, const Node *node, Prefix prefix, const Node *root) {
  Builder *builder = rust->builder;
  const Node *path = node_field(node, IN_PATH);
  switch (node_kind(node)) {
  case RUST_USE_LIST:
    NODE_EACH (child, node) lower_use_tree(rust, child, prefix, prefix.segment ? root : root_segment(child));
    break;
  case RUST_SCOPED_USE_LIST:
    if (path) prefix = (Prefix){used_path(rust, path, prefix), rust_last_segment(path)};
    lower_use_tree(rust, node_field(node, IN_LIST), prefix, root);
    break;
  case RUST_USE_WILDCARD: {
    // Where the names of an enclosing module are wanted, they are in scope already.
    if (rust->module && node_kind(node_first(node)) == RUST_SUPER) break;
    Value from = used_path(rust, node_first(node), prefix);
    builder_spread(builder, node, builder_module(builder, node), from);
    if (rust->place.kind == RUST_IN_MODULE) builder_spread(builder, node, rust->place.owner, from);
    break;
  }
  case RUST_USE_AS: bind_used(rust, node, node_field(node, IN_ALIAS), used_path(rust, path, prefix), root); break;
  case RUST_SELF: bind_used(rust, node, prefix.segment, prefix.value, root); break;
  case RUST_IDENTIFIER:
  case RUST_SCOPED_IDENTIFIER: bind_used(rust, node, rust_last_segment(node), used_path(rust, node, prefix), root);
  }
}

void rust_use(Rust *rust, const Node *node) {
  const Node *tree = node_field(node, IN_ARGUMENT);
  lower_use_tree(rust, tree, (Prefix){VALUE_NONE, NULL}, root_segment(tree));
}

static const Node *find_attribute(Rust *rust, const Node *attributes, const char *name) {
  for (const Node *item = attributes; node_kind(item) == RUST_ATTRIBUTE_ITEM; item = node_next(item))
    if (builder_is(rust->builder, node_first(node_first(item)), name)) return node_first(item);
  return NULL;
}

void rust_extern_crate(Rust *rust, const Node *node) {
  Builder *builder = rust->builder;
  const Node *name = node_field(node, IN_NAME), *alias = node_field(node, IN_ALIAS);
  Name specifier = builder_is(builder, name, "self") ? builder_name(builder, "crate") : rust_name(rust, name);
  rust_define_item(rust, node, rust_name(rust, alias ? alias : name), builder_import(builder, node, specifier));
}

void rust_module(Rust *rust, const Node *node, const Node *attributes) {
  Builder *builder = rust->builder;
  const Node *body = node_field(node, IN_BODY);
  Name name = rust_name(rust, node_field(node, IN_NAME));
  Name file =
      builder_text_of(builder, rust_expression(rust, node_field(find_attribute(rust, attributes, "path"), IN_VALUE)));
  g_autofree char *specifier = g_strconcat(rust->module ? rust->module->specifier : ".", "/", file ? file : name, NULL);
  if (!body) {
    rust_define_item(rust, node, name, builder_import(builder, node, builder_name(builder, specifier)));
    return;
  }
  RustPlace outer = rust->place;
  RustModule module = {rust->module, builder_temporary(builder), builder_name(builder, specifier)};
  Value record = builder_new(builder, node, IR_RECORD, VALUE_NONE);
  builder_write(builder, node, module.variable, record);
  rust_define_item(rust, node, name, record);
  builder_open_scope(builder);
  rust->module = &module;
  rust->place = (RustPlace){RUST_IN_MODULE, record};
  rust_statements(rust, body);
  rust->place = outer;
  rust->module = module.parent;
  builder_close_scope(builder);
}
