// Python's entry in the table of lowerings. A module's names are its fields, and a name that nothing binds is a
// built-in, unless an import of every name brought it.
#include "front/languages/python/python.h"

const void *tree_sitter_python(void);

#define TEXT(name, text) text,
static const char *const kinds[] = {PYTHON_KINDS(TEXT) NULL};
static const char *const fields[] = {PYTHON_FIELDS(TEXT) NULL};

static void lower(Builder *builder, const Node *root) {
  Python python = {.builder = builder};
  Scope module;
  python_enter(&python, &module, SCOPE_MODULE);
  const Node *first = python_first(python_first(root));
  if (node_kind(first) == KIND_STRING && strstr(builder_source(builder), "__doc__"))
    python_bind(&python, first, builder_name(builder, "__doc__"), python_string(&python, first));
  python_block(&python, root);
  python_leave(&python);
}

const Lowering python_lowering = {
    .grammar = {tree_sitter_python, kinds, fields}, .global_flags = IR_IN_MODULE, .lower = lower};
