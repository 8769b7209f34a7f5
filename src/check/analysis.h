// From units to a finished report: label, link, analyse, filter. `seep check` and the compiler plugin both run it.
#pragma once

#include "check/pipeline.h"
#include "rules/gpu/gpu.h"

typedef struct Analysis Analysis;

// Labels the units (IrUnit), which must outlive the result, and links them into programs.
Analysis *analysis_link(const GPtrArray *units, const PipelineOptions *options, Report *report);
void analysis_free(Analysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Analysis, analysis_free)
// Has analysis_run keep its results in the cache of `front`, whose units these are, and add those that it finds there
// to `reused`.
void analysis_use_cache(Analysis *analysis, Front *front, unsigned *reused);
// Checks each program of the shard, or only shows its graphs if the options ask for those. `options` overrides the
// secrets and timeout of `gpu`. False with `error` if no thread starts.
bool analysis_run(const Analysis *analysis, const PipelineOptions *options, GpuOptions gpu, Report *report,
                  GError **error);
// Removes the findings of unwanted rules, those in excluded files, and those that a comment suppresses.
void analysis_filter(const PipelineOptions *options, Report *report, Sources *sources);
