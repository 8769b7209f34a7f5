// The JSON report and JSON Lines, which hold the same records: the first as one document, the second one to a line.
// Output is ASCII, so that no control character of the input reaches a terminal.
#include "report/json.h"

#include "report/byte_map.h"
#include "rules/catalog.h"

const ReportList REPORT_LISTS[] = {
    {"findings", "finding"},          {"accepted", "accepted"},       {"withheld", "withheld"}, {"gone", "gone"},
    {"install_code", "install_code"}, {"capabilities", "capability"}, {"gaps", "gap"},          {0}};

json_t *report_json_text(const char *text) {
  if (!text) return json_null();
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  return json_string(valid);
}

// DEL is the one control character that Jansson leaves as it is. It can stand only in a string.
static int append_bytes(const char *bytes, size_t size, void *out) {
  for (const char *found; (found = memchr(bytes, '\x7f', size)); bytes = found + 1) {
    g_string_append(g_string_append_len(out, bytes, found - bytes), "\\u007f");
    size -= (size_t)(found + 1 - bytes);
  }
  g_string_append_len(out, bytes, (gssize)size);
  return 0;
}

void report_json_dump(json_t *value, bool is_indented, GString *out) {
  int failed =
      json_dump_callback(value, append_bytes, out, JSON_ENSURE_ASCII | (is_indented ? JSON_INDENT(2) : JSON_COMPACT));
  g_assert(!failed);
  g_string_append_c(out, '\n');
  json_decref(value);
}

// Returns `object` with the members of `more` added, and takes the reference to `more`.
static json_t *joined(json_t *object, json_t *more) {
  json_object_update_new(object, more);
  return object;
}

static json_t *place_json(const ReportView *view, Span span) {
  return json_pack("{so sI sI}", "path", report_json_text(sources_name(view->sources, span.path)), "line",
                   (json_int_t)span.line, "column", (json_int_t)span.column);
}

static json_t *steps_json(const ReportView *view, const Step *steps, uint32_t count) {
  json_t *array = json_array();
  for (const Step *step = steps; count--; step++) {
    json_t *rest = json_pack("{so sI}", "message", report_json_text(step->message), "depth", (json_int_t)step->depth);
    json_array_append_new(array, joined(place_json(view, step->span), rest));
  }
  return array;
}

static json_t *origin_json(const char *package, const char *version, RunTime runs) {
  return json_pack("{so so ss?}", "package", report_json_text(package), "version", report_json_text(version), "runs",
                   report_run_time_name(runs));
}

// What a merge needs to fold the findings of one fault. Two faults may differ only in bytes that are not UTF-8.
static json_t *folding_json(const Share *share, const Finding *finding) {
  g_autoptr(GString) fault = g_string_new(finding->fault);
  g_autofree char *prefix = g_strconcat(share->folder, "/", NULL);
  if (prefix) g_string_replace(fault, prefix, "./", 0);
  g_autofree char *escaped = finding->fault ? g_strescape(fault->str, NULL) : NULL;
  json_t *record = json_pack("{ss? sI}", "fault", escaped, "rank", (json_int_t)finding->rank);
  if (finding->fate >= FATE_SUPPRESSED)
    json_object_set_new(record, "suppressed", json_boolean(finding->fate == FATE_SUPPRESSED));
  return record;
}

static json_t *finding_json(const ReportView *view, const Finding *finding) {
  const Rule *rule = catalog_rule(finding->rule);
  json_t *cwes = json_array();
  for (const unsigned *cwe = rule->cwes; *cwe; cwe++) json_array_append_new(cwes, json_integer(*cwe));
  json_t *head = json_pack("{ss ss}", "rule", rule->id, "level", report_level_name(finding->level));
  if (finding->fingerprint) json_object_set_new(head, "fingerprint", json_string(finding->fingerprint));
  json_t *origin = PACKAGE_RULES & 1U << finding->rule ? origin_json(finding->package, finding->version, finding->runs)
                                                       : json_object();
  json_t *record = joined(joined(joined(head, place_json(view, finding->span)), origin),
                          json_pack("{so so so so so so so}", "message", report_json_text(finding->message), "reason",
                                    report_json_text(finding->reason), "function", report_json_text(finding->function),
                                    "help", report_json_text(finding->help), "cwe", cwes, "trace",
                                    steps_json(view, finding->steps, finding->step_count), "related",
                                    steps_json(view, finding->related, finding->related_count)));
  if (finding->bytes) json_object_set_new(record, "bytes", byte_map_json(finding->bytes));
  return view->contents.share.shard.count ? joined(record, folding_json(&view->contents.share, finding)) : record;
}

static json_t *gap_json(const ReportView *view, const Gap *gap) {
  return joined(place_json(view, gap->span),
                json_pack("{ss so so so}", "scope", report_scope_name(gap->scope), "function",
                          report_json_text(gap->function), "cause", report_json_text(gap->cause), "remedy",
                          report_json_text(gap->remedy)));
}

json_t *report_json_summary(const ReportView *view) {
  const ReportContents *contents = &view->contents;
  json_t *counters = json_object(), *notices = json_array();
  for (uint32_t i = 0; i < contents->counter_count; i++)
    if (!report_view_has_counter(contents->counters[i].name))
      json_object_set_new(counters, contents->counters[i].name, json_integer((json_int_t)contents->counters[i].value));
  for (uint32_t i = 0; i < contents->notice_count; i++) {
    const Notice *notice = &contents->notices[i];
    json_t *head = json_pack("{ss so}", "kind", notice->kind, "message", report_json_text(notice->message));
    json_array_append_new(notices, joined(head, place_json(view, notice->span)));
  }
  const struct {
    const char *key;
    uint64_t value;
  } totals[] = {{"files", view->files},
                {"packages", view->packages},
                {"files_with_gaps", view->files_with_gaps},
                {"findings", contents->finding_count},
                {"errors", view->levels[LEVEL_ERROR]},
                {"warnings", view->levels[LEVEL_WARNING]},
                {"notes", view->levels[LEVEL_NOTE]},
                {"suppressed", view->suppressed},
                {"gaps", contents->gap_count}};
  json_t *summary = json_pack("{sb}", "complete", !contents->gap_count && !view->read_nothing);
  for (size_t i = 0; i < G_N_ELEMENTS(totals); i++)
    json_object_set_new(summary, totals[i].key, json_integer((json_int_t)totals[i].value));
  const Share *share = &contents->share;
  if (share->shard.count)
    json_object_set_new(summary, "shard",
                        json_pack("{si si ss sb sI}", "number", share->shard.number, "count", share->shard.count,
                                  "check", share->check, "has_read", share->has_read, "withheld",
                                  (json_int_t)contents->withheld_count));
  if (view->changes) json_object_set_new(summary, "old_gaps", json_integer(view->changes->old_gap_count));
  if (view->baseline)
    joined(summary, json_pack("{sI sI}", "accepted", (json_int_t)view->baseline->accepted_count, "baseline_gone",
                              (json_int_t)view->baseline->gone_count));
  return joined(summary, json_pack("{so so}", "counters", counters, "notices", notices));
}

static json_t *findings_json(const ReportView *view, const Finding *findings, uint32_t count) {
  json_t *array = json_array();
  for (uint32_t i = 0; i < count; i++) json_array_append_new(array, finding_json(view, &findings[i]));
  return array;
}

static json_t *changes_json(const ReportView *view, const Novelty *changes, uint32_t count, const char *detail_key) {
  json_t *array = json_array();
  for (const Novelty *change = changes; count--; change++) {
    json_t *head = json_pack("{so so sb}", "name", report_json_text(change->name), detail_key,
                             report_json_text(change->detail), "changed", change->is_changed);
    json_array_append_new(array, joined(joined(head, place_json(view, change->span)),
                                        origin_json(change->package, change->version, change->runs)));
  }
  return array;
}

// The lists of records, under their keys and in their order.
static json_t *lists_json(const ReportView *view) {
  const Changes *changes = view->changes;
  json_t *lists =
      json_pack("{so}", "findings", findings_json(view, view->contents.findings, view->contents.finding_count));
  if (view->baseline)
    json_object_set_new(lists, "accepted",
                        findings_json(view, view->baseline->accepted, view->baseline->accepted_count));
  if (view->contents.share.shard.count)
    json_object_set_new(lists, "withheld", findings_json(view, view->contents.withheld, view->contents.withheld_count));
  if (changes)
    joined(lists,
           json_pack("{so so so}", "gone", findings_json(view, changes->gone, changes->gone_count), "install_code",
                     changes_json(view, changes->install_code, changes->install_count, "text"), "capabilities",
                     changes_json(view, changes->capabilities, changes->capability_count, "call")));
  json_t *gaps = json_array();
  for (uint32_t i = 0; i < view->contents.gap_count; i++)
    json_array_append_new(gaps, gap_json(view, &view->contents.gaps[i]));
  return joined(lists, json_pack("{so}", "gaps", gaps));
}

void report_write_json(const ReportView *view, GString *out) {
  json_t *report = joined(json_pack("{si}", "version", REPORT_JSON_VERSION), lists_json(view));
  report_json_dump(joined(report, json_pack("{so}", "summary", report_json_summary(view))), true, out);
}

// A line's `version` is that of the format, so that of a finding's package takes another name.
static void write_line(const char *type, json_t *record, GString *out) {
  json_t *version = json_object_get(record, "version");
  if (version) json_object_set(record, "package_version", version);
  json_object_del(record, "version");
  report_json_dump(joined(json_pack("{ss si}", "type", type, "version", REPORT_JSON_VERSION), record), false, out);
}

void report_write_json_lines(const ReportView *view, GString *out) {
  json_t *lists = lists_json(view);
  for (const ReportList *kind = REPORT_LISTS; kind->key; kind++) {
    const json_t *list = json_object_get(lists, kind->key);
    for (size_t k = 0; k < json_array_size(list); k++)
      write_line(kind->type, json_incref(json_array_get(list, k)), out);
  }
  json_decref(lists);
  write_line("summary", report_json_summary(view), out);
}
