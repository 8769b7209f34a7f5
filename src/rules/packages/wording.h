// The words of package findings.
#pragma once

#include "flow/objects/solver.h"

// Each text lives as long as the solver.

// What the data is: "the credential `NPM_TOKEN`".
const char *wording_source(Solver *solver, const Mark *source);
// What happens to it: "is sent to collector.example by `fetch`". `host` may be NULL.
const char *wording_sink(Solver *solver, const Mark *sink, const char *host);
// The library's name for a source or sink, without a leading dot; "" if it has none.
const char *wording_name(const Mark *mark);
const char *wording_help(RuleId rule);
