// The POSIX shell and bash, from tree-sitter-bash's trees to the IR. What its files share.
// Running a statement takes the value of its standard input and gives that of its output. All that touches the world
// is a call of one of these globals, which the model describes:
//   command(word...)         Runs a program, with its input as the receiver.
//   variable(name)           A variable that comes from the environment; "0" is the script's own path.
//   read-file(path), write-file(path, data)
//   process-file(data)       A path from which the data can be read.
#pragma once

#include "front/syntax/builder.h"

#include <glib.h>

// clang-format off
#define SHELL_KINDS(X) \
  X(ANSI_STRING, "ansi_c_string") X(ARRAY, "array") X(ASSIGNMENT, "variable_assignment") \
  X(BINARY, "binary_expression") X(CASE, "case_statement") X(CASE_ITEM, "case_item") X(COMMAND, "command") \
  X(COMMAND_NAME, "command_name") X(CONCATENATION, "concatenation") X(COUNTED_FOR, "c_style_for_statement") \
  X(DECLARATION, "declaration_command") X(DESCRIPTOR, "file_descriptor") X(ELIF, "elif_clause") \
  X(ELSE, "else_clause") X(EXPANSION, "expansion") X(FILE_REDIRECT, "file_redirect") X(FOR, "for_statement") \
  X(FUNCTION, "function_definition") X(HEREDOC, "heredoc_redirect") X(HEREDOC_BODY, "heredoc_body") \
  X(HEREDOC_START, "heredoc_start") X(HERESTRING, "herestring_redirect") X(IF, "if_statement") X(LIST, "list") \
  X(NEGATED, "negated_command") X(PIPELINE, "pipeline") X(PROCESS, "process_substitution") \
  X(RAW_STRING, "raw_string") X(REDIRECTED, "redirected_statement") X(SIMPLE_EXPANSION, "simple_expansion") \
  X(SPECIAL_NAME, "special_variable_name") X(STRING, "string") X(SUBSCRIPT, "subscript") \
  X(SUBSTITUTION, "command_substitution") X(TRANSLATED, "translated_string") \
  X(VARIABLE_NAME, "variable_name") X(WHILE, "while_statement") X(WORD, "word") X(ARITHMETIC, "arithmetic_expansion")

#define SHELL_FIELDS(X) \
  X(ARGUMENT, "argument") X(BODY, "body") X(CONDITION, "condition") X(DESTINATION, "destination") X(LEFT, "left") \
  X(NAME, "name") X(OPERATOR, "operator") X(RIGHT, "right") X(VALUE, "value") X(VARIABLE, "variable")
// clang-format on

#define SHELL_KIND(name, text) KIND_##name,
#define SHELL_FIELD(name, text) FIELD_##name,
enum { KIND_OTHER, SHELL_KINDS(SHELL_KIND) };
enum { FIELD_OTHER, SHELL_FIELDS(SHELL_FIELD) };

// Descriptors and positional parameters are those that one digit names.
#define SHELL_DIGITS 10

// The arguments of a function, or of the script.
typedef struct {
  Value list;                    // All of them, if it takes them together with "$@" or `shift`; else VALUE_NONE.
  Value positions[SHELL_DIGITS]; // Otherwise each alone, from $1 to $`count`.
  unsigned count;
  bool is_shifted;
  Value input; // Its own standard input.
} Frame;

typedef struct {
  Builder *builder;
  Frame *frame;
  GHashTable *assigned;      // The variables that the text assigns anywhere.
  GHashTable *bound;         // Those that it has assigned so far, each to its latest text, or to NULL if not constant.
  GHashTable *functions;     // The script's functions, each to its variable.
  Name opened[SHELL_DIGITS]; // The variable with the path that `exec` opened on each descriptor, or NULL.
  Value copies;              // The list from which this command's `>(...)` reads; or VALUE_NONE.
} Shell;

// Redirections that were written after a statement, inside those that were written after an outer one.
typedef struct Redirects {
  const Node *holder; // They are among its children.
  const struct Redirects *outer;
} Redirects;

// What a descriptor is open on.
typedef struct {
  enum { STREAM_NOTHING, STREAM_DATA, STREAM_OUTPUT, STREAM_FILE } kind;
  Value value; // The data, or the file's path.
  const Node *at;
} Stream;

extern const Lowering shell_lowering;

// words.c

Value shell_call(Shell *shell, const Node *at, const char *global, const Value *arguments, unsigned count);
Value shell_word(Shell *shell, const Node *node);
// Pushes a word as the arguments that it expands to.
void shell_push_word(Shell *shell, const Node *node);
// The body of a here-document.
Value shell_document(Shell *shell, const Node *redirect);
void shell_bind(Shell *shell, const Node *at, Name name, Value value);
void shell_assign(Shell *shell, const Node *assignment);

// streams.c

// Whether the byte at `offset` is the 0 of `0>&1`, which the grammar takes for an argument.
bool shell_is_zero_descriptor(const Shell *shell, uint32_t offset);
// Sets up the descriptors of a statement that is given `input`.
void shell_open_streams(Shell *shell, Stream streams[SHELL_DIGITS], Value input, const Redirects *redirects);
Value shell_read_stream(Shell *shell, const Stream *stream);
// Gives the data if the stream is still the statement's output, else VALUE_NONE.
Value shell_write_stream(Shell *shell, const Stream *stream, Value data);
// Keeps the files open for the rest of the script, as `exec` with no command does.
void shell_keep_streams(Shell *shell, const Stream streams[SHELL_DIGITS]);
// Pushes the arguments that follow a redirection, which the grammar takes for part of it.
void shell_push_strays(Shell *shell, const Redirects *redirects);

// statements.c

// Runs the children of `node` in order, and gives all that they print.
Value shell_run_children(Shell *shell, const Node *node, Value input);
// Lowers the body of a function, or the script, in the function that is open.
void shell_run_body(Shell *shell, const Node *node);
