// When each instance runs: at install time, at import time, or only when something calls it.
#pragma once

#include "flow/objects/solver.h"

// Sets `runs` and `runs_for` of every instance.
void timing_decide(Solver *solver);
// What makes an instance run at install time, or NULL.
const PackageStart *timing_start(const Solver *solver, InstanceId id);
