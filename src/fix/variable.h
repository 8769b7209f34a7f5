// Declarations, found by their shape, and whether what they declare changes between two places.
#pragma once

#include "fix/project.h"

typedef struct {
  const Text *text;
  uint32_t name;              // TOKEN_NONE: there is no such variable.
  Tokens specifiers;          // What the declarators of its declaration share: `static const unsigned`.
  Tokens declarator;          // Its own part, with any initial value: `*p = NULL`.
  uint32_t last;              // Of the whole declaration.
  const Statement *statement; // That declares a local. NULL for a parameter, field or global.
  const Declaration *record;  // Of a field.
  bool is_parameter;
} Variable;

typedef VECTOR(Variable) Variables;

#define NO_VARIABLE ((Variable){.name = TOKEN_NONE})

static inline bool variable_exists(Variable variable) { return variable.name != TOKEN_NONE; }
// The local or parameter that a name means at a spot.
Variable variable_find(Spot spot, const char *name);
// The variable that a list of parameters has at an index.
Variable variable_parameter(Spot spot, uint32_t index);
// Whether the statement is a declaration, and then the first variable that it declares.
Variable variable_declared_by(Spot spot, const Statement *statement);
// The fields of a record, or with NULL the file's globals. Release with VECTOR_FREE.
Variables variable_members(const Text *text, const Declaration *record);
// The field or global that ends the path `prefix` `name` at a spot, if only one can be meant.
Variable variable_find_shared(Project *project, Spot spot, const char *prefix, const char *name);

// The variable of this name that a line declares.
Variable variable_at(Project *project, Span declaration, const char *name);
// Where functions name it. For a field, that is any field of its name after `.` or `->`. Release with VECTOR_FREE.
Spots variable_mentions(Project *project, Variable variable);

// What it starts as, without `=` or brackets; NULL if nothing is given.
const char *variable_initial_value(Variable variable);
// Whether one of `words` stands in its type, before its name.
bool variable_type_has(Variable variable, const char *words);
// Whether it is declared with `*` or `&`.
bool variable_is_indirect(Variable variable);
bool variable_is_array(Variable variable);
bool variable_is_integer(Variable variable);
// Whether it is itself const, not what it points to.
bool variable_is_constant(Variable variable);

// Whether the path that starts with the name at `at` is assigned, stepped or has its address taken there.
bool variable_is_changed_at(const Text *text, uint32_t at);
// Whether some tokens may change the value of `path`, such as `job.count`.
bool variable_is_changed_in(const Text *text, Tokens range, const char *path);
// Whether an expression that was evaluated at `from` means the same at `to`, in the same function.
bool variable_is_steady(const char *expression, Spot from, Spot to);
// The expression with each local that never changes replaced by its initial value.
const char *variable_expand(const char *expression, Spot spot);
// An expression of `from` as it can be written at `to`: itself if it is steady, or else in terms of no local; or NULL.
const char *variable_carry(const char *expression, Spot from, Spot to);
// Whether the expression names a local or parameter of a spot.
bool variable_any_is_local(const char *expression, Spot spot);
// A name that starts with `stem` and that a spot's function does not have.
const char *variable_fresh_name(Spot spot, const char *stem);
