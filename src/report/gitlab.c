// GitLab's Code Quality report: one array of issues, each with a place and a fingerprint. It has nothing else, so gaps
// and notices are issues too. GitLab shows one issue for each fingerprint, and compares those of two branches.
#include "report/json.h"
#include "rules/catalog.h"

enum { REMARK_DIGITS = 32 };

typedef struct {
  const ReportView *view;
  json_t *issues;
  GHashTable *seen; // How many remarks have had each digest.
} Writer;

// A description is shown to people as it is, so its control characters are spelled out.
static void add_issue(Writer *writer, const char *check, const char *severity, Span span, const char *text,
                      const char *fingerprint) {
  g_autoptr(GString) description = g_string_new(NULL);
  terminal_escape(description, text, strlen(text));
  json_t *location = json_pack("{so s{sI}}", "path", report_json_text(sources_name(writer->view->sources, span.path)),
                               "lines", "begin", (json_int_t)MAX(span.line, 1));
  json_array_append_new(writer->issues, json_pack("{ss so ss ss? so}", "description", description->str, "check_name",
                                                  report_json_text(check), "severity", severity, "fingerprint",
                                                  fingerprint, "location", location));
}

// A remark's text may cite lines and whole paths, so `subject` stands for it in the fingerprint.
static void add_remark(Writer *writer, const char *check, const char *severity, Span span, const char *text,
                       const char *subject) {
  g_autofree char *key = g_strjoin("\n", check, sources_name(writer->view->sources, span.path), subject, NULL);
  char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, -1);
  unsigned number = GPOINTER_TO_UINT(g_hash_table_lookup(writer->seen, digest)) + 1;
  g_autofree char *fingerprint = g_strdup_printf("%.*s-%u", REMARK_DIGITS, digest, number);
  g_hash_table_insert(writer->seen, digest, GUINT_TO_POINTER(number));
  add_issue(writer, check, severity, span, text, fingerprint);
}

void report_write_gitlab(const ReportView *view, GString *out) {
  static const char *const SEVERITIES[] = {
      [LEVEL_NOTE] = "info", [LEVEL_WARNING] = "major", [LEVEL_ERROR] = "critical"};
  const ReportContents *contents = &view->contents;
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Writer writer = {view, json_array(), seen};
  for (uint32_t i = 0; i < contents->finding_count; i++) {
    const Finding *finding = &contents->findings[i];
    add_issue(&writer, catalog_rule(finding->rule)->id, SEVERITIES[finding->level], finding->span, finding->message,
              finding->fingerprint);
  }
  for (uint32_t i = 0; i < contents->gap_count; i++) {
    const Gap *gap = &contents->gaps[i];
    g_autofree char *text = report_gap_text(gap);
    add_remark(&writer, "gap", "minor", gap->span, text, gap->function);
  }
  for (uint32_t i = 0; i < contents->notice_count; i++) {
    const Notice *notice = &contents->notices[i];
    if (notice->span.line) add_remark(&writer, notice->kind, "info", notice->span, notice->message, notice->message);
  }
  if (view->read_nothing) add_remark(&writer, "nothing-checked", "minor", (Span){0}, NOTHING_CHECKED, NULL);
  report_json_dump(writer.issues, true, out);
}
