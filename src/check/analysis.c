// Programs are independent, so threads take them from a shared queue. Each program gets a report of its own, which is
// absorbed into the run's as soon as it is done; absorbing does not depend on order, so neither does the result.
#include "check/analysis.h"

#include "base/parallel.h"
#include "check/memo.h"
#include "flow/summary.h"
#include "input/tree.h"
#include "report/suppress.h"

#include <pthread.h>

struct Analysis {
  Models *models;
  GPtrArray *programs; // Those of the shard.
  Front *front;        // NULL if results are not cached.
  unsigned *reused;
};

typedef struct {
  const PipelineOptions *options;
  GpuOptions gpu;
  const GPtrArray *programs;
  Memo *memo;
  pthread_mutex_t lock; // Guards what follows.
  unsigned done, reused;
  Report *report;
} Queue;

// A program goes by the file of its `main`, and a library by its first file.
static void keep_shard(GPtrArray *programs, Shard shard) {
  g_autofree char *folder = realpath(".", NULL);
  for (guint i = programs->len; shard.count > 1 && i--;) {
    const IrFunction *main = program_main(programs->pdata[i]);
    const IrUnit *unit = main ? main->unit : program_units(programs->pdata[i])->pdata[0];
    if (!shard_has(shard, shard_name(unit->path, folder ? folder : "/"))) g_ptr_array_remove_index_fast(programs, i);
  }
}

Analysis *analysis_link(const GPtrArray *units, const PipelineOptions *options, Report *report) {
  secrecy_label(units, &options->secrecy);
  Analysis *analysis = g_new0(Analysis, 1);
  analysis->models = models_new();
  serving_apply(&options->serving, units, analysis->models, report);
  analysis->programs = programs_link(units, analysis->models);
  keep_shard(analysis->programs, options->front.shard);
  for (guint i = 0; i < analysis->programs->len; i++) program_set_engine(analysis->programs->pdata[i], options->engine);
  report_count(report, "programs", analysis->programs->len);
  return analysis;
}

void analysis_use_cache(Analysis *analysis, Front *front, unsigned *reused) {
  analysis->front = front;
  analysis->reused = reused;
}

void analysis_free(Analysis *analysis) {
  g_ptr_array_unref(analysis->programs);
  models_free(analysis->models);
  g_free(analysis);
}

// Summaries are made on demand, so this asks for those of every host function and kernel.
static void show_graphs(Program *program, GraphWatch watch) {
  Summaries *summaries = summaries_new(program);
  summaries_watch(summaries, watch);
  const GPtrArray *functions = program_functions(program);
  for (guint i = 0; i < functions->len; i++)
    if (program_is_first_with(program, functions->pdata[i])) summaries_get(summaries, functions->pdata[i]);
  const GPtrArray *units = program_units(program);
  for (guint i = 0; i < units->len; i++) {
    const IrUnit *unit = units->pdata[i];
    for (uint32_t j = 0; unit->is_device && j < unit->symbol_count; j++) {
      const IrFunction *function = unit->symbols[j].function;
      if (function && function->flags & IR_FUNCTION_KERNEL && program_is_first_with(program, function))
        summaries_get(summaries, function);
    }
  }
  summaries_free(summaries);
  program_trim(program);
}

// Returns whether the report came from the cache. The key is made twice, since a spill that could not be measured
// takes it away.
static bool check_or_find(const Queue *queue, Program *program, Report *report) {
  Digest key = memo_key_of_program(queue->memo, program);
  if (memo_find(queue->memo, &key, report)) return true;
  int64_t began = g_get_monotonic_time();
  gpu_check(program, &queue->gpu, report);
  program_trim(program);
  key = memo_key_of_program(queue->memo, program);
  if (memo_is_in_time(queue->options, began)) memo_keep(queue->memo, &key, report);
  return false;
}

static void check_program(void *context, unsigned index) {
  Queue *queue = context;
  const PipelineOptions *options = queue->options;
  Program *program = g_ptr_array_index(queue->programs, index);
  Report *report = report_new();
  bool is_reused = check_or_find(queue, program, report);
  pthread_mutex_lock(&queue->lock);
  queue->reused += is_reused;
  report_absorb(queue->report, report);
  if (options->progress) options->progress(options->front.progress_context, ++queue->done, queue->programs->len);
  pthread_mutex_unlock(&queue->lock);
  report_free(report);
}

bool analysis_run(const Analysis *analysis, const PipelineOptions *options, GpuOptions gpu, Report *report,
                  GError **error) {
  const GPtrArray *programs = analysis->programs;
  if (options->graphs.show) {
    for (guint i = 0; i < programs->len; i++) show_graphs(programs->pdata[i], options->graphs);
    return true;
  }
  gpu.secrets = options->secrecy.mode;
  gpu.timeout_seconds = options->front.timeout_seconds;
  g_autoptr(Memo) memo = memo_new(analysis->front, options);
  Queue queue = {options, gpu, programs, memo, PTHREAD_MUTEX_INITIALIZER, .report = report};
  bool has_run = parallel_run(programs->len, options->front.jobs, GPU_STACK_BYTES, check_program, &queue, error);
  if (memo) *analysis->reused += queue.reused;
  return has_run;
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
  report_withhold_findings(report, FATE_EXCLUDED, is_all_excluded, excluded);
}

void analysis_filter(const PipelineOptions *options, Report *report, Sources *sources) {
  report_drop_findings(report, is_unwanted, (void *)options);
  drop_excluded(&options->front, report);
  suppress_findings(report, sources);
}
