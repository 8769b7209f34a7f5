// SARIF 2.1.0: one run, in which a finding is a result, its trace is a code flow, and gaps and notices are tool
// notifications. SARIF counts columns in characters where compilers count bytes, so a column is given only when its
// line can be read.
#include "report/json.h"
#include "rules/catalog.h"

#define SCHEMA "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

// In a SARIF message, braces make a placeholder and `[text](target)` makes a link. Names from the input must do
// neither. A viewer shows the message as it is, so control characters are spelled out.
static json_t *message_json(const char *text) {
  if (!text) return NULL;
  g_autoptr(GString) shown = g_string_new(NULL), plain = g_string_new(NULL);
  terminal_escape(shown, text, strlen(text));
  for (const char *next = shown->str; *next; next++) {
    g_string_append_c(plain, *next);
    if (*next == '{' || *next == '}') g_string_append_c(plain, *next);
    if (*next == ']' && next[1] == '(') g_string_append_c(plain, ' ');
  }
  return json_pack("{so}", "text", report_json_text(plain->str));
}

// 0 if the column is not known, or its line cannot be read.
static json_int_t column_of(const ReportView *view, Span span) {
  SourceLine line = sources_line(view->sources, span.path, span.line);
  if (!span.column || !line.text) return 0;
  g_autofree char *before = g_utf8_make_valid(line.text, (gssize)source_line_index(line, span.column));
  return g_utf8_strlen(before, -1) + 1;
}

static json_t *artifact_json(const ReportView *view, const char *path) {
  g_autofree char *uri = g_uri_escape_string(sources_name(view->sources, path), "/", FALSE);
  return json_pack("{ss}", "uri", uri);
}

static json_t *region_json(const ReportView *view, Span span) {
  if (!span.line) return NULL;
  json_t *region = json_pack("{sI}", "startLine", (json_int_t)span.line);
  json_int_t column = column_of(view, span);
  if (column) json_object_set_new(region, "startColumn", json_integer(column));
  return region;
}

static json_t *location_json(const ReportView *view, Span span, const char *function, const char *message) {
  json_t *physical = NULL, *logical = NULL;
  if (span.path)
    physical =
        json_pack("{so so*}", "artifactLocation", artifact_json(view, span.path), "region", region_json(view, span));
  if (function) logical = json_pack("[{so ss}]", "fullyQualifiedName", report_json_text(function), "kind", "function");
  return json_pack("{so* so* so*}", "physicalLocation", physical, "logicalLocations", logical, "message",
                   message_json(message));
}

static json_t *code_flows_json(const ReportView *view, const Finding *finding) {
  if (!finding->step_count) return NULL;
  json_t *locations = json_array();
  for (uint32_t i = 0; i < finding->step_count; i++) {
    const Step *step = &finding->steps[i];
    json_array_append_new(locations,
                          json_pack("{so sI}", "location", location_json(view, step->span, NULL, step->message),
                                    "nestingLevel", (json_int_t)step->depth));
  }
  return json_pack("[{s[{so}]}]", "threadFlows", "locations", locations);
}

static json_t *related_json(const ReportView *view, const Finding *finding) {
  if (!finding->related_count) return NULL;
  json_t *locations = json_array();
  for (uint32_t i = 0; i < finding->related_count; i++) {
    json_t *location = location_json(view, finding->related[i].span, NULL, finding->related[i].message);
    json_object_set_new(location, "id", json_integer(i + 1));
    json_array_append_new(locations, location);
  }
  return locations;
}

// An edit at the very end of a file starts a line that is not there to read.
static json_t *replacement_json(const ReportView *view, const TextEdit *edit) {
  return json_pack("{s{sI sI sI sI} s{so}}", "deletedRegion", "startLine", (json_int_t)edit->start.line, "startColumn",
                   MAX(column_of(view, edit->start), 1), "endLine", (json_int_t)edit->end.line, "endColumn",
                   MAX(column_of(view, edit->end), 1), "insertedContent", "text", report_json_text(edit->text));
}

// The edits of one file follow each other.
static json_t *fixes_json(const ReportView *view, const Finding *finding) {
  if (!finding->edit_count) return NULL;
  json_t *changes = json_array(), *replacements = NULL;
  for (uint32_t i = 0; i < finding->edit_count; i++) {
    const char *path = finding->edits[i].start.path;
    if (!i || path != finding->edits[i - 1].start.path)
      json_array_append_new(changes, json_pack("{so so}", "artifactLocation", artifact_json(view, path), "replacements",
                                               replacements = json_array()));
    json_array_append_new(replacements, replacement_json(view, &finding->edits[i]));
  }
  return json_pack("[{so so}]", "description", message_json("Wipe the secret"), "artifactChanges", changes);
}

static json_t *result_json(const ReportView *view, const Finding *finding) {
  json_t *properties =
      json_pack("{so so}", "reason", report_json_text(finding->reason), "help", report_json_text(finding->help));
  if (finding->package) json_object_set_new(properties, "package", report_json_text(finding->package));
  if (finding->version) json_object_set_new(properties, "version", report_json_text(finding->version));
  if (finding->runs) json_object_set_new(properties, "runs", json_string(report_run_time_name(finding->runs)));
  json_t *fingerprints = finding->fingerprint ? json_pack("{ss}", "seep/v1", finding->fingerprint) : NULL;
  return json_pack("{ss si ss so s[o] so* so* so* so* so}", "ruleId", catalog_rule(finding->rule)->id, "ruleIndex",
                   (int)finding->rule, "level", report_level_name(finding->level), "message",
                   message_json(finding->message), "locations",
                   location_json(view, finding->span, finding->function, NULL), "codeFlows",
                   code_flows_json(view, finding), "relatedLocations", related_json(view, finding), "fixes",
                   fixes_json(view, finding), "partialFingerprints", fingerprints, "properties", properties);
}

static json_t *rule_json(RuleId id) {
  const Rule *rule = catalog_rule(id);
  json_t *tags = json_pack("[s]", "security");
  for (const unsigned *cwe = rule->cwes; *cwe; cwe++)
    json_array_append_new(tags, json_sprintf("external/cwe/cwe-%u", *cwe));
  json_t *help = message_json(catalog_page(id));
  json_object_set(help, "markdown", json_object_get(help, "text"));
  return json_pack("{ss so so s{so}}", "id", rule->id, "shortDescription", message_json(rule->title), "help", help,
                   "properties", "tags", tags);
}

static json_t *notification_json(const ReportView *view, const char *id, Level level, Span span, const char *function,
                                 const char *text) {
  json_t *locations = span.path ? json_pack("[o]", location_json(view, span, function, NULL)) : NULL;
  return json_pack("{s{ss} ss so so*}", "descriptor", "id", id, "level", report_level_name(level), "message",
                   message_json(text), "locations", locations);
}

static json_t *notifications_json(const ReportView *view) {
  json_t *notifications = json_array();
  for (uint32_t i = 0; i < view->contents.gap_count; i++) {
    const Gap *gap = &view->contents.gaps[i];
    g_autofree char *text = report_gap_text(gap);
    json_t *notification = notification_json(view, "gap", LEVEL_WARNING, gap->span, gap->function, text);
    json_object_set_new(notification, "properties", json_pack("{ss}", "scope", report_scope_name(gap->scope)));
    json_array_append_new(notifications, notification);
  }
  for (uint32_t i = 0; i < view->contents.notice_count; i++) {
    const Notice *notice = &view->contents.notices[i];
    json_array_append_new(notifications,
                          notification_json(view, notice->kind, LEVEL_NOTE, notice->span, NULL, notice->message));
  }
  if (view->read_nothing)
    json_array_append_new(notifications,
                          notification_json(view, "nothing-checked", LEVEL_WARNING, (Span){0}, NULL, NOTHING_CHECKED));
  return notifications;
}

void report_write_sarif(const ReportView *view, GString *out) {
  json_t *rules = json_array(), *results = json_array();
  for (RuleId rule = 0; rule < RULE_COUNT; rule++) json_array_append_new(rules, rule_json(rule));
  for (uint32_t i = 0; i < view->contents.finding_count; i++)
    json_array_append_new(results, result_json(view, &view->contents.findings[i]));
  json_t *driver = json_pack("{ss ss so}", "name", "seep", "semanticVersion", SEEP_VERSION, "rules", rules);
  json_t *invocation =
      json_pack("{sb so}", "executionSuccessful", true, "toolExecutionNotifications", notifications_json(view));
  json_t *run = json_pack("{s{so} s[o] ss so s{so}}", "tool", "driver", driver, "invocations", invocation, "columnKind",
                          "unicodeCodePoints", "results", results, "properties", "summary", report_json_summary(view));
  report_json_dump(json_pack("{ss ss s[o]}", "$schema", SCHEMA, "version", "2.1.0", "runs", run), true, out);
}
