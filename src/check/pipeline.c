// Runs the front ends and then the analyses, and times each phase.
#include "check/pipeline.h"

#include "check/analysis.h"
#include "check/fingerprint.h"
#include "check/idle.h"
#include "check/scan.h"
#include "check/share.h"
#include "check/shortcut.h"
#include "front/packages/load.h"
#include "front/worker/failure.h"
#include "report/write.h"

#include <sys/resource.h>

static double cpu_seconds(int who) {
  struct rusage usage = {0};
  getrusage(who, &usage);
  return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
}

// Returns the cost since `mark`, and moves the mark to now.
static Cost lap(Cost *mark) {
  Cost before = *mark;
  *mark =
      (Cost){(double)g_get_monotonic_time() / G_USEC_PER_SEC, cpu_seconds(RUSAGE_SELF) + cpu_seconds(RUSAGE_CHILDREN)};
  return (Cost){mark->wall - before.wall, mark->cpu - before.cpu};
}

static uint32_t ask_spill_bytes(void *front, const IrFunction *kernel) { return front_spill_bytes(front, kernel); }

static bool analyse_programs(Pipeline *pipeline, const PipelineOptions *options, Cost *mark, GError **error) {
  if (!front_units(pipeline->front)->len) return true;
  g_autoptr(Analysis) analysis = analysis_link(front_units(pipeline->front), options, pipeline->report);
  pipeline->costs[PHASE_LINK] = lap(mark);
  GpuOptions gpu = {.spill_bytes = options->rules & 1U << RULE_RESIDUE_REGISTER ? ask_spill_bytes : NULL,
                    .spill_context = pipeline->front};
  analysis_use_cache(analysis, pipeline->front, &pipeline->reused);
  return analysis_run(analysis, options, gpu, pipeline->report, error);
}

static GBytes *read_package_file(const void *packages, const char *path) { return packages_read(packages, path); }

static bool load_programs(Pipeline *pipeline, const PipelineOptions *options, GError **error) {
  failure_note_missing_sandbox(pipeline->report);
  FrontOptions nothing = {.paths = (const char *[]){NULL}};
  pipeline->front = front_load(options->rules & GPU_RULES ? &options->front : &nothing, pipeline->report, error);
  return pipeline->front;
}

// The cache has only reports, so it cannot serve those who watch the analysis.
static bool may_cache_packages(const PipelineOptions *options) {
  return options->front.use_cache && options->rules & PACKAGE_RULES && !options->graphs.show &&
         !options->packages.on_capability && !options->packages.on_install_file;
}

static bool load_packages(Pipeline *pipeline, const PipelineOptions *options, GError **error) {
  if (!(options->rules & PACKAGE_RULES)) return true;
  FrontOptions front = options->front;
  front.use_cache = may_cache_packages(options);
  pipeline->packages = packages_load(&front, pipeline->report, error);
  if (pipeline->packages) sources_set_reader(pipeline->sources, read_package_file, pipeline->packages);
  return pipeline->packages;
}

Pipeline *pipeline_run(const PipelineOptions *options, GError **error) {
  g_autoptr(Pipeline) pipeline = g_new0(Pipeline, 1);
  g_autofree char *folder = realpath(".", NULL); // Spans are canonical, so $PWD would not do.
  pipeline->report = report_new();
  // Hostile input can cite any file, so then excerpts come only from the packages, and there are no suppressions.
  pipeline->sources = sources_new(folder ? folder : "/", !options->front.untrusted);
  Cost mark = {0};
  lap(&mark);
  if (!load_programs(pipeline, options, error)) return NULL;
  if (may_cache_packages(options)) pipeline->shortcut = shortcut_new(pipeline, options);
  bool is_known = pipeline->shortcut && shortcut_take(pipeline->shortcut, pipeline);
  if (!is_known && !load_packages(pipeline, options, error)) return NULL;
  pipeline->costs[PHASE_FRONT] = lap(&mark);
  if (is_known) return g_steal_pointer(&pipeline);
  if (!analyse_programs(pipeline, options, &mark, error)) return NULL;
  if (pipeline->packages && !scan_packages(pipeline->packages, options, pipeline->report, &pipeline->reused, error))
    return NULL;
  if (pipeline->packages) packages_add_counts(pipeline->packages, !(options->rules & GPU_RULES), pipeline->report);
  pipeline->costs[PHASE_ANALYSIS] = lap(&mark);
  idle_note_suppressions(pipeline, options);
  analysis_filter(options, pipeline->report, pipeline->sources);
  fingerprints_assign(pipeline->report, pipeline->sources, pipeline->packages);
  share_describe(pipeline, options);
  if (pipeline->shortcut) shortcut_keep(pipeline->shortcut, pipeline);
  return g_steal_pointer(&pipeline);
}

bool pipeline_has_read(const Pipeline *pipeline) {
  return front_units(pipeline->front)->len || report_counter(pipeline->report, COUNTER_PACKAGES);
}

void pipeline_free(Pipeline *pipeline) {
  report_free(pipeline->report);
  sources_free(pipeline->sources);
  if (pipeline->front) front_free(pipeline->front);
  packages_free(pipeline->packages);
  shortcut_free(pipeline->shortcut);
  g_free(pipeline);
}
