// Suppression comments: `// seep: ignore[rule, rule] reason`, or the same after `#` in a package.
#pragma once

#include "report/report.h"
#include "report/sources.h"

// A file of the user's own that the analysis has read.
typedef struct {
  const char *path;
  unsigned rules;         // Those that ran on it, one bit for each RuleId. They are all GPU rules or all package rules.
  GHashTable *code_lines; // If it is preprocessed, the set of lines that gave code; otherwise NULL.
  bool is_header;
} CheckedFile;

// Removes the findings that a comment suppresses, and counts them. A comment that stands at a finding and names no
// known rule gets a notice.
void suppress_findings(Report *report, Sources *sources);
// Adds a notice for each name in a comment of these files that is no rule, or whose rule ran there with no gap and has
// nothing to suppress. The report must still have its suppressed findings.
void suppress_note_idle(Report *report, Sources *sources, const CheckedFile *files, uint32_t count);
// Whether a notice is one of those.
bool suppress_gave_notice(const Notice *notice);
