// What every lowering of a syntax tree shares. A lowering says what is read, written, called and where control goes.
// The builder binds names to declarations once the whole file is known, so a name may be used before it is declared;
// puts variables into SSA form; finds those that closures share; and marks what each condition says about its values.
// ir/ir.h gives the meaning of each instruction. `at` is the node whose start is the instruction's span.
#pragma once

#include "front/syntax/syntax.h"
#include "ir/ir.h"

typedef struct Builder Builder;
typedef IrOperand Value;
// An interned string: equal names have equal addresses. It lives as long as the builder.
typedef const char *Name;

// No value: an absent operand, key, receiver or default. Wherever a value is needed, it stands for an undefined one.
#define VALUE_NONE IR_NONE

// One language's lowering. It may recurse, as trees past LIMIT_SYNTAX_DEPTH are refused and the stack is sized for
// that. It must lower the children of a node that it does not know, so that code around and inside a syntax error is
// seen.
typedef struct {
  Grammar grammar;
  uint8_t global_flags; // For the IR_GLOBAL of a name that nothing declares. With IR_IN_MODULE, a write of such a
                        // name goes to the module; without, to the globals.
  void (*lower)(Builder *builder, const Node *root); // The top level's function is open.
  bool drops_backslash; // Of an escape that means nothing, as \a and \U then do. Otherwise the backslash stays.
  // May be NULL. A grammar with the same lists, whose tree is taken instead if it has fewer syntax errors.
  const Grammar *dialect;
} Lowering;

// Text.

// The file's text, after any byte-order mark. Nodes index it.
const char *builder_source(const Builder *builder);
Name builder_name(Builder *builder, const char *text);
Name builder_name_sized(Builder *builder, const char *text, size_t size);
// The text of a node; "" for NULL.
Name builder_name_of(Builder *builder, const Node *node);
bool builder_is(const Builder *builder, const Node *node, const char *text);
// Records that `at` was not analysed, and why. Syntax errors are recorded without this.
void builder_gap(Builder *builder, const Node *at, const char *cause);
// Parses bytes [first->start, end) again, with a `;` after them, as a file of their own: a macro's arguments. The nodes
// have their places in the real file, and live as long as the builder. NULL, and no gap, at a syntax error or if the
// tree is deep. The caller bounds how many bytes it parses again, and how often within each other.
const Node *builder_reparse(Builder *builder, const Node *first, uint32_t end);

// Constants.

Value builder_text(Builder *builder, Name text);
// Bytes [start, end) of the source as a text, with the backslash escapes that these languages have in common decoded:
// letters, octal, \xNN, \uNNNN, \u{N}, \UNNNNNNNN and line continuations. CRLF becomes LF.
Value builder_escaped_text(Builder *builder, uint32_t start, uint32_t end);
Value builder_integer(Builder *builder, int64_t value);
// A numeric literal in any base, with separators or a suffix. One that is no integer is some other constant.
Value builder_number(Builder *builder, const Node *literal);
Value builder_truth(Builder *builder, bool truth);
// Some constant that is neither a text nor a known integer.
Value builder_other(const Builder *builder);
// The text of a constant, or NULL for any other value.
Name builder_text_of(const Builder *builder, Value value);

// Instructions.

// Any instruction that ends no block. Operands that are VALUE_NONE are dropped from the end where they are optional.
Value builder_emit(Builder *builder, const Node *at, IrOpcode opcode, int64_t number, const Value *operands,
                   uint32_t count);
Value builder_new(Builder *builder, const Node *at, IrShape shape, Value of_class);
Value builder_get(Builder *builder, const Node *at, Value object, Value key);
void builder_set(Builder *builder, const Node *at, Value object, Value key, Value value);
void builder_spread(Builder *builder, const Node *at, Value object, Value from);
Value builder_choice(Builder *builder, const Node *at, Value a, Value b);
Value builder_typed(Builder *builder, const Node *at, Value value, Value type);
Value builder_import(Builder *builder, const Node *at, Name specifier);
// The global of this name, even where a variable hides it.
Value builder_global(Builder *builder, const Node *at, Name name);
// The object that holds the module's names.
Value builder_module(Builder *builder, const Node *at);

// Runs of operands are gathered on a stack: take a mark, push, and give the mark to a function below, which pops them.
uint32_t builder_mark(const Builder *builder);
void builder_push(Builder *builder, Value value);
// Pushes an argument or element that is not a plain one. `keyword` is for IR_BY_KEYWORD.
void builder_push_passed(Builder *builder, const Node *at, Value value, IrPassing passing, Name keyword);
// Any instruction that ends no block, with the pushed operands.
Value builder_emit_pushed(Builder *builder, const Node *at, IrOpcode opcode, int64_t number, uint32_t mark);
// `at` should be the name that is called, so that each call of a chain has its own line. `flags` are the call's.
Value builder_call(Builder *builder, const Node *at, Value callee, Value receiver, uint32_t mark, unsigned flags);
Value builder_call_method(Builder *builder, const Node *at, Value receiver, Name method, uint32_t mark);
// An IR_JOIN, with neighbouring constants folded. A join of one value is a copy of it that can be written to.
Value builder_join(Builder *builder, const Node *at, uint32_t mark);
// A list or tuple. The first LIMIT_LIST_POSITIONS elements before any IR_ALL_POSITIONS keep their positions as keys.
// A list of four or more integers that are all character codes also becomes one element: the text that they spell.
Value builder_list(Builder *builder, const Node *at, uint32_t mark);
// Ends the block, with the pushed values as the results.
void builder_return(Builder *builder, const Node *at, uint32_t mark);

// Variables.

typedef enum {
  DECLARE_IN_BLOCK,    // Seen in the whole of the innermost scope.
  DECLARE_IN_FUNCTION, // Seen in the whole function. Declaring it again is the same variable.
  DECLARE_FROM_HERE,   // Seen from here to the end of the innermost scope; it hides an earlier one of its name.
  DECLARE_IN_MODULE,   // Seen in the whole file, and kept in the module's field of that name, where other files and
                       // inner functions read and write it.
} Declaration;

void builder_open_scope(Builder *builder);
void builder_close_scope(Builder *builder);
void builder_declare(Builder *builder, Name name, Declaration declaration);
// A read that no write reaches gives any value that the variable ever has, which is what hoisting needs.
Value builder_read(Builder *builder, const Node *at, Name name);
void builder_write(Builder *builder, const Node *at, Name name, Value value);
// Declares a variable in the innermost scope under a name that no source can spell.
Name builder_temporary(Builder *builder);

// Control. After a block has ended, code goes into a fresh one that nothing reaches until a label is placed.

typedef struct {
  uint32_t index;
} Label;

Label builder_label(Builder *builder);
// Starts the label's block. The block before falls through to it, unless it has ended.
void builder_place(Builder *builder, Label label);
void builder_jump(Builder *builder, Label label);
// Control may go to the label from here, or go on: the end of a loop, an exception, a pattern that fails.
void builder_may_jump(Builder *builder, Label label);
// Branches on one test; the lowering turns `and`, `or` and `not` into branches. On each side, the variables and the
// paths of constant fields (`a.b.c`) that the test was computed from are replaced by an IR_GUARD of them.
void builder_branch(Builder *builder, const Node *at, Value condition, Label if_true, Label if_false);
// Ends the block with no successor: a throw or a panic that leaves the function.
void builder_stop(Builder *builder);
// Opens a statement that `break` leaves for `end`, and `continue` for `next` unless that is NULL. `name` may be NULL.
void builder_open_loop(Builder *builder, Name name, Label end, const Label *next);
void builder_close_loop(Builder *builder);
// Jumps out of, or to the next round of, the innermost open statement that allows it, or the one with this name.
void builder_break(Builder *builder, Name name);
void builder_continue(Builder *builder, Name name);

// Functions.

// Opens a function, and its scope, inside the current one. `name` may be NULL. `flags` are IR_FUNCTION_*.
void builder_open_function(Builder *builder, const Node *node, Name name, uint32_t flags);
// The current function's receiver.
Value builder_receiver(Builder *builder);
// Adds the next parameter, and gives its value; it declares nothing. May be called at any time while the function is
// open.
Value builder_parameter(Builder *builder, Name name, IrPassing passing);
// Adds an element to the list that the current function gives in place of its results, as a generator does.
void builder_yield(Builder *builder, const Node *at, Value value);
// Closes the function, and gives its closure in the enclosing one.
Value builder_close_function(Builder *builder);
