// Answers one question in two stages. First, threads take sources from a common counter and search from each. As soon
// as one sees that its searches mostly repeat each other, all stop, and the remaining sources are reduced and swept.
// If the searches were local, each thread does that for a run of the sources. If they spanned the graph, the threads
// would all reduce the same states, so one does it and they share only the sweep.
#include "reach/engine.h"
#include "reach/reduce.h"
#include "reach/search.h"
#include "reach/team.h"

#include <stdatomic.h>

enum {
  SWEEP_COST = 5,          // Of reducing and sweeping a node, in visits of a search.
  SWEEP_FIXED_COST = 2000, // In the same unit.
  EVIDENCE_SHARE = 16,     // Until the repeated visits come to one for so many nodes, they may be a local accident.
  VISITS_BETWEEN_WEIGHINGS = 500,
  WIDE_SHARE = 8,        // Searches that have met one node in so many span the graph.
  TURNS_FOR_THREAD = 64, // At the counter.
  SCRATCH_BYTES_FOR_NODE = 12,
};

typedef struct {
  Walker walker;
  Answer answer;
} Worker;

typedef struct {
  ReachEngine *engine;
  const Question *question;
  Worker *workers;
  unsigned worker_count;
  atomic_uint next_source;
  atomic_bool wants_sweep, is_wide;
  bool *is_searched; // For each source.
  VECTOR(uint32_t) rest;
  unsigned reducer_count;
} Solver;

static Walker *walker_of(Solver *solver, unsigned index) {
  Walker *walker = &solver->workers[index].walker;
  if (!walker->question) *walker = walker_start(solver->question);
  return walker;
}

// Expects the sources that are left to be like those that this thread has seen.
static void weigh_sweep(Solver *solver, const Search *search, uint32_t sources_left) {
  if ((search->visits - search->fresh) * EVIDENCE_SHARE < solver->question->graph->node_count) return;
  double nodes = solver->question->graph->node_count, scale = (double)sources_left / (double)search->searches;
  double fresh = (double)search->fresh, more = MIN(fresh * scale, nodes - fresh);
  bool is_wide = fresh * WIDE_SHARE > nodes && fresh * scale > nodes;
  double search_cost =
      (((double)(search->visits - search->fresh) * scale) + more) / (is_wide ? solver->worker_count : 1);
  if (search_cost < (SWEEP_COST * (fresh + more)) + SWEEP_FIXED_COST) return;
  solver->is_wide = is_wide;
  solver->wants_sweep = true;
}

static void search_sources(void *context, unsigned index) {
  Solver *solver = context;
  uint32_t count = solver->question->graph->sources.count;
  uint32_t turn = solver->worker_count > 1 ? (count / (solver->worker_count * TURNS_FOR_THREAD)) + 1 : count;
  Walker *walker = walker_of(solver, index);
  Search search = {0};
  Hits hits = {0};
  uint64_t next_weighing = 0;
  for (uint32_t first; !solver->wants_sweep && (first = atomic_fetch_add(&solver->next_source, turn)) < count;) {
    for (uint32_t source = first; source < MIN(first + turn, count) && !solver->wants_sweep; source++) {
      search_from(&search, walker, source, &hits);
      solver->is_searched[source] = true;
      if (search.visits < next_weighing) continue;
      next_weighing = search.visits + VISITS_BETWEEN_WEIGHINGS;
      weigh_sweep(solver, &search, count - source - 1);
    }
  }
  search_clear(&search);
  if (hits.count) VECTOR_PUSH(solver->workers[index].answer.batches, (Batch){solver->question, NULL, hits});
}

static void sweep_sources(void *context, unsigned index) {
  Solver *solver = context;
  uint32_t first = (uint64_t)solver->rest.count * index / solver->reducer_count;
  uint32_t end = (uint64_t)solver->rest.count * (index + 1) / solver->reducer_count;
  Circuit *circuit = reduce_graph(walker_of(solver, index), solver->rest.items + first, end - first);
  unsigned threads = solver->reducer_count > 1 ? 1 : solver->engine->options.threads;
  engine_sweep(solver->engine, solver->question, circuit, threads, &solver->workers[index].answer);
}

static unsigned count_workers(const ReachEngine *engine, const GraphRows *graph) {
  uint32_t useful = MIN(graph->first_edge[graph->node_count] / engine->edges_for_thread, graph->sources.count);
  return team_fit(MIN(engine->options.threads, useful), (uint64_t)graph->node_count * SCRATCH_BYTES_FOR_NODE);
}

void engine_solve(ReachEngine *engine, const Question *question, Answer *answer) {
  const GraphRows *graph = question->graph;
  unsigned worker_count = engine->options.backend == REACH_GPU ? 1 : count_workers(engine, graph);
  g_autofree Worker *workers = g_new0(Worker, worker_count);
  g_autofree bool *is_searched = g_new0(bool, graph->sources.count);
  Solver solver = {
      engine, question, workers, worker_count, .wants_sweep = engine->always_sweeps, .is_searched = is_searched};
  if (!solver.wants_sweep) team_run(worker_count, search_sources, &solver);
  for (uint32_t i = 0, count = solver.wants_sweep ? graph->sources.count : 0; i < count; i++)
    if (!is_searched[i]) VECTOR_PUSH(solver.rest, i);
  solver.reducer_count = MIN(solver.is_wide ? 1 : worker_count, solver.rest.count);
  if (solver.reducer_count) team_run(solver.reducer_count, sweep_sources, &solver);
  for (unsigned i = 0; i < worker_count; i++) {
    walker_clear(&workers[i].walker);
    answer_absorb(answer, &workers[i].answer);
  }
  VECTOR_FREE(solver.rest);
}
