// What a check cost, in the words of --stats.
#include "check/run.h"

#include <sys/resource.h>

// getrusage would include the peak of the process that started seep, which survives exec.
static double own_peak_megabytes(void) {
  g_autofree char *status = NULL;
  const char *line = g_file_get_contents("/proc/self/status", &status, NULL, NULL) ? strstr(status, "VmHWM:") : NULL;
  return line ? g_ascii_strtod(line + strlen("VmHWM:"), NULL) / 1024 : 0;
}

static double worker_peak_megabytes(void) {
  struct rusage usage = {0};
  getrusage(RUSAGE_CHILDREN, &usage);
  return (double)usage.ru_maxrss / 1024;
}

void run_write_statistics(const Pipeline *pipeline, const Settings *settings, GString *out) {
  static const char *const NAMES[PHASE_COUNT] = {
      [PHASE_FRONT] = "front end", [PHASE_LINK] = "linking", [PHASE_ANALYSIS] = "analysis"};
  for (Phase phase = 0; pipeline && phase < PHASE_COUNT; phase++)
    g_string_append_printf(out, "%s: %.3f s CPU, %.3f s wall\n", NAMES[phase], pipeline->costs[phase].cpu,
                           pipeline->costs[phase].wall);
  g_string_append_printf(out, "peak memory: %.1f MB\n", own_peak_megabytes());
  if (!pipeline) return;
  g_string_append_printf(out, "peak memory of a worker: %.1f MB\n", worker_peak_megabytes());
  g_string_append_printf(out, "jobs: %u\n", settings_pipeline(settings).front.jobs);
  g_string_append_printf(out, "from the cache: %u programs and packages\n", pipeline->reused);
  ReportContents contents = report_contents(pipeline->report);
  for (uint32_t i = 0; i < contents.counter_count; i++)
    g_string_append_printf(out, "%s: %" G_GUINT64_FORMAT "\n", contents.counters[i].name, contents.counters[i].value);
}
