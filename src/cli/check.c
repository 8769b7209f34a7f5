// `seep check` is a program written against seep.h. It adds what only a command has: a line of progress, the report's
// destination, and standard error.
#include "cli/check.h"

#include "api/request.h"
#include "check/errors.h"
#include "cli/output.h"

#include <stdio.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SeepReport, seep_report_free)

static bool deliver(const Settings *settings, const GString *report, const char *statistics, GError **error) {
  if (!output_write(settings->output, report, error)) return false;
  if (settings->stats) fputs(statistics, stderr);
  return true;
}

Status check_run(const SeepOptions *options, GError **error) {
  const Settings *given = request_given(options);
  if (!output_check(given->output, error)) return STATUS_ERROR;
  g_autofree char *message = NULL;
  g_autoptr(SeepReport) report = seep_check(options, &message);
  g_autofree char *written = report ? seep_report_write(report, NULL, output_has_color(given->output), &message) : NULL;
  if (!written) {
    errors_set(error, "%s", message);
    return STATUS_ERROR;
  }
  g_autofree char *statistics = seep_report_statistics(report);
  GString text = {written, strlen(written)};
  return deliver(given, &text, statistics, error) ? (Status)seep_report_status(report) : STATUS_ERROR;
}

Status check_report(const Settings *settings, const Pipeline *pipeline, ReportView *view, GError **error) {
  view->has_color = output_has_color(settings->output);
  if (pipeline) view->read_nothing = !pipeline_has_read(pipeline);
  g_autoptr(GString) text = g_string_new(NULL), statistics = g_string_new(NULL);
  run_write(view, settings->format, text);
  run_write_statistics(pipeline, settings, statistics);
  return deliver(settings, text, statistics->str, error) ? run_status(view, settings) : STATUS_ERROR;
}
