// The inside of a Program, shared by the files that implement program.h.
#pragma once

#include "flow/program.h"
#include "flow/symbols.h"

typedef struct Calls Calls;

// Takes over `units` and `functions`.
Program *program_new(const Models *models, const IrFunction *main, GPtrArray *units, GPtrArray *functions);
void program_free(void *program);
const Symbols *program_symbols(const Program *program);
Calls *program_calls(Program *program);

// The call graph of a program, with the traits of its functions.
Calls *calls_new(Program *program);
void calls_free(Calls *calls);
const Traits *calls_traits(Calls *calls, const IrFunction *function);
// Appends `function` and all that it may call, launch or take the address of (IrFunction).
void calls_reach(Calls *calls, const IrFunction *function, GPtrArray *reached);
// Appends the functions (IrFunction) that an indirect call in `caller` may reach; none if they are more than `limit`.
void calls_targets(const Calls *calls, const IrFunction *caller, const IrInstruction *call, guint limit,
                   GPtrArray *targets);
// What a call of this row does, as traits.
uint32_t calls_row_traits(const Model *model);

// The user's non-constant globals that the functions (IrFunction) name. The caller owns the array.
GPtrArray *globals_named(const Program *program, const GPtrArray *functions);
// The set of globals (IrGlobal) that something in the program may change. The caller owns it.
GHashTable *globals_written(Program *program);
// Notes which functions and units of a program are in the two sets already, and adds the rest.
void program_note_shared(Program *program, GHashTable *functions, GHashTable *units);
