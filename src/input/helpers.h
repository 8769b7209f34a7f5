// Finds the plain C and C++ files that belong to CUDA programs, so that the rest of a large project is not compiled.
#pragma once

#include "input/plan.h"

// Chooses, among `targets` (Target), those that call into the chosen ones and those that the chosen ones call.
void helpers_choose(const GPtrArray *targets, Report *report);
