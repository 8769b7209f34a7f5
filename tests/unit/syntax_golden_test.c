// Compares the IR of each source in tests/fixtures/syntax with the .ir file beside it. SEEP_UPDATE_GOLDEN=1 rewrites
// those. Each source must also give the same IR with CRLF and a byte-order mark, and a well-formed one when cut short.
#include "syntax_fixture.h"

#include <string.h>

#define FOLDER SEEP_SOURCE_DIR "/tests/fixtures/syntax"

enum { CUTS = 24 };

static const char *language_of(const char *path) {
  static const char *const languages[][2] = {{".js", "javascript"}, {".ts", "typescript"}, {".tsx", "tsx"},
                                             {".py", "python"},     {".sh", "shell"},      {".rs", "rust"},
                                             {".go", "go"}};
  for (unsigned i = 0; i < G_N_ELEMENTS(languages); i++)
    if (g_str_has_suffix(path, languages[i][0])) return languages[i][1];
  return NULL;
}

static char *read_file(const char *path) {
  char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

static char *lower(const char *path, const char *text) {
  return fixture_lower(language_of(path), path, text, strlen(text));
}

static void check_as_saved_on_windows(const char *path, const char *text, const char *expected) {
  g_autoptr(GString) saved = g_string_new(text);
  g_string_replace(saved, "\n", "\r\n", 0);
  g_string_prepend(saved, "\xef\xbb\xbf");
  g_autofree char *printed = lower(path, saved->str);
  g_assert_cmpstr(printed, ==, expected);
}

static void check_cuts(const char *path, const char *text) {
  size_t size = strlen(text);
  for (size_t cut = 0; cut < CUTS; cut++) {
    g_autofree char *start = g_strndup(text, size * cut / CUTS);
    g_autofree char *printed_start = lower(path, start);
    g_autofree char *printed_end = lower(path, text + size * cut / CUTS);
    g_assert_true(g_str_has_prefix(printed_start, "function "));
    g_assert_true(g_str_has_prefix(printed_end, "function "));
  }
}

static void test_source(const void *data) {
  const char *path = data;
  g_autofree char *golden_path = g_strconcat(path, ".ir", NULL);
  g_autofree char *text = read_file(path);
  g_autofree char *printed = lower(path, text);
  if (g_getenv("SEEP_UPDATE_GOLDEN")) g_assert_true(g_file_set_contents(golden_path, printed, -1, NULL));
  g_autofree char *golden = read_file(golden_path);
  g_assert_cmpstr(printed, ==, golden);
  // To a shell, a carriage return is part of a word.
  if (!g_str_has_suffix(path, ".sh")) check_as_saved_on_windows(path, text, golden);
  check_cuts(path, text);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_autoptr(GDir) folder = g_dir_open(FOLDER, 0, NULL);
  g_assert_nonnull(folder);
  for (const char *name; (name = g_dir_read_name(folder));) {
    g_autofree char *test = g_strconcat("/golden/", name, NULL);
    if (language_of(name)) g_test_add_data_func_full(test, g_build_filename(FOLDER, name, NULL), test_source, g_free);
  }
  return g_test_run();
}
