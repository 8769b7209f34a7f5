// One check from paths to a report: read, label, link, analyse, filter. It prints nothing and knows no command line.
#pragma once

#include "check/serving.h"
#include "flow/secrecy.h"
#include "front/front.h"
#include "reach/reach.h"
#include "report/sources.h"
#include "rules/packages/check.h"

typedef enum { PHASE_FRONT, PHASE_LINK, PHASE_ANALYSIS, PHASE_COUNT } Phase;

typedef struct {
  FrontOptions front; // Its jobs and timeout hold for the analysis too.
  SecrecyOptions secrecy;
  Digest configuration; // Of the text of seep.yaml, which stands for its models in the cache's keys.
  Serving serving;
  PackageCheck packages; // Only its libraries and callbacks count, and each may be NULL.
  ReachEngine *engine;   // May be NULL.
  GraphWatch graphs;     // If set, it is shown every value-flow graph, in a stable order, and no rule need be run.
  unsigned rules;        // One bit for each RuleId to report. Code that none of them is about is not read.
  // Called as programs finish, on any thread but on one at a time. May be NULL. Gets
  // front.progress_context.
  void (*progress)(void *context, unsigned done, unsigned total);
  void (*package_progress)(void *context, unsigned done, unsigned total); // The same for packages.
} PipelineOptions;

// In seconds. CPU time includes that of worker processes.
typedef struct {
  double wall, cpu;
} Cost;

typedef struct Shortcut Shortcut;

// Owns all that it points to.
typedef struct {
  Report *report;
  Sources *sources;
  Front *front;       // The report's paths live here, and in `packages`.
  Packages *packages; // NULL if no package rule was asked for, or the whole report came from `shortcut`.
  Shortcut *shortcut; // May be NULL.
  Cost costs[PHASE_COUNT];
  unsigned reused; // The programs and packages whose results came from the cache.
} Pipeline;

// Returns NULL with `error` when the check cannot go on. What could not be analysed is a gap in the report instead.
Pipeline *pipeline_run(const PipelineOptions *options, GError **error);
// Whether any code reached the analysis.
bool pipeline_has_read(const Pipeline *pipeline);
void pipeline_free(Pipeline *pipeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pipeline, pipeline_free)
