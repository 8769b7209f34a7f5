// Starts programs. Whether a shell or a library starts one, the rows of the shell's model say what it does.
#pragma once

#include "flow/objects/solver.h"

void commands_start(Solver *solver, const Deferred *start);
// The file whose path is in `path` is run.
void commands_run_file(Solver *solver, Use use, CellId path);
