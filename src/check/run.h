// One whole check, from its settings to a report in any format and a status. It prints nothing.
#pragma once

#include "check/baseline.h"
#include "check/settings.h"
#include "report/write.h"

typedef enum { STATUS_CLEAN, STATUS_FINDINGS, STATUS_ERROR, STATUS_INCOMPLETE } Status;

// Owns the pipeline and the baseline, from which the view borrows.
typedef struct {
  Pipeline *pipeline;
  ReportView view;
  Baseline *baseline; // May be NULL.
} Run;

// The settings must outlive the run. NULL with `error` if the check cannot go on.
Run *run_check(const Settings *settings, GError **error);
void run_free(Run *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_free)

// The first half of a check, for a command that makes its own view. Fails as run_check does.
Pipeline *run_pipeline(const PipelineOptions *options, GError **error);
void run_write(const ReportView *view, Format format, GString *out);
Status run_status(const ReportView *view, const Settings *settings);
// Appends times, memory and counters. They stay out of the report, which never varies. `pipeline` may be NULL.
void run_write_statistics(const Pipeline *pipeline, const Settings *settings, GString *out);
