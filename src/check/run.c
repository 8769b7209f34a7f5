// What follows the pipeline in every check: the fixes that a format shows, the baseline, the writer and the status.
#include "check/run.h"

#include "check/errors.h"
#include "check/mending.h"

Pipeline *run_pipeline(const PipelineOptions *options, GError **error) {
  if (options->rules) return pipeline_run(options, error);
  errors_set(error, "every selected rule is also ignored, so there is nothing to look for");
  return NULL;
}

static bool replaces_baseline(const Settings *settings) {
  return settings->baseline && settings->output && baseline_is_same_file(settings->baseline, settings->output);
}

// A check whose report is to replace the baseline must neither need the old one nor be narrowed by it.
static const char *baseline_of(const Settings *settings) {
  return settings->no_baseline || replaces_baseline(settings) ? NULL : settings->baseline;
}

Run *run_check(const Settings *settings, GError **error) {
  bool is_json = settings->format == FORMAT_JSON || settings->format == FORMAT_JSON_LINES;
  if (!is_json && replaces_baseline(settings)) {
    errors_set(error, "%s is the baseline, so it must stay JSON; add `--format json`", settings->output);
    return NULL;
  }
  PipelineOptions options = settings_pipeline(settings);
  g_autoptr(Run) run = g_new0(Run, 1);
  const char *baseline = baseline_of(settings);
  bool is_hostile = baseline && baseline_is_hostile(baseline, &options.front);
  if (baseline && !is_hostile && !(run->baseline = baseline_read(baseline, error))) return NULL;
  Pipeline *pipeline = run->pipeline = run_pipeline(&options, error);
  if (!pipeline) return NULL;
  if (is_hostile)
    report_add_notice(pipeline->report, "ignored-baseline", (Span){0},
                      "the baseline lies in code that is not trusted, so it accepts nothing; keep it outside");
  if (settings->format == FORMAT_SARIF || settings->format == FORMAT_HTML) mending_attach_edits(pipeline, &options);
  run->view = report_view(pipeline->report, pipeline->sources);
  if (settings->shard.count && is_json) run->view.contents = report_whole_contents(pipeline->report);
  run->view.read_nothing =
      !pipeline_has_read(pipeline) && !(settings->shard.count > 1 && run->view.contents.share.has_code);
  if (run->baseline) baseline_apply(run->baseline, &options, &run->view);
  return g_steal_pointer(&run);
}

void run_free(Run *run) {
  g_clear_pointer(&run->baseline, baseline_free);
  g_clear_pointer(&run->pipeline, pipeline_free);
  g_free(run);
}

void run_write(const ReportView *view, Format format, GString *out) {
  static void (*const WRITERS[])(const ReportView *, GString *) = {[FORMAT_TEXT] = report_write_text,
                                                                   [FORMAT_JSON] = report_write_json,
                                                                   [FORMAT_JSON_LINES] = report_write_json_lines,
                                                                   [FORMAT_SARIF] = report_write_sarif,
                                                                   [FORMAT_GITLAB] = report_write_gitlab,
                                                                   [FORMAT_HTML] = report_write_html};
  WRITERS[format](view, out);
}

Status run_status(const ReportView *view, const Settings *settings) {
  if (settings->exit_zero) return STATUS_CLEAN;
  if (view->levels[LEVEL_ERROR] || view->levels[LEVEL_WARNING]) return STATUS_FINDINGS;
  return view->read_nothing || (view->contents.gap_count && !settings->allow_gaps) ? STATUS_INCOMPLETE : STATUS_CLEAN;
}
