// The `check` command, once its settings are known.
#pragma once

#include "cli/settings.h"

typedef enum { STATUS_CLEAN, STATUS_FINDINGS, STATUS_ERROR, STATUS_INCOMPLETE } Status;

// Runs the check and writes its report. Sets `error` exactly when it returns STATUS_ERROR.
Status check_run(const Settings *settings, GError **error);
