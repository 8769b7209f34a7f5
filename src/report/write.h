// The report formats, as docs/reports.md describes them. Each writer appends the whole of one report to a string.
#pragma once

#include "report/changes.h"
#include "report/report.h"
#include "report/sources.h"

// Counters that the writers give a place of their own.
#define COUNTER_FILES "files"
#define COUNTER_PACKAGES "packages"
#define COUNTER_SUPPRESSED "suppressed"
#define COUNTER_UNREAD_PREFIX "unread_" // Of counts of files that seep does not read, by their kind.

// Sets of rules, with one bit for each RuleId.
#define GPU_RULES ((1U << RULE_EXFILTRATION) - 1)
#define PACKAGE_RULES (((1U << RULE_COUNT) - 1) & ~GPU_RULES)

// A finished report with its totals. It borrows from the report and the sources.
typedef struct {
  ReportContents contents;
  Sources *sources;
  bool has_color;
  bool read_nothing; // No code at all reached the analysis.
  uint64_t files, packages, files_with_gaps, suppressed;
  uint32_t levels[LEVEL_ERROR + 1]; // The findings of each level.
  const Changes *changes;           // For `seep diff`, whose findings are only the new ones; otherwise NULL.
} ReportView;

ReportView report_view(Report *report, Sources *sources);
// Makes the view show these findings, which it borrows, in place of those that it has.
void report_view_narrow(ReportView *view, const Finding *findings, uint32_t count);
// Whether a counter has a field of its own in the view.
bool report_view_has_counter(const char *name);
const char *report_level_name(Level level);
const char *report_scope_name(GapScope scope);
// "install", "import" or "call"; NULL for RUNS_UNSTATED.
const char *report_run_time_name(RunTime runs);
// The same, as it follows "runs" in a sentence.
const char *report_run_time_words(RunTime runs);

void report_write_text(const ReportView *view, GString *out);
void report_write_json(const ReportView *view, GString *out);
void report_write_json_lines(const ReportView *view, GString *out);
void report_write_sarif(const ReportView *view, GString *out);
