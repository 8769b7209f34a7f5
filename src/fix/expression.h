// Expressions as strings, which a patch copies from one place to another. Results live in the arena.
#pragma once

#include "fix/text.h"

// Names and what to put in their place.
typedef struct {
  uint32_t count;
  const char *names[MAX_ITEMS], *values[MAX_ITEMS];
} Bindings;

// Adds a binding, if there is room.
void bindings_add(Bindings *bindings, const char *name, const char *value);
// Replaces the names that follow no `.`, `->` or `::`, with parentheses where they are needed.
const char *expression_substitute(Arena *arena, const char *expression, const Bindings *bindings);
// Fills in a pattern whose operands are called $0, $1 and so on.
const char *expression_fill(Arena *arena, const char *pattern, const char *const *operands, uint32_t count);
#define EXPRESSION_FILL(arena, pattern, ...)                                                                           \
  expression_fill(arena, pattern, (const char *const[]){__VA_ARGS__},                                                  \
                  sizeof((const char *const[]){__VA_ARGS__}) / sizeof(const char *))

// The expression without the casts and parentheses around it.
const char *expression_uncast(Arena *arena, const char *expression);
// What an address is the address of: `p` for `(void **)&p`, and `*slot` for `slot`.
const char *expression_target(Arena *arena, const char *address);
// The variable that it starts from: `ctx` in `ctx->keys[i]`. NULL if it has no name.
const char *expression_root(Arena *arena, const char *expression);

// An expression that names a variable, a field or an element of one: `ctx->`, `keys` and `[i]`.
typedef struct {
  const char *prefix, *name, *subscripts;
} Path;
// False if the expression has another form.
bool expression_path(Arena *arena, const char *expression, Path *path);

// Whether two are the same tokens, apart from `this->`.
bool expression_equals(Arena *arena, const char *a, const char *b);
bool expression_mentions(Arena *arena, const char *expression, const char *words);
bool expression_is_null(Arena *arena, const char *expression);
// 1 if a condition is that the pointer is set, -1 if it is that it is null, and else 0.
int expression_null_test(const Text *text, Tokens head, const char *pointer);
// Whether evaluating it once more changes nothing.
bool expression_is_repeatable(Arena *arena, const char *expression);
// The same, and its value depends only on the variables that it names, not on what they point to as strings do.
bool expression_is_pure(Arena *arena, const char *expression);

// The first token of the path that the name at `at` is part of.
uint32_t expression_path_start(const Text *text, uint32_t at);
// The end of the fields and subscripts that follow the name at `at`. A method is not part of them.
uint32_t expression_path_end(const Text *text, uint32_t at);
// Whether a token lies in the operand of a `sizeof` that starts among `range`.
bool expression_is_in_sizeof(const Text *text, Tokens range, uint32_t at);
