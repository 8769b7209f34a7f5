// Programs are independent, so threads take them from a shared queue. Each program gets a report of its own, which is
// absorbed into the run's as soon as it is done; absorbing does not depend on order, so neither does the result.
#include "cli/pipeline.h"

#include "input/tree.h"
#include "report/suppress.h"
#include "rules/gpu/gpu.h"

#include <pthread.h>
#include <sys/resource.h>

typedef struct {
  const PipelineOptions *options;
  Front *front;
  const GPtrArray *programs;
  pthread_mutex_t lock; // Guards what follows.
  unsigned taken, done;
  Report *report;
} Queue;

static double cpu_seconds(int who) {
  struct rusage usage = {0};
  getrusage(who, &usage);
  return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
}

// Returns the cost since `mark`, and moves the mark to now.
static Cost lap(Cost *mark) {
  Cost before = *mark;
  *mark =
      (Cost){(double)g_get_monotonic_time() / G_USEC_PER_SEC, cpu_seconds(RUSAGE_SELF) + cpu_seconds(RUSAGE_CHILDREN)};
  return (Cost){mark->wall - before.wall, mark->cpu - before.cpu};
}

static uint32_t ask_spill_bytes(void *front, const IrFunction *kernel) { return front_spill_bytes(front, kernel); }

static void *drain_queue(void *data) {
  Queue *queue = data;
  const PipelineOptions *options = queue->options;
  GpuOptions gpu = {.secrets = options->secrecy.mode,
                    .timeout_seconds = options->front.timeout_seconds,
                    .spill_bytes = ask_spill_bytes,
                    .spill_context = queue->front};
  pthread_mutex_lock(&queue->lock);
  while (queue->taken < queue->programs->len) {
    Program *program = g_ptr_array_index(queue->programs, queue->taken++);
    pthread_mutex_unlock(&queue->lock);
    Report *report = report_new();
    gpu_check(program, &gpu, report);
    program_trim(program);
    pthread_mutex_lock(&queue->lock);
    report_absorb(queue->report, report);
    report_free(report);
    if (options->progress) options->progress(options->front.progress_context, ++queue->done, queue->programs->len);
  }
  pthread_mutex_unlock(&queue->lock);
  return NULL;
}

// GLib's threads cannot be given a stack size. One thread is enough to finish, so only having none is an error.
static bool check_programs(Pipeline *pipeline, const PipelineOptions *options, const GPtrArray *programs,
                           GError **error) {
  Queue queue = {options, pipeline->front, programs, PTHREAD_MUTEX_INITIALIZER, .report = pipeline->report};
  unsigned wanted = MIN(MAX(options->front.jobs, 1), programs->len), started = 0;
  g_autofree pthread_t *threads = g_new(pthread_t, wanted);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, GPU_STACK_BYTES);
  int failure = 0;
  while (started < wanted && !(failure = pthread_create(&threads[started], &attributes, drain_queue, &queue)))
    started++;
  pthread_attr_destroy(&attributes);
  for (unsigned i = 0; i < started; i++) pthread_join(threads[i], NULL);
  if (started || !wanted) return true;
  g_set_error(error, G_THREAD_ERROR, G_THREAD_ERROR_AGAIN, "cannot start a thread: %s", g_strerror(failure));
  return false;
}

static bool analyse(Pipeline *pipeline, const PipelineOptions *options, Cost *mark, GError **error) {
  const GPtrArray *units = front_units(pipeline->front);
  secrecy_label(units, &options->secrecy);
  Models *models = models_new();
  GPtrArray *programs = programs_link(units, models);
  report_count(pipeline->report, "programs", programs->len);
  pipeline->costs[PHASE_LINK] = lap(mark);
  bool is_done = check_programs(pipeline, options, programs, error);
  g_ptr_array_unref(programs);
  models_free(models);
  pipeline->costs[PHASE_ANALYSIS] = lap(mark);
  return is_done;
}

static bool is_unwanted(const Finding *finding, void *options) {
  return !(((const PipelineOptions *)options)->rules & 1U << finding->rule);
}

static bool is_all_excluded(const Finding *finding, void *excluded) {
  for (uint32_t i = 0; i < finding->step_count; i++)
    if (finding->steps[i].span.path && !g_hash_table_contains(excluded, finding->steps[i].span.path)) return false;
  return finding->span.path && g_hash_table_contains(excluded, finding->span.path);
}

// An excluded header is still read when checked code includes it. What goes wrong wholly inside it is not wanted.
static void drop_excluded(const FrontOptions *options, Report *report) {
  if (!options->excludes || !options->excludes[0]) return;
  g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
  g_autoptr(Tree) tree = tree_walk(options->paths, options->excludes, strings, NULL, NULL);
  if (!tree) return;
  g_autoptr(GHashTable) excluded = g_hash_table_new(g_str_hash, g_str_equal);
  VECTOR_EACH (file, tree->files)
    if (file->is_excluded) g_hash_table_add(excluded, (void *)file->path);
  report_drop_findings(report, is_all_excluded, excluded);
}

Pipeline *pipeline_run(const PipelineOptions *options, GError **error) {
  g_autoptr(Pipeline) pipeline = g_new0(Pipeline, 1);
  g_autofree char *folder = realpath(".", NULL); // Spans are canonical, so $PWD would not do.
  pipeline->report = report_new();
  // Hostile input can cite any file, so then none is read: there are no excerpts, and no suppressions.
  pipeline->sources = sources_new(folder ? folder : "/", !options->front.untrusted);
  Cost mark = {0};
  lap(&mark);
  pipeline->front = front_load(&options->front, pipeline->report, error);
  pipeline->costs[PHASE_FRONT] = lap(&mark);
  if (!pipeline->front || !analyse(pipeline, options, &mark, error)) return NULL;
  report_drop_findings(pipeline->report, is_unwanted, (void *)options);
  drop_excluded(&options->front, pipeline->report);
  suppress_findings(pipeline->report, pipeline->sources);
  return g_steal_pointer(&pipeline);
}

void pipeline_free(Pipeline *pipeline) {
  report_free(pipeline->report);
  sources_free(pipeline->sources);
  if (pipeline->front) front_free(pipeline->front);
  g_free(pipeline);
}
