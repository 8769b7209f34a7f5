// Surrounds the pipeline with what only a command has: progress, the report's destination, statistics and the exit
// status. Anything that depends on timing goes to standard error, so that the report itself never varies.
#include "cli/check.h"

#include "check/errors.h"
#include "check/mending.h"
#include "cli/output.h"

#include <stdio.h>
#include <sys/resource.h>

static void show_reading(G_GNUC_UNUSED void *context, unsigned done, unsigned total, G_GNUC_UNUSED const char *path) {
  fprintf(stderr, OUTPUT_CLEAR_LINE "Reading files: %u of %u", done, total);
}

static void show_analysing(G_GNUC_UNUSED void *context, unsigned done, unsigned total) {
  fprintf(stderr, OUTPUT_CLEAR_LINE "Analysing programs: %u of %u", done, total);
}

static void show_scanning(G_GNUC_UNUSED void *context, unsigned done, unsigned total) {
  fprintf(stderr, OUTPUT_CLEAR_LINE "Analysing packages: %u of %u", done, total);
}

static Pipeline *run_with_progress(PipelineOptions options, GError **error) {
  if (!output_shows_progress()) return pipeline_run(&options, error);
  options.front.progress = show_reading;
  options.progress = show_analysing;
  options.package_progress = show_scanning;
  fputs("Looking for code", stderr);
  Pipeline *pipeline = pipeline_run(&options, error);
  fputs(OUTPUT_CLEAR_LINE, stderr);
  return pipeline;
}

// getrusage would include the peak of the process that started seep, which survives exec.
static double own_peak_megabytes(void) {
  g_autofree char *status = NULL;
  const char *line = g_file_get_contents("/proc/self/status", &status, NULL, NULL) ? strstr(status, "VmHWM:") : NULL;
  return line ? g_ascii_strtod(line + strlen("VmHWM:"), NULL) / 1024 : 0;
}

static double worker_peak_megabytes(void) {
  struct rusage usage = {0};
  getrusage(RUSAGE_CHILDREN, &usage);
  return (double)usage.ru_maxrss / 1024;
}

static void print_stats(const Pipeline *pipeline, const ReportContents *contents, unsigned jobs) {
  static const char *const NAMES[PHASE_COUNT] = {
      [PHASE_FRONT] = "front end", [PHASE_LINK] = "linking", [PHASE_ANALYSIS] = "analysis"};
  for (Phase phase = 0; phase < PHASE_COUNT; phase++)
    fprintf(stderr, "%s: %.3f s CPU, %.3f s wall\n", NAMES[phase], pipeline->costs[phase].cpu,
            pipeline->costs[phase].wall);
  fprintf(stderr, "peak memory: %.1f MB\n", own_peak_megabytes());
  fprintf(stderr, "peak memory of a worker: %.1f MB\n", worker_peak_megabytes());
  fprintf(stderr, "jobs: %u\n", jobs);
  for (uint32_t i = 0; i < contents->counter_count; i++)
    fprintf(stderr, "%s: %" G_GUINT64_FORMAT "\n", contents->counters[i].name, contents->counters[i].value);
}

static Status status_of(const ReportView *view, const Settings *settings) {
  if (settings->exit_zero) return STATUS_CLEAN;
  if (view->levels[LEVEL_ERROR] || view->levels[LEVEL_WARNING]) return STATUS_FINDINGS;
  return view->read_nothing || (view->contents.gap_count && !settings->allow_gaps) ? STATUS_INCOMPLETE : STATUS_CLEAN;
}

Pipeline *check_analyse(const Settings *settings, const PipelineOptions *options, GError **error) {
  if (!options->rules) {
    errors_set(error, "every selected rule is also ignored, so there is nothing to look for");
    return NULL;
  }
  return output_check(settings->output, error) ? run_with_progress(*options, error) : NULL;
}

Status check_report(const Settings *settings, const Pipeline *pipeline, ReportView *view, GError **error) {
  static void (*const WRITERS[])(const ReportView *, GString *) = {[FORMAT_TEXT] = report_write_text,
                                                                   [FORMAT_JSON] = report_write_json,
                                                                   [FORMAT_JSON_LINES] = report_write_json_lines,
                                                                   [FORMAT_SARIF] = report_write_sarif};
  view->has_color = output_has_color(settings->output);
  view->read_nothing = !pipeline_has_read(pipeline);
  g_autoptr(GString) text = g_string_new(NULL);
  WRITERS[settings->format](view, text);
  if (!output_write(settings->output, text, error)) return STATUS_ERROR;
  if (settings->stats) print_stats(pipeline, &view->contents, settings_pipeline(settings).front.jobs);
  return status_of(view, settings);
}

Status check_run(const Settings *settings, GError **error) {
  PipelineOptions options = settings_pipeline(settings);
  g_autoptr(Pipeline) pipeline = check_analyse(settings, &options, error);
  if (!pipeline) return STATUS_ERROR;
  if (settings->format == FORMAT_SARIF) mending_attach_edits(pipeline, &options);
  ReportView view = report_view(pipeline->report, pipeline->sources);
  return check_report(settings, pipeline, &view, error);
}
