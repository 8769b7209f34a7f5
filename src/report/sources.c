// Files are read whole and indexed by line on first use. Lines end as clang ends them (LF, CR LF or a lone CR), so
// that its line numbers find the same text here. Paths come from debug information, which can name anything, so only
// regular files of bounded size are opened.
#include "report/sources.h"

#include "base/limits.h"
#include "base/vector.h"

#include <sys/stat.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct {
  char *name, *text;
  bool was_read;
  VECTOR(uint32_t) starts; // Of each line, and one past the last.
} File;

struct Sources {
  char *folder; // Ends with a slash.
  bool may_read;
  GHashTable *files; // From path to File.
};

static void file_free(void *data) {
  File *file = data;
  g_free(file->name);
  g_free(file->text);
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

static void read_file(File *file, const char *path) {
  file->was_read = true;
  struct stat status;
  size_t size = 0;
  if (stat(path, &status) || !S_ISREG(status.st_mode) || !status.st_size || status.st_size > LIMIT_EXCERPT_FILE_BYTES ||
      !g_file_get_contents(path, &file->text, &size, NULL))
    return;
  VECTOR_PUSH(file->starts, g_str_has_prefix(file->text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0);
  for (size_t i = 0; i < size; i++)
    if (file->text[i] == '\n' || (file->text[i] == '\r' && file->text[i + 1] != '\n') || i + 1 == size)
      VECTOR_PUSH(file->starts, i + 1);
}

SourceLine sources_line(Sources *sources, const char *path, uint32_t line) {
  if (!path || !line || !sources->may_read) return (SourceLine){0};
  File *file = find_file(sources, path);
  if (!file->was_read) read_file(file, path);
  if (line >= file->starts.count) return (SourceLine){0};
  uint32_t start = file->starts.items[line - 1], end = file->starts.items[line];
  while (end > start && (file->text[end - 1] == '\n' || file->text[end - 1] == '\r')) end--;
  return (SourceLine){file->text + start, end - start, line == 1 ? start : 0};
}

size_t source_line_index(SourceLine line, uint32_t column) {
  return column <= line.offset ? 0 : MIN(column - 1 - line.offset, line.size);
}

bool sources_is_dependency(const char *name) {
  g_autofree char *path = g_strconcat("/", name, NULL);
  return strstr(path, "/node_modules/") || strstr(path, "/site-packages/") || strstr(path, "/dist-packages/") ||
         strstr(path, "/vendor/");
}
