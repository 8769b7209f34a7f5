// A worker that passes its time limit dies of an alarm. One that passes its memory limit says so, in the words of
// whichever allocator failed.
#include "front/process.h"

#include <signal.h>
#include <sys/wait.h>

char *process_find_worker(const char *name, GError **error) {
  g_autofree char *self = g_file_read_link("/proc/self/exe", error);
  if (!self) return NULL;
  g_autofree char *folder = g_path_get_dirname(self), *worker = g_build_filename(folder, name, NULL);
  if (g_file_test(worker, G_FILE_TEST_IS_EXECUTABLE)) return g_steal_pointer(&worker);
  g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT,
              "`%s` is missing: it is built with seep, and must stand beside it", worker);
  return NULL;
}

Outcome *process_failure(const char *path, const char *cause, const char *remedy) {
  Outcome *outcome = outcome_new();
  outcome->is_repeatable = false;
  outcome_add_file_gap(outcome, path, cause, remedy);
  return outcome;
}

Outcome *process_explain_death(const FrontOptions *options, const char *path, const char *activity, int status,
                               const char *complaint) {
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) {
    g_autofree char *cause = g_strdup_printf("%s it passed the time limit of %u s", activity, options->timeout_seconds);
    return process_failure(path, cause, "raise --timeout, or leave the file out with --exclude");
  }
  if (strstr(complaint, "out of memory") || strstr(complaint, "failed to allocate") ||
      strstr(complaint, "failed to reallocate") || strstr(complaint, "bad_alloc")) {
    g_autofree char *cause = g_strdup_printf("reading it passed the memory limit of %u MB", options->max_memory_mb);
    return process_failure(path, cause, "raise --max-memory, or leave the file out with --exclude");
  }
  g_autofree char *cause = WIFSIGNALED(status)
                               ? g_strdup_printf("the worker that read it crashed (%s)", g_strsignal(WTERMSIG(status)))
                               : g_strdup_printf("the worker that read it failed with status %d: %.*s",
                                                 WEXITSTATUS(status), (int)strcspn(complaint, "\n"), complaint);
  return process_failure(
      path, cause,
      "try a higher --max-memory; if that does not help, report the file as a bug and leave it out with --exclude");
}
