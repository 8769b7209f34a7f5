// A comment applies to its own line or, when it stands alone, to the next. It is looked for where the finding stands
// and where its buffer is obtained: a trace opens with the calls that descend to the allocation, so those are its
// leading steps of rising depth. Only these few lines are ever read.
#include "report/suppress.h"

#include "report/write.h"
#include "rules/catalog.h"

typedef struct {
  Report *report;
  Sources *sources;
  // Each splits a line into code, in which literals may hold comment signs, and the comment after it.
  GRegex *c_comment, *package_comment;
  GRegex *directive;
} Suppressor;

static bool list_names_rule(const Suppressor *suppressor, const char *list, Span span, RuleId rule) {
  g_auto(GStrv) names = g_strsplit_set(list, ", \t", -1);
  bool is_named = false;
  for (char **name = names; *name; name++) {
    RuleId named = catalog_find(*name);
    is_named |= named == rule;
    if (named != RULE_COUNT || !**name) continue;
    g_autofree char *message = g_strdup_printf("`%s` is not a rule, so it suppresses nothing; see `seep rules`", *name);
    report_add_notice(suppressor->report, "unknown-rule", span, message);
  }
  return is_named;
}

static bool line_suppresses(const Suppressor *suppressor, Span span, RuleId rule, bool must_stand_alone) {
  SourceLine line = sources_line(suppressor->sources, span.path, span.line);
  if (!line.text || !memmem(line.text, line.size, "seep:", strlen("seep:"))) return false;
  g_autofree char *text = g_strchug(g_strndup(line.text, line.size));
  g_autoptr(GMatchInfo) code = NULL;
  int start = 0;
  const GRegex *comment = PACKAGE_RULES & 1U << rule ? suppressor->package_comment : suppressor->c_comment;
  if (!g_regex_match(comment, text, 0, &code) || !g_match_info_fetch_pos(code, 0, NULL, &start)) return false;
  if (must_stand_alone && start) return false;
  g_autoptr(GMatchInfo) match = NULL;
  bool is_named = false;
  for (g_regex_match(suppressor->directive, text + start, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *list = g_match_info_fetch(match, 1);
    is_named |= list_names_rule(suppressor, list, span, rule);
  }
  return is_named;
}

static bool place_suppresses(const Suppressor *suppressor, Span span, RuleId rule) {
  if (!span.line || !sources_trusts(suppressor->sources, span.path)) return false;
  return line_suppresses(suppressor, (Span){span.path, span.line}, rule, false) ||
         line_suppresses(suppressor, (Span){span.path, span.line - 1}, rule, true);
}

static bool is_suppressed(const Finding *finding, void *suppressor) {
  for (uint32_t i = 0; i < finding->step_count && (!i || finding->steps[i].depth > finding->steps[i - 1].depth); i++)
    if (place_suppresses(suppressor, finding->steps[i].span, finding->rule)) return true;
  return place_suppresses(suppressor, finding->span, finding->rule);
}

void suppress_findings(Report *report, Sources *sources) {
  g_autoptr(GRegex) c_comment = g_regex_new(
      "^(?:\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)'|[^\"/]|/(?![/*]))*+(?=/[/*])", G_REGEX_RAW, 0, NULL);
  g_autoptr(GRegex) package_comment =
      g_regex_new("^(?:([\"'`])(?:(?!\\1)[^\\\\]|\\\\.)*+\\1|[^/#]|/(?![/*]))*+(?=/[/*]|#)", G_REGEX_RAW, 0, NULL);
  g_autoptr(GRegex) directive = g_regex_new("\\bseep:\\s*ignore\\s*\\[([^\\[\\]]*)\\]", G_REGEX_RAW, 0, NULL);
  Suppressor suppressor = {report, sources, c_comment, package_comment, directive};
  report_count(report, COUNTER_SUPPRESSED, report_drop_findings(report, is_suppressed, &suppressor));
}
