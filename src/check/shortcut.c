// The key is the options and the place. An entry has a digest of the files' state, the report, and the quoted files
// that excerpts cannot take from the disk. A file's state is its inode's time of change, which no program can set back.
#include "check/shortcut.h"

#include "front/packages/load.h"
#include "input/tree.h"
#include "report/pack.h"
#include "report/write.h"

#include <sys/stat.h>
#include <time.h>

enum { COARSEST_TICK_SECONDS = 2 }; // Of file systems whose times have no fractions.

struct Shortcut {
  Shelf *shelf;
  Digest key, state;
  bool is_trusted;
  bool is_recent; // A file may yet change again with no sign in its time.
  GStringChunk *strings;
  GHashTable *texts; // From a path to GBytes.
};

static void add_report(GChecksum *sum, Report *report) {
  g_auto(Wire) wire = wire_for_writing();
  report_pack(report, &wire);
  g_autoptr(GBytes) packed = wire_finish(&wire);
  digest_add_bytes(sum, packed);
}

static void add_file(Shortcut *shortcut, GChecksum *sum, const TreeFile *file, struct timespec now) {
  struct stat status = {0};
  stat(file->path, &status);
  struct timespec changed = status.st_ctim;
  int64_t numbers[] = {(int64_t)status.st_ino, status.st_size, changed.tv_sec, changed.tv_nsec};
  digest_add_text(sum, file->path);
  digest_add_data(sum, numbers, sizeof numbers);
  if (!changed.tv_nsec) changed.tv_sec += COARSEST_TICK_SECONDS;
  shortcut->is_recent |= changed.tv_sec != now.tv_sec ? changed.tv_sec > now.tv_sec : changed.tv_nsec >= now.tv_nsec;
}

// What lies above the paths decides trust, and the project that fingerprints name.
static void add_surroundings(GChecksum *sum, const Tree *tree) {
  for (guint i = 0; i < tree->roots->len; i++) {
    const char *root = tree->roots->pdata[i];
    if (i && g_str_equal(root, tree->roots->pdata[i - 1])) continue;
    g_autofree char *project = tree_project_of(root);
    digest_add_text(sum, project);
    digest_add_number(sum, tree_is_installed(root, tree->working_folder));
  }
}

static Digest digest_of_state(Shortcut *shortcut, const Tree *tree, Report *so_far) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME_COARSE, &now); // The clock by which files are stamped.
  GChecksum *sum = digest_start();
  add_report(sum, so_far);
  add_surroundings(sum, tree);
  VECTOR_EACH (file, tree->files)
    if (!file->is_excluded) add_file(shortcut, sum, file, now);
  VECTOR_EACH (link, tree->links) {
    digest_add_text(sum, link->path);
    digest_add_text(sum, link->target);
  }
  return digest_finish(sum);
}

static Digest key_of(const Shelf *shelf, const Tree *tree, const PipelineOptions *options) {
  GChecksum *sum = shelf_start_key(shelf, "check");
  packages_add_tools(sum);
  digest_add_text(sum, tree->working_folder);
  for (const char *const *path = options->front.paths; *path; path++) {
    g_autofree char *resolved = realpath(*path, NULL);
    digest_add_text(sum, resolved);
  }
  digest_add_number(sum, options->rules);
  digest_add_number(sum, options->front.untrusted);
  digest_add_list(sum, options->front.excludes);
  digest_add(sum, &options->configuration);
  return digest_finish(sum);
}

Shortcut *shortcut_new(const Pipeline *pipeline, const PipelineOptions *options) {
  const FrontOptions *front = &options->front;
  if (!front->use_cache || front->shard.count || front_units(pipeline->front)->len) return NULL;
  g_autoptr(GStringChunk) strings = g_string_chunk_new(1 << 16);
  Report *so_far = report_new();
  report_absorb(so_far, pipeline->report);
  g_autoptr(Tree) tree = tree_walk_all(front->paths, front->excludes, strings, so_far, NULL);
  Shelf *shelf = tree ? shelf_open(tree->roots) : NULL;
  Shortcut *shortcut = shelf ? g_new(Shortcut, 1) : NULL;
  if (shortcut) {
    *shortcut = (Shortcut){
        shelf, key_of(shelf, tree, options), .is_trusted = !front->untrusted, .strings = g_string_chunk_new(4096),
        .texts = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_bytes_unref)};
    shortcut->state = digest_of_state(shortcut, tree, so_far);
  }
  report_free(so_far);
  return shortcut;
}

void shortcut_free(Shortcut *shortcut) {
  if (!shortcut) return;
  shelf_close(shortcut->shelf);
  g_hash_table_unref(shortcut->texts);
  g_string_chunk_free(shortcut->strings);
  g_free(shortcut);
}

static const char *intern_path(void *shortcut, const char *path) {
  return g_string_chunk_insert_const(((Shortcut *)shortcut)->strings, path);
}

static GBytes *read_text(const void *shortcut, const char *path) {
  GBytes *text = g_hash_table_lookup(((const Shortcut *)shortcut)->texts, path);
  return text ? g_bytes_ref(text) : NULL;
}

// Each text follows its path, and no path ends the list.
static void read_texts(Shortcut *shortcut, Wire *wire) {
  const char *path = NULL;
  for (wire_text(wire, &path); path; wire_text(wire, &path)) {
    uint32_t size = 0;
    WIRE_VALUE(wire, size);
    wire->is_damaged |= size > g_bytes_get_size(wire->read);
    if (wire->is_damaged) return;
    char *text = g_malloc0(size + 1);
    wire_data(wire, text, size);
    g_hash_table_insert(shortcut->texts, (void *)intern_path(shortcut, path), g_bytes_new_take(text, size));
  }
}

bool shortcut_take(Shortcut *shortcut, Pipeline *pipeline) {
  g_autoptr(GBytes) entry = shelf_get(shortcut->shelf, &shortcut->key);
  if (!entry) return false;
  g_auto(Wire) wire = wire_for_reading(entry);
  Digest state;
  WIRE_VALUE(&wire, state);
  if (!digest_equal(&state, &shortcut->state)) return false;
  read_texts(shortcut, &wire);
  Report *report = report_new();
  bool is_read = report_unpack(&wire, intern_path, shortcut, report);
  report_free(is_read ? pipeline->report : report);
  if (!is_read) return false;
  pipeline->report = report;
  pipeline->reused = (unsigned)report_counter(report, COUNTER_PACKAGES);
  sources_set_reader(pipeline->sources, read_text, shortcut);
  return true;
}

static void write_text(const Shortcut *shortcut, const Packages *packages, const char *path, Wire *wire) {
  if (shortcut->is_trusted && g_file_test(path, G_FILE_TEST_IS_REGULAR)) return;
  g_autoptr(GBytes) text = packages_read(packages, path);
  if (!text) return;
  uint32_t size = (uint32_t)g_bytes_get_size(text);
  wire_text(wire, &path);
  WIRE_VALUE(wire, size);
  wire_data(wire, (void *)g_bytes_get_data(text, NULL), size);
}

static GHashTable *quoted_paths(const ReportContents *contents) {
  GHashTable *paths = g_hash_table_new(NULL, NULL);
  for (const Finding *finding = contents->findings; finding < contents->findings + contents->finding_count; finding++) {
    g_hash_table_add(paths, (void *)finding->span.path);
    for (uint32_t i = 0; i < finding->step_count; i++) g_hash_table_add(paths, (void *)finding->steps[i].span.path);
    for (uint32_t i = 0; i < finding->related_count; i++)
      g_hash_table_add(paths, (void *)finding->related[i].span.path);
  }
  for (uint32_t i = 0; i < contents->gap_count; i++)
    if (contents->gaps[i].span.line) g_hash_table_add(paths, (void *)contents->gaps[i].span.path);
  for (uint32_t i = 0; i < contents->notice_count; i++)
    if (contents->notices[i].span.line) g_hash_table_add(paths, (void *)contents->notices[i].span.path);
  g_hash_table_remove(paths, NULL);
  return paths;
}

void shortcut_keep(Shortcut *shortcut, const Pipeline *pipeline) {
  if (shortcut->is_recent || !packages_are_repeatable(pipeline->packages)) return;
  g_auto(Wire) wire = wire_for_writing();
  WIRE_VALUE(&wire, shortcut->state);
  ReportContents contents = report_contents(pipeline->report);
  g_autoptr(GHashTable) paths = quoted_paths(&contents);
  GHashTableIter each;
  g_hash_table_iter_init(&each, paths);
  for (void *path; g_hash_table_iter_next(&each, &path, NULL);) write_text(shortcut, pipeline->packages, path, &wire);
  wire_text(&wire, &(const char *){NULL});
  report_pack(pipeline->report, &wire);
  g_autoptr(GBytes) entry = wire_finish(&wire);
  shelf_put(shortcut->shelf, &shortcut->key, entry);
}
