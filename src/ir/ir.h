// The one IR that every front end lowers to: functions of blocks in SSA form, over memory that is addressed by byte
// (CUDA, C and C++) or by named field (the languages of packages).
// A unit and all that it points to live in one arena. Its strings are interned in the run's GStringChunk, so equal
// strings have equal addresses across units. After linking and labelling (flow/), a unit is read-only.
#pragma once

#include "base/span.h"

#define IR_NONE UINT32_MAX

typedef enum { IR_VOID, IR_INTEGER, IR_POINTER, IR_FLOAT, IR_AGGREGATE } IrKind;

// Vectors are aggregates. A boolean is an integer of 1 bit.
typedef struct {
  uint32_t kind : 4; // IrKind
  uint32_t bits : 28;
} IrType;

typedef enum { IR_SPACE_HOST, IR_SPACE_DEVICE, IR_SPACE_CONSTANT, IR_SPACE_SHARED, IR_SPACE_MANAGED } IrSpace;

// What a `// seep:` comment on a declaration's line says.
typedef enum { IR_MARK_NONE, IR_MARK_SECRET, IR_MARK_PUBLIC, IR_MARK_BOUNDARY } IrMark;

// What flow/secrecy.h makes of a name, a mark and the configuration. Front ends leave it at IR_LABEL_NONE.
typedef enum {
  IR_LABEL_NONE,
  IR_LABEL_SECRET_NAME,
  IR_LABEL_SECRET_DECLARED,
  IR_LABEL_PUBLIC_NAME,
  IR_LABEL_PUBLIC_DECLARED,
  IR_LABEL_MEASURE, // A length, count or index: reading one out of a secret structure gives no secret.
} IrLabel;

typedef struct IrLayout IrLayout;

// A declared variable, parameter or field of the user's code. Those of system headers are not recorded.
typedef struct {
  const char *name;
  const char *owner; // The function or record that declares it, by its plain name; NULL for a global.
  Span span;
  uint64_t size; // In bytes; 0 when unknown.
  IrMark mark;
  IrLabel label;
  const IrLayout *layout; // Of the user's record that it is, is an array of or points to; or NULL.
  bool is_pointer;        // It is a pointer or reference, or an array of them.
} IrVariable;

// A field that no IR_FIELD need name: constant folding hides those of globals, and a copy takes a record whole.
typedef struct {
  uint64_t offset;
  IrVariable *variable;
} IrMember;

// A record's fields that hold no pointer. Each is followed by those that are nested in it.
struct IrLayout {
  uint64_t size;
  uint32_t member_count;
  IrMember *members;
};

// An operand: a value of the function, or a constant of the unit when IR_CONSTANT_BIT is set.
// Parameters are values 0 to parameter_count - 1, and instruction i defines value parameter_count + i.
typedef uint32_t IrOperand;
#define IR_CONSTANT_BIT 0x80000000U

typedef enum {
  IR_CONSTANT_INTEGER, // `value`, sign-extended (a boolean is 0 or 1). Null and all-zero values of any type are 0.
  IR_CONSTANT_ADDRESS, // The address of `symbol`, plus `value` bytes.
  IR_CONSTANT_OTHER,   // A non-zero float, wide integer or aggregate; `value` is a hash of it.
  IR_CONSTANT_TEXT,    // A string or bytes, in `text`, with any NUL left out. The two truths are "true" and "false".
  IR_CONSTANT_UNDEFINED,
} IrConstantKind;

typedef struct {
  IrConstantKind kind;
  uint32_t symbol;
  union {
    int64_t value;
    const char *text;
  };
} IrConstant;

// Operands are a, b, c in order; `number` is the instruction's immediate.
typedef enum {
  IR_SLOT,   // The address of `number` fresh bytes in this call's frame, times a if present. May have a variable.
  IR_LOAD,   // The value at address a.
  IR_STORE,  // Writes b at address a. The instruction's type is that of b; it defines no value.
  IR_UPDATE, // Atomically combines b (and c) into address a, and gives the old value. `number` is IR_ADD,
             // IR_SUBTRACT or IR_STORE if it is one of those, else 0.
  IR_FIELD,  // a + number: the address of a field or base. Has the field's variable, if recorded.
  IR_INDEX,  // a + b * number. b is signed.
  IR_NAME,   // a, as assigned to the instruction's variable. Later reads of the variable use this value.
  IR_ADD,
  IR_SUBTRACT,
  IR_MULTIPLY,
  IR_DIVIDE,
  IR_REMAINDER,
  IR_SHIFT_LEFT,
  IR_SHIFT_RIGHT,
  IR_AND,
  IR_OR,
  IR_XOR,     // Integers only. IR_UNSIGNED applies.
  IR_COMPARE, // a against b by the IrRelation in `number`; `width` has their bits. Integers and pointers only.
  IR_CONVERT, // a, of `width` bits, as this type: extension (IR_UNSIGNED: with zeros), truncation, or the same bits.
  IR_SELECT,  // a ? b : c, where a is a boolean.
  IR_EXTRACT, // The part of aggregate a that starts at byte `number`.
  IR_INSERT,  // Aggregate a with b, of `width` bits, put at byte `number`.
  IR_COMPUTE, // Some other pure function of the operands, such as float arithmetic; `number` tells functions apart.
  IR_PHI,     // Operand i when control came from block targets[i]. Phis come first in their block.
  IR_CALL,    // Calls a with the other operands. A thrown exception goes to targets[0], or to the caller if none.
  IR_CATCH,   // First after the phis in a block that exceptions go to. Operands are the addresses of the types caught,
              // 0 for any. Gives 16 bytes: the exception at byte 0, and at byte 8 the address of the matching type.
  // Objects with named fields. A key is a text or integer constant, or a value that is computed.
  IR_NEW, // A fresh object of the IrShape in `number`; an instance of class a, if present.
  IR_GET, // Field b of a. Without b, any element: what iterating over a, or receiving from it, gives. If `number` is 1,
  // iterating over a plain record gives its keys.
  IR_SET,      // Puts b in field c of a. Without c, it adds an element.
  IR_SPREAD,   // a has all the fields of b too: a spread, a base class, an embedded struct, an import of every name.
  IR_CLOSURE,  // The function at address a, which sees the variables of this call.
  IR_READ,     // Variable `number` of the function that encloses this one `width` levels up (0: itself).
  IR_WRITE,    // Assigns a to such a variable. Only variables that are not in SSA form need these two.
  IR_MODULE,   // The object that holds this module's names; or, if `number` is 1, the record whose field `exports`
               // importers get, and which holds that object to begin with.
  IR_IMPORT,   // The module that text a names.
  IR_GLOBAL,   // The name a, which the unit does not declare. Without a, the object that holds all such names.
  IR_ARGUMENT, // a, as an argument of the IrPassing in `number`; b is its keyword.
  IR_JOIN,     // The operands, one after another: `+`, or a template.
  IR_CHOICE,   // Any one of the operands.
  IR_TYPED,    // a, which is declared to be of type b. If a is undefined, the zero value of that type.
  IR_GUARD,    // a, from here on, where condition b is known to be `number` (1 or 0).
  // Each block ends with one of these.
  IR_JUMP,   // To targets[0].
  IR_BRANCH, // To targets[0] if a, else targets[1].
  IR_SWITCH, // To targets[i] if a equals operand i (from 1), else targets[0].
  IR_RETURN, // With a, if present.
  IR_RESUME, // Passes the caught exception on to the caller.
  IR_UNREACHABLE,
} IrOpcode;

typedef enum {
  IR_EQUAL,
  IR_NOT_EQUAL,
  IR_LESS,
  IR_LESS_EQUAL,
  IR_GREATER,
  IR_GREATER_EQUAL,
  IR_MEMBER, // a is in b.
} IrRelation;

// With named fields, these opcodes read as follows, and types are IR_VOID throughout.
//   IR_CALL     Calls a on receiver b (undefined if there is none) with the other operands. For a method, a is an
//               IR_GET of b. Parameter 0 of every function is its receiver. Calling a class makes an instance, and
//               calls its field IR_CONSTRUCTOR_FIELD; if it has none, the arguments become the instance's fields.
//   IR_RETURN   Has an operand for each result. A call's value is the first, and IR_EXTRACT gives result `number`.
//   IR_COMPARE  IR_EQUAL, IR_NOT_EQUAL or IR_MEMBER.
//   IR_COMPUTE  `number` is an IrComputation. IR_XOR, IR_DIVIDE and IR_REMAINDER stand for those operators whatever
//               their operands are, since the last two also join paths and format text.
typedef enum { IR_RECORD, IR_LIST, IR_CLASS, IR_INTERFACE } IrShape;
typedef enum { IR_BY_POSITION, IR_BY_KEYWORD, IR_ALL_POSITIONS, IR_ALL_KEYWORDS } IrPassing;
typedef enum { IR_DERIVED, IR_NEGATED, IR_REVERSED, IR_NUMERIC } IrComputation; // The last gives a number.
#define IR_CONSTRUCTOR_FIELD "#new"
#define IR_CALL_FIELD "#call" // Of a class: what calling an instance of it calls.

enum {
  IR_UNSIGNED = 1,
  IR_VOLATILE = 2,
  IR_CONSTRUCTS = 4,  // A call with `new`: a plain function gets a fresh object as its receiver.
  IR_DECORATES = 8,   // A call that gives its first argument back, unless the callee is known to give something else.
  IR_IN_MODULE = 16,  // A global that may be one of the module's names, from another file or an import of every name.
  IR_MAY_IMPORT = 32, // A global that may be the name of another package.
};

typedef struct {
  uint8_t opcode; // IrOpcode
  uint8_t flags;
  uint16_t width;
  IrType type;
  uint32_t operand_count, target_count;
  const IrOperand *operands;
  const uint32_t *targets;
  int64_t number;
  IrVariable *variable;
  Span span;
} IrInstruction;

// Instructions [first, first + count) of the function. Block 0 is the entry.
typedef struct {
  uint32_t first, count;
} IrBlock;

// One machine-level parameter. A source parameter may be split into several, or passed through memory.
typedef struct {
  IrType type;
  uint32_t copied_size;  // Non-zero: it points to the callee's own copy of this many bytes.
  uint32_t element_size; // Of what it points to, itself or by the first pointer inside it as an iterator does; or 0.
  bool is_result;        // It points to where the result goes.
  bool is_this;
  bool is_read_only;    // A pointer or reference to const. For a function with no body, as far as that can be known.
  uint8_t indirections; // The pointers and references between it and `record`.
  uint8_t enumerators;  // How many its type has, if it is an enumeration; or 0.
  uint8_t position;     // Of its source parameter, from 1; 0 for `this`, a result, and where that is not known.
  const char *record;   // The qualified name of the struct or class that it is or points to, past typedefs; or NULL.
  const char *name;     // With named fields, its name; NULL for a pattern.
  IrPassing passing;    // With named fields. IR_BY_POSITION takes a keyword of its name too.
} IrParameter;

enum {
  IR_FUNCTION_SYSTEM =
      1 << 0, // Defined in a system, toolkit or seep header, or made up by the compiler as a launch stub.
  IR_FUNCTION_KERNEL = 1 << 1,
  IR_FUNCTION_NO_RETURN = 1 << 2,
  IR_FUNCTION_CONSTRUCTOR = 1 << 3,
  IR_FUNCTION_DESTRUCTOR = 1 << 4,
  IR_FUNCTION_NOT_COMPILED = 1 << 5, // It has a body in the source that did not compile. It has no blocks here.
  IR_FUNCTION_PRIVATE = 1 << 6,      // A private or protected member.
  IR_FUNCTION_TEMPLATE = 1 << 7,     // An instance of a template, or a member of one.
  IR_FUNCTION_METHOD = 1 << 8,  // Its source names the receiver as a first parameter, so a call on the class passes it.
  IR_FUNCTION_GETTER = 1 << 9,  // Reading the field that holds it calls it.
  IR_FUNCTION_MAIN = 1 << 10,   // It runs when its file is started as a program, and not when that is imported.
  IR_FUNCTION_SETTER = 1 << 11, // Assigning the field that holds it calls it.
  IR_FUNCTION_ITERATOR = 1 << 12, // Iterating over the object that holds it calls it, and iterates over the result.
};

typedef struct IrUnit IrUnit;

typedef struct {
  const IrUnit *unit;
  const char *symbol; // The linker's name.
  const char
      *name; // Qualified, without parameters, template arguments, ABI tags or inline namespaces: `std::vector::size`.
  const char *kernel;        // For a host launch stub: the symbol of the kernel on the device side.
  const char *result_record; // As IrParameter.record, for the result.
  Span span;
  uint32_t last_line;
  uint32_t flags;
  IrMark mark;
  IrLabel label; // Of the result.
  IrType result;
  uint32_t parameter_count, block_count, instruction_count; // No blocks: declared only.
  IrParameter *parameters;
  IrBlock *blocks;
  IrInstruction *instructions;
} IrFunction;

// One scalar of a global's initial value.
typedef struct {
  uint64_t offset;
  uint32_t size;
  IrConstant constant;
} IrInitial;

typedef enum {
  IR_CONTENT_UNKNOWN, // Declared only, or without an initial value.
  IR_CONTENT_ZERO,    // Zero, apart from `initials`.
  IR_CONTENT_UNIFORM, // One non-zero element, repeated.
  IR_CONTENT_TABLE,   // Other constants. `initials` has every address, and the numbers too if there are few.
} IrContent;

typedef struct {
  const IrUnit *unit;
  const char *symbol;
  const char *text;     // The content, if it is a string constant.
  IrVariable *variable; // NULL for the compiler's own, and for those of system headers.
  uint64_t size;
  IrSpace space; // The host's shadow of a device variable has a device space too.
  IrContent content;
  bool is_defined, is_constant;
  uint32_t initial_count, member_count;
  IrInitial *initials; // By rising offset.
  IrMember *members;
} IrGlobal;

typedef enum {
  IR_LINK_EXTERNAL,
  IR_LINK_MERGED, // Inline, template or weak: any one definition serves.
  IR_LINK_INTERNAL,
} IrLinkage;

// Exactly one of `function` and `global` is set. An alias is a second symbol for the same function.
typedef struct {
  const char *name;
  IrLinkage linkage;
  IrFunction *function;
  IrGlobal *global;
} IrSymbol;

// One side of one source file. With named fields, symbol 0 is the function that runs the file's top level.
struct IrUnit {
  const char *path;
  bool is_device;
  bool has_named_fields;
  bool is_described; // It had full debug information, without which most names and all marks are missing.
  uint32_t symbol_count, constant_count, variable_count, layout_count, initializer_count;
  IrSymbol *symbols;
  IrConstant *constants;
  IrVariable *variables;
  IrLayout *layouts;
  uint32_t *initializers; // The symbols of the functions that run before `main`.
};

static inline uint32_t ir_type_size(IrType type) { return (type.bits + 7U) / 8U; }

static inline const IrConstant *ir_constant(const IrFunction *function, IrOperand operand) {
  return operand & IR_CONSTANT_BIT ? &function->unit->constants[operand & ~IR_CONSTANT_BIT] : 0;
}

// The instruction that defines an operand; NULL for a parameter or constant.
static inline const IrInstruction *ir_definition(const IrFunction *function, IrOperand operand) {
  if (operand & IR_CONSTANT_BIT || operand < function->parameter_count) return 0;
  return &function->instructions[operand - function->parameter_count];
}

static inline bool ir_label_is_secret(IrLabel label) {
  return label == IR_LABEL_SECRET_NAME || label == IR_LABEL_SECRET_DECLARED;
}
static inline bool ir_label_is_public(IrLabel label) {
  return label == IR_LABEL_PUBLIC_NAME || label == IR_LABEL_PUBLIC_DECLARED;
}
