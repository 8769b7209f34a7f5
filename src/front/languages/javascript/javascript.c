// One lowering serves the three grammars, whose trees differ only in what TypeScript adds. A file is lowered as Node
// runs it: inside a function that has `module`, `exports` and `this`, whichever module system it uses.
#include "front/languages/javascript/script.h"

const void *tree_sitter_javascript(void);
const void *tree_sitter_typescript(void);
const void *tree_sitter_tsx(void);

#define TEXT_OF(name, text) text,
static const char *const KINDS[] = {SCRIPT_KINDS(TEXT_OF) NULL};
static const char *const FIELDS[] = {SCRIPT_FIELDS(TEXT_OF) NULL};

static void define(Builder *builder, const Node *at, const char *name, Value value) {
  builder_declare(builder, name, DECLARE_IN_FUNCTION);
  builder_write(builder, at, name, value);
}

static void lower_program(Builder *builder, const Node *root) {
  g_autoptr(GHashTable) types = g_hash_table_new(NULL, NULL);
  Frame frame = {NULL, &frame, VALUE_NONE};
  Script script = {builder, &frame, .types = types};
  Value exports = builder_module(builder, root);
  define(builder, root, "module", builder_emit(builder, root, IR_MODULE, 1, NULL, 0));
  define(builder, root, "exports", exports);
  define(builder, root, "this", exports);
  builder_open_scope(builder);
  script_module_body(&script, root, exports);
  builder_close_scope(builder);
}

#define LOWERING(language)                                                                                             \
  .grammar = {language, KINDS, FIELDS, script_respell}, .lower = lower_program, .drops_backslash = true

const Lowering typescript_lowering = {LOWERING(tree_sitter_typescript)};
const Lowering tsx_lowering = {LOWERING(tree_sitter_tsx)};
// Flow's annotations, which stand in files named .js, mostly read as TypeScript's.
const Lowering javascript_lowering = {LOWERING(tree_sitter_javascript), .dialect = &tsx_lowering.grammar};
