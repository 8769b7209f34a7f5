// Every statement is searched for strings that are flags, for pairs in a list of macros and for paths in a list of
// include folders, wherever those lists go. What stands in the call of an extension that names its sources is for them
// alone. A path is the strings and known variables of an expression, joined, with the script's folder for all else.
#include "input/setup_script.h"

#include "input/setup_condition.h"
#include "input/tree.h"

#include <fnmatch.h>
#include <string.h>

enum { DEEPEST_BRACKET = 32, LONGEST_PATH = 4096 };

typedef enum { LIST_OTHER, LIST_MACROS, LIST_UNDEFINED, LIST_FOLDERS } ListKind;

typedef struct {
  uint32_t column;
  Truth truth;   // Of this block and those around it.
  Truth earlier; // Whether this or an earlier branch of its `if` is taken.
} Block;

typedef struct {
  const char *folder;
  SetupReceiver *receive;
  void *context;
  const PythonToken *tokens;
  GHashTable *paths; // From a variable to the path that it was last given.
  VECTOR(Block) blocks;
} Script;

// What holds for the tokens inside one pair of brackets.
typedef struct {
  Truth truth;
  ListKind list;
  const SetupExtension *extension;
  unsigned depth;
} Scope;

static void give(const Script *script, Scope scope, const char *option, const char *name, const char *value) {
  g_autofree char *flag = g_strconcat(option, name, value ? "=" : NULL, value, NULL);
  // Braces and percent signs are filled in when the script runs.
  if (scope.truth != TRUTH_NO && !strpbrk(flag, "{%") && !g_str_has_suffix(flag, "="))
    script->receive(script->context, flag, scope.extension, scope.truth == TRUTH_YES);
}

// In a formatted string, `{name}` is the variable.
static void append_string(const Script *script, GString *path, const char *text) {
  const char *close = *text == '{' ? strchr(text, '}') : NULL;
  g_autofree char *name = close ? g_strndup(text + 1, close - text - 1) : NULL;
  const char *known = name ? g_hash_table_lookup(script->paths, name) : NULL;
  g_string_append_printf(path, "/%s%s", known ? known : "", close ? close + 1 : text);
}

static char *path_of(const Script *script, const PythonToken *first, const PythonToken *end) {
  GString *path = g_string_new(".");
  for (const PythonToken *token = first; token < end && path->len < LONGEST_PATH; token++) {
    const char *known = token->kind == PYTHON_WORD ? g_hash_table_lookup(script->paths, token->text) : NULL;
    if (known && (token == first || token[-1].kind != '.')) g_string_append_printf(path, "/%s", known);
    if (token->kind == PYTHON_STRING)
      append_string(script, path, token->text + (g_str_has_prefix(token->text, "-I") ? 2 : 0));
  }
  return g_string_free(g_string_truncate(path, LONGEST_PATH), FALSE);
}

static void give_folder(const Script *script, Scope scope, const PythonToken *first, const PythonToken *end) {
  bool is_absolute = first->kind == PYTHON_STRING && (*first->text == '/' || g_str_has_prefix(first->text, "-I/"));
  g_autofree char *path = path_of(script, first, end);
  g_autofree char *whole = g_canonicalize_filename(path, script->folder);
  // With nothing known of it, it may be any folder, such as another package's.
  if (is_absolute || g_str_equal(path, ".") || !g_file_test(whole, G_FILE_TEST_IS_DIR)) return;
  g_autofree char *top = g_canonicalize_filename(script->folder, NULL);
  bool is_inside = tree_is_under(whole, top) && strlen(whole) > strlen(top);
  give(script, scope, "-I", is_inside ? whole + strlen(top) + 1 : path, NULL);
}

// `("NAME", None)`, `("NAME", "value")` or `("NAME", 1)`.
static void give_macro(const Script *script, Scope scope, const PythonToken *pair) {
  if (pair->length != 5 || pair[1].kind != PYTHON_STRING || pair[2].kind != ',') return;
  if (python_token_is(&pair[3], "None"))
    give(script, scope, "-D", pair[1].text, NULL);
  else if (pair[3].kind == PYTHON_STRING || python_token_is(&pair[3], "[0-9]*"))
    give(script, scope, "-D", pair[1].text, pair[3].text);
}

static ListKind list_named(const PythonToken *name, ListKind otherwise) {
  if (name->kind != PYTHON_WORD) return otherwise;
  if (fnmatch("*undef*", name->text, FNM_CASEFOLD) == 0) return LIST_UNDEFINED;
  if (fnmatch("*@(macros|defines)*", name->text, FNM_EXTMATCH | FNM_CASEFOLD) == 0) return LIST_MACROS;
  return fnmatch("*include?(s|_dirs|_paths)", name->text, FNM_EXTMATCH | FNM_CASEFOLD) == 0 ? LIST_FOLDERS : otherwise;
}

// The source files that a call names, or NULL if it names none, or finds them by a pattern.
static char *sources_in(const PythonToken *bracket) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (const PythonToken *token = bracket; token < bracket + bracket->length; token++) {
    if (token->kind != PYTHON_STRING || fnmatch("*.@(c|cc|cpp|cxx|cu)", token->text, FNM_EXTMATCH) != 0) continue;
    if (strpbrk(token->text, "*{")) return NULL;
    g_string_append_printf(names, " %s", token->text);
  }
  return names->len ? g_strdup(names->str) : NULL;
}

static void read_items(const Script *script, Scope scope, const PythonToken *first, const PythonToken *end);

static void read_bracket(const Script *script, Scope scope, const PythonToken *bracket, const PythonToken *before) {
  bool is_extension = before && python_token_is(before, "@(*Extension|load)");
  g_autofree char *sources = is_extension ? sources_in(bracket) : NULL;
  g_autofree char *name = sources ? g_strdup_printf("extension %td", bracket - script->tokens) : NULL;
  SetupExtension extension = {name, sources};
  // Whatever decides that an extension is built, this is how.
  if (sources) scope = (Scope){scope.truth == TRUTH_NO ? TRUTH_NO : TRUTH_YES, LIST_OTHER, &extension, scope.depth};
  if (scope.list == LIST_MACROS) give_macro(script, scope, bracket);
  bool holds_paths = bracket->kind == '[' || (before && python_token_is(before, "@(append|insert)"));
  if (scope.list == LIST_FOLDERS && !holds_paths && !(before && python_token_is(before, "extend"))) return;
  if (++scope.depth < DEEPEST_BRACKET) read_items(script, scope, bracket + 1, bracket + bracket->length - 1);
}

static void read_value(const Script *script, Scope scope, const PythonToken *first, const PythonToken *end) {
  bool has_list = false;
  for (const PythonToken *token = first; token < end; token += token->length) {
    has_list |= token->kind == '[' || python_token_is(token, "@(append|insert|extend)");
    if (token->length > 1) read_bracket(script, scope, token, token > first ? token - 1 : NULL);
    if (token->kind != PYTHON_STRING) continue;
    if (g_str_has_prefix(token->text, "-I"))
      give_folder(script, scope, token, token == first ? end : token + 1);
    else if (fnmatch("-@([DU][A-Za-z_]*|?(-)std=*|-default-stream=*)", token->text, FNM_EXTMATCH) == 0 &&
             !strchr(token->text, ' '))
      give(script, scope, "", token->text, NULL);
    else if (scope.list == LIST_UNDEFINED)
      give(script, scope, "-U", token->text, NULL);
  }
  if (scope.list == LIST_FOLDERS && !has_list && first < end) give_folder(script, scope, first, end);
}

static const PythonToken *find_word(const PythonToken *first, const PythonToken *end, const char *word) {
  while (first < end && !python_token_is(first, word)) first += first->length;
  return MIN(first, end);
}

// An item may start with the name of its list, and may be `a if condition else b`.
static void read_item(const Script *script, Scope scope, const PythonToken *first, const PythonToken *end) {
  if (end - first > 2 && first[1].kind < PYTHON_WORD && strchr("=+.", (int)first[1].kind)) {
    scope.list = list_named(first, scope.list);
    first += first[1].kind == '=' ? 2 : 0;
  }
  const PythonToken *test = find_word(first, end, "if"), *other = find_word(test, end, "else");
  Truth outer = scope.truth, truth = test < end ? setup_condition(test + 1, end) : TRUTH_YES;
  scope.truth = MIN(outer, truth);
  read_value(script, scope, first, test);
  scope.truth = MIN(outer, TRUTH_YES - truth);
  if (find_word(other, end, "if") < end) scope.truth = MIN(scope.truth, TRUTH_MAYBE);
  read_value(script, scope, other, end);
}

static void read_items(const Script *script, Scope scope, const PythonToken *first, const PythonToken *end) {
  for (const PythonToken *token = first; first < end; token += token->length) {
    if (token < end && token->kind != ',') continue;
    read_item(script, scope, first, MIN(token, end));
    first = token + 1;
  }
}

// Leaves the blocks that the statement ends, and enters the one that it opens. Returns whether what follows runs.
static Truth enter_block(Script *script, const PythonToken *first, const PythonToken *end) {
  Truth earlier = TRUTH_NO;
  while (script->blocks.count && script->blocks.items[script->blocks.count - 1].column >= first->column) {
    const Block *left = &script->blocks.items[--script->blocks.count];
    if (left->column == first->column && python_token_is(first, "@(elif|else)")) earlier = left->earlier;
  }
  Truth outer = script->blocks.count ? script->blocks.items[script->blocks.count - 1].truth : TRUTH_YES;
  if (!python_token_is(first, "@(if|elif|else|except)")) return outer;
  Truth test = python_token_is(first, "else") ? TRUTH_YES : setup_condition(first + 1, end);
  Truth truth = MIN(outer, MIN(test, TRUTH_YES - earlier));
  VECTOR_PUSH(script->blocks, (Block){first->column, truth, MAX(earlier, test)});
  return truth;
}

static void read_statement(Script *script, const PythonToken *first, const PythonToken *end) {
  Truth truth = enter_block(script, first, end);
  if (python_token_is(first, "@(if|elif|else|except)")) {
    while (first < end && first->kind != ':') first += first->length;
    first++;
  }
  if (first >= end || truth == TRUTH_NO) return;
  read_items(script, (Scope){truth}, first, end);
  if (first->kind == PYTHON_WORD && first[1].kind == '=')
    g_hash_table_insert(script->paths, (void *)first->text, path_of(script, first + 2, end));
}

void setup_script_read(const char *text, const char *folder, SetupReceiver *receive, void *context) {
  g_autoptr(GStringChunk) strings = g_string_chunk_new(1 << 12);
  g_autoptr(GHashTable) paths = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  PythonTokens tokens = python_tokens_of(text, strings);
  Script script = {folder, receive, context, tokens.items, paths};
  for (uint32_t first = 0, i = 0; i < tokens.count; i++) {
    if (tokens.items[i].kind != PYTHON_END) continue;
    read_statement(&script, &tokens.items[first], &tokens.items[i]);
    first = i + 1;
  }
  VECTOR_FREE(script.blocks);
  VECTOR_FREE(tokens);
}
