// Finds the conditions under which request data has been checked.
#pragma once

#include "flow/objects/solver.h"

// Flags the cells that request data may reach, and makes a sanitizer of each guard whose condition vouches for its
// value.
void guards_decide(Solver *solver);
