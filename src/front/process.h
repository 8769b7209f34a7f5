// What the worker programs have in common.
#pragma once

#include "front/front.h"
#include "front/job.h"

// The path of a program that stands beside seep, which the caller frees; NULL with `error` if it is missing.
char *process_find_worker(const char *name, GError **error);
// An outcome with only a gap, which may not happen next time.
Outcome *process_failure(const char *path, const char *cause, const char *remedy);
// The same for a worker that ended with `status` while it was "compiling" or "parsing" the file at `path`. `complaint`
// is what it wrote to standard error.
Outcome *process_explain_death(const FrontOptions *options, const char *path, const char *activity, int status,
                               const char *complaint);
