// The declarations of a lexed file outside function bodies, found by their shape alone, so code need not compile.
#pragma once

#include "input/lexer.h"

typedef enum { DECLARATION_FUNCTION, DECLARATION_RECORD, DECLARATION_OTHER } DeclarationKind;

// Places are indices of tokens, or TOKEN_NONE. A function is one with a body; a prototype is DECLARATION_OTHER.
typedef struct {
  DeclarationKind kind;
  uint32_t first, last;
  uint32_t name;         // Of a function, prototype or record. For an operator, the word `operator`.
  uint32_t owner;        // The name of the record that it stands in, or the name before its `::`.
  uint32_t initializers; // The colon after a constructor's parameters.
  uint32_t body;         // The opening brace.
  bool is_member;        // It stands inside a record.
  bool is_template;      // It or a record around it is a template.
} Declaration;

// In the order of the text, so a record comes before its members. Release with VECTOR_FREE.
typedef VECTOR(Declaration) Outline;

Outline outline_of(const Lexed *lexed);
// The innermost declaration that holds the byte at `offset`, or NULL.
const Declaration *outline_at(const Outline *outline, const Lexed *lexed, uint32_t offset);
// Whether one of `words` stands before the declaration's body.
bool outline_head_has(const Lexed *lexed, const Declaration *declaration, const char *words);
// A name such as `Buffer::~Buffer`, which the caller frees; NULL if the declaration has none.
char *outline_name(const Lexed *lexed, const Declaration *declaration);
