// Files are read whole and indexed by line on first use. Lines end as clang ends them (LF, CR LF or a lone CR), so
// that its line numbers find the same text here. Paths come from debug information, which can name anything, so only
// regular files of bounded size are opened.
#include "report/sources.h"

#include "base/limits.h"
#include "base/vector.h"
#include "input/tree.h"

#include <sys/stat.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct {
  char *name;
  GBytes *bytes;
  bool was_read, is_on_disk;
  VECTOR(uint32_t) starts; // Of each line, and one past the last.
} File;

struct Sources {
  char *folder; // Ends with a slash.
  bool may_read;
  const Overlay *overlay;
  GHashTable *files; // From path to File.
  GBytes *(*read)(const void *context, const char *path);
  const void *read_context;
};

static void file_free(void *data) {
  File *file = data;
  g_free(file->name);
  g_bytes_unref(file->bytes);
  VECTOR_FREE(file->starts);
  g_free(file);
}

static char *with_slash(const char *path) { return g_strconcat(path, g_str_has_suffix(path, "/") ? "" : "/", NULL); }

Sources *sources_new(const char *folder, bool may_read) {
  Sources *sources = g_new0(Sources, 1);
  sources->folder = with_slash(folder);
  sources->may_read = may_read;
  sources->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, file_free);
  return sources;
}

void sources_free(Sources *sources) {
  g_hash_table_unref(sources->files);
  g_free(sources->folder);
  g_free(sources);
}

void sources_set_reader(Sources *sources, GBytes *(*read)(const void *context, const char *path), const void *context) {
  sources->read = read;
  sources->read_context = context;
}

void sources_use_overlay(Sources *sources, const Overlay *overlay) { sources->overlay = overlay; }

static char *relative_path(const char *folder, const char *path) {
  if (!g_path_is_absolute(path)) return g_strdup(path);
  g_autofree char *target = with_slash(path);
  size_t shared = 0;
  for (size_t i = 0; folder[i] && folder[i] == target[i]; i++)
    if (folder[i] == '/') shared = i + 1;
  GString *name = g_string_new(NULL);
  for (const char *rest = folder + shared; *rest; rest++)
    if (*rest == '/') g_string_append(name, "../");
  g_string_append(name, target + shared);
  return g_string_free(name->len ? g_string_truncate(name, name->len - 1) : g_string_assign(name, "."), FALSE);
}

static File *find_file(Sources *sources, const char *path) {
  File *file = g_hash_table_lookup(sources->files, path);
  if (file) return file;
  file = g_new0(File, 1);
  file->name = relative_path(sources->folder, path);
  g_hash_table_insert(sources->files, g_strdup(path), file);
  return file;
}

const char *sources_name(Sources *sources, const char *path) { return path ? find_file(sources, path)->name : "."; }

static GBytes *read_disk(const Overlay *overlay, const char *path) {
  struct stat status;
  char *text = NULL;
  size_t size = 0;
  bool is_read = !stat(path, &status) && S_ISREG(status.st_mode) && status.st_size &&
                 status.st_size <= LIMIT_EXCERPT_FILE_BYTES && overlay_read(overlay, path, &text, &size);
  return is_read ? g_bytes_new_take(text, size) : NULL;
}

static const File *read_file(Sources *sources, const char *path) {
  File *file = find_file(sources, path);
  if (file->was_read) return file;
  file->was_read = true;
  file->bytes = sources->may_read ? read_disk(sources->overlay, path) : NULL;
  file->is_on_disk = file->bytes;
  if (!file->bytes && sources->read) file->bytes = sources->read(sources->read_context, path);
  size_t size = 0;
  const char *text = file->bytes ? g_bytes_get_data(file->bytes, &size) : NULL;
  if (!size) return file;
  VECTOR_PUSH(file->starts, g_str_has_prefix(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0);
  for (size_t i = 0; i < size; i++)
    if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n') || i + 1 == size) VECTOR_PUSH(file->starts, i + 1);
  return file;
}

// clang counts a byte-order mark among the columns of the first line, and the readers of packages do not.
static bool has_mark_in_columns(const char *path) {
  FileKind kind = tree_kind_of(path);
  return kind == FILE_CUDA || kind == FILE_CXX || kind == FILE_C || kind == FILE_HEADER;
}

SourceLine sources_line(Sources *sources, const char *path, uint32_t line) {
  const File *file = path && line ? read_file(sources, path) : NULL;
  if (!file || line >= file->starts.count) return (SourceLine){0};
  const char *text = g_bytes_get_data(file->bytes, NULL);
  uint32_t start = file->starts.items[line - 1], end = file->starts.items[line];
  while (end > start && (text[end - 1] == '\n' || text[end - 1] == '\r')) end--;
  return (SourceLine){text + start, end - start, line == 1 && start && has_mark_in_columns(path) ? start : 0};
}

size_t source_line_index(SourceLine line, uint32_t column) {
  return column <= line.offset ? 0 : MIN(column - 1 - line.offset, line.size);
}

bool sources_trusts(Sources *sources, const char *path) {
  g_autofree char *folder = g_canonicalize_filename(sources->folder, NULL);
  return path && sources->may_read && !tree_is_installed(path, folder) && read_file(sources, path)->is_on_disk;
}

bool sources_is_dependency(const char *name) {
  g_autofree char *folder = g_get_current_dir();
  return tree_is_installed(name, folder);
}
