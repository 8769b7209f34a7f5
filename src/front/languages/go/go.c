// Lowers Go. The files of a folder share one module, so top-level names are its fields, and only imports belong to the
// file. A method is a field of its type's class. A pointer is the value that it points to, a channel is a list, and
// `go` and `defer` are plain calls. This file has the top level, imports and functions.
#include "front/languages/go/go.h"

#include "base/vector.h"

#include <string.h>

const void *tree_sitter_go(void);

#define GO_TEXT(name, text) text,
static const char *const kinds[] = {GO_KINDS(GO_TEXT) NULL};
static const char *const fields[] = {GO_FIELDS(GO_TEXT) NULL};

static bool is_version(const char *part) {
  return part[0] == 'v' && part[1] && strspn(part + 1, "0123456789") == strlen(part + 1);
}

// A package's name is in its own files, which may not be here. By custom it is the last part of the path, without a
// version or a word that says "Go".
static Name likely_package_name(Builder *builder, const char *path) {
  g_autofree char *name = g_path_get_basename(path);
  if (is_version(name) && strchr(path, '/')) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_free(name);
    name = g_path_get_basename(folder);
  }
  const char *start = g_str_has_prefix(name, "go-") || g_str_has_prefix(name, "go.") ? name + 3 : name;
  return builder_name_sized(builder, start, strcspn(start, ".-"));
}

void go_import(Go *go, const Node *spec) {
  Builder *builder = go->builder;
  Name path = builder_text_of(builder, go_expression(go, node_field(spec, IN_PATH)));
  if (!path) return;
  Value module = builder_import(builder, spec, path);
  const Node *alias = node_field(spec, IN_NAME);
  if (alias && builder_is(builder, alias, ".")) {
    builder_spread(builder, spec, builder_module(builder, spec), module);
    return;
  }
  Name name = alias ? builder_name_of(builder, alias) : likely_package_name(builder, path);
  g_hash_table_add(go->packages, (void *)name);
  builder_declare(builder, name, DECLARE_IN_BLOCK);
  builder_write(builder, spec, name, module);
}

void go_define(Go *go, const Node *name_node, Value value) {
  Builder *builder = go->builder;
  if (!name_node || builder_is(builder, name_node, "_")) return;
  Name name = builder_name_of(builder, name_node);
  // A constant cannot be written through a pointer, but a copy of it can.
  if (builder_text_of(builder, value) && g_hash_table_contains(go->addressed, name)) {
    uint32_t mark = builder_mark(builder);
    builder_push(builder, value);
    value = builder_join(builder, name_node, mark);
  }
  g_hash_table_remove(go->packages, name);
  builder_declare(builder, name, go->function ? DECLARE_FROM_HERE : DECLARE_IN_MODULE);
  builder_write(builder, name_node, name, value);
}

static const Node *qualified_type(const Node *type) {
  if (node_kind(type) == GO_POINTER_TYPE) type = node_first(type);
  return node_kind(type) == GO_QUALIFIED_TYPE ? type : NULL;
}

// A parameter of type p.B that follows one of type p.A is first declared as p.A.B. That lets a model tell the request
// that a server hands over with its ResponseWriter from one that a client is about to send.
static Value typed_by_neighbour(Go *go, Value value, const Node *type, const Node *before) {
  Builder *builder = go->builder;
  const Node *own = qualified_type(type), *other = qualified_type(before);
  if (!own || !other) return value;
  if (builder_name_of(builder, node_field(own, IN_PACKAGE)) != builder_name_of(builder, node_field(other, IN_PACKAGE)))
    return value;
  Value key = builder_text(builder, builder_name_of(builder, node_field(own, IN_NAME)));
  return builder_typed(builder, type, value, builder_get(builder, own, go_type(go, other), key));
}

// Types are read before any parameter is declared, since one may hide a package: `func(url string, base *url.URL)`.
static void lower_parameters(Go *go, const Node *list) {
  Builder *builder = go->builder;
  VECTOR(Value) values = {0};
  const Node *before = NULL;
  NODE_EACH (declaration, list) {
    IrPassing passing = declaration->kind == GO_VARIADIC_PARAMETER ? IR_ALL_POSITIONS : IR_BY_POSITION;
    const Node *type = node_field(declaration, IN_TYPE);
    if (!node_field(declaration, IN_NAME)) builder_parameter(builder, NULL, passing);
    NODE_EACH (name, declaration) {
      if (name->field != IN_NAME) continue;
      Value value = builder_parameter(builder, builder_name_of(builder, name), passing);
      if (passing == IR_BY_POSITION) value = go_typed(go, name, typed_by_neighbour(go, value, type, before), type);
      VECTOR_PUSH(values, value);
    }
    before = type;
  }
  uint32_t next = 0;
  NODE_EACH (declaration, list)
    NODE_EACH (name, declaration)
      if (name->field == IN_NAME && next < values.count) go_define(go, name, values.items[next++]);
  VECTOR_FREE(values);
}

static void declare_named_results(Go *go, const Node *results) {
  if (node_kind(results) != GO_PARAMETERS) return;
  NODE_EACH (declaration, results) {
    const Node *type = node_field(declaration, IN_TYPE);
    NODE_EACH (name, declaration)
      if (name->field == IN_NAME) go_define(go, name, go_zero(go, name, type));
  }
}

Value go_function(Go *go, const Node *node, Name name, uint32_t flags) {
  Builder *builder = go->builder;
  GoFunction function = {.results = node_field(node, IN_RESULT)}, *outer = go->function;
  go->function = &function;
  builder_open_function(builder, node, name, flags);
  const Node *receiver = node_first(node_field(node, IN_RECEIVER)), *self = node_field(receiver, IN_NAME);
  Value self_value = self ? go_typed(go, self, builder_receiver(builder), node_field(receiver, IN_TYPE)) : VALUE_NONE;
  lower_parameters(go, node_field(node, IN_PARAMETERS));
  go_define(go, self, self_value);
  declare_named_results(go, function.results);
  go_statement(go, node_field(node, IN_BODY));
  g_clear_pointer(&function.labels, g_hash_table_unref);
  go->function = outer;
  return builder_close_function(builder);
}

void go_declare_function(Go *go, const Node *node) {
  Builder *builder = go->builder;
  const Node *name = node_field(node, IN_NAME);
  uint32_t flags = builder_is(builder, name, "main") ? IR_FUNCTION_MAIN : 0;
  Value function = go_function(go, node, builder_name_of(builder, name), flags);
  if (builder_is(builder, name, "init"))
    builder_call(builder, name, function, VALUE_NONE, builder_mark(builder), 0);
  else
    go_define(go, name, function);
}

void go_declare_method(Go *go, const Node *node) {
  Builder *builder = go->builder;
  Name name = builder_name_of(builder, node_field(node, IN_NAME));
  Value method = go_function(go, node, name, IR_FUNCTION_METHOD);
  Value owner = go_type(go, node_field(node_first(node_field(node, IN_RECEIVER)), IN_TYPE));
  if (owner != VALUE_NONE) builder_set(builder, node, owner, builder_text(builder, name), method);
}

// Collects what must be known before the place that says it.
static void survey(Go *go, const Node *root) {
  Builder *builder = go->builder;
  for (const Node *node = root; node < root + root->size; node++) {
    if (node->kind == GO_TYPE_SPEC) {
      g_hash_table_insert(go->types, (void *)builder_name_of(builder, node_field(node, IN_NAME)),
                          (void *)node_field(node, IN_TYPE));
    } else if (node->kind == GO_UNARY && builder_source(builder)[node->start] == '&') {
      const Node *operand = node_field(node, IN_OPERAND);
      if (node_kind(operand) == GO_IDENTIFIER)
        g_hash_table_add(go->addressed, (void *)builder_name_of(builder, operand));
    }
  }
}

static void lower_file(Builder *builder, const Node *root) {
  g_autoptr(GHashTable) types = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) addressed = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) packages = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) embedded = g_hash_table_new(NULL, NULL);
  Go go = {.builder = builder, .embedded = embedded, .types = types, .addressed = addressed, .packages = packages};
  survey(&go, root);
  NODE_EACH (child, root) go_statement(&go, child);
}

const Lowering go_lowering = {
    .grammar = {tree_sitter_go, kinds, fields}, .global_flags = IR_IN_MODULE, .lower = lower_file};
