// A worker inherits only a socket as its standard input and a pipe as its standard error, and leads a process group.
// The pipe is also its lifeline: the kernel is asked to send that group SIGKILL when anything happens at the reading
// end, which nothing does until the worker has ended, or seep has and so closes it. PR_SET_PDEATHSIG would not do, as
// it fires when the starting thread ends, and does not reach what a compiler's wrapper script starts.
// Until the lifeline is tied a worker has no request, and ends when its socket closes.
#include "front/worker/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

struct Child {
  pid_t process;
  int socket, lifeline;
};

enum { OURS, THEIRS };

// Returns 0 or an error number. What the host blocks or ignores must not hold for the worker, whose time limit is a
// signal.
static int spawn(pid_t *process, char **command, const char *folder, int socket, int complaints) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  bool is_unprepared = posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO) ||
                       posix_spawn_file_actions_adddup2(&actions, complaints, STDERR_FILENO) ||
                       posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO) ||
                       posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1) ||
                       (folder && posix_spawn_file_actions_addchdir_np(&actions, folder));
  sigset_t none, all;
  sigemptyset(&none);
  sigfillset(&all);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP);
  int failure = is_unprepared ? ENOMEM : posix_spawn(process, command[0], &actions, &attributes, command, environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return failure;
}

static void tie_lifeline(int writing_end, pid_t group) {
  fcntl(writing_end, F_SETOWN, -group);
  fcntl(writing_end, F_SETSIG, SIGKILL);
  fcntl(writing_end, F_SETFL, O_ASYNC | O_NONBLOCK);
}

static void close_ends(const int socket[2], const int lifeline[2], int side) {
  if (socket[side] >= 0) close(socket[side]);
  if (lifeline[side] >= 0) close(lifeline[side]);
}

static GPtrArray *command_of(const char *program, const FrontOptions *limits, const char *const *arguments) {
  GPtrArray *command = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  g_ptr_array_add(command, g_strdup(program));
  g_ptr_array_add(command, g_strdup_printf("%u", limits->timeout_seconds));
  g_ptr_array_add(command, g_strdup_printf("%u", limits->max_memory_mb));
  for (; arguments && *arguments; arguments++) g_ptr_array_add(command, g_strdup(*arguments));
  return command;
}

Child *child_start(const char *program, const FrontOptions *limits, const char *folder, const char *const *arguments,
                   GError **error) {
  g_autoptr(GPtrArray) command = command_of(program, limits, arguments);
  int socket[2] = {-1, -1}, lifeline[2] = {-1, -1};
  pid_t process = 0;
  // The pipe does not block, so a worker that says more than it holds loses the rest and goes on.
  int failure = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, socket) || pipe2(lifeline, O_CLOEXEC | O_NONBLOCK)
                    ? errno
                    : spawn(&process, (char **)command->pdata, folder, socket[THEIRS], lifeline[THEIRS]);
  if (!failure) tie_lifeline(lifeline[THEIRS], process);
  close_ends(socket, lifeline, THEIRS);
  if (!failure) return g_memdup2(&(Child){process, socket[OURS], lifeline[OURS]}, sizeof(Child));
  close_ends(socket, lifeline, OURS);
  g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(failure), "cannot start a worker: %s", g_strerror(failure));
  return NULL;
}

int child_socket(const Child *child) { return child->socket; }

// Until the worker is reaped its number is no one else's, so that is when the rest of its group is killed.
static Ending end(Child *child, int waiting) {
  Ending ending = {CHILD_STATUS_UNKNOWN};
  // A copy of the socket that the host has forked off would keep it open.
  shutdown(child->socket, SHUT_RDWR);
  close(child->socket);
  siginfo_t news;
  if (TEMP_FAILURE_RETRY(waitid(P_PID, (id_t)child->process, &news, WEXITED | WNOWAIT | waiting)) == 0) {
    kill(-child->process, SIGKILL);
    TEMP_FAILURE_RETRY(waitpid(child->process, &ending.status, 0));
  }
  if (read(child->lifeline, ending.complaint, sizeof ending.complaint - 1) < 0) *ending.complaint = '\0';
  close(child->lifeline);
  g_free(child);
  return ending;
}

Ending child_finish(Child *child) { return end(child, 0); }

void child_abandon(Child *child) { end(child, WNOHANG); }
