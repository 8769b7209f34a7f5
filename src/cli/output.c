// A report that did not arrive whole is an error, whether the disk filled or the reader of a pipe went away.
#include "cli/output.h"

#include "check/errors.h"
#include "cli/signals.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_standard(const char *path) { return !path || g_str_equal(path, "-"); }

static bool fail(const char *name, int cause, GError **error) {
  return errors_set(error, "cannot write %s: %s", name, g_strerror(cause));
}

bool output_check(const char *path, GError **error) {
  if (is_standard(path)) return true;
  if (g_file_test(path, G_FILE_TEST_IS_DIR)) return fail(path, EISDIR, error);
  g_autofree char *folder = g_path_get_dirname(path);
  return !access(g_file_test(path, G_FILE_TEST_EXISTS) ? path : folder, W_OK) || fail(path, errno, error);
}

static bool is_terminal(int descriptor) { return isatty(descriptor) && g_strcmp0(g_getenv("TERM"), "dumb") != 0; }

bool output_shows_progress(void) { return is_terminal(STDERR_FILENO); }

void output_show_progress(G_GNUC_UNUSED void *context, const char *activity, unsigned done, unsigned total) {
  fprintf(stderr, OUTPUT_CLEAR_LINE "%s: %u of %u", activity, done, total);
  if (done == total) output_clear_progress();
}

void output_clear_progress(void) {
  if (output_shows_progress()) fputs(OUTPUT_CLEAR_LINE, stderr);
}

void output_warn(G_GNUC_UNUSED void *context, const char *message) {
  output_clear_progress();
  fprintf(stderr, "seep: warning: %s\n", message);
}

bool output_has_color(const char *path) {
  const char *no_color = g_getenv("NO_COLOR");
  return is_standard(path) && is_terminal(STDOUT_FILENO) && !(no_color && *no_color);
}

static bool write_stream(FILE *stream, const char *name, const GString *text, GError **error) {
  return (fwrite(text->str, 1, text->len, stream) == text->len && !fflush(stream)) || fail(name, errno, error);
}

static bool replace_file(const char *path, const GString *text, GError **error) {
  g_autofree char *target = realpath(path, NULL);
  signals_hold();
  bool is_written = g_file_set_contents(target ? target : path, text->str, (gssize)text->len, error);
  signals_release();
  return is_written;
}

// /dev/stdout and its kin stand for an open descriptor, even if that leads to a file.
static bool is_replaceable(const char *path) {
  struct stat status;
  if (lstat(path, &status) || S_ISREG(status.st_mode)) return true;
  return !g_str_has_prefix(path, "/dev/") && !g_str_has_prefix(path, "/proc/") && !stat(path, &status) &&
         S_ISREG(status.st_mode);
}

bool output_write(const char *path, const GString *text, GError **error) {
  if (is_standard(path)) return write_stream(stdout, "standard output", text, error);
  if (is_replaceable(path)) return replace_file(path, text, error);
  FILE *stream = fopen(path, "we");
  if (!stream) return fail(path, errno, error);
  bool is_written = write_stream(stream, path, text, error);
  return fclose(stream) && is_written ? fail(path, errno, error) : is_written;
}

bool output_print(const char *text, GError **error) {
  g_autoptr(GString) copy = g_string_new(text);
  return output_write(NULL, copy, error);
}
