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

#define NOTHING_CHECKED "Nothing to check: no CUDA code or package was read"

// What a baseline made of a check.
typedef struct {
  const Finding *accepted;
  uint32_t accepted_count;
  uint32_t gone_count; // Of its entries that no longer occur.
} Acceptance;

// A finished report with its totals. It borrows from the report and the sources.
typedef struct {
  ReportContents contents;
  Sources *sources;
  bool has_color;
  bool read_nothing; // No code at all reached the analysis.
  uint64_t files, packages, files_with_gaps, suppressed;
  uint32_t levels[LEVEL_ERROR + 1]; // The findings of each level.
  const Changes *changes;           // For `seep diff`, whose findings are only the new ones; otherwise NULL.
  const Acceptance *baseline;       // With a baseline, for which the same holds; otherwise NULL.
} ReportView;

ReportView report_view(Report *report, Sources *sources);
// Makes the view show these findings, which it borrows, in place of those that it has.
void report_view_narrow(ReportView *view, const Finding *findings, uint32_t count);
// Whether a counter has a field of its own in the view.
bool report_view_has_counter(const char *name);
// How many steps open a finding's trace with rising depth. For a buffer, they are the calls down to its allocation.
uint32_t report_leading_steps(const Finding *finding);
// The set of paths at which gaps stand, and whether it has `path` or a folder above that.
GHashTable *report_gap_paths(const ReportContents *contents);
bool report_has_gap_at(GHashTable *gap_paths, const char *path);
// Arrays of the gaps that share a remedy, the largest first: that remedy does the most good. The caller frees it.
GPtrArray *report_group_gaps(const ReportContents *contents);
// A gap's cause and remedy as one text, which the caller frees.
char *report_gap_text(const Gap *gap);
const char *report_level_name(Level level);
const char *report_scope_name(GapScope scope);
// "install", "import" or "call"; NULL for RUNS_UNSTATED.
const char *report_run_time_name(RunTime runs);
// The same, as it follows "runs" in a sentence.
const char *report_run_time_words(RunTime runs);

void report_write_text(const ReportView *view, GString *out);
// Only the lines that close the text, with no colour.
void report_write_summary(const ReportView *view, GString *out);
void report_write_json(const ReportView *view, GString *out);
void report_write_json_lines(const ReportView *view, GString *out);
void report_write_sarif(const ReportView *view, GString *out);
void report_write_gitlab(const ReportView *view, GString *out);
void report_write_html(const ReportView *view, GString *out);
