// Workers are looked for from the file that this code was loaded from, be it the command or the shared library: beside
// it in a build folder, and in libexec once installed.
#include "front/process.h"

#include <dlfcn.h>
#include <link.h>
#include <stdlib.h>

static const char *const PLACES[] = {".", "../libexec/seep"};

static char *own_folder(void) {
  Dl_info symbol;
  const struct link_map *module = NULL;
  dladdr1((const void *)PLACES, &symbol, (void **)&module, RTLD_DL_LINKMAP);
  // The main program is the module without a name.
  g_autofree char *path = realpath(*module->l_name ? module->l_name : "/proc/self/exe", NULL);
  return g_path_get_dirname(path ? path : "/");
}

char *process_find_worker(const char *name, GError **error) {
  g_autofree char *folder = own_folder();
  for (size_t i = 0; i < G_N_ELEMENTS(PLACES); i++) {
    g_autofree char *below = g_build_filename(PLACES[i], name, NULL), *worker = g_canonicalize_filename(below, folder);
    if (g_file_test(worker, G_FILE_TEST_IS_EXECUTABLE)) return g_steal_pointer(&worker);
  }
  g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT,
              "`%s` is missing from %s and from %s beside it: build or install seep again", name, folder, PLACES[1]);
  return NULL;
}
