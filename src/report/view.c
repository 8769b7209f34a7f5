// The totals and names that every format shares.
#include "report/write.h"

ReportView report_view(Report *report, Sources *sources) {
  ReportView view = {.contents = report_contents(report),
                     .sources = sources,
                     .files = report_counter(report, COUNTER_FILES),
                     .packages = report_counter(report, COUNTER_PACKAGES),
                     .suppressed = report_counter(report, COUNTER_SUPPRESSED)};
  report_view_narrow(&view, view.contents.findings, view.contents.finding_count);
  const char *previous = NULL; // Gaps are sorted by path, and those with none come first.
  for (uint32_t i = 0; i < view.contents.gap_count; i++) {
    const char *path = view.contents.gaps[i].span.path;
    view.files_with_gaps += g_strcmp0(path, previous) != 0;
    previous = path;
  }
  return view;
}

void report_view_narrow(ReportView *view, const Finding *findings, uint32_t count) {
  view->contents.findings = findings;
  view->contents.finding_count = count;
  memset(view->levels, 0, sizeof view->levels);
  for (uint32_t i = 0; i < count; i++) view->levels[findings[i].level]++;
}

bool report_view_has_counter(const char *name) {
  return g_str_equal(name, COUNTER_FILES) || g_str_equal(name, COUNTER_PACKAGES) ||
         g_str_equal(name, COUNTER_SUPPRESSED);
}

uint32_t report_leading_steps(const Finding *finding) {
  uint32_t count = MIN(finding->step_count, 1);
  while (count < finding->step_count && finding->steps[count].depth > finding->steps[count - 1].depth) count++;
  return count;
}

GHashTable *report_gap_paths(const ReportContents *contents) {
  GHashTable *paths = g_hash_table_new(g_str_hash, g_str_equal);
  for (uint32_t i = 0; i < contents->gap_count; i++)
    if (contents->gaps[i].span.path) g_hash_table_add(paths, (void *)contents->gaps[i].span.path);
  return paths;
}

bool report_has_gap_at(GHashTable *gap_paths, const char *path) {
  g_autofree char *rest = g_strdup(path);
  for (char *end = rest + strlen(rest); end; end = strrchr(rest, '/')) {
    *end = '\0';
    if (g_hash_table_contains(gap_paths, rest)) return true;
  }
  return false;
}

char *report_gap_text(const Gap *gap) {
  return g_strdup_printf("Not analysed: %s. Remedy: %s", gap->cause, gap->remedy);
}

const char *report_level_name(Level level) {
  static const char *const NAMES[] = {[LEVEL_NOTE] = "note", [LEVEL_WARNING] = "warning", [LEVEL_ERROR] = "error"};
  return NAMES[level];
}

const char *report_scope_name(GapScope scope) {
  static const char *const NAMES[] = {[GAP_FILE] = "file", [GAP_FUNCTION] = "function", [GAP_REGION] = "region"};
  return NAMES[scope];
}

const char *report_run_time_name(RunTime runs) {
  static const char *const NAMES[] = {
      [RUNS_WHEN_CALLED] = "call", [RUNS_AT_IMPORT] = "import", [RUNS_AT_INSTALL] = "install"};
  return NAMES[runs];
}

const char *report_run_time_words(RunTime runs) {
  static const char *const WORDS[] = {
      [RUNS_WHEN_CALLED] = "when called", [RUNS_AT_IMPORT] = "at import", [RUNS_AT_INSTALL] = "at install"};
  return WORDS[runs];
}
