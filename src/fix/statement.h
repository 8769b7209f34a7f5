// The statements of a function, found by their shape. A lambda's body is a routine of its own. All of it lives in the
// text's arena.
#pragma once

#include "fix/text.h"

typedef enum {
  STATEMENT_SIMPLE, // An expression or a declaration.
  STATEMENT_BLOCK,
  STATEMENT_IF,   // Its children are its branches.
  STATEMENT_LOOP, // Also a macro that a block follows.
  STATEMENT_SWITCH,
  STATEMENT_TRY,
  STATEMENT_LABEL,
  STATEMENT_JUMP, // return, break, continue, goto or throw.
} StatementKind;

typedef struct Statement {
  StatementKind kind;
  uint32_t first, last;
  Tokens head; // What stands in the parentheses of an `if`, loop or `switch`.
  const struct Statement *parent, *previous, *next, *child;
} Statement;

typedef struct Routine Routine;

// A token in a function. In a constructor's initialisers and among the parameters, its statement is the body.
typedef struct {
  const Text *text;
  const Routine *routine;
  const Statement *statement; // The innermost.
  uint32_t token;
} Spot;

typedef VECTOR(Spot) Spots;

struct Routine {
  const Statement *body;
  const Declaration *declaration; // NULL for a lambda.
  List parameters;
  Spot outer; // Where a lambda stands; without a routine if that is in none.
};

// The spot of a token. It has no routine if the token is in no function.
Spot spot_at(const Text *text, uint32_t token);
// The spot of the first token of another statement of the same routine.
static inline Spot spot_of(Spot spot, const Statement *statement) {
  return (Spot){spot.text, spot.routine, statement, statement->first};
}
// The spot at the closing brace of a block of the same routine.
static inline Spot spot_at_end(Spot spot, const Statement *block) {
  return (Spot){spot.text, spot.routine, block, block->last};
}
// Whether the spot is the closing brace of its statement.
bool spot_is_end(Spot spot);
// Whether every way to `later` passes the statement of `earlier`.
bool spot_dominates(Spot earlier, Spot later);
// Whether the spot is evaluated whenever its statement is, once, and before any other call that could matter.
bool spot_comes_first(Spot spot);
// The tokens that are evaluated at a spot: its statement, the head of a compound one, or a constructor's initialisers.
Tokens spot_tokens(Spot spot);
// The class whose method holds the spot, or NULL.
const char *spot_class(Spot spot);
bool spot_is_in_constructor(Spot spot);

static inline Tokens statement_tokens(const Statement *statement) {
  return (Tokens){statement->first, statement->last + 1};
}
static inline bool statement_holds(const Statement *statement, uint32_t token) {
  return statement->first <= token && token <= statement->last;
}
// The next statement in the order of the text, nested ones included, that lies inside `root`; or NULL.
const Statement *statement_following(const Statement *statement, const Statement *root);
// The child of `ancestor` that holds `statement`, or NULL.
const Statement *statement_under(const Statement *statement, const Statement *ancestor);
// The outermost loop around a statement, itself included; or NULL.
const Statement *statement_outermost_loop(const Statement *statement);
const Statement *statement_last_child(const Statement *block);
