// Splits Python text into the tokens of its statements, which is enough to read a build script. Any bytes are accepted.
#pragma once

#include "base/vector.h"

#include <stdbool.h>

// Any other kind is the character of a punctuator.
enum { PYTHON_WORD = 256, PYTHON_STRING, PYTHON_END };

typedef struct {
  uint32_t kind;
  const char *text; // For a string, what stands between its quotes.
  uint32_t column;
  uint32_t length; // In tokens: 1, or for an opening bracket up to its partner, or else to the end of the text.
} PythonToken;

// Each statement is followed by PYTHON_END. Release with VECTOR_FREE.
typedef VECTOR(PythonToken) PythonTokens;

// Texts are kept in `strings`.
PythonTokens python_tokens_of(const char *text, GStringChunk *strings);
// Whether the token is a word that matches an extended shell pattern.
bool python_token_is(const PythonToken *token, const char *pattern);
