// An entry answers for one finding, so a copy of an accepted fault is new. The fingerprint's CODE says whether two are
// the same fault, and the paths which of several copies it is; its count is not used, since a new twin may take that.
// A report does not say where it was written, so its paths are tried from the two likely folders, and then by their
// ends. Entries from before there were fingerprints have only their message and function to go by.
#include "check/baseline.h"

#include "check/errors.h"
#include "check/fingerprint.h"
#include "check/pairing.h"
#include "input/tree.h"
#include "report/read.h"

struct Baseline {
  StoredReport *report; // Holds the strings of the entries.
  GArray *entries;      // Finding, with paths as the report has them.
  char *folder, *working_folder;
  Pairing pairing;
  Acceptance acceptance;
};

// A baseline with the check that it is applied to.
typedef struct {
  const Baseline *baseline;
  GHashTable *files; // The set of those under the checked paths that are not excluded.
} Check;

// How much of its place a finding must keep, in the order in which that is tried.
typedef enum {
  SAME_LINE, // Only for entries with no fingerprint, in which nothing else tells twins apart.
  SAME_FROM_BASELINE,
  SAME_FROM_WORKING_FOLDER,
  SAME_FOLDER_NAME,
  SAME_FILE_NAME,
  CLOSENESS_COUNT
} Closeness;

// Spans have their links resolved, so what is compared with them must too. A pipe or a file to come has no such name.
static char *resolved(const char *path) {
  char *real = realpath(path, NULL);
  if (real) return real;
  g_autofree char *parent = g_path_get_dirname(path), *name = g_path_get_basename(path),
                  *folder = realpath(parent, NULL);
  return folder ? g_build_filename(folder, name, NULL) : g_canonicalize_filename(path, NULL);
}

bool baseline_is_same_file(const char *path, const char *other) {
  g_autofree char *first = resolved(path), *second = resolved(other);
  return g_str_equal(first, second);
}

static bool check_fingerprint(const Finding *entry, GError **error) {
  const char *text = entry->fingerprint;
  if (!text || fingerprint_is_valid(text)) return true;
  if (text[0] == 'v' && g_ascii_isdigit(text[1]) && !g_str_has_prefix(text, FINGERPRINT_VERSION))
    return errors_set(error, "it has a fingerprint from a newer seep; upgrade, or write the baseline again");
  return errors_set(error, "the fingerprint `%s` is damaged", text);
}

static bool load_entries(Baseline *baseline, const char *path, GError **error) {
  const StoredReport *report = baseline->report = stored_report_read(path, error);
  if (!report) return false;
  g_array_append_vals(baseline->entries, report->contents.findings, report->contents.finding_count);
  g_array_append_vals(baseline->entries, report->accepted, report->accepted_count);
  for (guint i = 0; i < baseline->entries->len; i++)
    if (!check_fingerprint(&g_array_index(baseline->entries, Finding, i), error)) return false;
  return true;
}

Baseline *baseline_read(const char *path, GError **error) {
  g_autofree char *parent = g_path_get_dirname(path);
  g_autoptr(Baseline) baseline = g_new(Baseline, 1);
  *baseline = (Baseline){NULL, g_array_new(FALSE, FALSE, sizeof(Finding)), resolved(parent), resolved(".")};
  if (load_entries(baseline, path, error)) return g_steal_pointer(&baseline);
  g_prefix_error(error, "cannot read the baseline %s: ", path);
  return NULL;
}

void baseline_free(Baseline *baseline) {
  g_clear_pointer(&baseline->report, stored_report_free);
  g_array_unref(baseline->entries);
  g_free(baseline->folder);
  g_free(baseline->working_folder);
  pairing_clear(&baseline->pairing);
  g_free(baseline);
}

static GPtrArray *checked_paths(const FrontOptions *options) {
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  for (const char *const *path = options->paths; path && *path; path++) g_ptr_array_add(paths, resolved(*path));
  return paths;
}

// A link in the tree is the tree's, wherever it leads; and so is what a link leads to.
bool baseline_is_hostile(const char *path, const FrontOptions *options) {
  g_autoptr(GPtrArray) checked = checked_paths(options);
  g_autofree char *name = g_canonicalize_filename(path, NULL), *target = resolved(path);
  g_autofree char *parent = g_path_get_dirname(path), *folder = resolved(parent);
  return sources_is_dependency(name) || sources_is_dependency(target) ||
         (options->untrusted && (tree_is_under_any(name, checked) || tree_is_under_any(folder, checked) ||
                                 tree_is_under_any(target, checked)));
}

static GHashTable *checked_files(const FrontOptions *options, GStringChunk *strings) {
  GHashTable *paths = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(Tree) tree = tree_walk_all(options->paths, options->excludes, strings, NULL, NULL);
  for (uint32_t i = 0; tree && i < tree->files.count; i++)
    if (!tree->files.items[i].is_excluded) g_hash_table_add(paths, (void *)tree->files.items[i].path);
  return paths;
}

// The file on disk that an entry stands in, or the archive that holds that. NULL if there is none.
static char *file_of(const Baseline *baseline, const Finding *entry) {
  const char *folders[] = {baseline->folder, baseline->working_folder};
  for (size_t i = 0; entry->span.path && i < G_N_ELEMENTS(folders); i++) {
    g_autofree char *rest = g_canonicalize_filename(entry->span.path, folders[i]);
    for (char *end = rest + strlen(rest); end; end = strrchr(rest, '/')) {
      *end = '\0';
      if (g_file_test(rest, G_FILE_TEST_IS_REGULAR)) return g_steal_pointer(&rest);
    }
  }
  return NULL;
}

// An entry whose own file was checked does not answer for a namesake elsewhere.
static bool is_at_home(const Check *check, const Finding *entry) {
  g_autofree char *file = file_of(check->baseline, entry);
  return file && g_hash_table_contains(check->files, file);
}

// The end of an absolute path, from the slash before its last `count` parts.
static const char *last_parts(const char *path, unsigned count) {
  const char *start = path + strlen(path);
  while (start > path && count) count -= *--start == '/';
  return start;
}

static char *fault_key(const Finding *finding, Closeness closeness, bool by_fingerprint) {
  if (by_fingerprint)
    return g_strndup(finding->fingerprint, closeness >= SAME_FOLDER_NAME ? FINGERPRINT_HOME_END : FINGERPRINT_CODE_END);
  return g_strdup_printf("%d\n%u\n%s\n%s\n%s", finding->rule, closeness == SAME_LINE ? finding->span.line : 0,
                         finding->message, finding->function ? finding->function : "",
                         closeness >= SAME_FOLDER_NAME && finding->package ? finding->package : "");
}

// `context` is a Check for the entries, and NULL for the findings of this check. The rounds that go by fingerprint
// come first. A report has only valid UTF-8, so keys have too.
static char *key_of(const void *context, const Finding *finding, unsigned round) {
  const Check *check = context;
  const Baseline *baseline = check ? check->baseline : NULL;
  Closeness closeness = round % CLOSENESS_COUNT;
  bool by_fingerprint = round < CLOSENESS_COUNT;
  if (by_fingerprint ? !finding->fingerprint || closeness == SAME_LINE : baseline && finding->fingerprint) return NULL;
  if (check && closeness >= SAME_FOLDER_NAME && is_at_home(check, finding)) return NULL;
  const char *folder = !baseline ? "/" : closeness == SAME_FROM_BASELINE ? baseline->folder : baseline->working_folder;
  g_autofree char *path = g_canonicalize_filename(finding->span.path ? finding->span.path : ".", folder);
  g_autofree char *fault = fault_key(finding, closeness, by_fingerprint);
  unsigned parts = closeness == SAME_FILE_NAME ? 1 : closeness == SAME_FOLDER_NAME ? 2 : UINT_MAX;
  g_autofree char *key = g_strconcat(fault, "\n", last_parts(path, parts), NULL);
  return g_utf8_make_valid(key, -1);
}

// An entry is gone only if this check would have found it: its rule ran, and its file was read whole or is no more.
static uint32_t count_gone(const Check *check, unsigned rules, const ReportContents *contents) {
  const GArray *gone = check->baseline->pairing.gone;
  g_autoptr(GHashTable) gaps = report_gap_paths(contents);
  uint32_t count = 0;
  for (guint i = 0; i < gone->len; i++) {
    const Finding *entry = &g_array_index(gone, Finding, i);
    g_autofree char *file = file_of(check->baseline, entry);
    count += rules & 1U << entry->rule &&
             (!file || (g_hash_table_contains(check->files, file) && !report_has_gap_at(gaps, file)));
  }
  return count;
}

void baseline_apply(Baseline *baseline, const PipelineOptions *options, ReportView *view) {
  g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
  g_autoptr(GHashTable) files = checked_files(&options->front, strings);
  Check check = {baseline, files};
  Pairing *pairing = &baseline->pairing;
  pairing_clear(pairing);
  *pairing =
      pairing_make((PairingSide){(void *)baseline->entries->data, baseline->entries->len, &check},
                   (PairingSide){view->contents.findings, view->contents.finding_count}, key_of, 2 * CLOSENESS_COUNT);
  uint32_t gone = options->front.shard.count > 1 ? 0 : count_gone(&check, options->rules, &view->contents);
  baseline->acceptance = (Acceptance){(void *)pairing->kept->data, pairing->kept->len, gone};
  report_view_narrow(view, (void *)pairing->added->data, pairing->added->len);
  view->baseline = &baseline->acceptance;
}
