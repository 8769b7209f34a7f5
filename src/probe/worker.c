// Requests and replies are fixed structures, one to a datagram. A worker that has reported a failure exits at once: the
// state of its driver is unknown, and the end of a process is the one clean-up that always works.
#include "probe/worker.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EXIT_POLL_MICROSECONDS = 200 };

typedef enum { VERB_LIST, VERB_OPEN, VERB_RUN, VERB_CLOSE, VERB_EXIT } Verb;

typedef struct {
  Verb verb;
  ProbeTask task;
} Request;

// Nothing else ever leaves a worker: no contents of memory, only counts.
typedef struct {
  char failure[PROBE_TEXT_BYTES];
  ProbeCount count;
  ProbeDevices devices; // Sent only for VERB_LIST.
} Reply;

static size_t reply_size(Verb verb) { return verb == VERB_LIST ? sizeof(Reply) : offsetof(Reply, devices); }

static bool perform(const Worker *worker, void **context, const Request *request, Reply *reply, GError **error) {
  const ProbeBackend *backend = worker->backend;
  if (request->verb == VERB_LIST) return backend->list(&reply->devices, error);
  if (request->verb == VERB_CLOSE || request->verb == VERB_EXIT)
    return !*context || backend->close(g_steal_pointer(context), error);
  if (!*context) *context = backend->open(worker->device, error);
  return *context && (request->verb == VERB_OPEN || backend->run(*context, &request->task, &reply->count, error));
}

static void serve(const Worker *worker, int socket) {
  void *context = NULL;
  for (Request request; TEMP_FAILURE_RETRY(recv(socket, &request, sizeof request, 0)) == sizeof request;) {
    g_autoptr(GError) error = NULL;
    Reply reply = {0};
    if (!perform(worker, &context, &request, &reply, &error))
      g_strlcpy(reply.failure, error->message, sizeof reply.failure);
    send(socket, &reply, reply_size(request.verb), MSG_NOSIGNAL);
    if (error || request.verb == VERB_EXIT) return;
  }
}

static void prepare_child(const Worker *worker) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); // A dump would store whatever the memory under test held.
  int messages = worker->is_verbose ? STDERR_FILENO : open("/dev/null", O_WRONLY | O_CLOEXEC);
  if (messages < 0) return;
  dup2(messages, STDOUT_FILENO);
  dup2(messages, STDERR_FILENO);
}

static bool start(Worker *worker, GError **error) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends))
    return probe_fail(error, "no socket for a worker: %s", g_strerror(errno));
  pid_t process = fork();
  if (!process) {
    close(ends[0]);
    prepare_child(worker);
    serve(worker, ends[1]);
    _exit(0);
  }
  int cause = errno;
  close(ends[1]);
  if (process < 0) {
    close(ends[0]);
    return probe_fail(error, "no process for a worker: %s", g_strerror(cause));
  }
  worker->process = process;
  worker->socket = ends[0];
  return true;
}

static bool await_exit(pid_t process, gint64 deadline, int *status) {
  while (!waitpid(process, status, WNOHANG)) {
    if (g_get_monotonic_time() >= deadline) return false;
    g_usleep(EXIT_POLL_MICROSECONDS);
  }
  return true;
}

// Gives the process until `deadline` to exit, and kills it if it does not. Returns whether it went by itself.
static bool finish(Worker *worker, gint64 deadline, int *status) {
  bool has_exited = await_exit(worker->process, deadline, status);
  if (!has_exited) {
    kill(worker->process, SIGKILL);
    await_exit(worker->process, g_get_monotonic_time() + PROBE_KILL_MILLISECONDS * G_TIME_SPAN_MILLISECOND, status);
  }
  close(worker->socket);
  worker->process = 0;
  return has_exited;
}

static bool is_readable_by(int socket, gint64 deadline) {
  struct pollfd wanted = {socket, POLLIN, 0};
  for (gint64 left; (left = deadline - g_get_monotonic_time()) > 0;)
    if (poll(&wanted, 1, (int)(left / G_TIME_SPAN_MILLISECOND) + 1) > 0) return true;
  return false;
}

static bool fail_late(const Worker *worker, gint64 deadline, GError **error) {
  if (deadline < worker->deadline) return probe_fail(error, "the driver did not answer for %d s", PROBE_ANSWER_SECONDS);
  g_set_error_literal(error, PROBE_ERROR, PROBE_ERROR_LATE, "time ran out; raise --timeout");
  return false;
}

static bool ask(Worker *worker, Request request, Reply *reply, GError **error) {
  gint64 now = g_get_monotonic_time();
  gint64 deadline = MIN(worker->deadline, now + PROBE_ANSWER_SECONDS * G_TIME_SPAN_SECOND);
  if (!worker->process && now >= deadline) return fail_late(worker, deadline, error);
  if (!worker->process && !start(worker, error)) return false;
  send(worker->socket, &request, sizeof request, MSG_NOSIGNAL);
  bool has_reply = is_readable_by(worker->socket, deadline) &&
                   recv(worker->socket, reply, sizeof *reply, 0) == (ssize_t)reply_size(request.verb);
  if (has_reply && !*reply->failure && request.verb != VERB_EXIT) return true;
  int status = 0;
  bool has_exited = finish(worker, deadline, &status);
  if (has_reply && *reply->failure) return probe_fail(error, "%s", reply->failure);
  if (!has_exited) return fail_late(worker, deadline, error);
  if (has_reply) return true;
  if (WIFSIGNALED(status)) return probe_fail(error, "the driver crashed (%s)", g_strsignal(WTERMSIG(status)));
  return probe_fail(error, "the driver ended the process with status %d", WEXITSTATUS(status));
}

static bool tell(Worker *worker, Verb verb, GError **error) {
  Reply reply;
  return ask(worker, (Request){verb}, &reply, error);
}

bool worker_list(Worker *worker, ProbeDevices *devices, GError **error) {
  Reply reply;
  if (!ask(worker, (Request){VERB_LIST}, &reply, error)) return false;
  *devices = reply.devices;
  return true;
}

bool worker_run(Worker *worker, const ProbeTask *task, ProbeCount *count, GError **error) {
  Reply reply;
  if (!ask(worker, (Request){VERB_RUN, *task}, &reply, error)) return false;
  *count = reply.count;
  return true;
}

bool worker_open(Worker *worker, GError **error) { return tell(worker, VERB_OPEN, error); }

bool worker_close(Worker *worker, GError **error) { return tell(worker, VERB_CLOSE, error); }

bool worker_stop(Worker *worker, GError **error) { return !worker->process || tell(worker, VERB_EXIT, error); }
