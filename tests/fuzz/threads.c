// Stands in for front/worker/child.c, which the linker then leaves out. Workers are threads here, so the fuzzer sees
// their coverage and their crashes, and all else runs as it does in a check.
#include "front/syntax/answer.h"
#include "front/unpack/answer.h"
#include "front/worker/channel.h"
#include "front/worker/child.h"

#include <sys/socket.h>
#include <unistd.h>

struct Child {
  ServiceAnswer *answer;
  int ends[2];
  GThread *thread;
};

static void *serve(void *data) {
  const Child *child = data;
  while (channel_wait(child->ends[1]) && child->answer(child->ends[1], NULL)) continue;
  close(child->ends[1]);
  return NULL;
}

Child *child_start(const char *program, G_GNUC_UNUSED const FrontOptions *limits, G_GNUC_UNUSED const char *folder,
                   G_GNUC_UNUSED const char *const *arguments, G_GNUC_UNUSED GError **error) {
  Child *child = g_new(Child, 1);
  child->answer = g_str_has_suffix(program, "seep-parse") ? syntax_answer : unpack_answer;
  g_assert_no_errno(socketpair(AF_UNIX, SOCK_STREAM, 0, child->ends));
  child->thread = g_thread_new("worker", serve, child);
  return child;
}

int child_socket(const Child *child) { return child->ends[0]; }

Ending child_finish(Child *child) {
  close(child->ends[0]);
  g_thread_join(child->thread);
  g_free(child);
  return (Ending){0};
}

void child_abandon(Child *child) { child_finish(child); }
