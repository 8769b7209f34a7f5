#include "front/process.h"

char *process_find_worker(const char *name, GError **error) {
  g_autofree char *self = g_file_read_link("/proc/self/exe", error);
  if (!self) return NULL;
  g_autofree char *folder = g_path_get_dirname(self), *worker = g_build_filename(folder, name, NULL);
  if (g_file_test(worker, G_FILE_TEST_IS_EXECUTABLE)) return g_steal_pointer(&worker);
  g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT,
              "`%s` is missing: it is built with seep, and must stand beside it", worker);
  return NULL;
}
