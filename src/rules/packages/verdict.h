// Decides which of the pairs that the engine found are findings, and reports them.
#pragma once

#include "flow/objects/solver.h"
#include "reach/reach.h"

// The dangerous pair for a source and a sink of these categories, or NULL.
const DangerousPair *verdict_pair(const Policy *policy, Category source, Category sink);
// The nodes of the query's graph are the solver's cells.
void verdict_report_flows(Solver *solver, ReachQuery *query, Report *report);
void verdict_report_persistence(Solver *solver, Report *report);
