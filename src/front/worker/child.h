// A running worker, as seep sees it. It and all that it starts end when seep does, however that comes about. No signal
// handler is needed and no other child is reaped, so this is safe in any host program.
#pragma once

#include "front/front.h"

typedef struct Child Child;

enum { CHILD_STATUS_UNKNOWN = -1 }; // The host program ignores SIGCHLD, or has reaped the worker itself.

typedef struct {
  int status;          // As waitpid gives it.
  char complaint[512]; // The start of what it wrote to standard error.
} Ending;

// Starts a program that calls service_run, under the time and memory limits of `limits`. `folder` is its working
// folder, and `arguments` is NULL-terminated; either may be NULL. NULL with `error` if it cannot be started.
Child *child_start(const char *program, const FrontOptions *limits, const char *folder, const char *const *arguments,
                   GError **error);
// For the functions of channel.h.
int child_socket(const Child *child);
// Tells the worker that nothing more is wanted, waits for it to end, and frees `child`.
Ending child_finish(Child *child);
// The same for a worker that may be busy, which is killed.
void child_abandon(Child *child);
