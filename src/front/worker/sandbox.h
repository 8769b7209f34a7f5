// Takes system calls away from a worker, so that input which takes it over can do little with it. docs/hardening.md
// says what holds.
#pragma once

#include <errno.h>
#include <glib.h>
#include <linux/seccomp.h>
#include <stdbool.h>
#include <sys/prctl.h>

typedef enum {
  SANDBOX_SEALED,  // It can compute, and use the descriptors that it has or is sent.
  SANDBOX_READER,  // It can also open files for reading.
  SANDBOX_OFFLINE, // It can also write and start programs, but neither it nor they get a socket.
} SandboxKind;

// Confines the calling thread, which must be the only one, and all that it starts. A stricter kind may be entered
// later. False with `error` if that fails, unless this system has no filters to offer.
bool sandbox_enter(SandboxKind kind, GError **error);

// Why this system offers no filters, as an error number, or 0. A kernel that would take one complains of the null
// pointer, so nothing changes in the calling process.
static inline int sandbox_refusal(void) {
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, NULL) && errno != EFAULT ? errno : 0;
}
