// Reads the token trees of macros as code. The grammar leaves them as bare tokens, so their text is parsed again: a
// whole tree if it is a list of expressions or a block, and otherwise each chain in it (`a::b(c).d()?`), which is what
// the syntax of `json!`, `select!` and most others is made of. Punctuation has no nodes: it is the text between them.
#include "front/languages/rust/rust.h"

#include "base/limits.h"

#include <string.h>

// The text between two tokens, without spaces or comments. Longer ones are cut, and then equal none that matters.
typedef struct {
  char text[24];
} Punctuation;

static Punctuation between(Rust *rust, uint32_t start, uint32_t end) {
  const char *source = builder_source(rust->builder);
  Punctuation found = {{0}};
  for (uint32_t at = start, size = 0; at < end && size + 1 < sizeof found.text; at++) {
    if (source[at] == '/' && source[at + 1] == '/')
      while (at < end && source[at] != '\n') at++;
    else if (!g_ascii_isspace(source[at]))
      found.text[size++] = source[at];
  }
  return found;
}

static bool is_followed_by(Rust *rust, const Node *token, const char *punctuation) {
  const Node *next = node_next(token);
  return next && strcmp(between(rust, token->end, next->start).text, punctuation) == 0;
}

static bool is_tree(const Node *token) {
  return token->kind == RUST_TOKEN_TREE || token->kind == RUST_TOKEN_REPETITION;
}

static bool is_braced(Rust *rust, const Node *token) {
  return token->kind == RUST_TOKEN_TREE && builder_source(rust->builder)[token->start] == '{';
}

// Single tokens between commas are expressions as they stand.
static bool is_plain_list(Rust *rust, const Node *tree) {
  NODE_EACH (token, tree) {
    if (is_tree(token)) return false;
    if (node_next(token) && !is_followed_by(rust, token, ",") && !is_followed_by(rust, token, ",&")) return false;
  }
  return !node_first(tree) || !strchr(between(rust, tree->start + 1, node_first(tree)->start).text, '!');
}

// The expression or block that the text from `first` to `end` is, or NULL.
static const Node *parse(Rust *rust, const Node *first, uint32_t end) {
  if (rust->reparse_bytes < 0) return NULL;
  rust->reparse_bytes -= end - first->start;
  if (rust->reparse_bytes < 0 || rust->macro_depth > LIMIT_RUST_MACRO_DEPTH) {
    rust->reparse_bytes = -1;
    builder_gap(rust->builder, first, "macros are nested too deeply, so the calls in those from here on were not read");
    return NULL;
  }
  const Node *statement = node_first(builder_reparse(rust->builder, first, end));
  return node_kind(statement) == RUST_EXPRESSION_STATEMENT ? node_first(statement) : statement;
}

// Repetitions and the `#name` of `quote!` are never Rust, so there is no use in trying.
static bool may_be_code(Rust *rust, const Node *tree) {
  const char *source = builder_source(rust->builder);
  for (const Node *token = tree; token < tree + tree->size; token++)
    if (token->kind == RUST_TOKEN_REPETITION || (token->kind == RUST_IDENTIFIER && source[token->start - 1] == '#'))
      return false;
  return true;
}

const Node *rust_parse_list(Rust *rust, const Node *tree) {
  if (!tree || is_plain_list(rust, tree)) return tree;
  if (is_braced(rust, tree) || !may_be_code(rust, tree)) return NULL;
  const Node *list = parse(rust, tree, tree->end);
  unsigned kind = node_kind(list);
  return kind == RUST_TUPLE || kind == RUST_ARRAY || kind == RUST_PARENTHESIZED ? list : NULL;
}

// Whether the token after this one goes on with its chain.
static bool is_linked(Rust *rust, const Node *token) {
  const Node *next = node_next(token);
  if (!next || next->kind == RUST_TOKEN_REPETITION) return false;
  Punctuation gap = between(rust, token->end, next->start);
  const char *rest = gap.text + strspn(gap.text, "?");
  if (g_str_has_prefix(rest, ".await")) rest += strlen(".await");
  rest += strspn(rest, "?");
  if (next->kind != RUST_TOKEN_TREE) return strcmp(rest, ".") == 0 || strcmp(rest, "::") == 0;
  if (strcmp(rest, "!") == 0) return token->kind == RUST_IDENTIFIER;
  return !is_braced(rust, next) && !is_braced(rust, token) && (!*rest || strcmp(rest, "::default") == 0);
}

static Value lower_chain(Rust *rust, const Node *first, const Node *last) {
  if (first == last) return rust_expression(rust, first);
  const Node *chain = parse(rust, first, last->end);
  if (chain) return rust_expression(rust, chain);
  Value value = rust_expression(rust, first);
  for (const Node *token = first; token != last;) {
    token = node_next(token);
    if (is_tree(token)) value = builder_choice(rust->builder, token, value, rust_token_tree(rust, token));
  }
  return value;
}

// The body of an arm that starts with a keyword, as `=> match x { .. }` does; or NULL. `last` is the token before the
// arrow, and moves to the body's end.
static const Node *parse_arm(Rust *rust, const Node **last) {
  const Node *next = node_next(*last), *end = next;
  if (!next) return NULL;
  Punctuation gap = between(rust, (*last)->end, next->start);
  if (!g_str_has_prefix(gap.text, "=>") || !g_ascii_isalpha(gap.text[2])) return NULL;
  for (; node_next(end); end = node_next(end)) {
    gap = between(rust, end->end, node_next(end)->start);
    if (strpbrk(gap.text, ",;") || strstr(gap.text, "=>")) break;
  }
  const char *source = builder_source(rust->builder);
  Node start = *next;
  while (source[start.start - 1] != '>') start.line -= source[--start.start] == '\n';
  const Node *body = parse(rust, &start, end->end);
  if (body) *last = end;
  return body;
}

static void bind_tokens(Rust *rust, const Node *first, const Node *last, Value value) {
  for (const Node *token = first; token < last + last->size; token++)
    if (token->kind == RUST_IDENTIFIER) rust_bind(rust, token, value, NULL);
}

static void read_chains(Rust *rust, const Node *tree, RustArguments *arguments) {
  Builder *builder = rust->builder;
  const Node *pattern = NULL, *pattern_end = NULL;
  for (const Node *first = node_first(tree), *last = first; first; first = last = node_next(last)) {
    while (is_linked(rust, last)) last = node_next(last);
    if (is_followed_by(rust, last, "=")) {
      pattern = first;
      pattern_end = last;
      continue;
    }
    bool is_attribute = is_tree(first) && builder_source(builder)[first->start - 1] == '#' &&
                        builder_source(builder)[first->start] == '[';
    if (is_attribute && first == last) continue;
    Value value = lower_chain(rust, first, last);
    // `pattern = future => body`, as in `select!`.
    const Node *arm = parse_arm(rust, &last);
    if (pattern && (arm || is_followed_by(rust, last, "=>"))) bind_tokens(rust, pattern, pattern_end, value);
    if (arm) value = rust_perhaps(rust, arm, rust_expression);
    if (value != VALUE_NONE) VECTOR_PUSH(*arguments, (RustArgument){NULL, value});
    pattern = NULL;
  }
}

// Items in braces belong to the place of the macro, as those of `cfg_if!` and `lazy_static!` do.
static void read_tree(Rust *rust, const Node *tree, RustArguments *arguments) {
  const Node *block = is_braced(rust, tree) && may_be_code(rust, tree) ? parse(rust, tree, tree->end) : NULL;
  if (node_kind(block) == RUST_BLOCK)
    VECTOR_PUSH(*arguments, (RustArgument){NULL, rust_perhaps(rust, block, rust_statements)});
  else
    read_chains(rust, tree, arguments);
}

void rust_read_arguments(Rust *rust, const Node *tree, const Node *list, RustArguments *arguments) {
  rust->macro_depth++;
  if (!list && tree) read_tree(rust, tree, arguments);
  NODE_EACH (item, list) {
    const Node *name = item->kind == RUST_ASSIGNMENT ? node_field(item, IN_LEFT) : NULL;
    if (node_kind(name) == RUST_IDENTIFIER)
      VECTOR_PUSH(*arguments, (RustArgument){rust_name(rust, name), rust_expression(rust, node_field(item, IN_RIGHT))});
    else
      VECTOR_PUSH(*arguments, (RustArgument){NULL, rust_expression(rust, item)});
  }
  rust->macro_depth--;
}

Value rust_token_tree(Rust *rust, const Node *tree) {
  RustArguments parts = {0};
  rust_read_arguments(rust, tree, rust_parse_list(rust, tree), &parts);
  Value value = parts.count ? parts.items[0].value : VALUE_NONE;
  if (parts.count > 1) {
    uint32_t mark = builder_mark(rust->builder);
    VECTOR_EACH (part, parts) builder_push(rust->builder, part->value);
    value = builder_list(rust->builder, tree, mark);
  }
  VECTOR_FREE(parts);
  return value;
}
