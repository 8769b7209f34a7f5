// A check for the library's users: the run, and its findings and gaps in the structures of seep.h, which stay as they
// are however the inner ones change.
#include "api/failure.h"
#include "api/request.h"
#include "check/run.h"
#include "rules/catalog.h"

_Static_assert((int)SEEP_CLEAN == STATUS_CLEAN && (int)SEEP_FINDINGS == STATUS_FINDINGS &&
                   (int)SEEP_INCOMPLETE == STATUS_INCOMPLETE,
               "statuses are cast");
_Static_assert((int)SEEP_NOTE == LEVEL_NOTE && (int)SEEP_WARNING == LEVEL_WARNING && (int)SEEP_ERROR == LEVEL_ERROR,
               "levels are cast");

typedef struct {
  SeepFinding public; // First, so that a pointer to it is one to the whole.
  const SeepStep *steps;
} Shown;

struct SeepReport {
  Settings settings;
  Run *run;
  Arena *arena;
  Shown *findings;
  SeepGap *gaps;
};

static const char *name_of(const SeepReport *report, Span span) {
  return sources_name(report->run->view.sources, span.path);
}

static Shown show_finding(const SeepReport *report, const Finding *finding) {
  SeepStep *steps = ARENA_NEW(report->arena, SeepStep, finding->step_count);
  for (uint32_t i = 0; i < finding->step_count; i++) {
    const Step *step = &finding->steps[i];
    steps[i] = (SeepStep){name_of(report, step->span), step->span.line, step->span.column, step->message};
  }
  return (Shown){{catalog_rule(finding->rule)->id, (SeepLevel)finding->level, name_of(report, finding->span),
                  finding->span.line, finding->span.column, finding->message, finding->fingerprint, finding->help,
                  finding->reason, finding->function, finding->package, finding->version, finding->step_count},
                 steps};
}

static SeepGap show_gap(const SeepReport *report, const Gap *gap) {
  return (SeepGap){report_scope_name(gap->scope),
                   name_of(report, gap->span),
                   gap->span.line,
                   gap->function,
                   gap->cause,
                   gap->remedy};
}

static void show(SeepReport *report) {
  const ReportContents *contents = &report->run->view.contents;
  report->arena = arena_new();
  report->findings = ARENA_NEW(report->arena, Shown, contents->finding_count);
  report->gaps = ARENA_NEW(report->arena, SeepGap, contents->gap_count);
  for (uint32_t i = 0; i < contents->finding_count; i++)
    report->findings[i] = show_finding(report, &contents->findings[i]);
  for (uint32_t i = 0; i < contents->gap_count; i++) report->gaps[i] = show_gap(report, &contents->gaps[i]);
}

SeepReport *seep_check(const SeepOptions *options, char **error) {
  g_autoptr(GError) failure = NULL;
  SeepReport *report = g_new0(SeepReport, 1);
  settings_init(&report->settings);
  g_autoptr(SeepOptions) defaults = seep_options_new();
  if (request_resolve(options ? options : defaults, &report->settings, &failure))
    report->run = run_check(&report->settings, &failure);
  if (!report->run) {
    failure_hand_over(failure, error);
    seep_report_free(report);
    return NULL;
  }
  show(report);
  return report;
}

void seep_report_free(SeepReport *report) {
  if (!report) return;
  arena_free(report->arena);
  g_clear_pointer(&report->run, run_free);
  settings_clear(&report->settings);
  g_free(report);
}

SeepStatus seep_report_status(const SeepReport *report) {
  return (SeepStatus)run_status(&report->run->view, &report->settings);
}

size_t seep_report_finding_count(const SeepReport *report) { return report->run->view.contents.finding_count; }

const SeepFinding *seep_report_finding(const SeepReport *report, size_t index) {
  return index < seep_report_finding_count(report) ? &report->findings[index].public : NULL;
}

const SeepStep *seep_finding_step(const SeepFinding *finding, size_t index) {
  return index < finding->step_count ? &((const Shown *)finding)->steps[index] : NULL;
}

size_t seep_report_gap_count(const SeepReport *report) { return report->run->view.contents.gap_count; }

const SeepGap *seep_report_gap(const SeepReport *report, size_t index) {
  return index < seep_report_gap_count(report) ? &report->gaps[index] : NULL;
}

char *seep_report_write(SeepReport *report, const char *format, bool has_color, char **error) {
  g_autoptr(GError) failure = NULL;
  unsigned chosen = report->settings.format;
  if (format && !settings_parse_format(format, &chosen, &failure)) {
    failure_hand_over(failure, error);
    return NULL;
  }
  GString *text = g_string_new(NULL);
  report->run->view.has_color = has_color;
  run_write(&report->run->view, chosen, text);
  return g_string_free(text, FALSE);
}

char *seep_report_statistics(SeepReport *report) {
  GString *text = g_string_new(NULL);
  run_write_statistics(report->run->pipeline, &report->settings, text);
  return g_string_free(text, FALSE);
}
