// The inverse of json.c. Records borrow their strings from the document. Keys that this seep does not know are passed
// over, since a version may gain some, and so may be missing those that no reader needs.
#include "report/read.h"

#include "base/limits.h"
#include "report/byte_map.h"
#include "rules/catalog.h"

#include <errno.h>
#include <stdio.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define HOW_TO_WRITE "`seep check --format json -o FILE` writes one"

typedef bool RecordReader(Arena *arena, json_t *record, void *item, GError **error);

G_GNUC_PRINTF(2, 3) static bool refuse(GError **error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(G_FILE_ERROR, G_FILE_ERROR_INVAL, format, arguments));
  va_end(arguments);
  return false;
}

static bool read_text(const json_t *record, const char *key, const char **text, GError **error) {
  *text = json_string_value(json_object_get(record, key));
  return *text || refuse(error, "it has no text for `%s`", key);
}

static bool read_optional(const json_t *record, const char *key, const char **text, GError **error) {
  const json_t *value = json_object_get(record, key);
  return !value || json_is_null(value) || read_text(record, key, text, error);
}

static bool read_count(const json_t *record, const char *key, uint64_t maximum, uint64_t *count, GError **error) {
  const json_t *value = json_object_get(record, key);
  json_int_t number = json_integer_value(value);
  *count = (uint64_t)number;
  return !value || (json_is_integer(value) && number >= 0 && *count <= maximum) ||
         refuse(error, "`%s` is not a count", key);
}

static bool read_number(const json_t *record, const char *key, uint32_t *number, GError **error) {
  uint64_t count = 0;
  if (!read_count(record, key, UINT32_MAX, &count, error)) return false;
  *number = (uint32_t)count;
  return true;
}

static bool read_place(const json_t *record, Span *span, GError **error) {
  if (!read_text(record, "path", &span->path, error)) return false;
  if (g_str_equal(span->path, ".")) span->path = NULL;
  return read_number(record, "line", &span->line, error) && read_number(record, "column", &span->column, error);
}

// Gives the items, of `size` bytes each, or NULL with `error`. A missing list is an empty one.
static void *read_list(Arena *arena, const json_t *owner, const char *key, RecordReader *read, size_t size,
                       uint32_t *count, GError **error) {
  const json_t *list = json_object_get(owner, key);
  if (list && !json_is_array(list)) {
    refuse(error, "`%s` is not a list", key);
    return NULL;
  }
  // Items are larger than the JSON of an empty one, so room is made only for those that have proved good.
  g_autoptr(GArray) items = g_array_new(FALSE, TRUE, (guint)size);
  for (*count = 0; *count < json_array_size(list); ++*count) {
    g_array_set_size(items, *count + 1);
    if (read(arena, json_array_get(list, *count), items->data + *count * size, error)) continue;
    g_prefix_error(error, "entry %u of `%s`: ", *count + 1, key);
    return NULL;
  }
  return arena_copy(arena, items->data, *count * size);
}

static bool read_step(G_GNUC_UNUSED Arena *arena, json_t *record, void *item, GError **error) {
  Step *step = item;
  return read_place(record, &step->span, error) && read_optional(record, "message", &step->message, error) &&
         read_number(record, "depth", &step->depth, error);
}

static bool read_kind(const json_t *record, Finding *finding, GError **error) {
  const char *rule = NULL, *level = NULL, *runs = NULL;
  if (!read_text(record, "rule", &rule, error) || !read_text(record, "level", &level, error) ||
      !read_optional(record, "runs", &runs, error))
    return false;
  finding->rule = catalog_find(rule);
  while (!g_str_equal(report_level_name(finding->level), level))
    if (finding->level++ == LEVEL_ERROR) return refuse(error, "its `level` is unknown");
  while (g_strcmp0(report_run_time_name(finding->runs), runs) != 0)
    if (finding->runs++ == RUNS_AT_INSTALL) return refuse(error, "its `runs` is unknown");
  return true;
}

static bool read_finding(Arena *arena, json_t *record, void *item, GError **error) {
  Finding *finding = item;
  const struct {
    const char *key, **text;
  } optional[] = {{"fingerprint", &finding->fingerprint},
                  {"reason", &finding->reason},
                  {"function", &finding->function},
                  {"help", &finding->help},
                  {"package", &finding->package},
                  {"version", &finding->version},
                  {"fault", &finding->fault}};
  if (!read_kind(record, finding, error) || !read_place(record, &finding->span, error) ||
      !read_text(record, "message", &finding->message, error))
    return false;
  for (size_t i = 0; i < G_N_ELEMENTS(optional); i++)
    if (!read_optional(record, optional[i].key, optional[i].text, error)) return false;
  if (!read_number(record, "rank", &finding->rank, error)) return false;
  if (json_is_true(json_object_get(record, "suppressed"))) finding->fate = FATE_SUPPRESSED;
  finding->bytes = byte_map_read(arena, json_object_get(record, "bytes"));
  finding->steps = read_list(arena, record, "trace", read_step, sizeof(Step), &finding->step_count, error);
  if (!finding->steps) return false;
  finding->related = read_list(arena, record, "related", read_step, sizeof(Step), &finding->related_count, error);
  return finding->related;
}

static const Finding *read_findings(StoredReport *report, const char *key, Fate fate, uint32_t *count, GError **error) {
  uint32_t all = 0;
  Finding *findings = read_list(report->arena, report->document, key, read_finding, sizeof(Finding), &all, error);
  if (!findings) return NULL;
  for (uint32_t i = 0; i < all; i++) {
    if (fate != FATE_EXCLUDED || findings[i].fate != FATE_SUPPRESSED) findings[i].fate = fate;
    if (findings[i].rule != RULE_COUNT) findings[(*count)++] = findings[i];
  }
  report->unknown_rule_count += all - *count;
  return findings;
}

static bool read_gap(G_GNUC_UNUSED Arena *arena, json_t *record, void *item, GError **error) {
  Gap *gap = item;
  const char *scope = NULL;
  if (!read_text(record, "scope", &scope, error)) return false;
  while (!g_str_equal(report_scope_name(gap->scope), scope))
    if (gap->scope++ == GAP_REGION) return refuse(error, "its `scope` is unknown");
  return read_place(record, &gap->span, error) && read_optional(record, "function", &gap->function, error) &&
         read_text(record, "cause", &gap->cause, error) && read_text(record, "remedy", &gap->remedy, error);
}

static bool read_notice(G_GNUC_UNUSED Arena *arena, json_t *record, void *item, GError **error) {
  Notice *notice = item;
  return read_text(record, "kind", &notice->kind, error) && read_place(record, &notice->span, error) &&
         read_text(record, "message", &notice->message, error);
}

static bool read_counters(StoredReport *report, json_t *summary, GError **error) {
  static const char *const TOTALS[] = {COUNTER_FILES, COUNTER_PACKAGES, COUNTER_SUPPRESSED};
  json_t *named = json_object_get(summary, "counters");
  Counter *next = ARENA_NEW(report->arena, Counter, G_N_ELEMENTS(TOTALS) + json_object_size(named));
  report->contents.counters = next;
  for (size_t i = 0; i < G_N_ELEMENTS(TOTALS); i++, next++)
    if (!read_count(summary, next->name = TOTALS[i], INT64_MAX, &next->value, error)) return false;
  for (void *member = json_object_iter(named); member; member = json_object_iter_next(named, member), next++)
    if (!read_count(named, next->name = json_object_iter_key(member), INT64_MAX, &next->value, error)) return false;
  report->contents.counter_count = (uint32_t)(next - report->contents.counters);
  return true;
}

static bool read_share(const json_t *record, Share *share, GError **error) {
  Shard *shard = &share->shard;
  if (!record) return true;
  share->has_read = json_is_true(json_object_get(record, "has_read"));
  if (!read_number(record, "number", &shard->number, error) || !read_number(record, "count", &shard->count, error) ||
      !read_text(record, "check", &share->check, error))
    return false;
  return (shard->number && shard->number <= shard->count && shard->count <= LIMIT_SHARDS) ||
         refuse(error, "there is no shard %u of %u", shard->number, shard->count);
}

static bool read_records(StoredReport *report, GError **error) {
  ReportContents *contents = &report->contents;
  json_t *summary = json_object_get(report->document, "summary");
  contents->findings = read_findings(report, "findings", FATE_SHOWN, &contents->finding_count, error);
  if (!contents->findings) return false;
  report->accepted = read_findings(report, "accepted", FATE_ACCEPTED, &report->accepted_count, error);
  if (!report->accepted) return false;
  contents->withheld = read_findings(report, "withheld", FATE_EXCLUDED, &contents->withheld_count, error);
  if (!contents->withheld || !read_share(json_object_get(summary, "shard"), &contents->share, error)) return false;
  contents->gaps =
      read_list(report->arena, report->document, "gaps", read_gap, sizeof(Gap), &contents->gap_count, error);
  if (!contents->gaps) return false;
  contents->notices =
      read_list(report->arena, summary, "notices", read_notice, sizeof(Notice), &contents->notice_count, error);
  return contents->notices && read_counters(report, summary, error);
}

// Puts a line's record where the document has it. Types that this seep does not know are passed over.
static void add_line(json_t *document, json_t *record) {
  const char *type = json_string_value(json_object_get(record, "type"));
  json_object_set(document, "version", json_object_get(record, "version"));
  json_object_del(record, "version");
  if (json_object_get(record, "package_version"))
    json_object_set(record, "version", json_object_get(record, "package_version"));
  if (!g_strcmp0(type, "summary")) json_object_set(document, "summary", record);
  for (const ReportList *list = REPORT_LISTS; list->key; list++) {
    if (g_strcmp0(type, list->type) != 0) continue;
    if (!json_object_get(document, list->key)) json_object_set_new(document, list->key, json_array());
    json_array_append(json_object_get(document, list->key), record);
  }
}

static bool read_lines(StoredReport *report, const char *text, size_t size, GError **error) {
  json_t *document = report->document = json_pack("{s[]}", "findings");
  unsigned number = 1;
  for (const char *line = text, *end = NULL; line < text + size; line = end + 1, number++) {
    if (!(end = memchr(line, '\n', (size_t)(text + size - line)))) end = text + size;
    if (end == line || (end == line + 1 && *line == '\r')) continue;
    if (json_object_get(document, "summary"))
      return refuse(error, "line %u follows the summary; keep each report in a file of its own", number);
    json_error_t fault;
    json_t *record = json_loadb(line, (size_t)(end - line), 0, &fault);
    if (!record) return refuse(error, "line %u is cut off or damaged (%s)", number, fault.text);
    add_line(document, record);
    json_decref(record);
  }
  return json_object_get(document, "summary") || refuse(error, "it is cut off: the last line is not the summary");
}

static bool read_json(StoredReport *report, const char *text, size_t size, GError **error) {
  static const char LINE_START[] = "{\"type\":";
  if (size >= strlen(LINE_START) && !memcmp(text, LINE_START, strlen(LINE_START)))
    return read_lines(report, text, size, error);
  json_error_t fault;
  if ((report->document = json_loadb(text, size, 0, &fault))) return true;
  if (json_error_code(&fault) == json_error_premature_end_of_input)
    return refuse(error, "line %d: it is not one JSON document, for it is cut off; " HOW_TO_WRITE, fault.line);
  return refuse(error, "line %d: it is not one JSON document in UTF-8 (%s); " HOW_TO_WRITE, fault.line, fault.text);
}

static bool read_document(StoredReport *report, const char *text, size_t size, GError **error) {
  if (!size) return refuse(error, "it is empty; " HOW_TO_WRITE ", whereas `>` empties a file before seep starts");
  size_t mark = strlen(BYTE_ORDER_MARK);
  if (size < mark || memcmp(text, BYTE_ORDER_MARK, mark) != 0) mark = 0;
  if (!read_json(report, text + mark, size - mark, error)) return false;
  json_int_t version = json_integer_value(json_object_get(report->document, "version"));
  if (version > REPORT_JSON_VERSION)
    return refuse(error, "it has version %" JSON_INTEGER_FORMAT ", from a newer seep; this one reads version %d",
                  version, REPORT_JSON_VERSION);
  return (version == REPORT_JSON_VERSION && json_is_array(json_object_get(report->document, "findings"))) ||
         refuse(error, "it is not a JSON report of seep; " HOW_TO_WRITE);
}

StoredReport *stored_report_parse(const char *text, size_t size, GError **error) {
  g_autoptr(StoredReport) report = g_new0(StoredReport, 1);
  report->arena = arena_new();
  return read_document(report, text, size, error) && read_records(report, error) ? g_steal_pointer(&report) : NULL;
}

bool stored_report_is_whole(const StoredReport *report, GError **error) {
  const json_t *summary = json_object_get(report->document, "summary");
  if (!json_object_get(summary, "findings")) return refuse(error, "it has no summary; " HOW_TO_WRITE);
  if (json_object_get(summary, "old_gaps")) return refuse(error, "it is a report of `seep diff`, not of a check");
  if (report->unknown_rule_count) return refuse(error, "it has findings of a rule that only a newer seep has");
  static const char *const KEYS[] = {"findings", "accepted", "gaps", "withheld"};
  for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
    const json_t *counts = g_str_equal(KEYS[i], "withheld") ? json_object_get(summary, "shard") : summary;
    json_int_t counted = json_integer_value(json_object_get(counts, KEYS[i]));
    size_t present = json_array_size(json_object_get(report->document, KEYS[i]));
    if (counted != (json_int_t)present)
      return refuse(error, "it is not whole: its summary counts %" JSON_INTEGER_FORMAT " under `%s`, but it has %zu",
                    counted, KEYS[i], present);
  }
  return true;
}

// Gives 0, or the number of the error. It stops soon after the limit.
static int read_bytes(const char *path, GString *text) {
  FILE *stream = fopen(path, "rbe");
  if (!stream) return errno;
  char block[BUFSIZ];
  while (!feof(stream) && !ferror(stream) && text->len <= LIMIT_STORED_REPORT_BYTES)
    g_string_append_len(text, block, (gssize)fread(block, 1, sizeof block, stream));
  int cause = ferror(stream) ? errno : 0;
  fclose(stream);
  return cause;
}

StoredReport *stored_report_read(const char *path, GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  int cause = read_bytes(path, text);
  if (cause)
    g_set_error(error, G_FILE_ERROR, (int)g_file_error_from_errno(cause), "%s%s", g_strerror(cause),
                cause == ENOENT ? "; " HOW_TO_WRITE : "");
  else if (text->len > LIMIT_STORED_REPORT_BYTES)
    refuse(error, "it is larger than the limit of %u MiB", LIMIT_STORED_REPORT_BYTES >> 20);
  else
    return stored_report_parse(text->str, text->len, error);
  return NULL;
}

void stored_report_free(StoredReport *report) {
  json_decref(report->document);
  arena_free(report->arena);
  g_free(report);
}
