// Runs the front end and then the analysis, and times each phase.
#include "cli/pipeline.h"

#include "cli/analysis.h"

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

static bool analyse(Pipeline *pipeline, const PipelineOptions *options, Cost *mark, GError **error) {
  g_autoptr(Analysis) analysis = analysis_link(front_units(pipeline->front), options, pipeline->report);
  pipeline->costs[PHASE_LINK] = lap(mark);
  GpuOptions gpu = {.spill_bytes = options->rules & 1U << RULE_RESIDUE_REGISTER ? ask_spill_bytes : NULL,
                    .spill_context = pipeline->front};
  bool is_done = analysis_run(analysis, options, gpu, pipeline->report, error);
  pipeline->costs[PHASE_ANALYSIS] = lap(mark);
  return is_done;
}

Pipeline *pipeline_run(const PipelineOptions *options, GError **error) {
  g_autoptr(Pipeline) pipeline = g_new0(Pipeline, 1);
  g_autofree char *folder = realpath(".", NULL); // Spans are canonical, so $PWD would not do.
  pipeline->report = report_new();
  // Hostile input can cite any file, so then none is read: there are no excerpts, and no suppressions.
  pipeline->sources = sources_new(folder ? folder : "/", !options->front.untrusted);
  Cost mark = {0};
  lap(&mark);
  pipeline->front = front_load(&options->front, pipeline->report, error);
  pipeline->costs[PHASE_FRONT] = lap(&mark);
  if (!pipeline->front || !analyse(pipeline, options, &mark, error)) return NULL;
  analysis_filter(options, pipeline->report, pipeline->sources);
  return g_steal_pointer(&pipeline);
}

void pipeline_free(Pipeline *pipeline) {
  report_free(pipeline->report);
  sources_free(pipeline->sources);
  if (pipeline->front) front_free(pipeline->front);
  g_free(pipeline);
}
