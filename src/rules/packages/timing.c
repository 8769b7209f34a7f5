// Two searches over the calls that are made at once: from what the installer starts, and then from each top level.
#include "rules/packages/timing.h"

typedef struct {
  Solver *solver;
  Ids queue;
} Search;

static void reach(Search *search, InstanceId id, RunTime runs, InstanceId from) {
  Instance *instance = instance_at(search->solver, id);
  if (instance->runs >= runs) return;
  instance->runs = runs;
  instance->runs_for = from;
  VECTOR_PUSH(search->queue, id);
}

static bool is_started(const Instance *instance, InstanceId id, RunTime runs) {
  const Code *code = instance->code;
  if (runs == RUNS_AT_IMPORT) return id == code->top && !code->depth && code->file->language && !code->distance;
  return code->start &&
         (id == code->top || code->start->runs_functions || instance->function->flags & IR_FUNCTION_MAIN);
}

void timing_decide(Solver *solver) {
  for (InstanceId id = 1; id < solver->instances.count; id++) {
    const Instance *instance = instance_at(solver, id);
    if (instance->function->flags & IR_FUNCTION_MAIN && instance->code->started_by)
      VECTOR_PUSH(solver->runs, (Run){instance->code->started_by, id});
  }
  g_autofree uint32_t *first = g_new0(uint32_t, solver->instances.count),
                      *next = g_new0(uint32_t, solver->runs.count + 1);
  for (uint32_t run = solver->runs.count; run; run--) {
    next[run] = first[solver->runs.items[run - 1].from];
    first[solver->runs.items[run - 1].from] = run;
  }
  Search search = {solver};
  for (RunTime runs = RUNS_AT_INSTALL; runs >= RUNS_AT_IMPORT; runs--, search.queue.count = 0) {
    for (InstanceId id = 1; id < solver->instances.count; id++)
      if (is_started(instance_at(solver, id), id, runs)) reach(&search, id, runs, 0);
    for (uint32_t i = 0; i < search.queue.count; i++)
      for (uint32_t run = first[search.queue.items[i]]; run; run = next[run])
        reach(&search, solver->runs.items[run - 1].to, runs, search.queue.items[i]);
  }
  VECTOR_FREE(search.queue);
}

const PackageStart *timing_start(const Solver *solver, InstanceId id) {
  if (instance_at(solver, id)->runs != RUNS_AT_INSTALL) return NULL;
  while (instance_at(solver, id)->runs_for) id = instance_at(solver, id)->runs_for;
  return instance_at(solver, id)->code->start;
}
