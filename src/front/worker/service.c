// A worker that passes its time limit dies of an alarm, and one that passes its memory limit, of a failed allocation.
#include "front/worker/service.h"

#include "front/worker/channel.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { STATUS_FAILED = 2 };

static void limit_memory(G_GNUC_UNUSED rlim_t bytes) {
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
#if !defined(__SANITIZE_ADDRESS__) // The sanitizer's shadow memory passes any limit.
  if (bytes) setrlimit(RLIMIT_DATA, &(struct rlimit){bytes, bytes});
#endif
}

bool service_confine(SandboxKind kind) {
  g_autoptr(GError) error = NULL;
  if (!sandbox_enter(kind, &error)) fprintf(stderr, "%s\n", error->message);
  return !error;
}

int service_run(char **arguments, SandboxKind kind, ServiceAnswer *answer) {
  struct stat input;
  if (g_strv_length(arguments) < SERVICE_ARGUMENT_COUNT || fstat(STDIN_FILENO, &input) || !S_ISSOCK(input.st_mode)) {
    fprintf(stderr, "%s is started by seep; run `seep check` instead\n", arguments[0]);
    return STATUS_FAILED;
  }
  unsigned seconds = (unsigned)strtoul(arguments[SERVICE_SECONDS], NULL, 10);
  limit_memory((rlim_t)strtoul(arguments[SERVICE_MEGABYTES], NULL, 10) << 20);
  if (!service_confine(kind)) return STATUS_FAILED;
  while (channel_wait(STDIN_FILENO)) {
    alarm(seconds);
    if (!answer(STDIN_FILENO, arguments)) return STATUS_FAILED;
    alarm(0);
  }
  return 0;
}
