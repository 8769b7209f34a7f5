// Python's entry in the table of lowerings. A module's names are its fields, and a name that nothing binds is a
// built-in, unless an import of every name brought it.
#include "front/languages/python/python.h"

const void *tree_sitter_python(void);

#define TEXT(name, text) text,
static const char *const kinds[] = {PYTHON_KINDS(TEXT) NULL};
static const char *const fields[] = {PYTHON_FIELDS(TEXT) NULL};

// Whether the first two lines name an encoding under which ASCII text, even a comment's, turns into other code.
static bool is_disguised(const char *source) {
  for (unsigned line = 0; line < 2; line++) {
    size_t size = strcspn(source, "\n");
    if (g_strstr_len(source, (gssize)size, "coding")) {
      g_autofree char *text = g_strndup(source, size);
      if (g_regex_match_simple(
              "^\\s*#.*?coding[:=]\\s*(u(tf)?.?(7|16|32)|unicode|raw.unicode|rot|punycode|idna|hz|iso.?2022)", text,
              G_REGEX_CASELESS | G_REGEX_RAW, 0))
        return true;
    }
    source += size + (source[size] != 0);
  }
  return false;
}

static void lower(Builder *builder, const Node *root) {
  Python python = {.builder = builder};
  if (is_disguised(builder_source(builder)))
    builder_gap(builder, root, "its declared encoding changes what its text means");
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
