// When an object is sent, printed or serialised, so is what is in it.
#pragma once

#include "flow/objects/solver.h"

// Completes the edges into a cell with those from the insides of the objects that it reads. Called once for a cell.
void contents_connect(Solver *solver, CellId cell);
