// The words for what goes wrong with workers. Each outcome has only a gap, for the file at `path`, which may not happen
// next time.
#pragma once

#include "front/job.h"
#include "front/worker/child.h"

Outcome *failure_new(const char *path, const char *cause, const char *remedy);
// For the error of child_start.
Outcome *failure_to_start(const char *path, const GError *error);
// For a worker that ended while it was "compiling", "parsing" or "unpacking" the file.
Outcome *failure_of_worker(const FrontOptions *limits, const char *path, const char *activity, Ending ending);
// Adds a notice if workers cannot be confined on this system.
void failure_note_missing_sandbox(Report *report);
