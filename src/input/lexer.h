// Splits C, C++ and CUDA text into tokens and directives, without preprocessing it. Any bytes are accepted.
#pragma once

#include "base/vector.h"

#include <stdbool.h>

#define TOKEN_NONE UINT32_MAX

// Any other kind is the character of a one-character punctuator.
enum { TOKEN_WORD = 256, TOKEN_LITERAL, TOKEN_SCOPE, TOKEN_LAUNCH };

typedef struct {
  uint32_t kind, offset, length, line;
  uint32_t partner; // For an opening bracket, the one that closes it; the last token if none does.
} Token;

typedef struct {
  uint32_t offset, end, line;
  uint32_t first_word, word_count; // Into `directive_words`. The first is the directive's name.
} Directive;

typedef struct {
  char *text;
  uint32_t size;
  // Leaves out code under `#if 0`, and the alternatives to a branch whose brackets do not balance.
  VECTOR(Token) tokens;
  VECTOR(Directive) directives;
  VECTOR(Token) directive_words;
} Lexed;

// Reads and splits a regular file. NULL with `error` if it cannot be read or is too large.
Lexed *lexer_read(const char *path, GError **error);
// Splits a copy of `text`.
Lexed *lexer_split(const char *text, size_t size);
void lexer_free(Lexed *lexed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lexed, lexer_free)

typedef VECTOR(uint32_t) LineStarts;
// The offset of each line of a text that ends with a NUL, as clang counts lines. Release with VECTOR_FREE.
LineStarts lexer_line_starts(const char *text, size_t size);

// Whether the token is one of `words`, which are separated by spaces.
bool lexer_is(const Lexed *lexed, const Token *token, const char *words);
// Whether the directive's name is one of `names`.
bool lexer_directive_is(const Lexed *lexed, const Directive *directive, const char *names);
// The token's text, which the caller frees.
char *lexer_spelling(const Lexed *lexed, const Token *token);
// The name that an #include gives in quotes or angle brackets, which the caller frees; NULL for any other directive.
char *lexer_included_name(const Lexed *lexed, const Directive *directive, bool *is_quoted);
