// Lowers Rust. Items are fields of the file's module, and a type is a class that its `impl` blocks add to. A reference,
// `Some`, `Ok`, `?` and `await` are the value itself. Macros are not expanded: their arguments are read as code, and a
// `macro_rules!` is a function. This file has the grammar and the runs of statements and items.
#include "front/languages/rust/rust.h"

#include "base/limits.h"

#include <string.h>

const void *tree_sitter_rust(void);

#define RUST_TEXT(name, text) text,
static const char *const kinds[] = {RUST_KINDS(RUST_TEXT) NULL};
static const char *const fields[] = {RUST_FIELDS(RUST_TEXT) NULL};

void rust_define_item(Rust *rust, const Node *at, Name name, Value value) {
  Builder *builder = rust->builder;
  if (rust->place.kind != RUST_IN_TYPE) {
    builder_declare(builder, name, rust->place.kind == RUST_IN_FILE ? DECLARE_IN_MODULE : DECLARE_IN_BLOCK);
    builder_write(builder, at, name, value);
  }
  if (rust->place.owner != VALUE_NONE) builder_set(builder, at, rust->place.owner, builder_text(builder, name), value);
}

static void lower_constant(Rust *rust, const Node *node) {
  const Node *name = node_field(node, IN_NAME), *type = node_field(node, IN_TYPE);
  Value value = rust_expression(rust, node_field(node, IN_VALUE));
  if (node->kind == RUST_STATIC_ITEM) value = rust_typed(rust, node, value, type);
  rust_define_item(rust, node, rust_name(rust, name), value);
}

static Value lower_statement(Rust *rust, const Node *node, const Node *attributes) {
  switch (node->kind) {
  case RUST_EXPRESSION_STATEMENT: {
    Value value = rust_expression(rust, node_first(node));
    if (builder_source(rust->builder)[node->end - 1] != ';') return value;
    // A call of which only the error is kept is a check, whose results are lowered as true and false.
    if (node_kind(node_first(node)) == RUST_TRY) rust_assume(rust, node, value);
    break;
  }
  case RUST_LET: rust_let(rust, node); break;
  case RUST_FUNCTION_ITEM: rust_function(rust, node, attributes); break;
  case RUST_CONST_ITEM:
  case RUST_STATIC_ITEM: lower_constant(rust, node); break;
  case RUST_STRUCT_ITEM:
  case RUST_UNION_ITEM:
  case RUST_ENUM_ITEM:
  case RUST_TRAIT_ITEM: rust_declare_type(rust, node); break;
  case RUST_TYPE_ITEM:
    rust_define_item(rust, node, rust_name(rust, node_field(node, IN_NAME)),
                     rust_path(rust, node_field(node, IN_TYPE)));
    break;
  case RUST_IMPL_ITEM: rust_impl(rust, node); break;
  case RUST_USE: rust_use(rust, node); break;
  case RUST_EXTERN_CRATE: rust_extern_crate(rust, node); break;
  case RUST_MODULE: rust_module(rust, node, attributes); break;
  case RUST_MACRO_DEFINITION: rust_define_macro(rust, node); break;
  // A foreign function is left undeclared, so that it is the global that a model may know: `system`.
  case RUST_FOREIGN_MODULE:
  case RUST_FUNCTION_SIGNATURE:
  case RUST_INNER_ATTRIBUTE: break;
  default: return rust_expression(rust, node);
  }
  return VALUE_NONE;
}

Value rust_statements(Rust *rust, const Node *parent) {
  Value last = VALUE_NONE;
  const Node *attributes = NULL;
  bool is_tail = parent == rust->tail;
  NODE_EACH (child, parent) {
    if (is_tail && child->is_last) rust->tail = child->kind == RUST_EXPRESSION_STATEMENT ? node_first(child) : child;
    if (child->kind == RUST_ATTRIBUTE_ITEM) {
      if (!attributes) attributes = child;
    } else if (child->kind != RUST_LABEL) {
      last = lower_statement(rust, child, attributes);
      attributes = NULL;
    }
  }
  return last;
}

// Functions and modules have separate names in Rust, and one set here: `fn hex() { hex::decode(..) }`.
static void find_shadowers(Rust *rust, const Node *root) {
  NODE_EACH (item, root)
    if (item->kind == RUST_FUNCTION_ITEM)
      g_hash_table_insert(rust->shadowers, (void *)rust_name(rust, node_field(item, IN_NAME)), GINT_TO_POINTER(true));
  NODE_EACH (item, root)
    if (item->kind == RUST_MODULE)
      g_hash_table_insert(rust->shadowers, (void *)rust_name(rust, node_field(item, IN_NAME)), GINT_TO_POINTER(false));
}

static void lower_file(Builder *builder, const Node *root) {
  g_autoptr(GHashTable) locals = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) shadowers = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) macros = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) variants = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) extensions = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) types = g_hash_table_new(NULL, NULL);
  Rust rust = {.builder = builder,
               .place = {RUST_IN_FILE, VALUE_NONE},
               .locals = locals,
               .shadowers = shadowers,
               .variants = variants,
               .extensions = extensions,
               .types = types,
               .macros = macros,
               .reparse_bytes = (int64_t)root->end * LIMIT_RUST_REPARSE_TIMES};
  find_shadowers(&rust, root);
  NODE_EACH (item, root)
    if (item->kind == RUST_STRUCT_ITEM || item->kind == RUST_ENUM_ITEM || item->kind == RUST_TRAIT_ITEM)
      g_hash_table_insert(types, (void *)rust_name(&rust, node_field(item, IN_NAME)), GUINT_TO_POINTER(item->kind));
  rust_statements(&rust, root);
}

static bool starts_with_word(const char *text, const char *word) {
  size_t size = strlen(word);
  return strncmp(text, word, size) == 0 && !g_ascii_isalnum(text[size]) && text[size] != '_';
}

// The grammar takes `try` for a keyword, which it was not before 2018, and `raw` for one wherever it follows `&`.
static bool is_misread(const char *text, const char *word) {
  const char *next = word + strlen("try");
  next += strspn(next, " ");
  if (starts_with_word(word, "try")) return *next == '!' || *next == '(' || (next[0] == ':' && next[1] == ':');
  return word > text && word[-1] == '&' && starts_with_word(word, "raw") && !starts_with_word(next, "const") &&
         !starts_with_word(next, "mut");
}

static char *respell(const char *text, size_t size) {
  static const char *const words[] = {"try", "raw"};
  char *copy = NULL;
  for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
    for (const char *at = text; (at = memmem(at, size - (size_t)(at - text), words[i], strlen(words[i]))); at++) {
      if (!is_misread(text, at)) continue;
      if (!copy) copy = g_memdup2(text, size);
      copy[at - text + 1] = '_';
    }
  // A file for `include!` may be one expression, which the grammar takes only as a statement.
  if (size > 1 && text[size - 1] == '\n' && (text[size - 2] == ')' || text[size - 2] == ']')) {
    if (!copy) copy = g_memdup2(text, size);
    copy[size - 1] = ';';
  }
  return copy;
}

const Lowering rust_lowering = {.grammar = {tree_sitter_rust, kinds, fields, respell},
                                .global_flags = IR_IN_MODULE | IR_MAY_IMPORT,
                                .lower = lower_file};
