// Terms compiled for evaluation over boxes. Each leaf is given an interval, and each node then has an interval that
// holds all of its values. A leaf that we know nothing of is simply a wide one.
#pragma once

#include "base/vector.h"
#include "rules/gpu/term.h"

#define NO_NODE UINT32_MAX

typedef enum {
  NODE_LEAF,
  NODE_CONSTANT,
  NODE_SUM,
  NODE_PRODUCT,
  NODE_QUOTIENT,
  NODE_MINIMUM,
  NODE_MAXIMUM,
  NODE_NATURAL,
  NODE_ZERO,
  NODE_SELECTION, // Operand 1 where operand 0 holds, and 3 where 2 does.
} NodeKind;

typedef struct {
  Interval value;
  int64_t step;     // If positive, the node takes every value of its interval that lies a multiple of this from an end.
  uint64_t leaves;  // One bit for each leaf that it is computed from,
  uint64_t sources; // and for each that makes it vary in this box.
  uint32_t blame;   // The leaf to split in order to narrow it most, or NO_NODE.
  NodeKind kind;
  uint32_t operands[4];
  bool varies; // From box to box. For a leaf, this and the next are the caller's to set.
  bool can_split;
  const Atom *atom; // Of a leaf.
} Node;

enum { FORMULA_LEAVES = 64 }; // A formula with more cannot be evaluated.

// Operands come before the nodes that use them. A Formula with only its first two fields set is ready for use.
typedef struct {
  Terms *terms;
  Term size; // Of the buffer in question. See term_widen.
  VECTOR(Node) nodes;
  VECTOR(uint32_t) leaves, varying;
  GHashTable *known; // Terms and atoms to their nodes.
} Formula;

void formula_free(Formula *formula);
// The node of a term. What is too deep or too large becomes a leaf, whose atom is a derived one.
uint32_t formula_add(Formula *formula, Term term);
// The leaf of an atom, or NULL. It lasts until a term is next added.
Node *formula_leaf(const Formula *formula, const Atom *atom);
// Evaluates every node, once the caller has set the leaves.
void formula_start(Formula *formula);
// Evaluates the nodes that depend on leaves that vary.
void formula_update(Formula *formula);
