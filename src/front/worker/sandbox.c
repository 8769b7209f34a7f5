// A seccomp filter. The strict kinds allow a list of calls, and answer the rest with ENOSYS, as an older kernel would:
// a C library that prefers a newer call, such as clone3, then falls back on one that is listed. Compilers and their
// wrapper scripts may need anything, so for them the filter names what is refused instead.
#include "front/worker/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <unistd.h>

#define COMPUTING                                                                                                      \
  "brk mmap munmap mremap mprotect madvise futex set_robust_list rseq sched_yield sched_getaffinity getrandom "        \
  "sysinfo uname getrlimit getpid gettid clock_gettime gettimeofday time nanosleep clock_nanosleep alarm setitimer "   \
  "rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall exit exit_group"
#define USING_DESCRIPTORS "read readv pread64 write writev lseek close recvfrom recvmsg fstat newfstatat statx"
#define FINDING_FILES "stat lstat access faccessat faccessat2 readlink readlinkat getcwd getdents64"
#if defined(__SANITIZE_ADDRESS__)
#define TRACING ""
#else
#define TRACING " ptrace"
#endif
// Besides sockets, the ways to have the kernel or another process use one.
#define REACHING_OUT "socket socketpair io_uring_setup process_vm_writev pidfd_getfd" TRACING

// Each returns 0 or a negative error number. A call that this architecture or libseccomp lacks needs no rule.
static int add_calls(scmp_filter_ctx filter, uint32_t action, const char *calls) {
  g_auto(GStrv) names = g_strsplit(calls, " ", -1);
  int failure = 0;
  for (char **name = names; *name && !failure; name++) {
    int call = seccomp_syscall_resolve_name(*name);
    if (call >= 0) failure = seccomp_rule_add(filter, action, call, 0);
  }
  return failure;
}

static int allow_if(scmp_filter_ctx filter, int call, unsigned argument, uint64_t mask, uint64_t value) {
  return seccomp_rule_add(filter, SCMP_ACT_ALLOW, call, 1, SCMP_CMP(argument, SCMP_CMP_MASKED_EQ, mask, value));
}

static int allow_computing(scmp_filter_ctx filter) {
  int failure = add_calls(filter, SCMP_ACT_ALLOW, COMPUTING " " USING_DESCRIPTORS);
  if (!failure) failure = allow_if(filter, SCMP_SYS(clone), 0, CLONE_THREAD, CLONE_THREAD);
  if (!failure) failure = allow_if(filter, SCMP_SYS(sendto), 4, UINT64_MAX, 0);                  // To no address.
  if (!failure) failure = allow_if(filter, SCMP_SYS(fcntl), 1, UINT32_MAX, F_GETFL);             // For fdopen.
  if (!failure) failure = allow_if(filter, SCMP_SYS(prlimit64), 2, UINT64_MAX, 0);               // With no new limit.
  if (!failure) failure = allow_if(filter, SCMP_SYS(tgkill), 0, UINT32_MAX, (uint64_t)getpid()); // For abort.
  return failure;
}

static int allow_reading(scmp_filter_ctx filter) {
  const uint64_t changes = O_ACCMODE | O_CREAT | O_TRUNC;
  int failure = add_calls(filter, SCMP_ACT_ALLOW, FINDING_FILES);
  if (!failure) failure = allow_if(filter, SCMP_SYS(open), 1, changes, O_RDONLY);
  if (!failure) failure = allow_if(filter, SCMP_SYS(openat), 2, changes, O_RDONLY);
  return failure;
}

#if defined(__SANITIZE_ADDRESS__)
// The leak checker reads /proc, and stops the program's threads from a task of its own.
static int allow_for(scmp_filter_ctx filter, G_GNUC_UNUSED SandboxKind kind) {
  const uint64_t checker = CLONE_VM | CLONE_UNTRACED;
  int failure = add_calls(filter, SCMP_ACT_ALLOW, "ptrace prctl wait4 getppid getdents");
  if (!failure) failure = allow_if(filter, SCMP_SYS(clone), 0, checker, checker);
  return failure ? failure : allow_reading(filter);
}
#else
static int allow_for(scmp_filter_ctx filter, SandboxKind kind) {
  return kind == SANDBOX_READER ? allow_reading(filter) : 0;
}
#endif

static int add_rules(scmp_filter_ctx filter, SandboxKind kind) {
  if (kind == SANDBOX_OFFLINE) return add_calls(filter, SCMP_ACT_ERRNO(EPERM), REACHING_OUT);
  int failure = allow_computing(filter);
  return failure ? failure : allow_for(filter, kind);
}

bool sandbox_enter(SandboxKind kind, GError **error) {
  if (sandbox_refusal()) return true;
  scmp_filter_ctx filter = seccomp_init(kind == SANDBOX_OFFLINE ? SCMP_ACT_ALLOW : SCMP_ACT_ERRNO(ENOSYS));
  int failure = filter ? add_rules(filter, kind) : -ENOMEM;
  if (!failure) failure = seccomp_attr_set(filter, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
  if (!failure) failure = seccomp_load(filter);
  seccomp_release(filter);
  if (failure) g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "it cannot be confined: %s", g_strerror(-failure));
  return !failure;
}
