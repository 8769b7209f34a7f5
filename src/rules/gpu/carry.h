// What a loop carries from one round to the next: its header's phis, and the scalars in memory that its body changes.
#pragma once

#include "rules/gpu/memory.h"

typedef enum { MOTION_STILL, MOTION_LINEAR, MOTION_WILD } Motion;

typedef struct {
  Atom *base; // NULL for a phi.
  uint32_t phi;
  Range range;
  Value first; // On entry, with the content that any round may give it.
  const Event *write;
  Motion motion;
  Term step;
} Carried;

typedef VECTOR(Carried) Carries;

Value carried_read(Machine *machine, const State *state, const Carried *carried);
void carried_write(Machine *machine, State *state, const Carried *carried, Value value);
// A value that stands for `value` after any number of changes. An address stays in its object.
Value carried_forget(Machine *machine, Value value);
// Adds the scalars in memory that differ between two paths and are not listed yet, with their values on `before`.
// Objects made since `clock` are left out.
void carries_find(Machine *machine, const State *before, const State *after, uint32_t clock, Carries *carries);
// Adds to `entry` the ranges that hold more on `after` than on `before`. True if there were any.
bool carries_add_ranges(Machine *machine, State *entry, const State *before, const State *after, uint32_t clock);
