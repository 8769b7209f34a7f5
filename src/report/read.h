// Reads a report in JSON or JSON Lines back, for a baseline or a merge.
#pragma once

#include "base/arena.h"
#include "report/json.h"

// Paths are as the report has them, and NULL for the whole run. It owns all that it points to.
typedef struct {
  ReportContents contents; // In the report's order, with the summary's own totals among the counters.
  const Finding *accepted; // What a baseline took out of the findings.
  uint32_t accepted_count;
  uint32_t unknown_rule_count; // Findings that were left out, since only a later seep has their rule.
  json_t *document;
  Arena *arena;
} StoredReport;

// Reads `size` bytes of any kind. NULL with `error` if they are no report that this seep can read.
StoredReport *stored_report_parse(const char *text, size_t size, GError **error);
// The same for a file or pipe. The error does not name it.
StoredReport *stored_report_read(const char *path, GError **error);
// False with `error` unless it is the report of a check, with every record that its summary counts and no rule that
// this seep lacks. A baseline may be edited by hand, so it need not be.
bool stored_report_is_whole(const StoredReport *report, GError **error);
void stored_report_free(StoredReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StoredReport, stored_report_free)
