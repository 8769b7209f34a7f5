// A recursive walk that follows no link to a folder, and a link to a file only when it stays inside the named folder.
// Excluded files stay in the tree with a flag, because the checked code may still need their headers.
#include "input/tree.h"

#include "base/limits.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
  Tree *tree;
  Report *report; // NULL when only looking around.
  const char *root;
  const char *const *skipped; // The names of folders that are not entered.
  GHashTable *roots;          // The set of the tree's roots so far.
} Walk;

static const struct {
  const char *endings; // Each is followed by a space.
  FileKind kind;
} kinds[] = {
    {".cu .CU ", FILE_CUDA},
    {".c ", FILE_C},
    {".cpp .cc .cxx .c++ .C ", FILE_CXX},
    {".h .hh .hpp .hxx .h++ .cuh .inl .inc .ipp .tpp .tcc .cuinl ", FILE_HEADER},
    {".ll .bc ", FILE_MODULE},
    {".cmake .mk .vcxproj .props ", FILE_BUILD},
    {".cl ", FILE_OPENCL},
    {".hip ", FILE_HIP},
    {".py ", FILE_PYTHON},
};

static const char *const skipped_folders[] = {".git", ".hg", ".svn", "CMakeFiles", NULL};
static const char *const dependency_folders[] = {"node_modules", "site-packages", "dist-packages", "vendor", NULL};

static FileKind kind_of_ending(const char *ending) {
  size_t size = ending && !strchr(ending, ' ') ? strlen(ending) : 0;
  for (size_t i = 0; size && i < G_N_ELEMENTS(kinds); i++)
    for (const char *found = kinds[i].endings; (found = strstr(found, ending)); found++)
      if (found[size] == ' ') return kinds[i].kind;
  return FILE_OTHER;
}

// `Makefile.inc` is a header, but `Makefile.py` is a build file.
FileKind tree_kind_of(const char *path) {
  const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
  FileKind kind = kind_of_ending(strrchr(name, '.'));
  if (kind != FILE_OTHER && kind <= FILE_BUILD) return kind;
  const char *plain = g_str_has_prefix(name, "GNU") ? name + strlen("GNU") : name;
  if (g_str_has_prefix(plain, "Makefile") || g_str_has_prefix(plain, "makefile") || g_str_equal(name, "CMakeLists.txt"))
    return FILE_BUILD;
  return g_str_equal(name, "compile_commands.json") ? FILE_DATABASE : kind;
}

bool tree_is_under(const char *path, const char *folder) {
  size_t length = strlen(folder);
  return strncmp(path, folder, length) == 0 && (path[length] == '/' || !path[length] || length == 1);
}

bool tree_is_under_any(const char *path, const GPtrArray *folders) {
  for (guint i = 0; i < folders->len; i++)
    if (tree_is_under(path, folders->pdata[i])) return true;
  return false;
}

bool tree_is_library_copy(const char *path) {
  return tree_kind_of(path) != FILE_CUDA &&
         (strstr(path, "/thrust/") || strstr(path, "/cub/") || strstr(path, "/cuda/std/"));
}

char *tree_read(const char *path, size_t *size, GError **error) {
  struct stat status;
  if (stat(path, &status) == 0 && (!S_ISREG(status.st_mode) || status.st_size > LIMIT_SOURCE_BYTES)) {
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "it is not a regular file of at most %d MB",
                LIMIT_SOURCE_BYTES >> 20);
    return NULL;
  }
  char *text = NULL;
  return g_file_get_contents(path, &text, size, error) ? text : NULL;
}

// A glob may match the whole path, or any run of its parts below the working folder or the named folder.
static bool glob_matches(const Tree *tree, const char *root, const char *glob, const char *path) {
  g_autofree char *whole = g_canonicalize_filename(glob, tree->working_folder);
  if (fnmatch(whole, path, FNM_LEADING_DIR) == 0) return true;
  g_autofree char *pattern = g_strdup(glob + (g_str_has_prefix(glob, "**/") ? 3 : 0));
  if (g_str_has_suffix(pattern, "/")) pattern[strlen(pattern) - 1] = '\0';
  const char *base = tree_is_under(root, tree->working_folder) ? tree->working_folder : root;
  for (const char *slash = strchr(path + strlen(base) - 1, '/'); slash; slash = strchr(slash + 1, '/'))
    if (fnmatch(pattern, slash + 1, FNM_LEADING_DIR) == 0) return true;
  return false;
}

bool tree_excludes(const Tree *tree, const char *root, const char *path) {
  for (const char *const *glob = tree->excludes; glob && *glob; glob++)
    if (glob_matches(tree, root, *glob, path)) return true;
  return false;
}

static bool is_excluded(const Walk *walk, const char *path) { return tree_excludes(walk->tree, walk->root, path); }

static void add_gap(const Walk *walk, const char *path, const char *cause, const char *remedy) {
  if (!walk->report || is_excluded(walk, path)) return;
  Span span = {g_string_chunk_insert_const(walk->tree->strings, path)};
  report_add_gap(walk->report, &(Gap){GAP_FILE, span, NULL, cause, remedy});
}

static void add_file(const Walk *walk, const char *path, TreeFile file) {
  file.path = g_string_chunk_insert_const(walk->tree->strings, path);
  file.is_excluded = is_excluded(walk, path);
  VECTOR_PUSH(walk->tree->files, file);
}

static bool is_under_root(const Walk *walk, const char *path) {
  g_autofree char *rest = g_strdup(path);
  for (char *end = rest + strlen(rest); end; end = strrchr(rest, '/')) {
    *end = '\0';
    if (g_hash_table_contains(walk->roots, *rest ? rest : "/")) return true;
  }
  return false;
}

// A link that stays inside leads to something that the walk finds anyway.
static void visit_link(const Walk *walk, const char *path) {
  g_autofree char *target = realpath(path, NULL);
  bool is_inside = target && is_under_root(walk, target);
  GStringChunk *strings = walk->tree->strings;
  if (target && !is_excluded(walk, path))
    VECTOR_PUSH(walk->tree->links, (TreeLink){g_string_chunk_insert_const(strings, path),
                                              is_inside ? g_string_chunk_insert_const(strings, target) : NULL});
  if (!walk->report || is_inside) return;
  if (tree_kind_of(path) == FILE_CUDA)
    add_gap(walk, path, "it is a link that leads out of the checked folders",
            "name the link's target on the command line");
  else if (target && g_file_test(target, G_FILE_TEST_IS_DIR) && !is_excluded(walk, path))
    report_add_notice(walk->report, "link-not-followed", (Span){g_string_chunk_insert_const(strings, path)},
                      "this link to a folder outside the checked folders was not followed");
}

static void visit_folder(const Walk *walk, const char *folder, unsigned depth, bool is_dependency) {
  if (depth > LIMIT_FOLDER_DEPTH) {
    add_gap(walk, folder, "folders are nested more than " G_STRINGIFY(LIMIT_FOLDER_DEPTH) " deep",
            "name this folder on the command line");
    return;
  }
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  if (!entries) {
    add_gap(walk, folder, "the folder cannot be read", "make it readable, or leave it out with --exclude");
    return;
  }
  for (const char *name; (name = g_dir_read_name(entries));) {
    if (!walk->report && walk->tree->files.count >= LIMIT_PROJECT_FILES) return;
    g_autofree char *path = g_build_filename(folder, name, NULL);
    struct stat status;
    if (lstat(path, &status) != 0)
      add_gap(walk, path, g_strerror(errno), "make it readable, or leave it out with --exclude");
    else if (S_ISLNK(status.st_mode))
      visit_link(walk, path);
    else if (S_ISREG(status.st_mode))
      add_file(walk, path, (TreeFile){.kind = tree_kind_of(name), .is_dependency = is_dependency});
    else if (S_ISDIR(status.st_mode) && !g_strv_contains(walk->skipped, name))
      visit_folder(walk, path, depth + 1, is_dependency || g_strv_contains(dependency_folders, name));
  }
}

// Of two entries for one file, the one that says most strongly to check it comes first.
static int compare_files(const void *left, const void *right) {
  const TreeFile *a = left, *b = right;
  if (a->path != b->path) return strcmp(a->path, b->path);
  return a->is_named != b->is_named ? b->is_named - a->is_named : a->is_dependency - b->is_dependency;
}

static void sort_files(Tree *tree) {
  if (!tree->files.count) return;
  qsort(tree->files.items, tree->files.count, sizeof(TreeFile), compare_files);
  uint32_t kept = 1;
  VECTOR_EACH (file, tree->files)
    if (file->path != tree->files.items[kept - 1].path) tree->files.items[kept++] = *file;
  tree->files.count = kept;
}

static Tree *tree_new(GStringChunk *strings) {
  Tree *tree = g_new0(Tree, 1);
  tree->roots = g_ptr_array_new_with_free_func(g_free);
  tree->strings = strings;
  return tree;
}

static char *resolve_named(const char *path, GError **error) {
  char *resolved = realpath(path, NULL);
  if (!resolved) {
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(errno), "cannot read `%s`: %s", path, g_strerror(errno));
  } else if (!g_file_test(resolved, G_FILE_TEST_IS_DIR | G_FILE_TEST_IS_REGULAR)) {
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "`%s` is neither a regular file nor a folder", path);
    g_clear_pointer(&resolved, g_free);
  }
  return resolved;
}

static Tree *walk_paths(const char *const *paths, const char *const *excludes, const char *const *skipped,
                        GStringChunk *strings, Report *report, GError **error) {
  g_autoptr(Tree) tree = tree_new(strings);
  g_autofree char *working_folder = realpath(".", NULL);
  tree->excludes = excludes;
  tree->working_folder = g_string_chunk_insert_const(strings, working_folder ? working_folder : "/");
  g_autoptr(GPtrArray) named = g_ptr_array_new_with_free_func(g_free);
  for (const char *const *path = paths; *path; path++) {
    char *resolved = resolve_named(*path, error);
    if (!resolved) return NULL;
    g_ptr_array_add(named, resolved);
    g_ptr_array_add(tree->roots,
                    g_file_test(resolved, G_FILE_TEST_IS_DIR) ? g_strdup(resolved) : g_path_get_dirname(resolved));
  }
  g_autoptr(GHashTable) roots = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < named->len; i++) g_hash_table_add(roots, tree->roots->pdata[i]);
  for (guint i = 0; i < named->len; i++) {
    Walk walk = {tree, report, tree->roots->pdata[i], skipped, roots};
    if (g_str_equal(walk.root, named->pdata[i]))
      visit_folder(&walk, walk.root, 0, false);
    else
      add_file(&walk, named->pdata[i], (TreeFile){.kind = tree_kind_of(named->pdata[i]), .is_named = true});
  }
  sort_files(tree);
  return g_steal_pointer(&tree);
}

Tree *tree_walk(const char *const *paths, const char *const *excludes, GStringChunk *strings, Report *report,
                GError **error) {
  return walk_paths(paths, excludes, skipped_folders, strings, report, error);
}

Tree *tree_walk_all(const char *const *paths, const char *const *excludes, GStringChunk *strings, Report *report,
                    GError **error) {
  return walk_paths(paths, excludes, (const char *[]){NULL}, strings, report, error);
}

static bool has_entry(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

// `vendor` is also an everyday word, so around the working folder it counts only beside a manifest.
static bool holds_dependencies(const char *parent, const char *name, const char *working_folder) {
  if (!g_str_equal(name, "vendor")) return g_strv_contains(dependency_folders, name);
  g_autofree char *folder = g_build_filename(parent, name, NULL);
  return !tree_is_under(working_folder, folder) || has_entry(parent, "go.mod") || has_entry(parent, "Cargo.toml") ||
         has_entry(parent, "package.json") || has_entry(parent, "pyproject.toml");
}

bool tree_is_installed(const char *path, const char *working_folder) {
  g_autofree char *parent = g_canonicalize_filename(path, working_folder);
  for (char *slash; (slash = strrchr(parent, '/'));) {
    *slash = '\0';
    if (holds_dependencies(*parent ? parent : "/", slash + 1, working_folder)) return true;
  }
  return false;
}

// Nothing above the home folder, or at the top of the file system, is taken for a project.
static bool is_too_high(const char *folder) {
  return strrchr(folder, '/') == folder || g_str_equal(folder, g_get_home_dir());
}

char *tree_project_of(const char *folder) {
  g_autofree char *at = g_strdup(folder);
  size_t length = strlen(at);
  for (unsigned steps = 0, unbroken = 0; !is_too_high(at); steps++) {
    if (has_entry(at, ".git")) return g_steal_pointer(&at);
    // The first parent may have an `include` beside this folder, with no build file at all.
    bool belongs =
        has_entry(at, "CMakeLists.txt") || has_entry(at, "Makefile") || (steps == 1 && has_entry(at, "include"));
    // One setup.py builds all that is below it.
    if ((belongs && steps <= unbroken + 2) || has_entry(at, "setup.py")) {
      length = strlen(at);
      unbroken = steps;
    }
    *strrchr(at, '/') = '\0';
  }
  return g_strndup(folder, length);
}

Tree *tree_walk_projects(const Tree *tree) {
  Tree *projects = tree_new(tree->strings);
  g_autoptr(GHashTable) roots = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < tree->roots->len; i++) {
    g_autofree char *top = tree_project_of(tree->roots->pdata[i]);
    Walk walk = {.tree = projects, .root = top, .skipped = skipped_folders, .roots = roots};
    if (is_under_root(&walk, top)) continue;
    visit_folder(&walk, top, 0, false);
    g_hash_table_add(roots, top);
    g_ptr_array_add(projects->roots, g_steal_pointer(&top));
  }
  sort_files(projects);
  return projects;
}

void tree_free(Tree *tree) {
  if (!tree) return;
  VECTOR_FREE(tree->files);
  VECTOR_FREE(tree->links);
  g_ptr_array_unref(tree->roots);
  g_free(tree);
}
