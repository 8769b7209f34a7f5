// What it means that a package reads or writes a file.
#pragma once

#include "flow/objects/solver.h"

// Makes sources and sinks of the files that the models name, and leads what is written to a file to what reads it.
void files_connect(Solver *solver);
