// The `check` command, once its settings are known.
#pragma once

#include "check/settings.h"
#include "report/write.h"

typedef enum { STATUS_CLEAN, STATUS_FINDINGS, STATUS_ERROR, STATUS_INCOMPLETE } Status;

// Runs the check and writes its report. Sets `error` exactly when it returns STATUS_ERROR.
Status check_run(const Settings *settings, GError **error);
// Its two halves. The first shows progress, and gives NULL with `error`; the second writes `view` of that pipeline.
Pipeline *check_analyse(const Settings *settings, const PipelineOptions *options, GError **error);
Status check_report(const Settings *settings, const Pipeline *pipeline, ReportView *view, GError **error);
