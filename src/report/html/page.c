// The HTML report: one file, whole without its script, which only adds the filters. Its policy allows the one style
// sheet and the one script by their hashes, and nothing else to load or run. The summary's sentences are those of the
// text report, so both say "clean" on the same terms.
#include "base/embedded.h"
#include "base/limits.h"
#include "report/html/parts.h"
#include "rules/catalog.h"

static const char *asset(const char *name) {
  const EmbeddedFile *file = embedded_page_assets;
  while (!g_str_equal(file->name, name)) file++;
  return file->text;
}

static char *policy_hash(const char *text) {
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
  guint8 digest[32];
  gsize size = sizeof digest;
  g_checksum_update(checksum, (const guchar *)text, -1);
  g_checksum_get_digest(checksum, digest, &size);
  return g_base64_encode(digest, size);
}

static void write_head(Page *page, const char *verdict) {
  g_autofree char *style = policy_hash(asset("page.css")), *script = policy_hash(asset("page.js"));
  markup_print(page,
               "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
               "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'sha256-%s'; "
               "script-src 'sha256-%s'; base-uri 'none'; form-action 'none'\">\n"
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>seep: %s</title>\n",
               style, script, verdict);
  g_string_append_printf(page->out, "<style>%s</style></head><body>\n", asset("page.css"));
}

static const char *tone_of(const ReportView *view, const char *verdict) {
  if (view->levels[LEVEL_ERROR]) return "error";
  if (view->levels[LEVEL_WARNING] || view->contents.gap_count || view->read_nothing) return "warning";
  return g_str_has_prefix(verdict, "Clean") ? "clean" : "note";
}

static void write_total(Page *page, const char *name, uint64_t count, const char *tone, const char *target) {
  markup_print(page, "<li class=\"%s\">", count ? tone : "zero");
  if (count && target) markup_print(page, "<a href=\"#%s\">", target);
  markup_print(page, "<b>%lu</b> %s%s", count, name, count == 1 ? "" : "s");
  if (count && target) markup_print(page, "</a>");
  markup_print(page, "</li>");
}

static void write_summary(Page *page, const char *verdict, char *const *remarks) {
  const ReportView *view = page->view;
  markup_print(page, "<header class=\"%s\"><p class=\"product\"><b>seep</b> %s report</p><h1>%s</h1>\n",
               tone_of(view, verdict), SEEP_VERSION, verdict);
  for (; *remarks; remarks++) {
    markup_print(page, "<p>");
    markup_prose(page, *remarks);
    markup_print(page, "</p>\n");
  }
  markup_print(page, "<ul class=\"totals\">");
  for (int level = LEVEL_ERROR; level >= LEVEL_NOTE; level--)
    write_total(page, report_level_name(level), view->levels[level], report_level_name(level), "findings");
  write_total(page, "gap", view->contents.gap_count, "warning", "gaps");
  write_total(page, "file", view->files, "plain", NULL);
  if (view->packages) write_total(page, "package", view->packages, "plain", NULL);
  markup_print(page, "</ul></header>\n");
}

static void write_rules(Page *page, const uint32_t counts[RULE_COUNT]) {
  markup_print(page, "<table class=\"rules\"><tr><th>Count</th><th>Rule</th><th>What it finds</th></tr>\n");
  for (RuleId rule = 0; rule < RULE_COUNT; rule++)
    if (counts[rule])
      markup_print(page, "<tr><td>%u</td><td><code>%s</code></td><td>%s</td></tr>\n", counts[rule],
                   catalog_rule(rule)->id, catalog_rule(rule)->title);
  markup_print(page, "</table>\n");
}

// The script fills the lists with what the findings have, and shows the whole.
static void write_filters(Page *page) {
  static const char *const CHOICES[][2] = {{"level", "Level"}, {"rule", "Rule"}, {"package", "Package"}};
  markup_print(page, "<div id=\"filters\" role=\"search\" hidden><label class=\"wide\">Text "
                     "<input type=\"search\" id=\"text\" placeholder=\"File, message or source\"></label>\n");
  for (size_t i = 0; i < G_N_ELEMENTS(CHOICES); i++)
    markup_print(page, "<label>%s <select id=\"%s\"><option value=\"\">All</option></select></label>\n", CHOICES[i][1],
                 CHOICES[i][0]);
  markup_print(page, "<div><p id=\"shown\" role=\"status\"></p><button id=\"reset\">Clear filters</button> "
                     "<button id=\"unfold\">Unfold all</button> <button id=\"fold\">Fold all</button></div></div>\n");
}

// The gravest come first, and within a level they keep the order of their places.
static void write_findings(Page *page) {
  const ReportContents *contents = &page->view->contents;
  if (!contents->finding_count) return;
  uint32_t counts[RULE_COUNT] = {0}, written = 0;
  for (uint32_t i = 0; i < contents->finding_count; i++) counts[contents->findings[i].rule]++;
  markup_print(page, "<section id=\"findings\"><h2>Findings</h2>\n");
  write_rules(page, counts);
  write_filters(page);
  for (int level = LEVEL_ERROR; level >= LEVEL_NOTE; level--)
    for (uint32_t i = 0; i < contents->finding_count; i++)
      if (contents->findings[i].level == (Level)level)
        html_write_finding(page, &contents->findings[i], ++written, contents->finding_count <= LIMIT_HTML_UNFOLDED);
  markup_print(page, "</section>\n");
}

void report_write_html(const ReportView *view, GString *out) {
  Page page = {view, out};
  g_autoptr(GString) summary = g_string_new(NULL);
  report_write_summary(view, summary);
  g_auto(GStrv) remarks = g_strsplit(g_strchomp(summary->str), "\n", -1);
  // The verdict is the first sentence of the last line.
  g_autofree char *verdict = g_steal_pointer(&remarks[g_strv_length(remarks) - 1]);
  verdict[strcspn(verdict, ".")] = '\0';
  write_head(&page, verdict);
  write_summary(&page, verdict, remarks);
  markup_print(&page, "<main>\n");
  html_write_changes(&page);
  write_findings(&page);
  html_write_gaps(&page);
  html_write_remarks(&page);
  g_string_append_printf(out, "</main><script>%s</script></body></html>\n", asset("page.js"));
}
