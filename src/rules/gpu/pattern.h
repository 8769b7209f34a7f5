// Accesses that cover.c cannot turn into ranges, such as `if (i % 4 != 3) out[i] = x` or `tile[(t + 1) % 32]`. Where
// the place and the guards are plain arithmetic on counters and inputs, we fix the inputs and try every thread and
// round. That proves nothing for all inputs, but it does show a fault for one.
#pragma once

#include "rules/gpu/machine.h"

// The access of one thread and round to `range`, within `scope`. NULL if it depends on data or on what we lost.
const Pattern *pattern_new(Machine *machine, const State *state, const Scope *scope, Range range);
// Both accesses. NULL if either is.
const Pattern *pattern_join(Machine *machine, const Pattern *a, const Pattern *b);

// Adds to `holes` parts of `range` that a write leaves out. Each is empty except for the one input that was tried.
// With `is_inner`, only bytes that have written ones on both sides count, unless there is no input to choose: a kernel
// may well assume a size that we do not know of.
void pattern_find_holes(Machine *machine, const Facts *facts, const Pattern *write, Range range, bool is_inner,
                        Ranges *holes);
// Looks for an input on which some thread reads a byte of `range` that the same thread does not write with `own`,
// which may be NULL. `found` gets that read, and `example` the input as text.
bool pattern_find_read(Machine *machine, const Facts *facts, const Pattern *read, Range range, const Pattern *own,
                       Range *found, const char **example);
// Like pieces_write, but a secret that the pattern is shown to miss is not left in doubt. The pattern may be NULL.
void pattern_write(Machine *machine, State *state, Object *object, Piece piece, Sureness sureness,
                   const Pattern *pattern);
