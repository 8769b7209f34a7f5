// A comment applies to its own line or, when it stands alone, to the next. It is looked for where the finding stands
// and where its buffer is obtained: a trace opens with the calls that descend to the allocation, so those are its
// leading steps of rising depth. To find the comments that do nothing, those that do something are struck off first.
#include "report/suppress.h"

#include "report/write.h"
#include "rules/catalog.h"

#define UNKNOWN_RULE "unknown-rule"
#define UNUSED_SUPPRESSION "unused-suppression"

typedef struct {
  Report *report;
  Sources *sources;
  // Each splits a line into code, in which literals may hold comment signs, and the comment after it.
  GRegex *c_comment, *package_comment;
  GRegex *directive;
  GHashTable *used; // Of use_key: the comments that have suppressed something.
} Suppressor;

typedef struct {
  unsigned rules; // One bit for each RuleId that it names.
  bool stands_alone;
} Comment;

static Suppressor suppressor_make(Report *report, Sources *sources) {
  return (Suppressor){
      report,
      sources,
      g_regex_new("^(?:\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)'|[^\"/]|/(?![/*]))*+(?=/[/*])", G_REGEX_RAW, 0,
                  NULL),
      g_regex_new("^(?:([\"'`])(?:(?!\\1)[^\\\\]|\\\\.)*+\\1|[^/#]|/(?![/*]))*+(?=/[/*]|#)", G_REGEX_RAW, 0, NULL),
      g_regex_new("\\bseep:\\s*ignore\\s*\\[([^\\[\\]]*)\\]", G_REGEX_RAW, 0, NULL),
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

static void suppressor_clear(Suppressor *suppressor) {
  g_regex_unref(suppressor->c_comment);
  g_regex_unref(suppressor->package_comment);
  g_regex_unref(suppressor->directive);
  g_hash_table_unref(suppressor->used);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Suppressor, suppressor_clear)

static char *use_key(Span span, RuleId rule) { return g_strdup_printf("%d %u %s", rule, span.line, span.path); }

static unsigned read_list(const Suppressor *suppressor, const char *list, Span span) {
  g_auto(GStrv) names = g_strsplit_set(list, ", \t", -1);
  unsigned rules = 0;
  for (char **name = names; *name; name++) {
    RuleId named = catalog_find(*name);
    if (named != RULE_COUNT) rules |= 1U << named;
    if (named != RULE_COUNT || !**name) continue;
    g_autofree char *message = g_strdup_printf("`%s` is not a rule, so it suppresses nothing; see `seep rules`", *name);
    report_add_notice(suppressor->report, UNKNOWN_RULE, span, message);
  }
  return rules;
}

static Comment read_comment(const Suppressor *suppressor, Span span, bool is_in_package) {
  SourceLine line = sources_line(suppressor->sources, span.path, span.line);
  if (!line.text || !memmem(line.text, line.size, "seep:", strlen("seep:"))) return (Comment){0};
  g_autofree char *text = g_strchug(g_strndup(line.text, line.size));
  g_autoptr(GMatchInfo) code = NULL;
  int start = 0;
  if (!g_regex_match(is_in_package ? suppressor->package_comment : suppressor->c_comment, text, 0, &code) ||
      !g_match_info_fetch_pos(code, 0, NULL, &start))
    return (Comment){0};
  g_autoptr(GMatchInfo) match = NULL;
  Comment comment = {.stands_alone = !start};
  for (g_regex_match(suppressor->directive, text + start, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *list = g_match_info_fetch(match, 1);
    comment.rules |= read_list(suppressor, list, span);
  }
  return comment;
}

static bool line_suppresses(const Suppressor *suppressor, Span span, RuleId rule, bool must_stand_alone) {
  Comment comment = read_comment(suppressor, span, PACKAGE_RULES & 1U << rule);
  if (!(comment.rules & 1U << rule) || (must_stand_alone && !comment.stands_alone)) return false;
  g_hash_table_add(suppressor->used, use_key(span, rule));
  return true;
}

static bool place_suppresses(const Suppressor *suppressor, Span span, RuleId rule) {
  if (!span.line || !sources_trusts(suppressor->sources, span.path)) return false;
  bool is_beside = line_suppresses(suppressor, (Span){span.path, span.line}, rule, false);
  return line_suppresses(suppressor, (Span){span.path, span.line - 1}, rule, true) || is_beside;
}

// Every place is asked, so that of two comments for one finding neither is called idle.
static bool is_suppressed(const Finding *finding, void *suppressor) {
  bool is_named = place_suppresses(suppressor, finding->span, finding->rule);
  for (uint32_t i = report_leading_steps(finding); i--;)
    is_named |= place_suppresses(suppressor, finding->steps[i].span, finding->rule);
  return is_named;
}

void suppress_findings(Report *report, Sources *sources) {
  g_auto(Suppressor) suppressor = suppressor_make(report, sources);
  report_count(report, COUNTER_SUPPRESSED,
               report_withhold_findings(report, FATE_SUPPRESSED, is_suppressed, &suppressor));
}

// 1 for a line that opens a conditional section of the preprocessor, -1 for one that closes it, or 0.
static int nesting_of(SourceLine line) {
  const char *at = line.text, *end = at + line.size;
  while (at < end && g_ascii_isspace(*at)) at++;
  if (at == end || *at != '#') return 0;
  at++;
  while (at < end && g_ascii_isspace(*at)) at++;
  // A line's end follows it, so these stop in time.
  return g_str_has_prefix(at, "if") - g_str_has_prefix(at, "endif");
}

// A conditional section may be left out of this build and be part of another, so there only a line with code counts.
// The same holds for all of a header, whose functions are compiled only where they are used.
static void note_idle_in(const Suppressor *suppressor, const CheckedFile *file, bool has_gap) {
  int nesting = file->is_header;
  SourceLine line;
  for (Span span = {file->path, 1}; (line = sources_line(suppressor->sources, span.path, span.line)).text;
       span.line++) {
    if (file->code_lines) nesting += nesting_of(line);
    Comment comment = read_comment(suppressor, span, file->rules & PACKAGE_RULES);
    if (!comment.rules || has_gap ||
        (nesting > 0 && !g_hash_table_contains(file->code_lines, GUINT_TO_POINTER(span.line + comment.stands_alone))))
      continue;
    for (RuleId rule = 0; rule < RULE_COUNT; rule++) {
      g_autofree char *key = comment.rules & file->rules & 1U << rule ? use_key(span, rule) : NULL;
      if (!key || g_hash_table_contains(suppressor->used, key)) continue;
      g_autofree char *message =
          g_strdup_printf("this comment suppresses nothing: there is no `%s` finding here", catalog_rule(rule)->id);
      report_add_notice(suppressor->report, UNUSED_SUPPRESSION, span, message);
    }
  }
}

void suppress_note_idle(Report *report, Sources *sources, const CheckedFile *files, uint32_t count) {
  if (!count) return;
  g_auto(Suppressor) suppressor = suppressor_make(report, sources);
  ReportContents contents = report_contents(report);
  for (uint32_t i = 0; i < contents.finding_count; i++) is_suppressed(&contents.findings[i], &suppressor);
  g_autoptr(GHashTable) gaps = report_gap_paths(&contents);
  for (uint32_t i = 0; i < count; i++)
    if (sources_trusts(sources, files[i].path))
      note_idle_in(&suppressor, &files[i], report_has_gap_at(gaps, files[i].path));
}

bool suppress_gave_notice(const Notice *notice) {
  return g_str_equal(notice->kind, UNKNOWN_RULE) || g_str_equal(notice->kind, UNUSED_SUPPRESSION);
}
