// Keeping the number of paths small. Paths whose buffers are in the same state, and held in the same places, become
// one; values that differ become symbols, tied to each side's facts by a Choice.
#pragma once

#include "rules/gpu/machine.h"

// Merges what can be merged of the paths that wait at one place, and drops the least telling of too many.
void merge_settle(Machine *machine, States *states, const Context *where);
// Whether two paths have the same buffers in the same state and places.
bool merge_buffers_agree(Machine *machine, const State *a, const State *b);
// Whether one buffer or symbol is in the same state on two paths.
bool merge_objects_agree(const Object *a, const Object *b);
