// Secrets that a kernel leaves on the chip: in shared memory, in a thread's arrays, and in registers.
#pragma once

#include "rules/gpu/machine.h"

enum { WARP_SIZE = 32 };

// The bytes of dynamic shared memory that a kernel was given, as it reads them from `%dynamic_smem_size`.
Term onchip_dynamic_size(Machine *machine);
// Judges the shared memory that a kernel logged from `first` on. `facts` hold for every block.
void onchip_judge_shared(Machine *machine, const State *state, const Facts *facts, uint32_t first,
                         const Context *kernel);
// Judges a thread's variable as its function returns.
void onchip_judge_local(Machine *machine, const State *state, const Atom *base, const Context *call);
// Notes that a kernel held a secret.
void onchip_judge_registers(Machine *machine, const Context *kernel);
// Notes how a thread's variable is addressed, which decides whether it can live in registers.
void onchip_note_index(Machine *machine, const State *state, const Atom *base, Term offset);

// In assembly.c: runs inline PTX that loads, stores or copies. False for any other call.
bool assembly_run(Machine *machine, const Call *call, State *state);
