// Imports, exports, namespaces and enums. A name is exported when the body has run, with the value that it has then;
// if a function assigns it, that is any value that it ever has. So exports are live, with no work at each assignment.
#include "front/languages/javascript/script.h"

#include <string.h>

enum { MAIN_TEST_BYTES = 160 };

static Value import_source(Script *script, const Node *statement) {
  const Node *source = node_field(statement, FIELD_SOURCE);
  if (node_kind(source) != KIND_STRING) return VALUE_NONE;
  return builder_import(script->builder, statement, builder_text_of(script->builder, script_string(script, source)));
}

// The default export of a CommonJS module is the module.
static Value imported_value(Script *script, const Node *at, Value module, Value key) {
  Value value = builder_get(script->builder, at, module, key);
  return key == builder_text(script->builder, "default") ? builder_choice(script->builder, at, value, module) : value;
}

static void bind_import(Script *script, const Node *identifier, Value value) {
  g_hash_table_add(script->types, (void *)script_name(script, identifier));
  script_bind(script, identifier, value, BIND_IN_BLOCK);
}

// The name that a specifier has after its `as`, or its only one.
static const Node *alias_of(const Node *specifier) {
  const Node *alias = node_field(specifier, FIELD_ALIAS);
  return alias ? alias : node_field(specifier, FIELD_NAME);
}

static void lower_import(Script *script, const Node *node) {
  const Node *required = node_child(node, KIND_IMPORT_REQUIRE);
  Value module = import_source(script, required ? required : node);
  if (required) bind_import(script, node_first(required), module);
  NODE_EACH (clause, node_child(node, KIND_IMPORT_CLAUSE)) {
    if (clause->kind == KIND_IDENTIFIER)
      bind_import(script, clause, imported_value(script, clause, module, builder_text(script->builder, "default")));
    if (clause->kind == KIND_NAMESPACE_IMPORT) bind_import(script, node_child(clause, KIND_IDENTIFIER), module);
    if (clause->kind != KIND_NAMED_IMPORTS) continue;
    NODE_EACH (specifier, clause)
      bind_import(script, alias_of(specifier),
                  imported_value(script, specifier, module, script_key(script, node_field(specifier, FIELD_NAME))));
  }
}

void script_import_alias(Script *script, const Node *node) {
  bind_import(script, node_first(node), script_value(script, node_next(node_first(node))));
}

static void export_name(Script *script, const Node *identifier, Value exports, Value key) {
  builder_set(script->builder, identifier, exports, key,
              builder_read(script->builder, identifier, script_name(script, identifier)));
}

// Exports each name that a declaration or pattern binds.
static void export_names(Script *script, const Node *node, Value exports) {
  switch (node_kind(node)) {
  case KIND_IDENTIFIER:
  case KIND_SHORTHAND_PATTERN:
  case KIND_TYPE_IDENTIFIER: export_name(script, node, exports, script_key(script, node)); break;
  case KIND_ARRAY_PATTERN:
  case KIND_LEXICAL_DECLARATION:
  case KIND_OBJECT_PATTERN:
  case KIND_REST_PATTERN:
  case KIND_VARIABLE_DECLARATION:
    NODE_EACH (child, node) export_names(script, child, exports);
    break;
  case KIND_PAIR_PATTERN: export_names(script, node_field(node, FIELD_VALUE), exports); break;
  case KIND_ASSIGNMENT_PATTERN:
  case KIND_IMPORT_ALIAS:
  case KIND_NESTED_IDENTIFIER:
  case KIND_OBJECT_ASSIGNMENT_PATTERN: export_names(script, node_first(node), exports); break;
  case KIND_UNLISTED:
  case KIND_FUNCTION_SIGNATURE:
  case KIND_INTERFACE:
  case KIND_TYPE_ALIAS: break;
  default: export_names(script, node_field(node, FIELD_NAME), exports);
  }
}

static void export_from(Script *script, const Node *node, Value exports) {
  Builder *builder = script->builder;
  Value module = import_source(script, node);
  const Node *namespace = node_child(node, KIND_NAMESPACE_EXPORT);
  if (namespace)
    builder_set(builder, node, exports, script_key(script, node_next(node_child(namespace, KIND_WORD_STAR))), module);
  if (node_child(node, KIND_WORD_STAR)) builder_spread(builder, node, exports, module);
  NODE_EACH (specifier, node_child(node, KIND_EXPORT_CLAUSE)) {
    Value value = imported_value(script, specifier, module, script_key(script, node_field(specifier, FIELD_NAME)));
    builder_set(builder, specifier, exports, script_key(script, alias_of(specifier)), value);
  }
}

// The part of an export that comes after the body.
static void finish_export(Script *script, const Node *node, Value exports) {
  const Node *declaration = node_field(node, FIELD_DECLARATION);
  if (node_field(node, FIELD_SOURCE)) {
    export_from(script, node, exports);
    return;
  }
  if (node_field(declaration, FIELD_NAME) && node_child(node, KIND_WORD_DEFAULT))
    export_name(script, node_field(declaration, FIELD_NAME), exports, builder_text(script->builder, "default"));
  else
    export_names(script, declaration, exports);
  NODE_EACH (specifier, node_child(node, KIND_EXPORT_CLAUSE))
    export_name(script, node_field(specifier, FIELD_NAME), exports, script_key(script, alias_of(specifier)));
}

void script_export(Script *script, const Node *node) {
  Builder *builder = script->builder;
  const Node *declaration = node_field(node, FIELD_DECLARATION);
  const Node *value = node_field(node, FIELD_VALUE);
  if (declaration) {
    script_statement(script, declaration);
    const Node *name = node_child(node, KIND_DECORATOR) ? node_field(declaration, FIELD_NAME) : NULL;
    if (name)
      script_decorated(script, node_first(node), declaration, builder_read(builder, name, script_name(script, name)));
  } else if (value) {
    builder_set(builder, node, builder_module(builder, node), builder_text(builder, "default"),
                script_named_value(script, value, "default"));
  } else if (!node_field(node, FIELD_SOURCE) && !node_child(node, KIND_EXPORT_CLAUSE) &&
             !node_child(node, KIND_WORD_NAMESPACE)) {
    // TypeScript's `export = value`.
    builder_set(builder, node, builder_emit(builder, node, IR_MODULE, 1, NULL, 0), builder_text(builder, "exports"),
                script_value(script, node_first(node)));
  }
}

void script_module_body(Script *script, const Node *body, Value exports) {
  NODE_EACH (child, body) {
    script->is_strict |= child->kind == KIND_IMPORT || child->kind == KIND_EXPORT;
    if (child->kind == KIND_IMPORT) lower_import(script, child);
  }
  script_statements(script, body);
  NODE_EACH (child, body)
    if (child->kind == KIND_EXPORT) finish_export(script, child, exports);
}

// The record that a namespace or enum adds to. Several declarations may share one name, with a function or class too.
static Value open_record(Script *script, const Node *name) {
  Builder *builder = script->builder;
  Value record = builder_new(builder, name, IR_RECORD, VALUE_NONE);
  if (node_kind(name) == KIND_NESTED_IDENTIFIER || node_kind(name) == KIND_MEMBER) {
    Value outer = open_record(script, node_field(name, FIELD_OBJECT));
    builder_set(builder, name, outer, script_member_key(script, name), record);
  } else if (node_kind(name) == KIND_IDENTIFIER) {
    record = builder_choice(builder, name, script_value(script, name), record);
    script_bind(script, name, record, BIND_IN_BLOCK);
  }
  return record;
}

void script_namespace(Script *script, const Node *node) {
  Value record = open_record(script, node_field(node, FIELD_NAME));
  builder_open_scope(script->builder);
  script_module_body(script, node_field(node, FIELD_BODY), record);
  builder_close_scope(script->builder);
}

void script_enum(Script *script, const Node *node) {
  Builder *builder = script->builder;
  Value record = open_record(script, node_field(node, FIELD_NAME));
  NODE_EACH (member, node_field(node, FIELD_BODY)) {
    bool is_assigned = member->kind == KIND_ENUM_ASSIGNMENT;
    Value key = script_key(script, is_assigned ? node_field(member, FIELD_NAME) : member);
    builder_set(builder, member, record, key,
                is_assigned ? script_value(script, node_field(member, FIELD_VALUE)) : builder_other(builder));
  }
}

static bool mentions(const Script *script, const Node *node, const char *text) {
  return memmem(builder_source(script->builder) + node->start, node->end - node->start, text, strlen(text)) != NULL;
}

static bool are_compared(const Script *script, const Node *a, const Node *b) {
  Builder *builder = script->builder;
  if (builder_is(builder, a, "require.main")) return builder_is(builder, b, "module");
  return a && b && mentions(script, a, "process.argv[1]") &&
         (mentions(script, b, "import.meta") || builder_is(builder, b, "__filename"));
}

bool script_tests_for_main(const Script *script, const Node *condition) {
  const Node *node = script_unwrap(condition);
  if (!node || node->end - node->start > MAIN_TEST_BYTES) return false;
  if (node->kind != KIND_BINARY)
    return builder_is(script->builder, node, "import.meta.main") || builder_is(script->builder, node, "!module.parent");
  const Node *left = node_field(node, FIELD_LEFT);
  const Node *right = node_field(node, FIELD_RIGHT);
  Operator operation = script_operator(script, node);
  if (operation == OPERATOR_AND) return script_tests_for_main(script, left) || script_tests_for_main(script, right);
  return operation == OPERATOR_EQUAL && (are_compared(script, left, right) || are_compared(script, right, left));
}
