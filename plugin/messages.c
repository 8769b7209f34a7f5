// A warning starts with `seep:` and ends with its id in brackets; the trace and the help follow it as notes. Notices
// stay quiet, because a mark that binds to nothing on one side of one file may well bind in another.
#include "messages.h"

#include "base/limits.h"
#include "report/terminal.h"
#include "rules/catalog.h"

#include <string.h>

enum { WARNING, NOTE };

G_GNUC_PRINTF(4, 5) static void say(const Messages *messages, int kind, Span span, const char *format, ...) {
  va_list values;
  va_start(values, format);
  g_autofree char *raw = g_strdup_vprintf(format, values);
  va_end(values);
  g_autoptr(GString) text = g_string_new(NULL);
  terminal_escape(text, raw, strlen(raw));
  const char *path = span.path ? span.path : messages->unit_path;
  SourceLine line = sources_line(messages->sources, path, span.line);
  // A line costs the receiver a byte, and no file that seep reads has more of them.
  messages->receive(messages->module,
                    &(PassMessage){kind == NOTE, text->str, sources_name(messages->sources, path),
                                   CLAMP(span.line, 1, LIMIT_SOURCE_BYTES), line.text ? line.text : "",
                                   line.text ? line.size : 0,
                                   line.text && span.column ? source_line_index(line, span.column) : 0});
}

static void say_steps(const Messages *messages, const Step *steps, uint32_t count) {
  for (uint32_t i = 0; i < count; i++)
    if (steps[i].span.line) say(messages, NOTE, steps[i].span, "%s", steps[i].message);
}

static void say_finding(const Messages *messages, const Finding *finding) {
  say(messages, WARNING, finding->span, "seep: %s [%s]", finding->message, catalog_rule(finding->rule)->id);
  say_steps(messages, finding->steps, finding->step_count);
  say_steps(messages, finding->related, finding->related_count);
  if (finding->help) say(messages, NOTE, finding->span, "%s", finding->help);
}

void messages_of_report(const Messages *messages, Report *report, bool has_gaps) {
  ReportContents contents = report_contents(report);
  for (uint32_t i = 0; i < contents.finding_count; i++)
    if (contents.findings[i].level != LEVEL_NOTE) say_finding(messages, &contents.findings[i]);
  for (uint32_t i = 0; has_gaps && i < contents.gap_count; i++) {
    const Gap *gap = &contents.gaps[i];
    say(messages, WARNING, gap->span, "seep: a finding may be hidden: %s [gap]", gap->cause);
    if (gap->remedy) say(messages, NOTE, gap->span, "%s", gap->remedy);
  }
}

void messages_of_detail(const Messages *messages, Detail detail) {
  if (detail != DETAIL_NONE && detail != DETAIL_LINES) return;
  say(messages, WARNING, (Span){0}, "seep: this file has %s, so secrets may be missed; compile it with -g [gap]",
      detail == DETAIL_NONE ? "no debug information" : "no debug information for its variables");
}

void messages_of_error(const Messages *messages, const GError *error) {
  say(messages, WARNING, (Span){0}, "seep: this file was not checked: %s [gap]", error->message);
}
