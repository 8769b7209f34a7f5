// seep-replay TARGET FILE...: gives files to a fuzz target, in any build and without libFuzzer.
// seep-replay --pack FILE: prints a seed of the target `stored`.
#include "targets.h"

#include <stdio.h>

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

static bool pack(const char *path) {
  g_autoptr(GBytes) seed = stored_seed(path);
  return fwrite(g_bytes_get_data(seed, NULL), g_bytes_get_size(seed), 1, stdout) == 1;
}

int main(int count, char **arguments) {
  if (count == 3 && g_str_equal(arguments[1], "--pack")) return !pack(arguments[2]);
  const FuzzTarget *target = count > 2 ? target_find(arguments[1]) : NULL;
  if (!target) {
    g_printerr("usage: seep-replay TARGET FILE...\n");
    return 2;
  }
  g_autoptr(GError) error = NULL;
  if (replay(target, arguments + 2, &error)) return 0;
  g_printerr("%s\n", error->message);
  return 2;
}
