// What follows the pipeline in every check: the fixes that a format shows, the view, the writer and the status.
#include "check/run.h"

#include "check/errors.h"
#include "check/mending.h"

Pipeline *run_pipeline(const PipelineOptions *options, GError **error) {
  if (options->rules) return pipeline_run(options, error);
  errors_set(error, "every selected rule is also ignored, so there is nothing to look for");
  return NULL;
}

Run *run_check(const Settings *settings, GError **error) {
  PipelineOptions options = settings_pipeline(settings);
  Pipeline *pipeline = run_pipeline(&options, error);
  if (!pipeline) return NULL;
  if (settings->format == FORMAT_SARIF) mending_attach_edits(pipeline, &options);
  Run *run = g_new(Run, 1);
  *run = (Run){pipeline, report_view(pipeline->report, pipeline->sources)};
  run->view.read_nothing = !pipeline_has_read(pipeline);
  return run;
}

void run_free(Run *run) {
  pipeline_free(run->pipeline);
  g_free(run);
}

void run_write(const ReportView *view, Format format, GString *out) {
  static void (*const WRITERS[])(const ReportView *, GString *) = {[FORMAT_TEXT] = report_write_text,
                                                                   [FORMAT_JSON] = report_write_json,
                                                                   [FORMAT_JSON_LINES] = report_write_json_lines,
                                                                   [FORMAT_SARIF] = report_write_sarif};
  WRITERS[format](view, out);
}

Status run_status(const ReportView *view, const Settings *settings) {
  if (settings->exit_zero) return STATUS_CLEAN;
  if (view->levels[LEVEL_ERROR] || view->levels[LEVEL_WARNING]) return STATUS_FINDINGS;
  return view->read_nothing || (view->contents.gap_count && !settings->allow_gaps) ? STATUS_INCOMPLETE : STATUS_CLEAN;
}
