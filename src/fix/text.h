// A source file, or an expression that was cut out of one, as tokens. Tokens are named by their index, and any index
// may be asked about: one that is out of range is no token at all.
#pragma once

#include "base/arena.h"
#include "base/span.h"
#include "input/outline.h"

typedef struct {
  const char *path; // NULL for an expression.
  Arena *arena;     // Holds every string that the functions here return.
  Lexed *lexed;
  const Token *tokens;
  uint32_t count;
  uint32_t *openers; // For a closing bracket, the one that opens it; else TOKEN_NONE.
  Outline outline;
  LineStarts line_starts;
  GHashTable *routines; // For statement.c.
  bool is_editable;
} Text;

// Tokens from `first` up to `end`.
typedef struct {
  uint32_t first, end;
} Tokens;

enum { MAX_ITEMS = 32 };

// What the commas of a list divide.
typedef struct {
  uint32_t count;
  Tokens items[MAX_ITEMS];
} List;

// Takes over `lexed`.
Text *text_new(const char *path, Lexed *lexed, Arena *arena);
void text_free(Text *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Text, text_free)
// Splits an expression.
Text *text_split(const char *expression, Arena *arena);

static inline uint32_t text_kind(const Text *text, uint32_t at) { return at < text->count ? text->tokens[at].kind : 0; }
static inline uint32_t text_start(const Text *text, uint32_t at) { return text->tokens[at].offset; }
static inline uint32_t text_end(const Text *text, uint32_t at) {
  return text->tokens[at].offset + text->tokens[at].length;
}
static inline Tokens text_all(const Text *text) { return (Tokens){0, text->count}; }
// The bracket that closes the one at `at`; `at` itself for any other token.
static inline uint32_t text_skip(const Text *text, uint32_t at) {
  return at < text->count && text->tokens[at].partner != TOKEN_NONE ? MAX(text->tokens[at].partner, at) : at;
}

// Whether the token is one of `words`, which are separated by spaces.
bool text_is(const Text *text, uint32_t at, const char *words);
// Whether an operator of several characters, such as `->`, starts at this token.
bool text_has_operator(const Text *text, uint32_t at, const char *operator);
// Whether a word follows `.`, `->` or `::`.
bool text_is_selected(const Text *text, uint32_t at);
// Whether the token can be the last of an operand, so that an operator after it has two.
bool text_ends_operand(const Text *text, uint32_t at);
// The first of `words` among some tokens, or TOKEN_NONE.
uint32_t text_find(const Text *text, Tokens range, const char *words);
static inline bool text_has(const Text *text, Tokens range, const char *words) {
  return text_find(text, range, words) != TOKEN_NONE;
}
// The `>` that closes template arguments which open at `at`, or TOKEN_NONE.
uint32_t text_close_angle(const Text *text, uint32_t at);
List text_list(const Text *text, Tokens range);
// The list inside the bracket that opens at `at`.
List text_arguments(const Text *text, uint32_t at);

const char *text_word(const Text *text, uint32_t at);
// The tokens on one line, without comments.
const char *text_slice(const Text *text, Tokens range);

// A byte's offset and its line and column, either way. The line may be that of any text with these `starts`.
uint32_t text_offset_of(const LineStarts *starts, Span span);
Span text_span_of(const LineStarts *starts, const char *path, uint32_t offset);
// The first token that ends after `offset`; `count` if none does.
uint32_t text_token_at(const Text *text, uint32_t offset);
// The start of the line that holds a token, and the white space there.
uint32_t text_line_start(const Text *text, uint32_t at);
const char *text_indentation(const Text *text, uint32_t at);
bool text_starts_line(const Text *text, uint32_t at);
// The directives that lie between two tokens, as a range of indices into the lexed directives.
Tokens text_directives(const Text *text, uint32_t after, uint32_t before);
// Whether no directive lies between two tokens.
bool text_is_unbroken(const Text *text, uint32_t after, uint32_t before);
// Whether two tokens stand in the same branch of every #if.
bool text_has_same_conditions(const Text *text, uint32_t first, uint32_t second);
