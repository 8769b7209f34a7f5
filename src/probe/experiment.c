// A trial plants a fresh canary, crosses a boundary and counts. Tests take turns in rounds, so a device that is slow to
// make contexts gets fewer trials of each test, not fewer tests. A test's first turn opens with its wiped control.
//
// There are two workers. The first is always the writer, and also the reader that follows it in the same context, in
// the next context, or as the next process. The second is the reader that lives beside it.
#include "probe/experiment.h"

#include "probe/canary.h"
#include "probe/worker.h"

typedef struct {
  Worker writer, neighbour;
  gint64 enough;
} Bench;

// Returns the worker on the other side, or NULL.
static Worker *cross(Bench *bench, ProbeBoundary boundary, GError **error) {
  if (boundary == BOUNDARY_CONTEXT && !worker_close(&bench->writer, error)) return NULL;
  if (boundary == BOUNDARY_EXITED_PROCESS && !worker_stop(&bench->writer, error)) return NULL;
  return boundary == BOUNDARY_LIVE_PROCESS ? &bench->neighbour : &bench->writer;
}

static bool plant(Bench *bench, ProbeTest *test, const ProbeTask *task, GError **error) {
  ProbeCount count;
  // The neighbour is ready beforehand, so that as little as possible runs between the two kernels.
  if (test->boundary == BOUNDARY_LIVE_PROCESS && !worker_open(&bench->neighbour, error)) return false;
  if (!worker_run(&bench->writer, task, &count, error)) return false;
  if (task->order.steps & STEP_WIPE) {
    if (!count.found) return true;
    test->wiped = CONTROL_FAILED;
    return probe_fail(error, "a control failed: the writer still found a canary that it had wiped");
  }
  test->present = count.examined && count.found == count.examined ? CONTROL_PASSED : CONTROL_FAILED;
  return test->present == CONTROL_PASSED ||
         probe_fail(error, "a control failed: the writer did not find just the canaries that it had written");
}

// Gives what the reader counted.
static bool attempt(Bench *bench, ProbeTest *test, bool wipes, ProbeCount *count, GError **error) {
  ProbeTask task = {.memory = test->memory,
                    .order = canary_plant(wipes),
                    .spills = test->trials % 2,
                    .keeps_pool = test->boundary == BOUNDARY_KERNEL};
  Worker *reader = plant(bench, test, &task, error) ? cross(bench, test->boundary, error) : NULL;
  task = (ProbeTask){.memory = test->memory, .order = canary_count(&task.order)};
  return reader && worker_run(reader, &task, count, error);
}

static bool run_wiped_control(Bench *bench, ProbeTest *test, GError **error) {
  ProbeCount count;
  if (!attempt(bench, test, true, &count, error)) return false;
  test->wiped = count.found ? CONTROL_FAILED : CONTROL_PASSED;
  return !count.found || probe_fail(error, "a control failed: the reader found a canary that had been wiped");
}

static bool take_turn(Bench *bench, ProbeTest *test, GError **error) {
  if (test->wiped == CONTROL_NOT_RUN && !run_wiped_control(bench, test, error)) return false;
  bool is_quick = test->boundary == BOUNDARY_KERNEL || test->boundary == BOUNDARY_LIVE_PROCESS;
  for (unsigned i = 0; i < (is_quick ? PROBE_QUICK_TRIALS : 1); i++) {
    ProbeCount count;
    if (!attempt(bench, test, false, &count, error)) return false;
    test->trials++;
    test->hits += count.found > 0;
    test->share = MAX(test->share, (double)count.found / (double)count.examined);
  }
  return true;
}

static void add_tests(ProbeSubject *subject, const ProbeOptions *options) {
  for (ProbeMemory memory = 0; memory < MEMORY_COUNT; memory++) {
    for (ProbeBoundary boundary = 0; boundary < BOUNDARY_COUNT; boundary++) {
      if (!(options->memories & subject->backend->memories & 1U << memory && options->boundaries & 1U << boundary))
        continue;
      ProbeTest test = {memory, boundary, VERDICT_INCONCLUSIVE};
      if (!(subject->device.memories & 1U << memory))
        test.reason = g_strdup("the device or its driver does not have this memory");
      else if (boundary == BOUNDARY_LIVE_PROCESS && subject->device.is_exclusive)
        test.reason = g_strdup("the device serves one process at a time");
      if (test.reason) test.verdict = VERDICT_UNSUPPORTED;
      VECTOR_PUSH(subject->tests, test);
    }
  }
}

// Residue that was seen stands even if the driver failed later. An absence needs a test in which nothing went wrong.
static ProbeVerdict judge(const ProbeTest *test) {
  if (test->present != CONTROL_PASSED || test->wiped != CONTROL_PASSED) return VERDICT_INCONCLUSIVE;
  return test->hits ? VERDICT_RESIDUE : test->reason ? VERDICT_INCONCLUSIVE : VERDICT_NONE_SEEN;
}

// Returns whether there is time for more.
static bool run_round(Bench *bench, ProbeSubject *subject, const ProbeOptions *options, unsigned round) {
  // If time runs out, it is the least useful answers that are missing.
  static const ProbeBoundary ORDER[] = {BOUNDARY_KERNEL, BOUNDARY_LIVE_PROCESS, BOUNDARY_EXITED_PROCESS,
                                        BOUNDARY_CONTEXT};
  for (size_t i = 0; i < G_N_ELEMENTS(ORDER); i++) {
    VECTOR_EACH (test, subject->tests) {
      if (test->boundary != ORDER[i] || test->reason) continue;
      if (round && g_get_monotonic_time() >= bench->enough) return false;
      if (options->progress) options->progress(subject, test, round, options->rounds);
      g_autoptr(GError) error = NULL;
      if (take_turn(bench, test, &error)) continue;
      // The end of the time is no fault of a test that has had its first turn.
      if (round && error->code == PROBE_ERROR_LATE) return false;
      test->reason = g_strdup(error->message);
    }
  }
  return true;
}

void experiment_run(ProbeSubject *subject, const ProbeOptions *options, gint64 enough, gint64 deadline) {
  Worker worker = {subject->backend, &subject->device, deadline, options->is_verbose};
  Bench bench = {worker, worker, enough};
  add_tests(subject, options);
  for (unsigned round = 0; round < options->rounds; round++)
    if (!run_round(&bench, subject, options, round)) break;
  // Every count is in, and a worker that cannot clean up is killed.
  worker_stop(&bench.writer, NULL);
  worker_stop(&bench.neighbour, NULL);
  VECTOR_EACH (test, subject->tests)
    if (test->verdict != VERDICT_UNSUPPORTED) test->verdict = judge(test);
}
