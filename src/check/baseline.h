// A baseline is an earlier JSON report, whose findings are accepted: they are counted, but neither shown nor failed on.
#pragma once

#include "check/pipeline.h"
#include "report/write.h"

typedef struct Baseline Baseline;

// Reads a file or pipe. NULL with `error` if it is no report that this seep can read.
Baseline *baseline_read(const char *path, GError **error);
void baseline_free(Baseline *baseline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Baseline, baseline_free)

// Whether two paths, which need not exist, name one file.
bool baseline_is_same_file(const char *path, const char *other);
// Whether the file at `path` came with code that is not trusted, and so must not be obeyed.
bool baseline_is_hostile(const char *path, const FrontOptions *options);
// Leaves in `view` only the findings that are new. They must have their fingerprints, and `options` are those of their
// check. The view then borrows from the baseline.
void baseline_apply(Baseline *baseline, const PipelineOptions *options, ReportView *view);
