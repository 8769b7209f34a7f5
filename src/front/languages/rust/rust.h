// What the files of Rust's lowering share: the grammar's names, the state, and each file's entry points.
#pragma once

#include "base/vector.h"
#include "front/syntax/builder.h"

// clang-format off
#define RUST_KINDS(X) \
  X(ABSTRACT_TYPE, "abstract_type") X(ARRAY, "array_expression") X(ASSIGNMENT, "assignment_expression") \
  X(ASYNC_BLOCK, "async_block") X(ATTRIBUTE_ITEM, "attribute_item") X(AWAIT, "await_expression") \
  X(BASE_INITIALIZER, "base_field_initializer") X(BINARY, "binary_expression") X(BLOCK, "block") \
  X(BOOLEAN, "boolean_literal") X(BOUNDED_TYPE, "bounded_type") X(BRACKETED_TYPE, "bracketed_type") \
  X(BREAK, "break_expression") X(CALL, "call_expression") X(CAPTURED_PATTERN, "captured_pattern") \
  X(CAST, "type_cast_expression") X(CHARACTER, "char_literal") X(CLOSURE, "closure_expression") \
  X(COMPOUND_ASSIGNMENT, "compound_assignment_expr") X(CONST_BLOCK, "const_block") X(CONST_ITEM, "const_item") \
  X(CONTINUE, "continue_expression") X(CRATE, "crate") X(DYNAMIC_TYPE, "dynamic_type") X(ENUM_ITEM, "enum_item") \
  X(ENUM_VARIANT, "enum_variant") X(EXPRESSION_STATEMENT, "expression_statement") \
  X(EXTERN_CRATE, "extern_crate_declaration") X(FIELD, "field_expression") X(FIELD_DECLARATION, "field_declaration") \
  X(FIELD_INITIALIZER, "field_initializer") X(FIELD_PATTERN, "field_pattern") X(FOR, "for_expression") \
  X(FOREIGN_MODULE, "foreign_mod_item") X(FUNCTION_ITEM, "function_item") \
  X(FUNCTION_SIGNATURE, "function_signature_item") X(GENERIC_FUNCTION, "generic_function") \
  X(GENERIC_TYPE, "generic_type") X(IDENTIFIER, "identifier") X(IF, "if_expression") X(IMPL_ITEM, "impl_item") \
  X(INDEX, "index_expression") X(INNER_ATTRIBUTE, "inner_attribute_item") X(INTEGER, "integer_literal") \
  X(LABEL, "label") X(LET, "let_declaration") X(LET_CHAIN, "let_chain") X(LET_CONDITION, "let_condition") \
  X(LIFETIME, "lifetime") X(LOOP, "loop_expression") X(MACRO, "macro_invocation") \
  X(MACRO_DEFINITION, "macro_definition") X(MACRO_RULE, "macro_rule") X(MATCH, "match_expression") \
  X(MATCH_ARM, "match_arm") X(METAVARIABLE, "metavariable") X(MODULE, "mod_item") X(MUTABLE, "mutable_specifier") \
  X(MUT_PATTERN, "mut_pattern") X(OR_PATTERN, "or_pattern") X(PARAMETER, "parameter") \
  X(PARENTHESIZED, "parenthesized_expression") X(POINTER_TYPE, "pointer_type") X(PRIMITIVE_TYPE, "primitive_type") \
  X(QUALIFIED_TYPE, "qualified_type") X(RANGE, "range_expression") X(RAW_STRING, "raw_string_literal") \
  X(REFERENCE, "reference_expression") X(REFERENCE_PATTERN, "reference_pattern") X(REFERENCE_TYPE, "reference_type") \
  X(REF_PATTERN, "ref_pattern") X(REST_PATTERN, "remaining_field_pattern") X(RETURN, "return_expression") \
  X(SCOPED_IDENTIFIER, "scoped_identifier") X(SCOPED_TYPE, "scoped_type_identifier") \
  X(SCOPED_USE_LIST, "scoped_use_list") X(SELF, "self") X(SELF_PARAMETER, "self_parameter") \
  X(SHORTHAND_INITIALIZER, "shorthand_field_initializer") X(SLICE_PATTERN, "slice_pattern") \
  X(STATIC_ITEM, "static_item") X(STRING, "string_literal") X(STRUCT, "struct_expression") \
  X(STRUCT_ITEM, "struct_item") X(STRUCT_PATTERN, "struct_pattern") X(SUPER, "super") \
  X(TOKEN_BINDING, "token_binding_pattern") X(TOKEN_REPETITION, "token_repetition") \
  X(TOKEN_REPETITION_PATTERN, "token_repetition_pattern") X(TOKEN_TREE, "token_tree") X(TRAIT_ITEM, "trait_item") \
  X(TRY, "try_expression") X(TRY_BLOCK, "try_block") X(TUPLE, "tuple_expression") X(TUPLE_PATTERN, "tuple_pattern") \
  X(TUPLE_STRUCT_PATTERN, "tuple_struct_pattern") X(TUPLE_TYPE, "tuple_type") \
  X(TURBOFISH_TYPE, "generic_type_with_turbofish") X(TYPE_IDENTIFIER, "type_identifier") X(TYPE_ITEM, "type_item") \
  X(UNARY, "unary_expression") X(UNION_ITEM, "union_item") X(UNSAFE_BLOCK, "unsafe_block") X(USE, "use_declaration") \
  X(USE_AS, "use_as_clause") X(USE_LIST, "use_list") X(USE_WILDCARD, "use_wildcard") \
  X(VISIBILITY, "visibility_modifier") X(WHERE_CLAUSE, "where_clause") X(WHILE, "while_expression") X(WILDCARD, "'_")

#define RUST_FIELDS(X) \
  X(ALIAS, "alias") X(ALTERNATIVE, "alternative") X(ARGUMENT, "argument") X(ARGUMENTS, "arguments") X(BODY, "body") \
  X(BOUNDS, "bounds") X(CONDITION, "condition") X(CONSEQUENCE, "consequence") X(FIELD, "field") \
  X(FUNCTION, "function") X(LEFT, "left") X(LENGTH, "length") X(LIST, "list") X(MACRO, "macro") X(NAME, "name") \
  X(OPERATOR, "operator") X(PARAMETERS, "parameters") X(PATH, "path") X(PATTERN, "pattern") \
  X(RETURN_TYPE, "return_type") X(RIGHT, "right") X(TRAIT, "trait") X(TYPE, "type") \
  X(TYPE_ARGUMENTS, "type_arguments") X(TYPE_PARAMETERS, "type_parameters") X(VALUE, "value")
// clang-format on

#define RUST_KIND(name, text) RUST_##name,
#define RUST_FIELD(name, text) IN_##name,
enum { RUST_UNKNOWN, RUST_KINDS(RUST_KIND) };
enum { IN_NONE, RUST_FIELDS(RUST_FIELD) };

// `Err(e)` is a record with e in this field, so that an error's message is no part of the value beside it.
#define RUST_ERROR_FIELD "#error"

// The module's record of the methods that it gives to types of other crates, which have no class to hold them.
#define RUST_EXTENSIONS_FIELD "#extensions"

// A `mod name { ... }` that is being lowered.
typedef struct RustModule {
  const struct RustModule *parent; // NULL if that is the file.
  Name variable;                   // Holds its record.
  Name specifier;                  // What `mod` declarations inside it start with: "./a/b".
} RustModule;

// Where an item goes.
typedef struct {
  enum { RUST_IN_FILE, RUST_IN_MODULE, RUST_IN_BLOCK, RUST_IN_TYPE } kind;
  Value owner; // The module's record, or the class.
} RustPlace;

// A `loop` or labelled block, which `break` may give a value.
typedef struct RustLoop {
  const struct RustLoop *outer;
  Name label, result;
  Name element; // The variable of a `for`, through which an element of `range` may be written.
  Value range;
} RustLoop;

typedef enum { RUST_UNBOUND, RUST_FIXED, RUST_MUTABLE_LOCAL } RustLocal;

typedef struct {
  Builder *builder;
  RustPlace place;
  const RustModule *module;
  const RustLoop *loop;
  const Node *tail;       // The innermost expression so far whose value is the function's result.
  const Node *function;   // The innermost `fn`, for the bounds of its type parameters.
  GHashTable *locals;     // Name to the RustLocal of its latest binding in the current item.
  GHashTable *shadowers;  // Names that the file gives to a function, but that may start a path as a crate's name.
  GHashTable *variants;   // The names of the variants of the enums that the file has declared so far.
  GHashTable *extensions; // The names of the methods that the file has so far given to types of other crates.
  GHashTable *types;      // Name to the kind of the struct, enum or trait that the file declares at its top.
  GHashTable *macros;     // The macros that the file has defined so far.
  int64_t reparse_bytes;  // How many more may be parsed again.
  uint32_t macro_depth;
} Rust;

typedef struct {
  Name name; // Of `name = value`; or NULL.
  Value value;
} RustArgument;
typedef VECTOR(RustArgument) RustArguments;

extern const Lowering rust_lowering;

// rust.c

// Lowers the statements or items that are the children of `parent`, and gives the value of the last.
Value rust_statements(Rust *rust, const Node *parent);
// Puts an item in the current place.
void rust_define_item(Rust *rust, const Node *at, Name name, Value value);

// functions.c

void rust_function(Rust *rust, const Node *node, const Node *attributes);
Value rust_closure(Rust *rust, const Node *node);

// paths.c

// An identifier's name, without `r#`.
Name rust_name(Rust *rust, const Node *node);
// The last part of a path or type, without its arguments.
const Node *rust_last_segment(const Node *path);
// What a path names, where it starts with a module, crate or type and never with a variable.
Value rust_path(Rust *rust, const Node *node);
// What a path names where a value is expected.
Value rust_value_path(Rust *rust, const Node *node);
Value rust_member(Rust *rust, const Node *at, Value object, Name name);
void rust_use(Rust *rust, const Node *node);
void rust_extern_crate(Rust *rust, const Node *node);
// `attributes` is the first of those that come before the item, or NULL.
void rust_module(Rust *rust, const Node *node, const Node *attributes);

// types.c

// `value`, as declared to have a type, which may be NULL.
Value rust_typed(Rust *rust, const Node *at, Value value, const Node *type);
// The type inside references and wrappers that is a tuple; or NULL.
const Node *rust_tuple_type(const Node *type);
// A struct, union, enum or trait.
void rust_declare_type(Rust *rust, const Node *node);
void rust_impl(Rust *rust, const Node *node);

// patterns.c

void rust_bind_name(Rust *rust, const Node *name, Value value, bool is_mutable);
// Declares the pattern's variables. `type` is that of a tuple, whose parts it gives to the tuple's; or NULL.
void rust_bind(Rust *rust, const Node *pattern, Value value, const Node *type);
// Goes on if the pattern may match, and to `otherwise` if not. It binds nothing.
void rust_test(Rust *rust, const Node *pattern, Value value, Label otherwise);
void rust_let(Rust *rust, const Node *node);

// expressions.c

// Any node may be given, or NULL.
Value rust_expression(Rust *rust, const Node *node);
Value rust_join(Rust *rust, const Node *at, Value a, Value b);

// calls.c

Value rust_call(Rust *rust, const Node *node);

// control.c

Value rust_block(Rust *rust, const Node *node);
// Lowers code that may not run here, an `async` block or part of a macro, so that a `return` in it hides nothing.
Value rust_perhaps(Rust *rust, const Node *node, Value (*lower)(Rust *rust, const Node *node));
// Goes on only where the test is true.
void rust_assume(Rust *rust, const Node *at, Value test);
void rust_condition(Rust *rust, const Node *node, Label if_true, Label if_false);
Value rust_if(Rust *rust, const Node *node);
Value rust_match(Rust *rust, const Node *node);
// `loop`, `while` or `for`.
Value rust_loop(Rust *rust, const Node *node);
// Returns an expression, which may be NULL. Each branch of it returns by itself, under the tests that led there.
void rust_return(Rust *rust, const Node *node);
// `break`, `continue` or `return`.
void rust_jump(Rust *rust, const Node *node);

// macros.c

Value rust_macro(Rust *rust, const Node *node);
void rust_define_macro(Rust *rust, const Node *node);

// tokens.c

// A node whose children are the expressions that a token tree lists; NULL if it holds anything else.
const Node *rust_parse_list(Rust *rust, const Node *tree);
// Appends the children of such a list; or, if that is NULL, whatever can be read in the tree.
void rust_read_arguments(Rust *rust, const Node *tree, const Node *list, RustArguments *arguments);
// The value of a token tree as one expression or block, or a list of what can be read in it.
Value rust_token_tree(Rust *rust, const Node *tree);
