// The process's environment: as a whole, and one variable at a time.
#pragma once

#include "flow/objects/solver.h"

// Makes `object` the environment, which `use` has read.
void environment_become(Solver *solver, ObjectId object, Use use);
// Gives `into` what is known of the variable: that it is a credential or a name of the machine, or the folder it holds.
void environment_read(Solver *solver, const char *name, CellId into);
// The words of a name, in lower case. The caller frees them.
char **environment_words(const char *name);
