// A child process that runs a back end. seep itself never loads a driver, so it can fork safely, can end a driver that
// hangs, and can put a real process boundary between a writer and a reader.
#pragma once

#include "probe/backend.h"

#include <sys/types.h>

// The first call starts the process. A call that fails has ended it, and the next one starts another.
typedef struct {
  const ProbeBackend *backend;
  const ProbeDevice *device; // Not needed for worker_list.
  gint64 deadline;           // On GLib's monotonic clock.
  bool is_verbose;           // What the driver prints goes to standard error, and is not dropped.
  pid_t process;             // Zero when there is none.
  int socket;
} Worker;

bool worker_list(Worker *worker, ProbeDevices *devices, GError **error);
// Opens a context, unless it has one.
bool worker_open(Worker *worker, GError **error);
// Likewise, and then runs the task in it.
bool worker_run(Worker *worker, const ProbeTask *task, ProbeCount *count, GError **error);
// Destroys the context; the process lives on.
bool worker_close(Worker *worker, GError **error);
// Has the process, if there is one, destroy its context and exit, and waits until it has.
bool worker_stop(Worker *worker, GError **error);
