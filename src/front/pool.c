// Each thread of a pool takes a job, asks the cache, and otherwise runs one worker and waits for its answer.
#include "front/pool.h"

#include "front/cache.h"
#include "front/process.h"
#include "front/worker/channel.h"
#include "front/worker/failure.h"

#include <errno.h>
#include <sys/stat.h>

#define WORKER_NAME "seep-cuda"

typedef struct {
  const GPtrArray *jobs;
  const FrontOptions *options;
  const Store *store;
  const char *worker;
  Cache *cache;
  GAsyncQueue *finished;
} Pool;

typedef struct {
  unsigned index;
  Outcome *outcome;
} Task;

// NULL if the worker gave no answer, or failed after it.
static GBytes *ask_once(Child *worker, GBytes *request, Ending *ending) {
  int socket = child_socket(worker);
  g_autoptr(GBytes) answer = channel_send_bytes(socket, request) ? channel_receive(socket) : NULL;
  *ending = child_finish(worker);
  return ending->status == 0 || ending->status == CHILD_STATUS_UNKNOWN ? g_steal_pointer(&answer) : NULL;
}

char *pool_run_tool(const FrontOptions *options, const char *scratch, const char *const *arguments) {
  g_autoptr(GPtrArray) command = g_ptr_array_new_null_terminated(0, NULL, TRUE);
  g_ptr_array_add(command, POOL_TOOL_ARGUMENT);
  for (; *arguments; arguments++) g_ptr_array_add(command, (char *)*arguments);
  g_autofree char *worker = pool_find_worker(NULL);
  Child *child = worker ? child_start(worker, options, scratch, (const char *const *)command->pdata, NULL) : NULL;
  g_autoptr(GBytes) nothing = g_bytes_new(NULL, 0);
  g_autoptr(GBytes) messages = child ? ask_once(child, nothing, &(Ending){0}) : NULL;
  return messages ? g_strdup(g_bytes_get_data(messages, NULL)) : NULL;
}

Outcome *pool_run_worker(const Job *job, const FrontOptions *options, const Store *store, const char *worker,
                         const char *scratch) {
  g_autoptr(GError) error = NULL;
  Child *child = child_start(worker, options, scratch,
                             (const char *[]){scratch, store->headers, store->precompiled, NULL}, &error);
  if (!child) return failure_to_start(job->path, error);
  Ending ending;
  g_autoptr(GBytes) packed = job_pack(job), answer = ask_once(child, packed, &ending);
  return answer ? outcome_unpack(answer) : failure_of_worker(options, job->path, "compiling", ending);
}

static Outcome *explain_no_scratch(const Job *job, int cause) {
  g_autofree char *words = g_strdup_printf("cannot write to the temporary folder: %s", g_strerror(cause));
  return failure_new(job->path, words, "make room there, or name another folder in TMPDIR");
}

static void run_task(void *data, void *shared) {
  Task *task = data;
  const Pool *pool = shared;
  const Job *job = pool->jobs->pdata[task->index];
  task->outcome = cache_find(pool->cache, job);
  if (!task->outcome) {
    g_autofree char *scratch = g_strdup_printf("%s/%u", pool->store->temporary, task->index);
    task->outcome = mkdir(scratch, 0700) == 0 ? pool_run_worker(job, pool->options, pool->store, pool->worker, scratch)
                                              : explain_no_scratch(job, errno);
    store_remove(scratch);
    cache_keep(pool->cache, job, task->outcome);
  }
  g_async_queue_push(pool->finished, task);
}

char *pool_find_worker(GError **error) { return process_find_worker(WORKER_NAME, error); }

bool pool_run(const GPtrArray *jobs, const FrontOptions *options, const Store *store, PoolReceiver *receive,
              void *context, GError **error) {
  if (!jobs->len) return true;
  g_autofree char *worker = pool_find_worker(error);
  if (!worker) return false;
  g_autoptr(GAsyncQueue) finished = g_async_queue_new();
  const char *tools[] = {worker, ((const Job *)jobs->pdata[0])->clang, NULL};
  Pool pool = {jobs, options, store, worker, cache_new(store, tools), finished};
  GThreadPool *threads = g_thread_pool_new(run_task, &pool, (int)CLAMP(options->jobs, 1, jobs->len), FALSE, NULL);
  g_autofree Task *tasks = g_new0(Task, jobs->len);
  // Each shard begins at another file, so that those with one cache find the others' files in it.
  guint first = (guint)((uint64_t)jobs->len * options->shard.number / MAX(options->shard.count, 1));
  for (guint i = 0; i < jobs->len; i++) {
    tasks[i].index = (first + i) % jobs->len;
    g_thread_pool_push(threads, &tasks[i], NULL);
  }
  for (guint done = 1; done <= jobs->len; done++) {
    Task *task = g_async_queue_pop(finished);
    receive(context, task->index, task->outcome);
    outcome_free(task->outcome);
    if (options->progress)
      options->progress(options->progress_context, done, jobs->len, ((const Job *)jobs->pdata[task->index])->path);
  }
  g_thread_pool_free(threads, FALSE, TRUE);
  cache_free(pool.cache);
  return true;
}
