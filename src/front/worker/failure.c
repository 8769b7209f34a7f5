// A worker that passes its time limit dies of an alarm. One that passes its memory limit says so, in the words of
// whichever allocator failed.
#include "front/worker/failure.h"

#include "front/worker/sandbox.h"

#include <signal.h>
#include <sys/wait.h>

Outcome *failure_new(const char *path, const char *cause, const char *remedy) {
  Outcome *outcome = outcome_new();
  outcome->is_repeatable = false;
  outcome_add_file_gap(outcome, path, cause, remedy);
  return outcome;
}

Outcome *failure_to_start(const char *path, const GError *error) {
  bool is_missing = error->code == G_FILE_ERROR_NOENT;
  return failure_new(path, error->message,
                     is_missing ? "install seep again"
                                : "try a lower -j, or higher limits on processes and open files");
}

static bool died_of(const Ending *ending, int signal) {
  return ending->status != CHILD_STATUS_UNKNOWN && WIFSIGNALED(ending->status) && WTERMSIG(ending->status) == signal;
}

static bool lacked_memory(const char *complaint) {
  return strstr(complaint, "out of memory") || strstr(complaint, "failed to allocate") ||
         strstr(complaint, "failed to reallocate") || strstr(complaint, "bad_alloc");
}

static char *describe(const Ending *ending) {
  int status = ending->status;
  if (status == CHILD_STATUS_UNKNOWN || status == 0) return g_strdup("the worker that read it ended with no answer");
  if (died_of(ending, SIGKILL)) return g_strdup("the worker that read it was killed, perhaps for want of memory");
  if (WIFSIGNALED(status))
    return g_strdup_printf("the worker that read it crashed (%s)", g_strsignal(WTERMSIG(status)));
  return g_strdup_printf("the worker that read it failed with status %d: %.*s", WEXITSTATUS(status),
                         (int)strcspn(ending->complaint, "\n"), ending->complaint);
}

Outcome *failure_of_worker(const FrontOptions *limits, const char *path, const char *activity, Ending ending) {
  if (died_of(&ending, SIGALRM)) {
    g_autofree char *cause = g_strdup_printf("%s it passed the time limit of %u s", activity, limits->timeout_seconds);
    return failure_new(path, cause, "raise --timeout, or leave the file out with --exclude");
  }
  if (died_of(&ending, SIGXFSZ))
    return failure_new(path, "there is no room for its files in the temporary folder",
                       "make room there, name another folder in TMPDIR, or raise the limit on file size");
  if (lacked_memory(ending.complaint)) {
    g_autofree char *cause = g_strdup_printf("reading it passed the memory limit of %u MB", limits->max_memory_mb);
    return failure_new(path, cause, "raise --max-memory, or leave the file out with --exclude");
  }
  g_autofree char *cause = describe(&ending);
  return failure_new(path, cause,
                     died_of(&ending, SIGKILL) ? "run seep again, with a lower -j if memory is short"
                                               : "try a higher --max-memory; if that does not help, report the file as "
                                                 "a bug and leave it out with --exclude");
}

void failure_note_missing_sandbox(Report *report) {
  int cause = sandbox_refusal();
  if (!cause) return;
  g_autofree char *message =
      g_strdup_printf("input is read without a sandbox, because this kernel or container refuses seccomp filters (%s)",
                      g_strerror(cause));
  report_add_notice(report, "no-sandbox", (Span){0}, message);
}
