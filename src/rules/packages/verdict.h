// Decides which of the pairs that the engine found are findings, and reports them.
#pragma once

#include "flow/objects/solver.h"
#include "reach/reach.h"
#include "rules/packages/slice.h"

// The dangerous pair for a source and a sink of these categories, or NULL.
const DangerousPair *verdict_pair(const Policy *policy, Category source, Category sink);
void verdict_report_flows(Solver *solver, const Slice *slice, ReachEngine *engine, Report *report);
void verdict_report_persistence(Solver *solver, Report *report);
