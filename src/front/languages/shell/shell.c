// The shell's entry in the table of lowerings. Variables and functions belong to the whole script wherever they are
// assigned, so they are all declared first.
#include "front/languages/shell/shell.h"

const void *tree_sitter_bash(void);

#define TEXT(name, text) text,
static const char *const kinds[] = {SHELL_KINDS(TEXT) NULL};
static const char *const fields[] = {SHELL_FIELDS(TEXT) NULL};

// The grammar has neither `3<>path`, which is read as `3< path` since a stream has no direction here, nor `for name
// do`.
static char *respell(const char *text, size_t size) {
  char *copy = g_memdup2(text, size + 1);
  for (char *both = copy; (both = strstr(both, "<>")); both++) both[1] = ' ';
  for (char *loop = copy; (loop = strstr(loop, "for ")); loop++) {
    char *end = loop + strlen("for ");
    while (g_ascii_isalnum(*end) || *end == '_') end++;
    if (g_str_has_prefix(end, " do") && g_ascii_isspace(end[strlen(" do")])) *end = ';';
  }
  return copy;
}

static void declare_variable(Shell *shell, const Node *name) {
  if (node_kind(name) == KIND_SUBSCRIPT) name = node_field(name, FIELD_NAME);
  Name variable = builder_name_of(shell->builder, name);
  if (g_hash_table_add(shell->assigned, (void *)variable))
    builder_declare(shell->builder, variable, DECLARE_IN_FUNCTION);
}

static void declare_all(Shell *shell, const Node *root) {
  for (const Node *node = root; node < root + root->size; node++) {
    if (node->kind == KIND_ASSIGNMENT) declare_variable(shell, node_field(node, FIELD_NAME));
    if (node->kind == KIND_FOR) declare_variable(shell, node_field(node, FIELD_VARIABLE));
    if (node->kind == KIND_FUNCTION)
      g_hash_table_insert(shell->functions, (void *)builder_name_of(shell->builder, node_field(node, FIELD_NAME)),
                          (void *)builder_temporary(shell->builder));
  }
}

static void lower(Builder *builder, const Node *root) {
  g_autoptr(GHashTable) assigned = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) bound = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) functions = g_hash_table_new(NULL, NULL);
  Shell shell = {builder, .assigned = assigned, .bound = bound, .functions = functions, .copies = VALUE_NONE};
  declare_all(&shell, root);
  shell_run_body(&shell, root);
}

const Lowering shell_lowering = {.grammar = {tree_sitter_bash, kinds, fields, respell}, .lower = lower};
