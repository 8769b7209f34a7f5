// Python's names: scopes, assignment targets and imports. Binding a name declares it for its whole function or module.
// A class's body is the exception: its names are fields of the class, which its methods do not see as variables, so
// the body reads them from temporaries.
#include "base/limits.h"
#include "front/languages/python/python.h"

#include <limits.h>

void python_enter(Python *python, Scope *scope, ScopeKind kind) {
  *scope = (Scope){.kind = kind, .outer = python->scope, .names = g_hash_table_new(NULL, NULL), .owner = VALUE_NONE};
  python->scope = scope;
}

void python_leave(Python *python) {
  g_hash_table_unref(python->scope->names);
  g_clear_pointer(&python->scope->free, g_hash_table_unref);
  python->scope = python->scope->outer;
}

Name python_name(const Python *python, const Node *identifier) {
  Name name = builder_name_of(python->builder, identifier);
  g_autofree char *normal = g_str_is_ascii(name) ? NULL : g_utf8_normalize(name, -1, G_NORMALIZE_NFKC);
  return normal ? builder_name(python->builder, normal) : name;
}

Value python_key(const Python *python, const Node *identifier) {
  return builder_text(python->builder, python_name(python, identifier));
}

bool python_is_named(const Python *python, const Node *node, const char *const *names) {
  if (node_kind(node) == KIND_ATTRIBUTE) node = node_field(node, FIELD_ATTRIBUTE);
  if (node_kind(node) != KIND_IDENTIFIER) return false;
  for (; *names; names++)
    if (builder_is(python->builder, node, *names)) return true;
  return false;
}

Name python_keep(Python *python, const Node *at, Value value) {
  Name variable = builder_temporary(python->builder);
  builder_write(python->builder, at, variable, value);
  return variable;
}

Value python_read(Python *python, const Node *identifier) {
  Name name = python_name(python, identifier);
  for (const Scope *scope = python->scope; scope->kind == SCOPE_CLASS || scope->kind == SCOPE_COMPREHENSION;
       scope = scope->outer) {
    Name variable = g_hash_table_lookup(scope->names, name);
    if (variable) return builder_read(python->builder, identifier, variable);
    if (scope->kind == SCOPE_CLASS) break;
  }
  // Until the top level binds a name, it means the built-in: `real_open = open`, followed by `def open`.
  if (!python->scope->outer && !python->has_unseen_names && !g_hash_table_contains(python->scope->names, name))
    return builder_global(python->builder, identifier, name);
  return builder_read(python->builder, identifier, name);
}

static Name declare(Python *python, Name name) {
  Scope *scope = python->scope;
  Name variable = g_hash_table_lookup(scope->names, name);
  if (variable) return variable;
  variable = scope->kind == SCOPE_CLASS ? builder_temporary(python->builder) : name;
  if (scope->kind == SCOPE_MODULE) builder_declare(python->builder, name, DECLARE_IN_MODULE);
  if (scope->kind == SCOPE_FUNCTION) builder_declare(python->builder, name, DECLARE_IN_FUNCTION);
  if (scope->kind == SCOPE_COMPREHENSION) builder_declare(python->builder, name, DECLARE_IN_BLOCK);
  g_hash_table_insert(scope->names, (void *)name, (void *)variable);
  return variable;
}

void python_bind(Python *python, const Node *at, Name name, Value value) {
  Builder *builder = python->builder;
  const Scope *scope = python->scope;
  if (scope->free && g_hash_table_contains(scope->free, name)) {
    builder_write(builder, at, name, value);
    return;
  }
  builder_write(builder, at, declare(python, name), value);
  if (scope->kind != SCOPE_CLASS) return;
  builder_set(builder, at, scope->owner, builder_text(builder, name), value);
  const char *special = !strcmp(name, "__init__")   ? IR_CONSTRUCTOR_FIELD
                        : !strcmp(name, "__call__") ? IR_CALL_FIELD
                                                    : NULL;
  if (special) builder_set(builder, at, scope->owner, builder_text(builder, builder_name(builder, special)), value);
}

void python_declare_free(Python *python, const Node *statement) {
  Scope *scope = python->scope;
  if (scope->kind == SCOPE_MODULE) return;
  python->has_unseen_names = true;
  if (!scope->free) scope->free = g_hash_table_new(NULL, NULL);
  PYTHON_EACH (identifier, statement) {
    Name name = python_name(python, identifier);
    g_hash_table_add(scope->free, (void *)name);
    if (statement->kind == KIND_GLOBAL) builder_declare(python->builder, name, DECLARE_IN_MODULE);
  }
}

Value python_globals(Python *python, const Node *at) {
  python->has_unseen_names = true;
  Builder *builder = python->builder;
  Name builtins = builder_name(builder, "__builtins__");
  Value module = builder_module(builder, at);
  builder_set(builder, at, module, builder_text(builder, builtins), builder_global(builder, at, builtins));
  return module;
}

Value python_locals(Python *python, const Node *at) {
  Builder *builder = python->builder;
  const Scope *scope = python->scope;
  if (scope->kind == SCOPE_MODULE) return python_globals(python, at);
  if (scope->kind == SCOPE_CLASS) return scope->owner;
  Value record = builder_new(builder, at, IR_RECORD, VALUE_NONE);
  if (g_hash_table_size(scope->names) > LIMIT_PYTHON_LOCALS) return record;
  g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(scope->names), (GCompareFunc)g_strcmp0);
  for (const GList *name = names; name; name = name->next)
    builder_set(builder, at, record, builder_text(builder, name->data), builder_read(builder, at, name->data));
  return record;
}

static void unpack(Python *python, const Node *targets, Value value) {
  Builder *builder = python->builder;
  int64_t position = 0;
  bool is_counted = true;
  PYTHON_EACH (target, targets) {
    if (target->kind == KIND_LIST_SPLAT_PATTERN || target->kind == KIND_LIST_SPLAT) {
      is_counted = false;
      Value rest = builder_new(builder, target, IR_LIST, VALUE_NONE);
      builder_set(builder, target, rest, VALUE_NONE, builder_get(builder, target, value, VALUE_NONE));
      python_assign(python, python_first(target), rest);
    } else {
      Value key = is_counted ? builder_integer(builder, position++) : VALUE_NONE;
      python_assign(python, target, builder_get(builder, target, value, key));
    }
  }
}

static void assign_subscript(Python *python, const Node *target, Value value) {
  Value object = python_expression(python, node_field(target, FIELD_VALUE));
  const Node *index = node_field(target, FIELD_SUBSCRIPT);
  Value key = python_expression(python, index);
  if (node_kind(index) == KIND_SLICE) value = builder_get(python->builder, target, value, VALUE_NONE);
  builder_set(python->builder, target, object, key, value);
}

void python_assign(Python *python, const Node *target, Value value) {
  Builder *builder = python->builder;
  switch (node_kind(target)) {
  case KIND_IDENTIFIER: python_bind(python, target, python_name(python, target), value); break;
  case KIND_ATTRIBUTE: {
    const Node *attribute = node_field(target, FIELD_ATTRIBUTE);
    Value object = python_expression(python, node_field(target, FIELD_OBJECT));
    if (builder_is(builder, attribute, "__dict__"))
      builder_spread(builder, target, object, value);
    else
      builder_set(builder, target, object, python_key(python, attribute), value);
    break;
  }
  case KIND_SUBSCRIPT: assign_subscript(python, target, value); break;
  case KIND_AS_TARGET:
  case KIND_PARENTHESIZED: python_assign(python, python_first(target), value); break;
  case KIND_PATTERN_LIST:
  case KIND_TUPLE_PATTERN:
  case KIND_LIST_PATTERN:
  case KIND_TUPLE:
  case KIND_LIST: unpack(python, target, value); break;
  default: python_expression(python, target);
  }
}

// Imports each package on the way to a dotted name, after the dots that `specifier` holds, and appends the name to it.
// Gives the last module, and the first in `top`. With `links`, each module becomes a field of the one before.
static Value import_parts(Python *python, const Node *dotted, GString *specifier, Value *top, bool links) {
  Builder *builder = python->builder;
  Value module = VALUE_NONE;
  unsigned count = 0;
  PYTHON_EACH (part, dotted) {
    Name name = python_name(python, part);
    g_string_append_printf(specifier, "%s%s", count ? "." : "", name);
    if (++count > LIMIT_PYTHON_IMPORT_PARTS && python_next(part)) continue;
    Value parent = module;
    module = builder_import(builder, dotted, builder_name(builder, specifier->str));
    if (count == 1)
      *top = module;
    else if (links)
      builder_set(builder, dotted, parent, builder_text(builder, name), module);
  }
  return module;
}

void python_import(Python *python, const Node *statement) {
  PYTHON_EACH (item, statement) {
    const Node *alias = node_field(item, FIELD_ALIAS);
    const Node *dotted = alias ? node_field(item, FIELD_NAME) : item;
    g_autoptr(GString) specifier = g_string_new("");
    Value top = VALUE_NONE;
    Value module = import_parts(python, dotted, specifier, &top, !alias);
    python_assign(python, alias ? alias : python_first(dotted), alias ? module : top);
  }
}

void python_import_from(Python *python, const Node *statement) {
  Builder *builder = python->builder;
  const Node *source = node_field(statement, FIELD_MODULE);
  const Node *dotted = node_kind(source) == KIND_DOTTED_NAME ? source : node_child(source, KIND_DOTTED_NAME);
  g_autoptr(GString) specifier = g_string_new("");
  for (Name dot = builder_name_of(builder, node_child(source, KIND_IMPORT_PREFIX)); *dot; dot++)
    if (*dot == '.') g_string_append_c(specifier, '.');
  Value top = VALUE_NONE;
  Value module = dotted ? import_parts(python, dotted, specifier, &top, false)
                        : builder_import(builder, statement, builder_name(builder, specifier->str));
  if (dotted) g_string_append_c(specifier, '.');
  size_t prefix_size = specifier->len;
  PYTHON_EACH (item, statement) {
    if (item->kind == KIND_WILDCARD) builder_spread(builder, item, python_globals(python, item), module);
    if (item->field != FIELD_NAME) continue;
    const Node *alias = node_field(item, FIELD_ALIAS);
    Name name = python_name(python, alias ? node_field(item, FIELD_NAME) : item);
    Value member = builder_get(builder, item, module, builder_text(builder, name));
    g_string_append(g_string_truncate(specifier, prefix_size), name);
    Value submodule =
        prefix_size < PATH_MAX ? builder_import(builder, item, builder_name(builder, specifier->str)) : VALUE_NONE;
    python_bind(python, item, alias ? python_name(python, alias) : name,
                builder_choice(builder, item, member, submodule));
  }
}
