// Parses a text with tree-sitter, and copies the tree into the form of syntax.h.
#pragma once

#include "base/limits.h"
#include "base/vector.h"
#include "front/syntax/syntax.h"

// A place where the tree does not stand for the text.
typedef struct {
  uint32_t line, column;
  bool is_too_deep; // Otherwise it is a syntax error.
} Flaw;

typedef struct {
  VECTOR(Node) nodes; // The root comes first.
  uint32_t depth;
  uint32_t flaw_count;           // Of those that start on different lines.
  Flaw flaws[LIMIT_SYNTAX_GAPS]; // The first ones.
} SyntaxTree;

typedef struct SyntaxParser SyntaxParser;

SyntaxParser *syntax_parser_new(const Grammar *grammar);
void syntax_parser_free(SyntaxParser *parser);
// Fills `tree`, which the caller frees with syntax_tree_free. Returns NULL, or the reason why there is no tree.
const char *syntax_parse(SyntaxParser *parser, const char *text, size_t size, SyntaxTree *tree);
// The same for the bytes of `text` from the start of `first` to `end`, with a `;` after them. False at a syntax error.
bool syntax_parse_fragment(SyntaxParser *parser, const char *text, const Node *first, uint32_t end, SyntaxTree *tree);
void syntax_tree_free(SyntaxTree *tree);
