// A name is looked up as the compiler would, and failing that among the files whose path ends in it, nearest first.
// Guessed folders are searched after the system's for <names>, so a project's `time.h` cannot hide the real one. The
// project around the named paths is walked only once a header is missing from them.
#include "input/includes.h"

#include "input/pytorch.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#define STANDARD_HEADERS                                                                                               \
  "@(assert|ctype|errno|float|inttypes|limits|malloc|math|signal|stdarg|stdbool|stddef|stdint|stdio|stdlib|string|"    \
  "time|unistd).h"

struct Includes {
  const Tree *tree;
  SourceSet *sources;
  const GPtrArray *cuda_folders;
  GHashTable *near, *far; // From a base name in lower case to the paths that have it.
  GHashTable *resolved;   // From a path to the file that it names, or NULL.
};

typedef struct {
  Includes *includes;
  Flags *flags;
  GPtrArray *aliases;
} Search;

static char *index_key(const char *path) {
  const char *slash = strrchr(path, '/');
  return g_ascii_strdown(slash ? slash + 1 : path, -1);
}

static GHashTable *index_of(const Tree *tree) {
  GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
  VECTOR_EACH (file, tree->files) {
    if (file->is_dependency) continue;
    g_autofree char *key = index_key(file->path);
    GPtrArray *paths = g_hash_table_lookup(index, key);
    if (!paths) g_hash_table_insert(index, g_steal_pointer(&key), paths = g_ptr_array_new());
    g_ptr_array_add(paths, (void *)file->path);
  }
  return index;
}

static const char *file_in(Includes *includes, const char *folder, const char *name) {
  g_autofree char *path = g_path_is_absolute(name) ? g_strdup(name) : g_build_filename(folder, name, NULL);
  void *found = NULL;
  if (g_hash_table_lookup_extended(includes->resolved, path, NULL, &found)) return found;
  found = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? realpath(path, NULL) : NULL;
  g_hash_table_insert(includes->resolved, g_steal_pointer(&path), found);
  return found;
}

static const char *file_in_any(Includes *includes, const GPtrArray *folders, const char *name) {
  const char *found = NULL;
  for (guint i = 0; i < folders->len && !found; i++) found = file_in(includes, folders->pdata[i], name);
  return found;
}

static unsigned count_slashes(const char *text) {
  unsigned count = 0;
  for (; *text; text++) count += *text == '/';
  return count;
}

// Steps up weigh more than steps down, so that a header within the same program beats a shallow one outside it.
static unsigned distance(const char *from, const char *to) {
  size_t shared = 0;
  while (from[shared] && from[shared] == to[shared]) shared++;
  return (count_slashes(from + shared) << 16) + count_slashes(to + shared);
}

static const char *nearest(GHashTable *index, const char *suffix, const char *from) {
  g_autofree char *key = index_key(suffix);
  const GPtrArray *paths = g_hash_table_lookup(index, key);
  const char *best = NULL;
  uint64_t best_cost = UINT64_MAX;
  for (guint i = 0; paths && i < paths->len; i++) {
    const char *path = paths->pdata[i];
    if (strlen(path) <= strlen(suffix)) continue;
    const char *tail = path + strlen(path) - strlen(suffix);
    if (tail[-1] != '/' || g_ascii_strcasecmp(tail, suffix) != 0) continue;
    uint64_t cost = ((uint64_t)!g_str_equal(tail, suffix) << 32) + distance(from, path);
    if (cost >= best_cost || g_str_equal(path, from)) continue;
    best = path;
    best_cost = cost;
  }
  return best;
}

static bool is_installed(Includes *includes, const char *name) {
  return !strchr(name, '.') || file_in(includes, "/usr/include", name) ||
         file_in(includes, "/usr/include/x86_64-linux-gnu", name);
}

static const char *guess(const Search *search, const Include *include, const char *from) {
  Includes *includes = search->includes;
  bool is_foreign = fnmatch(STANDARD_HEADERS, include->name, FNM_EXTMATCH) == 0 ||
                    file_in_any(includes, includes->cuda_folders, include->name) ||
                    file_in_any(includes, search->flags->system_folders, include->name);
  if (is_foreign || (!include->is_quoted && is_installed(includes, include->name))) return NULL;
  g_autofree char *slashed = g_strdelimit(g_strdup(include->name), "\\", '/');
  g_autofree char *rooted = g_canonicalize_filename(slashed, "/");
  const char *suffix = rooted + 1;
  const char *found = nearest(includes->near, suffix, from);
  if (!found && !includes->far) {
    g_autoptr(Tree) projects = tree_walk_projects(includes->tree);
    includes->far = index_of(projects);
  }
  if (!found) found = nearest(includes->far, suffix, from);
  if (!found) return NULL;
  if (g_str_equal(suffix, include->name) && g_str_has_suffix(found, suffix)) {
    g_autofree char *folder = g_strndup(found, MAX(strlen(found) - strlen(suffix) - 1, 1));
    flags_add_once(include->is_quoted ? search->flags->quote_folders : search->flags->late_folders, folder);
  } else {
    g_ptr_array_add(search->aliases, g_strdup(include->name));
    g_ptr_array_add(search->aliases, g_strdup(found));
  }
  return found;
}

static const char *resolve(const Search *search, const Include *include, const char *from) {
  Includes *includes = search->includes;
  g_autofree char *folder = g_path_get_dirname(from);
  const char *found = include->is_quoted ? file_in(includes, folder, include->name) : NULL;
  if (!found && pytorch_owns(include->name)) return NULL;
  if (!found && include->is_quoted) found = file_in_any(includes, search->flags->quote_folders, include->name);
  if (!found) found = file_in_any(includes, search->flags->folders, include->name);
  if (!found && !is_installed(includes, include->name))
    found = file_in_any(includes, search->flags->late_folders, include->name);
  return found ? found : guess(search, include, from);
}

static void visit(const Search *search, const Include *include, const char *from, GPtrArray *files, GHashTable *seen) {
  const char *path = resolve(search, include, from);
  if (!path) return;
  const Source *source = source_set_get(search->includes->sources, path);
  if (g_hash_table_add(seen, (void *)source)) g_ptr_array_add(files, (void *)source);
}

GPtrArray *includes_follow(Includes *includes, const Source *source, Flags *flags, GPtrArray *aliases) {
  Search search = {includes, flags, aliases};
  GPtrArray *files = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_ptr_array_add(files, (void *)source);
  g_hash_table_add(seen, (void *)source);
  for (guint i = 0; i < flags->forced->len; i++)
    visit(&search, &(Include){flags->forced->pdata[i], true}, source->path, files, seen);
  for (guint i = 0; i < files->len; i++) {
    const Source *file = files->pdata[i];
    VECTOR_EACH (include, file->includes) visit(&search, include, file->path, files, seen);
  }
  return files;
}

Includes *includes_new(const Tree *tree, SourceSet *sources, const GPtrArray *cuda_folders) {
  Includes *includes = g_new(Includes, 1);
  *includes = (Includes){tree,           sources, cuda_folders,
                         index_of(tree), NULL,    g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
  return includes;
}

void includes_free(Includes *includes) {
  if (!includes) return;
  g_hash_table_unref(includes->near);
  g_clear_pointer(&includes->far, g_hash_table_unref);
  g_hash_table_unref(includes->resolved);
  g_free(includes);
}
