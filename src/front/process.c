// Workers are looked for from the file that this code was loaded from, be it the command or the shared library: beside
// it in a build folder, and in libexec once installed.
#include "front/process.h"

#include <dlfcn.h>
#include <link.h>
#include <stdbool.h>
#include <stdlib.h>

static const char *const PLACES[] = {".", "../libexec/seep"};

// The main program is the module without a name. A library's name may be relative to a folder that the host has since
// left, but the loader has noted its origin.
char *process_own_path(void) {
  Dl_info symbol;
  struct link_map *module = NULL;
  dladdr1((const void *)PLACES, &symbol, (void **)&module, RTLD_DL_LINKMAP);
  char origin[PATH_MAX];
  bool is_library = *module->l_name && dlinfo(module, RTLD_DI_ORIGIN, origin) == 0;
  g_autofree char *name = g_path_get_basename(module->l_name);
  g_autofree char *named = is_library ? g_build_filename(origin, name, NULL) : g_strdup("/proc/self/exe");
  char *path = realpath(named, NULL);
  return path ? path : g_steal_pointer(&named);
}

char *process_find_worker(const char *name, GError **error) {
  g_autofree char *own = process_own_path(), *folder = g_path_get_dirname(own);
  for (size_t i = 0; i < G_N_ELEMENTS(PLACES); i++) {
    g_autofree char *below = g_build_filename(PLACES[i], name, NULL), *worker = g_canonicalize_filename(below, folder);
    if (g_file_test(worker, G_FILE_TEST_IS_EXECUTABLE)) return g_steal_pointer(&worker);
  }
  g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT,
              "`%s` is missing from %s and from %s beside it: build or install seep again", name, folder, PLACES[1]);
  return NULL;
}
