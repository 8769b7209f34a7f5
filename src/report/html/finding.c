// One finding, which folds down to its headline. Each step of its trace is a row with the source on one side and the
// step's words on the other. A step brings the few lines before its own that are not yet on show, so that steps which
// lie close together read as one listing.
#include "base/limits.h"
#include "report/excerpt.h"
#include "report/html/parts.h"
#include "rules/catalog.h"

char *html_package_of(const Finding *finding) {
  return finding->package ? g_strjoin(" ", finding->package, finding->version, NULL) : NULL;
}

void html_write_headline(Page *page, const Finding *finding) {
  const char *level = report_level_name(finding->level);
  g_autofree char *package = html_package_of(finding);
  markup_print(page, "<span class=\"level %s\">%s</span> <span class=\"headline\"><span class=\"message\">", level,
               level);
  markup_prose(page, finding->message);
  markup_print(page, "</span> <span class=\"where\"><span class=\"tag\">%s</span> ", catalog_rule(finding->rule)->id);
  if (package) markup_print(page, "<span class=\"tag\">package %s</span> ", package);
  if (finding->runs) markup_print(page, "<span class=\"tag\">runs %s</span> ", report_run_time_words(finding->runs));
  markup_place(page, finding->span);
  markup_print(page, "</span></span>");
}

static void write_line(Page *page, Span span, bool is_marked) {
  SourceLine line = sources_line(page->view->sources, span.path, span.line);
  if (!span.line || (!line.text && !is_marked)) return;
  markup_print(page, "<div class=\"line%s\"><i>%u</i> <code>", is_marked ? " marked" : "", span.line);
  if (line.text) {
    LineCut cut = excerpt_cut(line, is_marked ? span.column : 1);
    if (cut.window.start) markup_print(page, "…");
    markup_text(page, line.text + cut.window.start, cut.token.start - cut.window.start);
    if (is_marked) markup_print(page, "<mark>");
    markup_text(page, line.text + cut.token.start, cut.token.end - cut.token.start);
    if (is_marked) markup_print(page, "</mark>");
    markup_text(page, line.text + cut.token.end, cut.window.end - cut.token.end);
    if (cut.window.end < line.size) markup_print(page, "…");
  } else {
    markup_print(page, "<em>the source is not at hand</em>");
  }
  markup_print(page, "</code></div>");
}

// `shown` is the place of the step before.
static void write_step(Page *page, const Step *step, Span shown, bool is_own) {
  Span span = step->span;
  bool is_new_file = g_strcmp0(span.path, shown.path) != 0;
  bool follows = !is_new_file && span.line >= shown.line && span.line - shown.line <= LIMIT_HTML_BRIDGED_LINES + 1;
  markup_print(page, "<li class=\"step%s%s\">", is_own ? " own" : "", follows || is_new_file ? "" : " apart");
  if (is_new_file) markup_print(page, "<div class=\"file\">%s</div>", sources_name(page->view->sources, span.path));
  for (uint32_t back = follows ? span.line - shown.line : MIN(span.line, 2); back-- > 1;)
    write_line(page, (Span){span.path, span.line - back}, false);
  write_line(page, span, true);
  markup_print(page, "<p><span>");
  markup_prose(page, step->message ? step->message : "here");
  if (step->depth) markup_print(page, " <small>%u call%s deep</small>", step->depth, step->depth == 1 ? "" : "s");
  markup_print(page, "</span></p></li>\n");
}

static void write_trace(Page *page, const Finding *finding) {
  uint32_t own = excerpt_own_step(finding);
  Span shown = {0};
  markup_print(page, "<h3>Path</h3><ol class=\"trace\">\n");
  for (uint32_t i = 0; i < finding->step_count; shown = finding->steps[i++].span)
    write_step(page, &finding->steps[i], shown, i == own);
  if (own == finding->step_count) write_step(page, &(Step){finding->span}, shown, true);
  markup_print(page, "</ol>\n");
}

static void write_related(Page *page, const Finding *finding) {
  markup_print(page, "<h3>Other ways to the same fault</h3><ul class=\"entries\">\n");
  for (uint32_t i = 0; i < finding->related_count; i++) {
    markup_print(page, "<li>");
    markup_place(page, finding->related[i].span);
    markup_prose(page, finding->related[i].message);
    markup_print(page, "</li>\n");
  }
  markup_print(page, "</ul>\n");
}

static void write_facts(Page *page, const Finding *finding, uint32_t number) {
  const Rule *rule = catalog_rule(finding->rule);
  markup_print(page, "<ul class=\"facts\">");
  if (finding->function && *finding->function) markup_print(page, "<li>In <code>%s</code></li> ", finding->function);
  if (finding->reason) markup_print(page, "<li>Reason: %s</li> ", finding->reason);
  for (const unsigned *cwe = rule->cwes; *cwe; cwe++) markup_print(page, "<li>CWE-%u</li> ", *cwe);
  markup_print(page,
               "<li><code>seep explain %s</code></li> <li><a href=\"#finding-%u\">Link to finding %u</a></li></ul>",
               rule->id, number, number);
}

void html_write_finding(Page *page, const Finding *finding, uint32_t number, bool is_open) {
  g_autofree char *package = html_package_of(finding);
  markup_print(page,
               "<details class=\"card finding\" id=\"finding-%u\" data-level=\"%s\" data-rule=\"%s\" "
               "data-package=\"%s\"%s><summary>",
               number, report_level_name(finding->level), catalog_rule(finding->rule)->id, package ? package : "",
               is_open ? " open" : "");
  html_write_headline(page, finding);
  markup_print(page, "</summary><div class=\"body\">\n");
  if (finding->bytes) html_write_picture(page, finding->bytes);
  write_trace(page, finding);
  if (finding->related_count) write_related(page, finding);
  if (finding->help) {
    markup_print(page, "<h3>What to do</h3><p class=\"help\">");
    markup_prose(page, finding->help);
    markup_print(page, "</p>\n");
  }
  if (finding->edit_count) html_write_patch(page, finding);
  write_facts(page, finding, number);
  markup_print(page, "</div></details>\n");
}
