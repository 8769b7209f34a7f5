// Python, and Python 2's `print` and `exec`, from tree-sitter-python's trees to the IR. What its files share.
#pragma once

#include "front/syntax/builder.h"

#include <glib.h>

// clang-format off
#define PYTHON_KINDS(X) \
  X(ALIASED_IMPORT, "aliased_import") X(ARGUMENT_LIST, "argument_list") X(AS_PATTERN, "as_pattern") \
  X(AS_TARGET, "as_pattern_target") X(ASSERT, "assert_statement") X(ASSIGNMENT, "assignment") X(ASYNC, "'async") \
  X(ATTRIBUTE, "attribute") X(AUGMENTED, "augmented_assignment") X(AWAIT, "await") X(BINARY, "binary_operator") \
  X(BLOCK, "block") X(BOOLEAN, "boolean_operator") X(BREAK, "break_statement") X(CALL, "call") \
  X(CASE_PATTERN, "case_pattern") X(CLASS, "class_definition") X(CLASS_PATTERN, "class_pattern") \
  X(COMPARISON, "comparison_operator") X(CONCATENATED, "concatenated_string") \
  X(CONDITIONAL, "conditional_expression") X(CONTINUE, "continue_statement") X(DECORATED, "decorated_definition") \
  X(DECORATOR, "decorator") X(DICT, "dictionary") X(DICT_COMPREHENSION, "dictionary_comprehension") \
  X(DICT_PATTERN, "dict_pattern") X(DICT_SPLAT, "dictionary_splat") X(DICT_SPLAT_PATTERN, "dictionary_splat_pattern") \
  X(DOTTED_NAME, "dotted_name") X(ELIF, "elif_clause") X(ELSE, "else_clause") \
  X(ESCAPED_BRACE, "escape_interpolation") X(EXCEPT, "except_clause") X(EXEC, "exec_statement") \
  X(EXPRESSION_LIST, "expression_list") X(EXPRESSION_STATEMENT, "expression_statement") X(FALSE, "false") \
  X(FINALLY, "finally_clause") X(FLOAT, "float") X(FOR, "for_statement") X(FOR_CLAUSE, "for_in_clause") \
  X(FROM, "'from") X(FUNCTION, "function_definition") X(FUTURE, "future_import_statement") \
  X(GENERATOR, "generator_expression") X(GENERIC_TYPE, "generic_type") X(GLOBAL, "global_statement") \
  X(IDENTIFIER, "identifier") X(IF, "if_statement") X(IF_CLAUSE, "if_clause") X(IMPORT, "import_statement") \
  X(IMPORT_FROM, "import_from_statement") X(IMPORT_PREFIX, "import_prefix") X(INTEGER, "integer") \
  X(INTERPOLATION, "interpolation") X(KEYWORD_ARGUMENT, "keyword_argument") X(KEYWORD_PATTERN, "keyword_pattern") \
  X(KEYWORD_SEPARATOR, "keyword_separator") X(LAMBDA, "lambda") X(LIST, "list") \
  X(LIST_COMPREHENSION, "list_comprehension") X(LIST_PATTERN, "list_pattern") X(LIST_SPLAT, "list_splat") \
  X(LIST_SPLAT_PATTERN, "list_splat_pattern") X(MATCH, "match_statement") X(MEMBER_TYPE, "member_type") \
  X(NAMED, "named_expression") X(NONE, "none") X(NONLOCAL, "nonlocal_statement") X(NOT, "not_operator") \
  X(PAIR, "pair") X(PARENTHESIZED, "parenthesized_expression") X(PATTERN_LIST, "pattern_list") \
  X(POSITIONAL_SEPARATOR, "positional_separator") X(PRINT, "print_statement") X(RAISE, "raise_statement") \
  X(RETURN, "return_statement") X(SET, "set") X(SET_COMPREHENSION, "set_comprehension") X(SLICE, "slice") \
  X(SPLAT_PATTERN, "splat_pattern") X(STRING, "string") X(STRING_CONTENT, "string_content") X(SUBSCRIPT, "subscript") \
  X(TRUE, "true") X(TRY, "try_statement") X(TUPLE, "tuple") X(TUPLE_PATTERN, "tuple_pattern") X(TYPE, "type") \
  X(TYPE_PARAMETER, "type_parameter") X(TYPED_PARAMETER, "typed_parameter") X(UNARY, "unary_operator") \
  X(UNION_PATTERN, "union_pattern") X(UNION_TYPE, "union_type") X(WHILE, "while_statement") \
  X(WILDCARD, "wildcard_import") X(WITH, "with_statement") X(WITH_CLAUSE, "with_clause") X(YIELD, "yield") \
  X(CONTINUATION, "line_continuation")

#define PYTHON_FIELDS(X) \
  X(ALIAS, "alias") X(ALTERNATIVE, "alternative") X(ARGUMENT, "argument") X(ARGUMENTS, "arguments") \
  X(ATTRIBUTE, "attribute") X(BODY, "body") X(CONDITION, "condition") X(CONSEQUENCE, "consequence") \
  X(DEFINITION, "definition") X(EXPRESSION, "expression") X(FUNCTION, "function") X(GUARD, "guard") X(KEY, "key") \
  X(LEFT, "left") X(MODULE, "module_name") X(NAME, "name") X(OBJECT, "object") X(OPERATOR, "operator") \
  X(OPERATORS, "operators") X(PARAMETERS, "parameters") X(RIGHT, "right") X(SUBJECT, "subject") \
  X(SUBSCRIPT, "subscript") X(SUPERCLASSES, "superclasses") X(TYPE, "type") X(VALUE, "value")
// clang-format on

#define PYTHON_KIND(name, text) KIND_##name,
#define PYTHON_FIELD(name, text) FIELD_##name,
enum { KIND_OTHER, PYTHON_KINDS(PYTHON_KIND) };
enum { FIELD_OTHER, PYTHON_FIELDS(PYTHON_FIELD) };

typedef enum { SCOPE_MODULE, SCOPE_CLASS, SCOPE_FUNCTION, SCOPE_COMPREHENSION } ScopeKind;

// A `try` whose body is being lowered. What is raised in it goes to the variable `raised`.
typedef struct {
  Label label;
  Name raised;
} Handler;

typedef struct Scope {
  ScopeKind kind;
  struct Scope *outer;
  GHashTable *names; // The names bound so far, each to its variable.
  GHashTable *free;  // The names declared `global` or `nonlocal`.
  const Handler *handler;
  Value owner;        // The class, in its body.
  Name bases;         // In a class's body: a variable that holds any of its bases. NULL if it has none.
  Name receiver;      // The name of a method's first parameter.
  bool yields_result; // A context manager: `with` gets what it yields.
} Scope;

typedef struct {
  Builder *builder;
  Scope *scope;
  bool has_unseen_names; // The module may have names that its top level has not bound by itself.
} Python;

extern const Lowering python_lowering;

// A line continuation is a node, and may stand between any two others.
static inline const Node *python_skip(const Node *node) {
  while (node_kind(node) == KIND_CONTINUATION) node = node_next(node);
  return node;
}
static inline const Node *python_first(const Node *node) { return python_skip(node_first(node)); }
static inline const Node *python_next(const Node *node) { return python_skip(node_next(node)); }
#define PYTHON_EACH(child, parent) for (const Node *child = python_first(parent); child; child = python_next(child))

// names.c

void python_enter(Python *python, Scope *scope, ScopeKind kind);
void python_leave(Python *python);
// An identifier as Python reads it, in normal form KC, where a bold or full-width letter is the plain one.
Name python_name(const Python *python, const Node *identifier);
// The same, as the key of a field.
Value python_key(const Python *python, const Node *identifier);
Value python_read(Python *python, const Node *identifier);
void python_bind(Python *python, const Node *at, Name name, Value value);
// Assigns to a name, attribute, subscript or nest of them.
void python_assign(Python *python, const Node *target, Value value);
// A `global` or `nonlocal` statement.
void python_declare_free(Python *python, const Node *statement);
// What `globals()` and `locals()` give.
Value python_globals(Python *python, const Node *at);
Value python_locals(Python *python, const Node *at);
void python_import(Python *python, const Node *statement);
void python_import_from(Python *python, const Node *statement);
// Whether `node` is one of the NULL-terminated names, alone or as the last part of a dotted one.
bool python_is_named(const Python *python, const Node *node, const char *const *names);
#define PYTHON_IS_NAMED(python, node, ...) python_is_named(python, node, (const char *const[]){__VA_ARGS__, NULL})
// A fresh variable that holds `value`, for use in other blocks and inner functions.
Name python_keep(Python *python, const Node *at, Value value);

// literals.c

// A string, or several side by side.
Value python_string(Python *python, const Node *node);
// Pushes the elements of a list, tuple, set or argument list, from `first` on.
void python_push_elements(Python *python, const Node *first);
Value python_dictionary(Python *python, const Node *node);
// What a loop over the value gives: for a dictionary, its keys.
Value python_iterate(Python *python, const Node *at, Value sequence);
// Runs the clauses of a comprehension, in a scope that python_close_clauses ends. A round that is left out goes to
// `skipped`. With `is_whole`, a variable that runs over another stands for all of that one.
void python_open_clauses(Python *python, Scope *scope, const Node *node, Label skipped, bool is_whole);
void python_close_clauses(Python *python);
Value python_comprehension(Python *python, const Node *node);

// expressions.c

// Lowers any node, statements too, which give VALUE_NONE. `node` may be NULL.
Value python_expression(Python *python, const Node *node);
// The value of a binary operator or an augmented assignment.
Value python_operation(Python *python, const Node *node);
// The function that `node` names, and what it would be called on.
Value python_callee(Python *python, const Node *node, Value *receiver);

// conditions.c

void python_condition(Python *python, const Node *node, Label if_true, Label if_false);
// Goes on only where the test holds.
void python_require(Python *python, const Node *at, Value test, Label otherwise);
Value python_compare(Python *python, const Node *at, IrRelation relation, Value a, Value b);
Value python_negate(Python *python, const Node *at, Value test);
// A comparison as a value.
Value python_comparison(Python *python, const Node *node);

// statements.c

// False if `node` is no statement.
bool python_statement(Python *python, const Node *node);
void python_block(Python *python, const Node *node);
// One arm of a choice, which goes on to `end`.
void python_arm(Python *python, const Node *block, Label end);
Value python_assignment(Python *python, const Node *node);

// definitions.c

// A function or class, decorated or not.
void python_definition(Python *python, const Node *node);
Value python_lambda(Python *python, const Node *node);

// annotations.c

// The type that an annotation names; VALUE_NONE if it says nothing of use.
Value python_type(Python *python, const Node *annotation);
// `Annotated[...]` or its like as a value, which is there to be named and used as an annotation.
Value python_type_alias(Python *python, const Node *node);
// A parameter's value, given its annotation, which may be NULL.
Value python_annotate(Python *python, const Node *annotation, Value value);
// Whether `node` is a call by which a web framework is asked to fill a parameter, in place of the request.
bool python_is_dependency(const Python *python, const Node *node);

// patterns.c

void python_match(Python *python, const Node *statement);
