// Each thread takes a job, asks the cache, and otherwise runs one worker and waits for its answer. GLib's pools would
// not do: they keep idle threads, for which a host that forks after a check would wait for ever.
#include "front/pool.h"

#include "base/parallel.h"
#include "front/cache.h"
#include "front/process.h"
#include "front/worker/channel.h"
#include "front/worker/failure.h"

#include <errno.h>
#include <sys/stat.h>

#define WORKER_NAME "seep-cuda"

enum { POOL_STACK_BYTES = 8 << 20 };

typedef struct {
  const GPtrArray *jobs;
  const FrontOptions *options;
  const Store *store;
  const char *worker;
  Cache *cache;
  GMutex lock; // Guards what follows.
  PoolReceiver *receive;
  void *context;
  unsigned done;
} Pool;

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

static Outcome *find_or_compile(const Pool *pool, unsigned index) {
  const Job *job = pool->jobs->pdata[index];
  Outcome *outcome = cache_find(pool->cache, job);
  if (outcome) return outcome;
  g_autofree char *scratch = g_strdup_printf("%s/%u", pool->store->temporary, index);
  outcome = mkdir(scratch, 0700) == 0 ? pool_run_worker(job, pool->options, pool->store, pool->worker, scratch)
                                      : explain_no_scratch(job, errno);
  store_remove(scratch);
  cache_keep(pool->cache, job, outcome);
  return outcome;
}

// Each shard begins at another file, so that those with one cache find the others' files in it.
static void run_task(void *context, unsigned turn) {
  Pool *pool = context;
  const FrontOptions *options = pool->options;
  unsigned count = pool->jobs->len;
  unsigned first = (unsigned)((uint64_t)count * options->shard.number / MAX(options->shard.count, 1));
  unsigned index = (first + turn) % count;
  g_autoptr(Outcome) outcome = find_or_compile(pool, index);
  g_mutex_lock(&pool->lock);
  pool->receive(pool->context, index, outcome);
  if (options->progress)
    options->progress(options->progress_context, ++pool->done, count, ((const Job *)pool->jobs->pdata[index])->path);
  g_mutex_unlock(&pool->lock);
}

char *pool_find_worker(GError **error) { return process_find_worker(WORKER_NAME, error); }

bool pool_run(const GPtrArray *jobs, const FrontOptions *options, const Store *store, PoolReceiver *receive,
              void *context, GError **error) {
  if (!jobs->len) return true;
  g_autofree char *worker = pool_find_worker(error);
  if (!worker) return false;
  const char *tools[] = {worker, ((const Job *)jobs->pdata[0])->clang, NULL};
  Pool pool = {jobs, options, store, worker, cache_new(store, tools), .receive = receive, .context = context};
  g_mutex_init(&pool.lock);
  bool has_run = parallel_run(jobs->len, options->jobs, POOL_STACK_BYTES, run_task, &pool, error);
  g_mutex_clear(&pool.lock);
  cache_free(pool.cache);
  return has_run;
}
