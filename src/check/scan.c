// Packages are independent, so threads take them in turn, the largest first. Each gets a report of its own, which is
// absorbed into the run's when it is done; absorbing does not depend on order, so neither does the result.
#include "check/scan.h"

#include "base/parallel.h"
#include "check/memo.h"
#include "front/packages/trail.h"

enum { SCAN_STACK_BYTES = 64 << 20 };

typedef struct {
  const Package *package;
  uint64_t code_bytes;
} Task;

typedef struct {
  const PipelineOptions *options;
  PackageCheck check;
  Task *tasks;
  unsigned count;
  GMutex lock; // Guards what follows.
  unsigned done, *reused;
  Report *report;
} Scan;

typedef struct {
  GraphWatch watch;
  const Package *package;
} Showing;

static void show_graph(void *context, const GraphRows *graph) {
  const Showing *showing = context;
  showing->watch.show(showing->watch.context, graph, showing->package->name ? showing->package->name : "loose files");
}

// Returns whether the report came from the cache.
static bool check_or_find(const PipelineOptions *options, PackageCheck check, const Package *package, Report *report) {
  g_autoptr(Trail) trail = trail_new(check.packages, package, &options->configuration);
  if (trail && trail_find(trail, report)) return true;
  int64_t began = g_get_monotonic_time();
  if (trail) check.packages = trail_packages(trail);
  package_check(&check, package, report);
  if (!memo_is_in_time(options, began)) trail_note_unrepeatable(trail);
  if (trail) trail_keep(trail, report);
  return false;
}

static void scan_one(void *context, unsigned index) {
  Scan *scan = context;
  const PipelineOptions *options = scan->options;
  PackageCheck check = scan->check;
  check.engine = options->engine;
  Showing showing = {options->graphs, scan->tasks[index].package};
  if (options->graphs.show) {
    check.context = &showing;
    check.on_graph = show_graph;
  }
  Report *report = report_new();
  bool is_reused = check_or_find(options, check, showing.package, report);
  g_mutex_lock(&scan->lock);
  *scan->reused += is_reused;
  report_absorb(scan->report, report);
  if (options->package_progress) options->package_progress(options->front.progress_context, ++scan->done, scan->count);
  g_mutex_unlock(&scan->lock);
  report_free(report);
}

static int compare_tasks(const void *left, const void *right, G_GNUC_UNUSED void *context) {
  const Task *a = left, *b = right;
  return (a->code_bytes < b->code_bytes) - (a->code_bytes > b->code_bytes);
}

bool scan_packages(const Packages *packages, const PipelineOptions *options, Report *report, unsigned *reused,
                   GError **error) {
  unsigned count = packages_count(packages);
  if (!count) return true;
  g_autofree Task *tasks = g_new0(Task, count);
  for (unsigned i = 0; i < count; i++) {
    const Package *package = tasks[i].package = packages_at(packages, i);
    for (uint32_t k = 0; k < package->file_count; k++)
      if (package->files[k]->language) tasks[i].code_bytes += package->files[k]->size;
  }
  g_qsort_with_data(tasks, (int)count, sizeof(Task), compare_tasks, NULL);
  g_autoptr(Libraries) built_in = options->packages.libraries ? NULL : libraries_new();
  Scan scan = {options, options->packages, tasks, count, .reused = reused, .report = report};
  scan.check.packages = packages;
  scan.check.timeout_seconds = options->front.timeout_seconds;
  if (built_in) scan.check.libraries = built_in;
  g_mutex_init(&scan.lock);
  bool has_run =
      parallel_run(count, options->graphs.show ? 1 : options->front.jobs, SCAN_STACK_BYTES, scan_one, &scan, error);
  g_mutex_clear(&scan.lock);
  return has_run;
}
