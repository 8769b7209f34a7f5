// Just enough reading of C, C++ and CUDA text to find `seep:` comments and the declarations beside them.
#pragma once

#include "base/vector.h"
#include "ir/ir.h"

// A word, a literal or one character of punctuation. Preprocessor lines give none.
typedef struct {
  const char *text;
  uint32_t length, line;
  uint32_t brace; // The token that opens the block around it, or IR_NONE.
} SourceToken;

typedef struct {
  IrMark mark; // IR_MARK_NONE for a word that seep does not know.
  uint32_t line, column;
  uint32_t target; // The line that it speaks of: its own, or the next with code if it stands alone.
} SourceMark;

typedef struct {
  VECTOR(SourceToken) tokens;
  VECTOR(SourceMark) marks;
  GPtrArray *includes; // The names in its #include lines.
} SourceText;

// Tokens [first, end).
typedef struct {
  uint32_t first, end;
  uint32_t name; // The token of its name, or IR_NONE.
} SourceParameter;

// What looks like the head of a function's declaration or definition.
typedef struct {
  uint32_t name, close; // The tokens of its name and of the bracket that ends its parameters.
  VECTOR(SourceParameter) parameters;
} SourceHead;

// Reads `size` bytes that are followed by a NUL and outlive the result.
SourceText *source_text_read(const char *text, size_t size);
void source_text_free(SourceText *source);
// The first token on or after a line; the number of tokens if there is none.
uint32_t source_text_seek(const SourceText *source, uint32_t line);
// Whether a token exists and is spelled `word`.
bool source_text_is(const SourceText *source, uint32_t token, const char *word);
// Whether a token exists and is an identifier or keyword.
bool source_text_is_word(const SourceText *source, uint32_t token);
// A token's spelling, which the caller frees.
char *source_text_copy(const SourceText *source, uint32_t token);
// Reads the head whose name is at a token. The caller frees its parameters if it returns true.
bool source_text_head(const SourceText *source, uint32_t name, SourceHead *head);
// Finds the head of a declaration, not a call, that touches a line or that the line leads up to.
bool source_text_find_head(const SourceText *source, uint32_t line, SourceHead *head);
// The token that names the class or struct directly around a token, or IR_NONE.
uint32_t source_text_class(const SourceText *source, uint32_t token);
// The types of a head's parameters as one string, which the caller frees.
char *source_text_types(const SourceText *source, const SourceHead *head);
