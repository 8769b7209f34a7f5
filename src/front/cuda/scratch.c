// The worker ends by the signal that the kernel sends at a limit on file size, so seep sees one sign for every lack of
// room.
#include "front/cuda/scratch.h"

#include <errno.h>
#include <glib.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static const int NO_ROOM[] = {ENOSPC, EDQUOT, EFBIG};

static bool write_file(const char *path, const char *text, size_t size) {
  FILE *file = fopen(path, "we");
  if (!file) return false;
  bool is_written = fwrite(text, 1, size, file) == size;
  return !fclose(file) && is_written;
}

static void end_if_no_room(void) {
  for (size_t i = 0; i < G_N_ELEMENTS(NO_ROOM); i++)
    if (errno == NO_ROOM[i]) raise(SIGXFSZ);
}

bool scratch_write(const char *path, const char *text, size_t size) {
  g_autofree char *folder = g_path_get_dirname(path);
  if (g_mkdir_with_parents(folder, 0700) == 0 && write_file(path, text, size)) return true;
  end_if_no_room();
  return false;
}

void scratch_link(const char *path, const char *target) {
  unlink(path);
  if (symlink(target, path)) end_if_no_room();
}

void scratch_check_compiler(int status, const char *messages) {
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ) raise(SIGXFSZ);
  // An error of the source starts with its path.
  for (size_t i = 0; status && i < G_N_ELEMENTS(NO_ROOM); i++) {
    g_autofree char *pattern = g_strconcat("^(fatal |LLVM |clang[^:]*: )?error: .*", g_strerror(NO_ROOM[i]), NULL);
    if (g_regex_match_simple(pattern, messages, G_REGEX_MULTILINE | G_REGEX_CASELESS | G_REGEX_RAW, 0)) raise(SIGXFSZ);
  }
}
