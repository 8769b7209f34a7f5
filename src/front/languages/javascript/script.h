// What the files of this folder share. Every function takes NULL for a node, as a tree with errors lacks some.
#pragma once

#include "front/languages/javascript/grammar.h"
#include "front/syntax/builder.h"

#include <glib.h>

// The function whose body is being lowered.
typedef struct Frame {
  struct Frame *outer;
  struct Frame *owner;   // Of `this` and `arguments`: itself, unless it is an arrow function.
  Value arguments;       // Once it has been used.
  bool shares_arguments; // An arrow function inside it uses them.
  bool yields_to_wait;   // It is a generator that stands for an async function.
  const Label *break_target, *catch_target;
  Name thrown; // The variable that takes what is thrown to `catch_target`.
} Frame;

typedef struct {
  Builder *builder;
  Frame *frame;
  Name base;         // The variable that holds the innermost class's base, or NULL.
  GHashTable *types; // The names that are imported or are classes, and so mean something as a declared type.
  bool is_strict;    // Then a function that a block declares is seen only in that block.
} Script;

typedef enum {
  OPERATOR_OTHER, // One that gives a number.
  OPERATOR_ADD,
  OPERATOR_XOR,
  OPERATOR_AND,
  OPERATOR_OR, // `??` too.
  OPERATOR_NOT,
  OPERATOR_EQUAL, // From here on, they compare.
  OPERATOR_NOT_EQUAL,
  OPERATOR_LESS,
  OPERATOR_LESS_EQUAL,
  OPERATOR_GREATER,
  OPERATOR_GREATER_EQUAL,
  OPERATOR_IN,
  OPERATOR_INSTANCEOF,
} Operator;

// How the names of a pattern get their values.
typedef enum { BIND_ASSIGNED, BIND_IN_BLOCK, BIND_IN_FUNCTION } Binding;

// javascript.c
extern const Lowering javascript_lowering, typescript_lowering, tsx_lowering;

// respell.c
char *script_respell(const char *text, size_t size);

// expressions.c
Value script_value(Script *script, const Node *node);
// The same, where a function or class with no name of its own takes this one.
Value script_named_value(Script *script, const Node *node, Name name);
// The expression inside any parentheses, casts and awaits.
const Node *script_unwrap(const Node *node);
// The name that an identifier spells, escapes decoded.
Name script_name(Script *script, const Node *identifier);
// The key that a property's name gives.
Value script_key(Script *script, const Node *name);
// The key of a member or subscript expression.
Value script_member_key(Script *script, const Node *member);

// operators.c
// The operator of a unary, binary or assigning expression; for `+=`, that of `+`.
Operator script_operator(const Script *script, const Node *expression);
Value script_unary(Script *script, const Node *node);
Value script_binary(Script *script, const Node *node);
Value script_ternary(Script *script, const Node *node);
// `left OPERATOR right`, for an operator that is no test.
Value script_combine(Script *script, const Node *at, Operator operation, Value left, Value right);
// Whether it looks like an allow-list check: a comparison, a negation, or a call such as `set.has(x)`.
bool script_is_test(const Script *script, const Node *node);
void script_branch(Script *script, const Node *condition, Label if_true, Label if_false);
// Lowers an expression whose value is not used.
void script_effect(Script *script, const Node *node);

// literals.c
Value script_string(Script *script, const Node *node);
Value script_template(Script *script, const Node *node);
// Pushes the arguments of a call, or those that a template gives its tag.
void script_push_arguments(Script *script, const Node *arguments);
Value script_array(Script *script, const Node *node);
// The elements that an array or its pattern leaves out between byte `from` and `element`.
uint32_t script_count_holes(const Script *script, uint32_t from, const Node *element, bool is_first);
Value script_object(Script *script, const Node *node);
Value script_regex(Script *script, const Node *node);
Value script_element(Script *script, const Node *node);

// patterns.c
void script_bind(Script *script, const Node *pattern, Value value, Binding binding);
Value script_assignment(Script *script, const Node *node);
// `x += y`, `x ||= y` or `x++`.
Value script_update(Script *script, const Node *node);

// functions.c
void script_open_function(Script *script, Frame *frame, const Node *node, Name name, uint32_t flags);
Value script_close_function(Script *script);
void script_parameters(Script *script, const Node *function);
// Any function or method. `flags` are IR_FUNCTION_*.
Value script_closure(Script *script, const Node *node, Name name, uint32_t flags);
// A function as an expression, which sees its own name.
Value script_function(Script *script, const Node *node, Name name);
// A generator that a transpiler made of an async function, as that function.
Value script_async_body(Script *script, const Node *generator);
Value script_arguments(Script *script, const Node *at);
Value script_yield(Script *script, const Node *node);
// `value`, as the type annotation of a parameter or field declares it.
Value script_typed(Script *script, const Node *declaration, Value value);
// `value`, after the decorators among the siblings from `first` up to `end`.
Value script_decorated(Script *script, const Node *first, const Node *end, Value value);

// classes.c
Value script_class(Script *script, const Node *node, Name name);
// Puts a method in a class or object. Its decorators may be the siblings from `first` up to it.
void script_method(Script *script, const Node *first, const Node *method, Value object);
Value script_super(Script *script, const Node *at);
Value script_super_call(Script *script, const Node *at, const Node *arguments);

// statements.c
void script_statement(Script *script, const Node *node);
// False, with nothing lowered, if the node is no statement.
bool script_try_statement(Script *script, const Node *node);
// The children of a block, in the current scope, after the functions that they declare.
void script_statements(Script *script, const Node *block);

// modules.c
// The part of an export that runs where it stands.
void script_export(Script *script, const Node *node);
void script_import_alias(Script *script, const Node *node);
// The statements of a file or namespace, whose exports go in `exports`.
void script_module_body(Script *script, const Node *body, Value exports);
void script_namespace(Script *script, const Node *node);
void script_enum(Script *script, const Node *node);
// Whether a condition asks if the file was started as a program.
bool script_tests_for_main(const Script *script, const Node *condition);
