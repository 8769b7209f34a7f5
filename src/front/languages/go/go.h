// What the files of Go's lowering share: the grammar's names, the state, and each file's entry points.
#pragma once

#include "front/syntax/builder.h"

#include <glib.h>

// clang-format off
#define GO_KINDS(X) \
  X(ARRAY_TYPE, "array_type") X(ASSIGNMENT, "assignment_statement") X(BINARY, "binary_expression") X(BLOCK, "block") \
  X(BREAK, "break_statement") X(CALL, "call_expression") X(CHANNEL_TYPE, "channel_type") \
  X(COMMUNICATION_CASE, "communication_case") X(COMPOSITE, "composite_literal") X(CONST_SPEC, "const_spec") \
  X(CONTINUE, "continue_statement") X(CONVERSION, "type_conversion_expression") X(DEFAULT_CASE, "default_case") \
  X(DEFINE_TOKEN, "':=") X(EXPRESSION_CASE, "expression_case") X(FALLTHROUGH, "fallthrough_statement") \
  X(FALSE, "false") X(FIELD_LIST, "field_declaration_list") X(FOR, "for_statement") X(FOR_CLAUSE, "for_clause") \
  X(FUNCTION, "function_declaration") X(FUNCTION_LITERAL, "func_literal") X(GENERIC_TYPE, "generic_type") \
  X(GOTO, "goto_statement") X(IDENTIFIER, "identifier") X(IF, "if_statement") \
  X(IMPLICIT_ARRAY_TYPE, "implicit_length_array_type") X(IMPORT_SPEC, "import_spec") X(INDEX, "index_expression") \
  X(INSTANTIATION, "type_instantiation_expression") X(INTEGER, "int_literal") X(INTERFACE_TYPE, "interface_type") \
  X(KEYED_ELEMENT, "keyed_element") X(LABELED, "labeled_statement") X(LITERAL_ELEMENT, "literal_element") \
  X(LITERAL_VALUE, "literal_value") X(MAP_TYPE, "map_type") X(METHOD, "method_declaration") \
  X(METHOD_ELEMENT, "method_elem") X(NIL, "nil") X(PARAMETERS, "parameter_list") \
  X(PARENTHESIZED, "parenthesized_expression") X(PARENTHESIZED_TYPE, "parenthesized_type") \
  X(POINTER_TYPE, "pointer_type") X(QUALIFIED_TYPE, "qualified_type") X(RANGE_CLAUSE, "range_clause") \
  X(RAW_STRING, "raw_string_literal") X(RECEIVE, "receive_statement") X(RETURN, "return_statement") \
  X(RUNE, "rune_literal") X(SELECT, "select_statement") X(SELECTOR, "selector_expression") X(SEND, "send_statement") \
  X(SHORT_DECLARATION, "short_var_declaration") X(SLICE, "slice_expression") X(SLICE_TYPE, "slice_type") \
  X(STATEMENTS, "statement_list") X(STRING, "interpreted_string_literal") X(STRUCT_TYPE, "struct_type") \
  X(SWITCH, "expression_switch_statement") X(TRUE, "true") X(TYPE_ALIAS, "type_alias") \
  X(TYPE_ASSERTION, "type_assertion_expression") X(TYPE_CASE, "type_case") X(TYPE_DECLARATION, "type_declaration") \
  X(TYPE_ELEMENT, "type_elem") X(TYPE_IDENTIFIER, "type_identifier") X(TYPE_SPEC, "type_spec") \
  X(TYPE_SWITCH, "type_switch_statement") X(UNARY, "unary_expression") X(VARIADIC_ARGUMENT, "variadic_argument") \
  X(VARIADIC_PARAMETER, "variadic_parameter_declaration") X(VAR_SPEC, "var_spec")

#define GO_FIELDS(X) \
  X(ALIAS, "alias") X(ALTERNATIVE, "alternative") X(ARGUMENTS, "arguments") X(BODY, "body") X(CHANNEL, "channel") \
  X(CONDITION, "condition") X(CONSEQUENCE, "consequence") X(ELEMENT, "element") X(FIELD, "field") \
  X(FUNCTION, "function") X(INDEX, "index") X(INITIALIZER, "initializer") X(KEY, "key") X(LABEL, "label") \
  X(LEFT, "left") X(NAME, "name") X(OPERAND, "operand") X(OPERATOR, "operator") X(PACKAGE, "package") \
  X(PARAMETERS, "parameters") X(PATH, "path") X(RECEIVER, "receiver") X(RESULT, "result") X(RIGHT, "right") \
  X(TYPE, "type") X(UPDATE, "update") X(VALUE, "value")
// clang-format on

#define GO_KIND(name, text) GO_##name,
#define GO_FIELD(name, text) IN_##name,
enum { GO_UNKNOWN, GO_KINDS(GO_KIND) };
enum { IN_NONE, GO_FIELDS(GO_FIELD) };

// The function that is being lowered.
typedef struct {
  const Node *results; // A parameter list, one type, or NULL.
  Name verdict;        // The error variable that a check was last assigned to, or NULL.
  GHashTable *labels;  // Name to 1 + the label's index; made at the first label.
} GoFunction;

typedef struct {
  Builder *builder;
  GHashTable *types;     // Name to the type that this file defines it as.
  GHashTable *embedded;  // The names of the embedded fields that the file has declared so far.
  GHashTable *addressed; // The names that `&` is applied to anywhere in the file.
  GHashTable *packages;  // The names of imports that no variable has been given so far.
  GoFunction *function;  // NULL at the top level.
} Go;

extern const Lowering go_lowering;

// go.c

// A declaration, method or literal. Gives its closure.
Value go_function(Go *go, const Node *node, Name name, uint32_t flags);
void go_import(Go *go, const Node *spec);
void go_declare_function(Go *go, const Node *node);
void go_declare_method(Go *go, const Node *node);
// Declares a variable, unless it is `_`, and assigns to it.
void go_define(Go *go, const Node *name, Value value);

// types.c

// The class or library name that a type stands for, past pointers; VALUE_NONE if it says nothing of a value.
Value go_type(Go *go, const Node *type);
Value go_typed(Go *go, const Node *at, Value value, const Node *type);
// A fresh value of a type, as `var`, `new` and `make` give it.
Value go_zero(Go *go, const Node *at, const Node *type);
void go_declare_type(Go *go, const Node *spec);
// The braces of a composite literal. `type` may be NULL.
Value go_composite(Go *go, const Node *braces, const Node *type);

// expressions.c

// Any node may be given, or NULL.
Value go_expression(Go *go, const Node *node);
// Fills `values` from an expression that may give several: a call, or a form with a second `ok`.
void go_several(Go *go, const Node *node, Value *values, uint32_t count);
Value go_operator(Go *go, const Node *operator_node, Value left, Value right);
// An expression that is known to be a boolean. An element of a map of them says whether its key is in a set.
Value go_truth(Go *go, const Node *node);
void go_condition(Go *go, const Node *node, Label if_true, Label if_false);

// assignments.c

// `=`, `:=` and the operators that assign, in a statement or in a case of `select`.
void go_assignment(Go *go, const Node *node);
// One spec of `var` or `const`.
void go_variables(Go *go, const Node *spec);
// Assigns to a target, or declares it.
void go_bind(Go *go, const Node *target, Value value, bool declares);
void go_return(Go *go, const Node *node);

// statements.c

// Any node may be given, or NULL.
void go_statement(Go *go, const Node *node);
