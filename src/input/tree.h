// The files under the paths that the user named, and those of the project around them.
#pragma once

#include "base/vector.h"
#include "report/report.h"

typedef enum {
  FILE_OTHER,
  FILE_CUDA,
  FILE_CXX,
  FILE_C,
  FILE_HEADER,
  FILE_MODULE, // .ll and .bc
  FILE_BUILD,  // CMake, make and Visual Studio projects
  FILE_DATABASE,
  FILE_OPENCL,
  FILE_HIP,
  FILE_PYTHON,
} FileKind;

typedef struct {
  const char *path; // Absolute, with links resolved.
  FileKind kind;
  bool is_named;      // The user named the file itself.
  bool is_excluded;   // It is not to be checked, though other files may include it.
  bool is_dependency; // It lies in an installed package, which is not trusted.
} TreeFile;

typedef struct {
  const char *path;
  const char *target; // With links resolved; NULL if it lies outside the tree.
} TreeLink;

typedef struct {
  VECTOR(TreeFile) files;      // By path, each once.
  VECTOR(TreeLink) links;      // Those that lead somewhere and are not excluded, in no order.
  GPtrArray *roots;            // The named folders, and the folders of named files.
  GStringChunk *strings;       // Not owned.
  const char *const *excludes; // Not owned.
  const char *working_folder;
} Tree;

// Walks `paths`, interning every path in `strings`. What cannot be read becomes a gap. NULL with `error` if a named
// path is missing.
Tree *tree_walk(const char *const *paths, const char *const *excludes, GStringChunk *strings, Report *report,
                GError **error);
// The same, and it also enters the folders that version control and build systems keep for themselves.
Tree *tree_walk_all(const char *const *paths, const char *const *excludes, GStringChunk *strings, Report *report,
                    GError **error);
// Walks the projects that the tree's roots belong to.
Tree *tree_walk_projects(const Tree *tree);
void tree_free(Tree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tree, tree_free)

// The top of the project that holds `folder`: its repository, or else the highest of an unbroken line of parents with
// build files, or else the folder itself. The caller frees it.
char *tree_project_of(const char *folder);
// Whether the tree's globs leave out `path`, which need not exist. `root` is the one of the tree's roots that holds it.
bool tree_excludes(const Tree *tree, const char *root, const char *path);
// Whether the folder or file at `path` lies among installed dependencies, whatever was named on the command line.
bool tree_is_installed(const char *path, const char *working_folder);
FileKind tree_kind_of(const char *path);
// Whether `path` is `folder` or lies under it.
bool tree_is_under(const char *path, const char *folder);
// Whether `path` lies under one of `folders`.
bool tree_is_under_any(const char *path, const GPtrArray *folders);
// Whether a header's path is that of Thrust, CUB or libcu++, of which a project may carry its own copy.
bool tree_is_library_copy(const char *path);
// The content of a regular file of at most LIMIT_SOURCE_BYTES, followed by a NUL; or NULL with `error`.
char *tree_read(const char *path, size_t *size, GError **error);
