// Threads take the next index from one counter. They are POSIX threads, since GLib's cannot be given a stack size. One
// thread is enough to finish, so only having none is an error.
#include "base/parallel.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
  void (*task)(void *context, unsigned index);
  void *context;
  unsigned count;
  atomic_uint taken;
} Queue;

static void *drain(void *data) {
  Queue *queue = data;
  for (unsigned index; (index = atomic_fetch_add(&queue->taken, 1)) < queue->count;) queue->task(queue->context, index);
  return NULL;
}

bool parallel_run(unsigned count, unsigned jobs, size_t stack_bytes, void (*task)(void *context, unsigned index),
                  void *context, GError **error) {
  Queue queue = {task, context, count};
  unsigned wanted = MIN(MAX(jobs, 1), count), started = 0;
  g_autofree pthread_t *threads = g_new(pthread_t, wanted);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_bytes);
  int failure = 0;
  while (started < wanted && !(failure = pthread_create(&threads[started], &attributes, drain, &queue))) started++;
  pthread_attr_destroy(&attributes);
  for (unsigned i = 0; i < started; i++) pthread_join(threads[i], NULL);
  if (started || !wanted) return true;
  g_set_error(error, G_THREAD_ERROR, G_THREAD_ERROR_AGAIN, "cannot start a thread: %s", g_strerror(failure));
  return false;
}
