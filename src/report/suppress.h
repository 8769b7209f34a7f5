// Suppression comments: `// seep: ignore[rule, rule] reason`, or the same after `#` in a package.
#pragma once

#include "report/report.h"
#include "report/sources.h"

// Removes the findings that a comment suppresses, and counts them. A comment that stands at a finding and names no
// known rule gets a notice.
void suppress_findings(Report *report, Sources *sources);
