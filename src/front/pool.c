// Each thread of a pool takes a job, asks the cache, and otherwise runs one worker and waits for it. The time limit is
// an alarm that is set before the worker starts; a worker's compiler dies with it, and it dies with seep.
#include "front/pool.h"

#include "front/cache.h"
#include "front/process.h"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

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

static void prepare_worker(void *options) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  signal(SIGALRM, SIG_DFL);
  alarm(((const FrontOptions *)options)->timeout_seconds);
}

// A worker sets its own memory limit.
static void prepare_tool(void *options) {
  prepare_worker(options);
  rlim_t bytes = (rlim_t)((const FrontOptions *)options)->max_memory_mb << 20;
  if (bytes) setrlimit(RLIMIT_DATA, &(struct rlimit){bytes, bytes});
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

char *pool_run_tool(const FrontOptions *options, const char *scratch, const char *const *arguments) {
  g_autofree char *messages = NULL;
  int status = 0;
  bool has_run = g_spawn_sync(scratch, (char **)arguments, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, prepare_tool,
                              (void *)options, NULL, &messages, &status, NULL);
  return has_run && status == 0 ? g_steal_pointer(&messages) : NULL;
}

Outcome *pool_run_worker(const Job *job, const FrontOptions *options, const Store *store, const char *worker,
                         const char *scratch) {
  g_autoptr(GBytes) packed = job_pack(job);
  g_autofree char *job_path = g_build_filename(scratch, JOB_FILE, NULL);
  g_autofree char *outcome_path = g_build_filename(scratch, OUTCOME_FILE, NULL);
  g_autofree char *memory = g_strdup_printf("%u", options->max_memory_mb);
  char *arguments[] = {(char *)worker, (char *)scratch, store->headers, store->precompiled, memory, NULL};
  g_autoptr(GError) error = NULL;
  g_autofree char *complaint = NULL;
  int status = 0;
  if (!g_file_set_contents(job_path, g_bytes_get_data(packed, NULL), g_bytes_get_size(packed), &error) ||
      !g_spawn_sync(scratch, arguments, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, prepare_worker, (void *)options, NULL,
                    &complaint, &status, &error))
    return process_failure(job->path, error->message, "check that the temporary folder has room, and try a lower -j");
  char *text = NULL;
  size_t size = 0;
  if (status != 0 || !g_file_get_contents(outcome_path, &text, &size, NULL))
    return process_explain_death(options, job->path, "compiling", status, complaint);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, size);
  return outcome_unpack(bytes);
}

static void run_task(void *data, void *shared) {
  Task *task = data;
  const Pool *pool = shared;
  const Job *job = pool->jobs->pdata[task->index];
  g_autoptr(GBytes) packed = job_pack(job);
  task->outcome = cache_find(pool->cache, packed);
  if (!task->outcome) {
    g_autofree char *scratch = g_strdup_printf("%s/%u", pool->store->temporary, task->index);
    mkdir(scratch, 0700);
    task->outcome = pool_run_worker(job, pool->options, pool->store, pool->worker, scratch);
    store_remove(scratch);
    cache_keep(pool->cache, packed, task->outcome);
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
  Pool pool = {jobs, options, store, worker, cache_new(store, worker, ((const Job *)jobs->pdata[0])->clang), finished};
  GThreadPool *threads = g_thread_pool_new(run_task, &pool, (int)CLAMP(options->jobs, 1, jobs->len), FALSE, NULL);
  g_autofree Task *tasks = g_new0(Task, jobs->len);
  for (guint i = 0; i < jobs->len; i++) {
    tasks[i].index = i;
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
