// Entry points: `main`, and the functions of a library with the calls that may follow them.
#pragma once

#include "rules/gpu/machine.h"

// Fills `arguments`, which has room for the function's parameters, with values that the caller chooses.
void entry_inputs(Machine *machine, const IrFunction *function, const Context *context, Value *arguments);
// Runs a call from outside within a budget, with a gap if that is not enough. Takes `state`. The paths that come back
// are merged, and each has its result.
void entry_call(Machine *machine, const Call *call, State *state, uint64_t budget, States *out);

// In kernel.c: runs device code that nothing here launches or calls, in a grid of any shape.
void kernel_run_alone(Machine *machine, const IrFunction *kernel);
// In library.c: runs a library function, then whatever may be done with what it leaves behind.
void library_run(Machine *machine, const IrFunction *function);
// Whether a function that no `main` ran is a place to start.
bool library_is_entry(Study *study, const IrFunction *function);
