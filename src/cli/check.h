// The `check` command, once its options are known. Both functions set `error` exactly when they return STATUS_ERROR.
#pragma once

#include "check/run.h"

// Runs the check and writes its report.
Status check_run(const SeepOptions *options, GError **error);
// Writes a view that another command has made, of `pipeline` if that is not NULL.
Status check_report(const Settings *settings, const Pipeline *pipeline, ReportView *view, GError **error);
