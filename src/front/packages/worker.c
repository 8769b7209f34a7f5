// Idle workers wait in a queue. A thread takes one or starts one, talks to it, and puts it back; so there are never
// more of them than threads.
#include "front/packages/worker.h"

#include "front/process.h"
#include "front/worker/channel.h"
#include "front/worker/failure.h"

struct Workers {
  char *program;
  FrontOptions limits;
  GAsyncQueue *idle; // Child
  GMutex lock;       // Guards `known`.
  GHashTable *known; // From a language and a digest to an Outcome.
};

Workers *workers_new(const FrontOptions *options, GError **error) {
  char *program = process_find_worker(PARSER_NAME, error);
  if (!program) return NULL;
  Workers *workers = g_new(Workers, 1);
  *workers = (Workers){program,
                       {.timeout_seconds = options->timeout_seconds, .max_memory_mb = options->max_memory_mb},
                       g_async_queue_new(),
                       .known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)outcome_free)};
  g_mutex_init(&workers->lock);
  return workers;
}

void workers_rest(Workers *workers) {
  for (Child *worker; (worker = g_async_queue_try_pop(workers->idle));) child_finish(worker);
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

Outcome *workers_lower(Workers *workers, const Language *language, GBytes *text) {
  g_autoptr(GError) error = NULL;
  Child *worker = g_async_queue_try_pop(workers->idle);
  if (!worker) worker = child_start(workers->program, &workers->limits, NULL, NULL, &error);
  if (!worker) return failure_to_start("", error);
  int socket = child_socket(worker);
  bool is_sent = channel_send(socket, language->name, strlen(language->name)) && channel_send_bytes(socket, text);
  g_autoptr(GBytes) answer = is_sent ? channel_receive(socket) : NULL;
  if (!answer) return failure_of_worker(&workers->limits, "", "parsing", child_finish(worker));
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
