// One thread's access as it stands: where it goes and when, in terms of inputs, counters and data. Patterns are kept
// for what cover.c cannot turn into ranges, such as `if (i % 4 != 3) out[i] = x` or `tile[(t + 1) % 32]`, so that they
// can be tried on concrete inputs. That proves nothing for all inputs, but it does show a fault for one. They are
// immutable lists in the machine's arena.
#pragma once

#include "rules/gpu/machine.h"

struct Pattern {
  const Pattern *next;
  uint32_t length; // Of the list from here.
  Range range;     // With no pitch.
  uint32_t clock;  // Atoms that are at least this new differ among threads and rounds.
  uint32_t counter_count, guard_count;
  const Index *counters; // From the outermost.
  const Term *guards;    // They hold wherever the access is made.
  bool is_exact;         // And it is made wherever they hold.
};

// The access of one thread and round to `range`, within `scope`.
const Pattern *pattern_new(Machine *machine, const State *state, const Scope *scope, Range range);
// An access to all of a range.
const Pattern *pattern_of_range(Machine *machine, Range range);
// The accesses of both lists. NULL if either is, or if they are too many.
const Pattern *pattern_join(Machine *machine, const Pattern *a, const Pattern *b);
// A copy of a list, which may be NULL, that no longer claims to be exact.
const Pattern *pattern_loosen(Machine *machine, const Pattern *list);
// A copy of a list without its tests of a mask that repeats, such as `on[i % 8]`. Unlike a flag for each element, such
// a mask cannot say where the written part of a buffer ends.
const Pattern *pattern_unmask(Machine *machine, const Pattern *list);
// The guard whose failure ends the loop with this counter; NULL if there is no such guard.
Term pattern_find_test(Terms *terms, const Pattern *pattern, const Atom *counter);

// These are in points.c, which tries every thread and round, and so suits the small arrays of one block.
// Whether a list, which may be NULL, is short and exact, and is arithmetic on counters and a few inputs.
bool points_can_try(const Pattern *list);
// Adds to `holes` parts of `range` that a write leaves out. Each is empty except for the one input that was tried.
// With `is_inner`, only bytes that have written ones on both sides count, unless there is no input to choose: a kernel
// may well assume a size that we do not know of.
void points_find_holes(Machine *machine, const Facts *facts, const Pattern *write, Range range, bool is_inner,
                       Ranges *holes);
// Looks for an input on which some thread reads a byte of `range` that the same thread does not write with `own`,
// which may be NULL. `found` gets that read, and `example` the input as text.
bool points_find_read(Machine *machine, const Facts *facts, const Pattern *read, Range range, const Pattern *own,
                      Range *found, const char **example);
// Like pieces_write, but a secret that the pattern is shown to miss is not left in doubt. The pattern may be NULL.
void points_write(Machine *machine, State *state, Object *object, Piece piece, Sureness sureness,
                  const Pattern *pattern);
