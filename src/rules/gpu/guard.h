// What tells a path from the others inside a kernel or a swept loop: its guards, and where paths have met that those
// no longer describe, one more condition.
#pragma once

#include "rules/gpu/machine.h"

// Whether the guards since a scope was opened hold on this path and on no other.
bool guards_are_exact(const State *state, const Scope *scope);
// Makes the guards and the share of `a` those of both paths.
void guards_merge(Machine *machine, State *a, const State *b);
// The boolean that is `on_a` on one path and `on_b` on the other, if their guards can say it; else NULL.
Term guards_choose(Machine *machine, const State *a, const State *b, Term on_a, Term on_b);
// When a value that merges two is which. NULL outside of scopes, where facts say that.
const Selection *guards_select(Machine *machine, const State *a, const State *b, Term on_a, Term on_b);
// Gives a path that leaves a swept loop the guards that it came with.
void guards_restore(State *state, const State *entry);
