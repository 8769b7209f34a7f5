// When an object is sent, printed or serialised, so is what is in it.
#pragma once

#include "flow/objects/solver.h"

// For each edge that reads into objects, adds edges from their fields.
void contents_connect(Solver *solver);
