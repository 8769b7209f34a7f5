// JSON reports, read back as a baseline and for a merge.
#include "check/merge.h"
#include "targets.h"

static void merge_and_print(const Input *input, const Settings *settings) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Merge) merge = merge_read(settings, &error);
  g_assert_true(!merge != !error);
  if (merge) input_print_view(input, merge_view(merge));
}

// The files are merged, and then again with the first as the baseline.
void fuzz_report(const Input *input) {
  g_autoptr(GPtrArray) paths = input_write_tree(input);
  if (!paths->len) return;
  g_auto(Settings) settings;
  settings_init(&settings);
  settings.untrusted = true; // No excerpt is then read from a path that a report names.
  for (guint i = 0; i < paths->len; i++) g_ptr_array_add(settings.paths, g_strdup(paths->pdata[i]));
  merge_and_print(input, &settings);
  settings.baseline = g_strdup(paths->pdata[0]);
  merge_and_print(input, &settings);
}
