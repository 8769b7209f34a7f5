// The table of targets, and what they share. Readers take paths, so inputs are written to a scratch folder, which is
// emptied after each. The targets for packages differ only in their seeds.
#include "targets.h"

#include "check/run.h"
#include "front/store.h"
#include "input/tree.h"

#include <jansson.h>
#include <locale.h>
#include <sys/stat.h>

#define FILE_START "==> "

static const FuzzTarget TARGETS[] = {
    {"javascript", fuzz_packages, true}, {"python", fuzz_packages, true}, {"rust", fuzz_packages, true},
    {"go", fuzz_packages, true},         {"shell", fuzz_packages, true},  {"archive", fuzz_archive},
    {"sources", fuzz_sources, true},     {"llvm", fuzz_llvm, true},       {"stored", fuzz_stored},
    {"graph", fuzz_graph, true},         {"config", fuzz_config, true},   {"report", fuzz_report, true},
    {"manifest", fuzz_manifest, true},
};

Bench bench_open(void) {
  setlocale(LC_CTYPE, "C.UTF-8");
  g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  g_autofree char *top = g_dir_make_tmp("seep-fuzz-XXXXXX", NULL);
  g_assert_nonnull(top);
  g_autofree char *real = realpath(top, NULL);
  return (Bench){g_build_filename(real, "input", NULL), libraries_new(), models_new()};
}

void bench_close(Bench *bench) {
  g_autofree char *top = g_path_get_dirname(bench->folder);
  store_remove(top);
  g_free(bench->folder);
  libraries_free(bench->libraries);
  models_free(bench->models);
}

const FuzzTarget *target_find(const char *name) {
  for (size_t i = 0; i < G_N_ELEMENTS(TARGETS); i++)
    if (!g_strcmp0(TARGETS[i].name, name)) return &TARGETS[i];
  return NULL;
}

void target_run(const FuzzTarget *target, const Bench *bench, const void *data, size_t size) {
  g_autofree char *text = g_malloc(size + 1);
  memcpy(text, data, size);
  text[size] = '\0';
  mkdir(bench->folder, 0700);
  target->run(&(Input){bench, text, size});
  store_remove(bench->folder);
}

// NULL if the name leads out of the scratch folder, or the file system does not take it.
static char *write_file(const Bench *bench, const char *name, const char *text, size_t size) {
  g_autofree char *path = g_canonicalize_filename(name, bench->folder), *folder = g_path_get_dirname(path);
  bool is_written = tree_is_under(folder, bench->folder) && g_mkdir_with_parents(folder, 0700) == 0 &&
                    g_file_set_contents_full(path, text, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
  return is_written ? g_steal_pointer(&path) : NULL;
}

char *input_write(const Input *input, const char *name) {
  char *path = write_file(input->bench, name, input->text, input->size);
  g_assert_nonnull(path);
  return path;
}

GPtrArray *input_write_tree(const Input *input) {
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  const char *end = input->text + input->size;
  for (const char *at = input->text; g_str_has_prefix(at, FILE_START);) {
    const char *text = memchr(at, '\n', (size_t)(end - at));
    if (!text) break;
    const char *next = memmem(text, (size_t)(end - text), "\n" FILE_START, strlen("\n" FILE_START));
    g_autofree char *name = g_strndup(at + strlen(FILE_START), strcspn(at + strlen(FILE_START), " \n"));
    at = next ? next + 1 : end;
    char *path = write_file(input->bench, name, text + 1, (size_t)(at - text - 1));
    if (path) g_ptr_array_add(paths, path);
  }
  return paths;
}

static void assert_is_json(const GString *text) {
  json_t *document = json_loadb(text->str, text->len, JSON_ALLOW_NUL, NULL);
  g_assert_nonnull(document);
  json_decref(document);
}

void input_print_view(const Input *input, const ReportView *view) {
  Format format = (Format)(input->size % (FORMAT_HTML + 1));
  g_autoptr(GString) text = g_string_new(NULL);
  run_write(view, format, text);
  g_assert_null(memchr(text->str, '\x1b', text->len));
  g_assert_true(g_utf8_validate_len(text->str, text->len, NULL));
  if (format == FORMAT_JSON || format == FORMAT_SARIF || format == FORMAT_GITLAB) assert_is_json(text);
}

void input_print_report(const Input *input, Report *report, Sources *sources) {
  ReportView view = report_view(report, sources);
  input_print_view(input, &view);
}
