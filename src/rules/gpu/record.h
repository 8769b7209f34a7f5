// Secret fields of records that are copied whole, which no instruction names.
#pragma once

#include "rules/gpu/memory.h"

// Remembers that records lie at an instruction's result, if a declaration says so. `operand` is its first.
void record_note(Machine *machine, const IrInstruction *instruction, Value operand, Value result);
// Applies the secret fields of the records in a region, which starts at `place` and is about to be copied.
void record_name_fields(Machine *machine, State *state, Region region, Place place, const Context *here);
