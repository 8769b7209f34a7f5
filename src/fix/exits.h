// Running some statements on every way out of the rest of a block.
#pragma once

#include "fix/proposal.h"

typedef struct {
  Spot start;          // The first statement that is covered, or the block's end if none is left.
  const char *lines;   // What is run.
  const char *subject; // The variable that it wipes.
  bool is_on_device;
} Cleanup;

// The start of what follows a statement of a block.
Spot exits_start_after(Spot spot);
// The start of a spot's whole function.
Spot exits_start_of(Spot spot);
// Runs the lines at one exit: a jump or the end of a block. A result is computed before them.
void exits_write_one(Patch *patch, Spot exit, const Cleanup *cleanup);
// Declares an object whose destructor runs the lines, and returns its name. With `can_stop`, it runs them only while
// its field `is_armed` is set.
const char *exits_guard(Patch *patch, const Cleanup *cleanup, bool can_stop);
// Proposes the lines at each exit, and a guard, the one that reads better first. Both patches start as `common`, which
// may be NULL.
void exits_propose(Proposal *proposal, const Cleanup *cleanup, Spot site, const Patch *common);
