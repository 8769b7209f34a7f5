// Findings go into one report, which folds them as it would have in a single run: several shards may find one fault,
// and the best finding of it decides whether it is shown. That is why a shard also hands over those that it withheld.
// Reports are read one at a time, and only what they add is kept.
#include "check/merge.h"

#include "check/errors.h"
#include "check/fingerprint.h"
#include "check/share.h"
#include "report/read.h"

enum { LISTED_RANGES = 8 };

struct Merge {
  char *folder;
  GStringChunk *paths;
  Report *report;
  Sources *sources;
  GHashTable *names; // The resolved paths of the reports.
  // Of the first report.
  const char *first_name, *check;
  unsigned shard_count;
  const char **shards; // The name of the report that gave each, from 1.
  bool has_read, has_accepted;
  Baseline *baseline;
  GArray *shown, *accepted; // Finding
  Acceptance acceptance;
  ReportView view;
};

static Span place(const Merge *merge, Span span) {
  g_autofree char *path = span.path ? g_canonicalize_filename(span.path, merge->folder) : NULL;
  return (Span){path ? g_string_chunk_insert_const(merge->paths, path) : NULL, span.line, span.column};
}

static const Step *place_steps(const Merge *merge, Arena *arena, const Step *steps, uint32_t count) {
  Step *placed = arena_copy(arena, steps, count * sizeof(Step));
  for (uint32_t i = 0; i < count; i++) placed[i].span = place(merge, steps[i].span);
  return placed;
}

// Only a shard names its faults. In other reports, findings are one if they say the same and start at one place.
static const char *name_fault(Arena *arena, const Finding *finding) {
  Span at = finding->span, start = finding->step_count ? finding->steps[0].span : at;
  return arena_printf(arena, "%s:%u:%u %s:%u:%u %s %s", at.path ? at.path : "", at.line, at.column,
                      start.path ? start.path : "", start.line, start.column,
                      finding->fingerprint ? finding->fingerprint : "", finding->message);
}

static void add_findings(const Merge *merge, Arena *arena, const Finding *findings, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    Finding finding = findings[i];
    finding.span = place(merge, finding.span);
    finding.steps = place_steps(merge, arena, finding.steps, finding.step_count);
    finding.related = place_steps(merge, arena, finding.related, finding.related_count);
    if (!merge->shard_count) finding.fault = name_fault(arena, &finding);
    report_add_finding(merge->report, &finding);
  }
}

static void add_report(Merge *merge, const StoredReport *stored) {
  const ReportContents *contents = &stored->contents;
  add_findings(merge, stored->arena, contents->findings, contents->finding_count);
  add_findings(merge, stored->arena, stored->accepted, stored->accepted_count);
  add_findings(merge, stored->arena, contents->withheld, contents->withheld_count);
  for (uint32_t i = 0; i < contents->gap_count; i++) {
    Gap gap = contents->gaps[i];
    if (!gap.span.path) gap.span.path = ".";
    gap.span = place(merge, gap.span);
    report_add_gap(merge->report, &gap);
  }
  for (const Notice *notice = contents->notices; notice < contents->notices + contents->notice_count; notice++)
    if (!g_str_equal(notice->kind, NOTICE_SHARD))
      report_add_notice(merge->report, notice->kind, place(merge, notice->span), notice->message);
  for (const Counter *counter = contents->counters; counter < contents->counters + contents->counter_count; counter++)
    if (!merge->shard_count || !g_str_equal(counter->name, COUNTER_SUPPRESSED))
      report_count(merge->report, counter->name, counter->value);
  merge->has_read |= merge->shard_count ? contents->share.has_read
                                        : report_counter(merge->report, COUNTER_FILES) ||
                                              report_counter(merge->report, COUNTER_PACKAGES);
  merge->has_accepted |= json_object_get(json_object_get(stored->document, "summary"), "accepted") != NULL;
}

static bool admit_shard(Merge *merge, const char *name, const Share *share, GError **error) {
  Shard shard = share->shard;
  if (!merge->first_name) {
    merge->first_name = name;
    merge->shard_count = shard.count;
    merge->check = shard.count ? g_string_chunk_insert(merge->paths, share->check) : NULL;
    merge->shards = g_new0(const char *, shard.count + 1);
  }
  if (!shard.count != !merge->shard_count)
    return errors_set(error, "%s is a shard, but %s is the report of a whole check",
                      shard.count ? name : merge->first_name, shard.count ? merge->first_name : name);
  if (!shard.count) return true;
  if (shard.count != merge->shard_count)
    return errors_set(error, "%s is one of %u shards, but %s is one of %u", name, shard.count, merge->first_name,
                      merge->shard_count);
  if (!g_str_equal(share->check, merge->check))
    return errors_set(error,
                      "%s and %s are shards of different checks: the code, the options, seep.yaml or the version of "
                      "seep differed",
                      merge->first_name, name);
  if (merge->shards[shard.number])
    return errors_set(error, "%s and %s are both shard %u of %u", merge->shards[shard.number], name, shard.number,
                      shard.count);
  merge->shards[shard.number] = name;
  return true;
}

static bool read_report(Merge *merge, const char *name, GError **error) {
  g_autoptr(StoredReport) stored = stored_report_read(name, error);
  if (!stored || !stored_report_is_whole(stored, error)) {
    g_prefix_error(error, "cannot merge %s: ", name);
    return false;
  }
  if (!admit_shard(merge, name, &stored->contents.share, error)) return false;
  char *resolved = realpath(name, NULL);
  if (resolved && !g_hash_table_add(merge->names, resolved)) return errors_set(error, "%s is given twice", name);
  add_report(merge, stored);
  return true;
}

// Such as "shards 2, 5-7 of 8 are missing", which the caller frees; NULL if none is.
static char *describe_missing(const Merge *merge) {
  g_autoptr(GString) list = g_string_new(NULL);
  unsigned missing = 0, ranges = 0;
  for (unsigned first = 1, end = 0; first <= merge->shard_count; first = end + 1) {
    for (end = first; end <= merge->shard_count && !merge->shards[end];) end++;
    if (end == first) continue;
    missing += end - first;
    if (++ranges == LISTED_RANGES + 1) g_string_append(list, " and more");
    if (ranges > LISTED_RANGES) continue;
    g_string_append_printf(list, "%s%u", list->len ? ", " : "", first);
    if (end - first > 1) g_string_append_printf(list, "-%u", end - 1);
  }
  if (!missing) return NULL;
  return g_strdup_printf("%s %s of %u %s missing", missing > 1 ? "shards" : "shard", list->str, merge->shard_count,
                         missing > 1 ? "are" : "is");
}

#define MISSING_REMEDY "run `seep check --shard` for each, and merge again with all the reports"

bool merge_is_whole(const Merge *merge, GError **error) {
  g_autofree char *missing = describe_missing(merge);
  return !missing || errors_set(error, "%s; " MISSING_REMEDY, missing);
}

static bool has_fate(const Finding *finding, void *fate) { return finding->fate == *(Fate *)fate; }

// What the baselines of the checks accepted stays accepted.
static void keep_acceptance(Merge *merge) {
  const ReportContents *contents = &merge->view.contents;
  for (const Finding *finding = contents->findings; finding < contents->findings + contents->finding_count; finding++)
    g_array_append_vals(finding->fate == FATE_ACCEPTED ? merge->accepted : merge->shown, finding, 1);
  merge->acceptance = (Acceptance){(const Finding *)merge->accepted->data, merge->accepted->len};
  report_view_narrow(&merge->view, (const Finding *)merge->shown->data, merge->shown->len);
  merge->view.baseline = &merge->acceptance;
}

static void finish(Merge *merge, const Settings *settings) {
  g_autofree char *missing = describe_missing(merge);
  Span everything = place(merge, (Span){"."});
  if (missing) report_add_gap(merge->report, &(Gap){GAP_FILE, everything, NULL, missing, MISSING_REMEDY});
  report_drop_findings(merge->report, has_fate, &(Fate){FATE_EXCLUDED});
  report_count(merge->report, COUNTER_SUPPRESSED,
               report_drop_findings(merge->report, has_fate, &(Fate){FATE_SUPPRESSED}));
  fingerprints_renumber(merge->report);
  merge->view = report_view(merge->report, merge->sources);
  merge->view.read_nothing = !merge->has_read;
  PipelineOptions options = settings_pipeline(settings);
  options.front.paths = (const char *[]){".", NULL};
  if (merge->baseline)
    baseline_apply(merge->baseline, &options, &merge->view);
  else if (merge->has_accepted && !settings->no_baseline)
    keep_acceptance(merge);
}

Merge *merge_read(const Settings *settings, GError **error) {
  g_autoptr(Merge) merge = g_new(Merge, 1);
  char *folder = realpath(".", NULL);
  if (!folder) folder = g_strdup("/");
  *merge = (Merge){folder,
                   g_string_chunk_new(4096),
                   report_new(),
                   sources_new(folder, !settings->untrusted),
                   g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                   .shown = g_array_new(FALSE, FALSE, sizeof(Finding)),
                   .accepted = g_array_new(FALSE, FALSE, sizeof(Finding))};
  bool has_baseline = settings->baseline && !settings->no_baseline;
  if (has_baseline && !(merge->baseline = baseline_read(settings->baseline, error))) return NULL;
  for (guint i = 0; i < settings->paths->len; i++)
    if (!read_report(merge, settings->paths->pdata[i], error)) return NULL;
  finish(merge, settings);
  return g_steal_pointer(&merge);
}

ReportView *merge_view(Merge *merge) { return &merge->view; }

void merge_free(Merge *merge) {
  g_clear_pointer(&merge->baseline, baseline_free);
  g_array_unref(merge->shown);
  g_array_unref(merge->accepted);
  g_free((void *)merge->shards);
  g_hash_table_unref(merge->names);
  sources_free(merge->sources);
  report_free(merge->report);
  g_string_chunk_free(merge->paths);
  g_free(merge->folder);
  g_free(merge);
}
