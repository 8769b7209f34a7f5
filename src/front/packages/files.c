// Files and folders are found by their whole path. Links are a third table, which is asked only when a path is in
// neither of the others, so nothing here ever looks outside what was gathered.
#include "front/packages/files.h"

#include "base/limits.h"

static const char *keep(const Files *files, const char *text) {
  return arena_copy(files->arena, text, strlen(text) + 1);
}

void files_init(Files *files, Arena *arena) {
  *files = (Files){arena, .by_path = g_hash_table_new(g_str_hash, g_str_equal),
                   .folders_by_path = g_hash_table_new(g_str_hash, g_str_equal),
                   .links = g_hash_table_new(g_str_hash, g_str_equal)};
  files->top = files_add_folder(files, "/");
}

void files_clear(Files *files) {
  VECTOR_EACH (file, files->all) {
    g_bytes_unref((*file)->content);
    g_bytes_unref((*file)->unit);
  }
  VECTOR_EACH (folder, files->folders) {
    VECTOR_FREE((*folder)->files);
    VECTOR_FREE((*folder)->folders);
  }
  VECTOR_FREE(files->all);
  VECTOR_FREE(files->folders);
  g_hash_table_unref(files->by_path);
  g_hash_table_unref(files->folders_by_path);
  g_hash_table_unref(files->links);
}

static Folder *add_folder_of(Files *files, const char *path) {
  g_autofree char *parent = g_path_get_dirname(path);
  return files_add_folder(files, parent);
}

Folder *files_add_folder(Files *files, const char *path) {
  Folder *folder = g_hash_table_lookup(files->folders_by_path, path);
  if (folder) return folder;
  folder = ARENA_NEW(files->arena, Folder, 1);
  folder->path = keep(files, path);
  folder->name = strrchr(folder->path, '/') + 1;
  if (path[1]) {
    folder->parent = add_folder_of(files, path);
    folder->archive = folder->parent->archive;
    VECTOR_PUSH(folder->parent->folders, folder);
  }
  g_hash_table_insert(files->folders_by_path, (void *)folder->path, folder);
  VECTOR_PUSH(files->folders, folder);
  return folder;
}

// An archive may have several members of one name. The last is the one that is unpacked, but all are analysed.
static void move_aside(Files *files, File *file) {
  const char *path = file->public.path;
  for (uint32_t number = file->folder->files.count; g_hash_table_contains(files->by_path, file->public.path); number++)
    file->public.path = arena_printf(files->arena, "%s~%u", path, number);
  g_hash_table_insert(files->by_path, (void *)file->public.path, file);
}

File *files_add(Files *files, const char *path, Content content, size_t size) {
  File *earlier = g_hash_table_lookup(files->by_path, path), *file = ARENA_NEW(files->arena, File, 1);
  if (earlier) move_aside(files, earlier);
  *file = (File){{keep(files, path), .language = language_find(content.language), .size = size},
                 .folder = add_folder_of(files, path),
                 .kind = content.kind};
  file->name = strrchr(file->public.path, '/') + 1;
  g_hash_table_insert(files->by_path, (void *)file->public.path, file);
  VECTOR_PUSH(file->folder->files, file);
  VECTOR_PUSH(files->all, file);
  return file;
}

void files_add_link(Files *files, const char *path, const char *target) {
  add_folder_of(files, path);
  g_hash_table_insert(files->links, (void *)keep(files, path), (void *)keep(files, target));
}

// The path with its last link replaced by the target; NULL if it passes through none.
static char *follow_link(const Files *files, const char *path) {
  g_autofree char *start = g_strdup(path);
  for (char *end = start + strlen(start); end; end = strrchr(start, '/')) {
    *end = '\0';
    const char *target = g_hash_table_lookup(files->links, start);
    if (target) return g_strconcat(target, path + (end - start), NULL);
    if (g_hash_table_contains(files->folders_by_path, start)) break;
  }
  return NULL;
}

static void *find(const Files *files, GHashTable *table, const char *folder, const char *path) {
  if (!path || strlen(path) > LIMIT_MEMBER_NAME_BYTES) return NULL;
  g_autofree char *whole = g_canonicalize_filename(path, folder);
  for (int hops = 0; whole && hops < LIMIT_LINK_HOPS; hops++) {
    void *found = g_hash_table_lookup(table, whole);
    if (found || !g_hash_table_size(files->links)) return found;
    g_autofree char *before = whole;
    whole = follow_link(files, before);
  }
  return NULL;
}

File *files_find(const Files *files, const char *folder, const char *path) {
  return find(files, files->by_path, folder, path);
}

Folder *files_find_folder(const Files *files, const char *folder, const char *path) {
  return find(files, files->folders_by_path, folder, path);
}

File *files_findf(const Files *files, const Folder *folder, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *path = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return files_find(files, folder->path, path);
}

GBytes *file_read(const File *file, GError **error) {
  if (file->content) return g_bytes_ref(file->content);
  if (file->folder->archive) {
    g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "it is a large member of an archive, and no text");
    return NULL;
  }
  size_t size = 0;
  char *text = tree_read(file->public.path, &size, error);
  return text ? g_bytes_new_take(text, size) : NULL;
}
