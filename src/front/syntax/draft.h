// The inside of the builder, shared by the files of this folder.
//
// A lowering's calls leave drafts: instructions, numbered across the whole file, in which every use of a name is an
// IR_READ or IR_WRITE. Closing a scope binds those to variables (scopes.c). When the file ends, each function is
// finished in turn: its edges are found (control.c), its accesses and guards are listed (places.c), reads are forwarded
// to the values that reach them (ssa.c), and what is still needed is copied into the unit (finish.c).
#pragma once

#include "base/arena.h"
#include "base/vector.h"
#include "front/syntax/builder.h"
#include "front/syntax/tree.h"
#include "report/report.h"

// The first constants of every file. The second is what a place holds before anything is written to it.
#define VALUE_UNDEFINED (IR_CONSTANT_BIT | 0)
#define VALUE_UNWRITTEN (IR_CONSTANT_BIT | 1)
#define VALUE_OTHER (IR_CONSTANT_BIT | 2)

enum { DRAFT_PARAMETER = IR_UNREACHABLE + 1 };

typedef struct {
  uint8_t opcode, flags;
  bool is_needed;
  bool is_closure_store; // A write that stands at a closure: see Variable.is_stored_at_closures.
  uint32_t function;
  uint32_t first, count; // Of Builder.operands.
  int32_t number;        // For a closure, its function.
  uint32_t line, column;
  Value next;    // In its block.
  Value forward; // The value that stands in its place, if any.
  union {
    Value earlier_use; // Of a read or write that is not bound yet: the one before it of the same name.
    uint32_t variable; // Once it is.
  };
  union {
    uint32_t place;    // While places are listed: the one that it reads, if any.
    IrOperand operand; // When its function is copied: its number there.
  };
} Draft;

// An interned name or text.
typedef struct Word {
  const char *text;
  uint32_t size, hash;
  Value constant; // Once it has been one.
  Value last_use; // The latest read or write that is not bound yet.
  bool is_used;   // As a name.
} Word;

typedef enum { HOME_FUNCTION, HOME_MODULE, HOME_GLOBAL } Home;

typedef struct {
  Word *word;
  Home home;
  uint32_t owner; // The function that declares it.
  uint32_t slot;  // The `number` of its reads and writes, once one is kept.
  uint32_t write_count;
  Value last_write;
  Value first_capture;         // The first closure of its owner that uses it, at any depth.
  Value constant;              // The only value that it ever has, if that is known.
  uint32_t place, place_owner; // Its place in the function that last listed one.
  bool is_written_inside;      // By an inner function.
  bool is_stored;              // Some read stays a read, so its writes must stay too.
  bool is_stored_at_closures;  // Instead of at its assignments, so that closures see it guarded.
} Variable;

typedef struct {
  Value first, last;
  Value condition;                     // Of a block with two targets.
  bool has_edge_blocks;                // The next two blocks are its targets, and lie empty, for guards.
  uint32_t target_count;               // With none, it returns or stops.
  uint32_t targets[2];                 // Labels, until control_link makes them blocks.
  uint32_t first_source, source_count; // Of Builder.sources: the blocks that lead here.
  bool is_reached;
} Block;

typedef struct {
  Name name;
  uint32_t flags;
  uint32_t parent, depth;
  uint32_t line, column, last_line;
  uint32_t scope, first_loop; // Where its own start on their stacks.
  uint32_t slot_count;
  Value closure, receiver, module, globals, yields;
  bool is_ended; // Its last block is.
  VECTOR(IrParameter) parameters;
  VECTOR(Block) blocks;
  VECTOR(uint32_t) captures; // Its parent's variables that it, or a function inside it, uses.
} Function;

typedef struct {
  Word *word;
  Declaration declaration;
  Value from;       // The first draft that sees it.
  uint32_t earlier; // In its scope.
} Declared;

typedef struct {
  Value from;
  uint32_t last_declared;
} Scope;

typedef struct {
  Name name;
  Label end, next;
  uint32_t innermost_round; // The innermost loop, from this one outwards, that has a `next`.
} Loop;

typedef struct {
  uint32_t function, block;
} LabelPlace;

struct Builder {
  const Lowering *lowering;
  const char *path, *source;
  Report *gaps;
  uint32_t gap_count, temporary_count;
  Arena *arena; // For the words, and the nodes of fragments.
  GHashTable *words, *integers;
  GString *scratch;
  SyntaxParser *parser;
  uint32_t current; // The open function.
  VECTOR(IrConstant) constants;
  VECTOR(Draft) drafts;
  VECTOR(Value) operands;
  VECTOR(Value) stack;
  VECTOR(Function) functions;
  VECTOR(Variable) variables;
  VECTOR(Word *) used_names;
  VECTOR(Declared) declared;
  VECTOR(Scope) scopes;
  VECTOR(Loop) loops;
  VECTOR(LabelPlace) labels;
  VECTOR(uint32_t) sources;
};

static inline bool value_is_constant(Value value) { return value & IR_CONSTANT_BIT; }
// These pointers last until the next one of their kind is added.
static inline Draft *draft_at(const Builder *builder, Value value) { return &builder->drafts.items[value]; }
static inline Value *draft_operands(const Builder *builder, Value value) {
  return builder->operands.items + draft_at(builder, value)->first;
}
static inline Variable *draft_variable(const Builder *builder, Value value) {
  return &builder->variables.items[draft_at(builder, value)->variable];
}
static inline Function *draft_function(const Builder *builder) { return &builder->functions.items[builder->current]; }
static inline bool draft_is(const Builder *builder, Value value, unsigned opcode) {
  return !value_is_constant(value) && draft_at(builder, value)->opcode == opcode;
}

// constants.c
void constants_start(Builder *builder);
Word *constants_word(Builder *builder, const char *text, size_t size);
Value constants_text(Builder *builder, Word *word);
const IrConstant *constants_find(const Builder *builder, Value value);

// builder.c
// A draft of the current function that is in no block yet. `at` may be NULL.
Value draft_new(Builder *builder, const Node *at, unsigned opcode, int32_t number, const Value *operands,
                uint32_t count);
void draft_set_operands(Builder *builder, Value draft, const Value *operands, uint32_t count);
void draft_prepend(Builder *builder, uint32_t block, Value draft);
// The object that holds all globals, in the current function.
Value draft_globals(Builder *builder);

// scopes.c
// Makes a global of each name that no scope has declared.
void scopes_bind_globals(Builder *builder);

// control.c
// The block that takes the next instruction.
Block *control_open_block(Builder *builder);
// Turns the current function's targets into blocks, and finds each block's sources. A block that nothing reaches is
// left with no edges.
void control_link(Builder *builder);

// finish.c
IrUnit *finish_unit(Builder *builder, Arena *arena, GStringChunk *strings);
