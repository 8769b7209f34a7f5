// Tries SEEP_CUDA_PATH, CUDA_PATH, CUDA_HOME, the folder above nvcc and the usual places, in that order. A toolkit
// counts only if it has the compiler's own headers, which clang builds on: runtime-only packages lack them.
#include "front/toolkit.h"

#include "input/tree.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

static bool try_folder(Toolkit *toolkit, const char *root, const char *below) {
  g_autofree char *folder = g_build_filename(root, below, NULL);
  g_autofree char *inner = g_build_filename(folder, "crt", "math_functions.hpp", NULL);
  g_autofree char *header = g_build_filename(folder, "cuda.h", NULL);
  g_autofree char *text = g_file_test(inner, G_FILE_TEST_EXISTS) ? tree_read(header, NULL, NULL) : NULL;
  static const char definition[] = "#define CUDA_VERSION ";
  const char *version = text ? strstr(text, definition) : NULL;
  char *resolved = version ? realpath(folder, NULL) : NULL;
  if (!resolved) return false;
  toolkit->version = strtoul(version + strlen(definition), NULL, 10);
  g_ptr_array_add(toolkit->folders, resolved);
  g_autofree char *libraries = g_build_filename(resolved, "cccl", NULL);
  if (g_file_test(libraries, G_FILE_TEST_IS_DIR)) g_ptr_array_add(toolkit->folders, g_steal_pointer(&libraries));
  return true;
}

static bool try_root(Toolkit *toolkit, const char *root) {
  return root && *root &&
         (try_folder(toolkit, root, "include") || try_folder(toolkit, root, "targets/x86_64-linux/include"));
}

static bool try_nvcc(Toolkit *toolkit) {
  g_autofree char *nvcc = g_find_program_in_path("nvcc");
  g_autofree char *resolved = nvcc ? realpath(nvcc, NULL) : NULL;
  g_autofree char *root = resolved ? g_canonicalize_filename("../..", resolved) : NULL;
  return try_root(toolkit, root);
}

static void try_usual_places(Toolkit *toolkit) {
  if (try_root(toolkit, "/usr/local/cuda") || try_root(toolkit, "/opt/cuda") || try_root(toolkit, "/usr")) return;
  glob_t versions = {0};
  if (glob("/usr/local/cuda-*", 0, NULL, &versions) != 0) return;
  for (size_t i = versions.gl_pathc; i-- && !toolkit->folders->len;) try_root(toolkit, versions.gl_pathv[i]);
  globfree(&versions);
}

bool toolkit_find(Toolkit *toolkit, GError **error) {
  *toolkit = (Toolkit){g_ptr_array_new_with_free_func(g_free)};
  const char *chosen = g_getenv("SEEP_CUDA_PATH");
  if (chosen && *chosen) {
    if (g_str_equal(chosen, "none") || try_root(toolkit, chosen)) return true;
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT,
                "SEEP_CUDA_PATH is `%s`, which has no CUDA headers; set it to a toolkit's folder, or to `none`",
                chosen);
    return false;
  }
  if (!try_root(toolkit, g_getenv("CUDA_PATH")) && !try_root(toolkit, g_getenv("CUDA_HOME")) && !try_nvcc(toolkit))
    try_usual_places(toolkit);
  return true;
}
