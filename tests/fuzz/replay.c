// seep-replay TARGET FILE...: gives files to a fuzz target, in any build and without libFuzzer.
// seep-replay --store FOLDER FILE...: writes a seed of the target `stored` for each file.
#include "targets.h"

static bool replay(const FuzzTarget *target, char **paths, GError **error) {
  Bench bench = bench_open();
  for (; *paths; paths++) {
    g_autofree char *text = NULL;
    size_t size = 0;
    if (!g_file_get_contents(*paths, &text, &size, error)) break;
    g_printerr("%s\n", *paths);
    target_run(target, &bench, text, size);
  }
  bench_close(&bench);
  return !*paths;
}

static bool store(const char *folder, char **paths, GError **error) {
  for (int i = 0; paths[i]; i++) {
    g_autoptr(GBytes) seed = stored_seed(paths[i]);
    g_autofree char *path = g_strdup_printf("%s/%d", folder, i);
    if (!g_file_set_contents(path, g_bytes_get_data(seed, NULL), (gssize)g_bytes_get_size(seed), error)) return false;
  }
  return true;
}

int main(int count, char **arguments) {
  bool stores = count > 2 && g_str_equal(arguments[1], "--store");
  const FuzzTarget *target = count > 2 ? target_find(arguments[1]) : NULL;
  if (!stores && !target) {
    g_printerr("usage: seep-replay TARGET FILE...\n");
    return 2;
  }
  g_autoptr(GError) error = NULL;
  if (stores ? store(arguments[2], arguments + 3, &error) : replay(target, arguments + 2, &error)) return 0;
  g_printerr("%s\n", error->message);
  return 2;
}
