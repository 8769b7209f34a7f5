// Idle workers wait in a queue. A thread takes one or starts one, talks to it over a socket, and puts it back; so there
// are never more of them than threads. A worker sets its own limits, and ends when its socket closes. What it says as
// it dies goes to a file in memory.
#include "front/packages/worker.h"

#include "front/process.h"

#include <errno.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define WORKER_NAME "seep-parse"

typedef struct {
  GPid process;
  int socket, complaints;
} Worker;

struct Workers {
  char *program;
  unsigned timeout_seconds, max_memory_mb;
  GAsyncQueue *idle;
  GMutex lock;       // Guards `known`.
  GHashTable *known; // From a language and a digest to an Outcome.
};

static bool transfer(int socket, void *data, size_t size, bool sends) {
  for (char *next = data; size;) {
    ssize_t count = sends ? send(socket, next, size, MSG_NOSIGNAL) : recv(socket, next, size, MSG_WAITALL);
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) return false;
    next += count;
    size -= (size_t)count;
  }
  return true;
}

bool message_send(int socket, const void *data, size_t size) {
  return transfer(socket, &size, sizeof size, true) && transfer(socket, (void *)data, size, true);
}

GBytes *message_receive(int socket) {
  size_t size = 0;
  g_autofree char *data =
      transfer(socket, &size, sizeof size, false) && size < G_MAXUINT32 ? g_try_malloc(size + 1) : NULL;
  if (!data || !transfer(socket, data, size, false)) return NULL;
  data[size] = '\0';
  return g_bytes_new_take(g_steal_pointer(&data), size);
}

// Returns how it ended.
static int stop_worker(Worker *worker) {
  int status = 0;
  close(worker->socket);
  if (worker->process) waitpid(worker->process, &status, 0);
  return status;
}

static void free_worker(Worker *worker) {
  close(worker->complaints);
  g_free(worker);
}

static Worker *start_worker(const Workers *workers, GError **error) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
    g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(errno), g_strerror(errno));
    return NULL;
  }
  Worker *worker = g_new(Worker, 1);
  *worker = (Worker){.socket = ends[0], .complaints = memfd_create("complaints", MFD_CLOEXEC)};
  g_autofree char *seconds = g_strdup_printf("%u", workers->timeout_seconds);
  g_autofree char *megabytes = g_strdup_printf("%u", workers->max_memory_mb);
  char *arguments[] = {workers->program, seconds, megabytes, NULL};
  // Leaving descriptors to close-on-exec lets GLib start it without copying this process.
  bool has_started =
      g_spawn_async_with_fds(NULL, arguments, NULL, G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL,
                             NULL, &worker->process, ends[1], worker->complaints, worker->complaints, error);
  close(ends[1]);
  if (has_started) return worker;
  stop_worker(worker);
  free_worker(worker);
  return NULL;
}

Workers *workers_new(const FrontOptions *options, GError **error) {
  char *program = process_find_worker(WORKER_NAME, error);
  if (!program) return NULL;
  Workers *workers = g_new(Workers, 1);
  *workers = (Workers){program, options->timeout_seconds, options->max_memory_mb, g_async_queue_new(),
                       .known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)outcome_free)};
  g_mutex_init(&workers->lock);
  return workers;
}

void workers_rest(Workers *workers) {
  for (Worker *worker; (worker = g_async_queue_try_pop(workers->idle)); free_worker(worker)) stop_worker(worker);
}

void workers_free(Workers *workers) {
  if (!workers) return;
  workers_rest(workers);
  g_async_queue_unref(workers->idle);
  g_hash_table_unref(workers->known);
  g_mutex_clear(&workers->lock);
  g_free(workers->program);
  g_free(workers);
}

static Outcome *bury(const Workers *workers, Worker *worker) {
  int status = stop_worker(worker);
  char complaint[512] = "";
  if (pread(worker->complaints, complaint, sizeof complaint - 1, 0) < 0) *complaint = '\0';
  free_worker(worker);
  FrontOptions limits = {.timeout_seconds = workers->timeout_seconds, .max_memory_mb = workers->max_memory_mb};
  return process_explain_death(&limits, "", "parsing", status, complaint);
}

Outcome *workers_lower(Workers *workers, const Language *language, GBytes *text) {
  g_autoptr(GError) error = NULL;
  Worker *worker = g_async_queue_try_pop(workers->idle);
  if (!worker) worker = start_worker(workers, &error);
  if (!worker) return process_failure("", error->message, "try a lower -j");
  bool is_sent = message_send(worker->socket, language->name, strlen(language->name)) &&
                 message_send(worker->socket, g_bytes_get_data(text, NULL), g_bytes_get_size(text));
  g_autoptr(GBytes) answer = is_sent ? message_receive(worker->socket) : NULL;
  if (!answer) return bury(workers, worker);
  g_async_queue_push(workers->idle, worker);
  return outcome_unpack(answer);
}

const Outcome *workers_lower_once(Workers *workers, const Language *language, GBytes *text) {
  g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, text);
  g_autofree char *key = g_strconcat(language->name, digest, NULL);
  g_mutex_lock(&workers->lock);
  Outcome *known = g_hash_table_lookup(workers->known, key);
  g_mutex_unlock(&workers->lock);
  if (known) return known;
  g_autoptr(Outcome) fresh = workers_lower(workers, language, text);
  g_mutex_lock(&workers->lock);
  known = g_hash_table_lookup(workers->known, key); // Another thread may have been quicker.
  if (!known) g_hash_table_insert(workers->known, g_steal_pointer(&key), known = g_steal_pointer(&fresh));
  g_mutex_unlock(&workers->lock);
  return known;
}
