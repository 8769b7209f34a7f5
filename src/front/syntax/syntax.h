// A file's syntax tree, copied out of tree-sitter into one array, which is smaller and far quicker to walk.
// Only named nodes and nodes with a field (such as operators) are kept, apart from comments. Each language numbers
// the kinds and fields that it cares about, by listing their names; all others are 0.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint16_t kind;         // 1 + its index in Grammar.kinds; 0 if it is not listed.
  uint8_t field;         // 1 + its index in Grammar.fields; 0 if it has none, or one that is not listed.
  bool is_last;          // Of its parent's children.
  uint32_t size;         // The nodes of its subtree, itself included. They follow it, in source order.
  uint32_t start, end;   // Bytes of the text.
  uint32_t line, column; // From 1.
} Node;

typedef struct {
  const void *(*language)(void); // tree-sitter's TSLanguage.
  // NULL-terminated. A name that this grammar lacks is allowed, so that dialects can share their lists. Listing an
  // anonymous token, such as "async" or "*", keeps its nodes too; it is written with a quote before it: "'async".
  const char *const *kinds, *const *fields;
  // May be NULL. Gives a copy of the text, of the same size, in which what the grammar misreads is spelt so that it
  // parses; or NULL if there is no need. Only the parser sees the copy, which is then freed with g_free.
  char *(*respell)(const char *text, size_t size);
} Grammar;

static inline const Node *node_first(const Node *node) { return node && node->size > 1 ? node + 1 : NULL; }
static inline const Node *node_next(const Node *node) { return node && !node->is_last ? node + node->size : NULL; }
static inline unsigned node_kind(const Node *node) { return node ? node->kind : 0; }

#define NODE_EACH(child, parent) for (const Node *child = node_first(parent); child; child = node_next(child))

// The first child in this field, or NULL. `node` may be NULL.
static inline const Node *node_field(const Node *node, unsigned field) {
  NODE_EACH (child, node)
    if (child->field == field) return child;
  return NULL;
}

// The first child of this kind, or NULL. `node` may be NULL.
static inline const Node *node_child(const Node *node, unsigned kind) {
  NODE_EACH (child, node)
    if (child->kind == kind) return child;
  return NULL;
}
