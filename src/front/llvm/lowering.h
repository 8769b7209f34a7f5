// The state of one module's lowering, and what the files of this folder offer each other.
#pragma once

#include "base/vector.h"
#include "front/llvm/debug.h"

#include <llvm-c/Target.h>

typedef struct Variables Variables;

typedef struct {
  LLVMModuleRef module;
  LLVMTargetDataRef layout;
  Arena *arena; // The unit's.
  Arena *scratch;
  GStringChunk *strings;
  IrUnit *unit;
  Debug *debug;
  Variables *variables;
  GHashTable *names;        // An alloca, or a `freeze` that stands for IR_NAME, to its IrVariable.
  GHashTable *not_compiled; // A set of LLVM functions.
  VECTOR(IrSymbol) symbols;
  VECTOR(LLVMValueRef) origins; // What each symbol was made from; NULL for a made-up declaration.
  GHashTable *symbol_numbers;   // An LLVM global, or a made-up declaration's interned name, to its index + 1.
  VECTOR(IrConstant) constants;
  GHashTable *constant_numbers; // IrConstant to its index + 1.
} Lowering;

// symbols.c

// A value's name, or "".
const char *value_name(LLVMValueRef value);
// Interns a string in the unit's chunk.
const char *lowering_intern(Lowering *lowering, const char *text);
// An LLVM type in the IR's terms.
IrType lowering_type(const Lowering *lowering, LLVMTypeRef type);
// The function or variable that a global value stands for, past aliases; NULL if there is none.
LLVMValueRef symbols_target(LLVMValueRef value);
// The symbol of a global value. A new one is filled in later, by the loop of lower.c.
uint32_t symbols_find(Lowering *lowering, LLVMValueRef value);
// The symbol of a declaration that stands for an intrinsic or assembly, with the types of the first `count` arguments.
uint32_t symbols_declare(Lowering *lowering, const char *name, LLVMValueRef call, unsigned count);
// A new table for Lowering.constant_numbers.
GHashTable *constants_new_table(void);
// Folds an LLVM constant.
IrConstant constants_fold(Lowering *lowering, LLVMValueRef value);
// The operand for a constant of the unit.
IrOperand constants_operand(Lowering *lowering, IrConstant constant);

// variables.c

// Collects the user's records.
Variables *variables_new(Lowering *lowering);
// Moves the variables into the unit, points all that uses them there, and frees the rest.
void variables_finish(Lowering *lowering);
// The variable for a local, global or member node; NULL if it is not the user's or has no name.
IrVariable *variables_of_node(Lowering *lowering, Node node);
// A variable known only by a value's name, in a module without debug information.
IrVariable *variables_of_name(Lowering *lowering, const char *name, const char *owner, uint64_t size);
// Notes that an LLVM type is the layout of a source type, and so on for their members.
void variables_match_type(Lowering *lowering, LLVMTypeRef type, Node node);
// The variable of a struct's element, or NULL. `hint` is the name of the value that addresses it.
IrVariable *variables_of_field(Lowering *lowering, LLVMTypeRef type, unsigned element, const char *hint);

// The variable of the only member of a union that can be used as `accessed`, or NULL.
IrVariable *variables_of_alternative(Lowering *lowering, LLVMTypeRef type, LLVMTypeRef accessed);

// layouts.c

// The size of a type, and the user's fields in it. Can leave out those that are or hold pointers.
IrLayout layouts_list(Lowering *lowering, Node type, bool skips_pointers);
// The complete record that a type is or points to, past arrays; or NULL.
Node layouts_record(Node type, bool *is_pointer);

// naming.c

// Binds the user's variables to values in Lowering.names, and puts every function in SSA form.
bool naming_run(Lowering *lowering, GError **error);

// signature.c

// Whether a function has a body that this unit answers for.
bool signature_has_body(LLVMValueRef function);
// Whether a function is declared outside the user's code. A launch stub counts as its kernel does.
bool signature_is_system(Lowering *lowering, LLVMValueRef function);
// Whether a function is a host launch stub.
bool signature_is_stub(Lowering *lowering, LLVMValueRef function);
// Whether a function is an instance of a template, or lies within one.
bool signature_is_instance(Lowering *lowering, LLVMValueRef function);
// The last line of a function's own file that has code of it.
uint32_t signature_last_line(Lowering *lowering, LLVMValueRef function);
// Fills in everything but the blocks and instructions.
void signature_lower(Lowering *lowering, LLVMValueRef function, IrFunction *lowered);

// parameters.c

// A function's attribute at an LLVMAttributeIndex, or NULL.
LLVMAttributeRef parameters_attribute(LLVMValueRef function, unsigned index, const char *name);
// Fills in the parameters and the result. The function's name and flags are already set.
void parameters_lower(Lowering *lowering, LLVMValueRef function, IrFunction *lowered);

// globals.c

// Fills in a global variable.
void globals_lower(Lowering *lowering, LLVMValueRef global, IrGlobal *lowered);

// body.c

// Fills in the blocks and instructions.
void body_lower(Lowering *lowering, LLVMValueRef function, IrFunction *lowered);
