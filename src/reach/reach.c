// A query splits its graph's sinks into questions, has the engine solve each, and sorts what they found. Witnesses are
// a search of their own, so they do not depend on the engine. docs/engine.md describes the method.
#include "reach/reach.h"

#include "reach/engine.h"
#include "reach/witness.h"

enum { FEWEST_PAIRS_IN_RUN = 1 << 20, MOST_RUNS = 256 }; // Each run reads the whole of the packed answer.

struct ReachQuery {
  ReachEngine *engine;
  const GraphRows *graph;
  GHashTable *witnesses; // The first sanitizer of a category, or NULL, to Witnesses. Made on first use.
};

typedef struct {
  Questions questions;
  Answer answer;
  uint64_t *offsets;
} Solution;

ReachQuery *reach_query_new(ReachEngine *engine, const GraphRows *graph) {
  ReachQuery *query = g_new(ReachQuery, 1);
  *query = (ReachQuery){engine, graph};
  return query;
}

void reach_query_free(ReachQuery *query) {
  if (!query) return;
  g_clear_pointer(&query->witnesses, g_hash_table_unref);
  g_free(query);
}

static Solution solve(const ReachQuery *query) {
  ReachEngine fallback = engine_default();
  Solution solution = {0};
  if (query->graph->sources.count) solution.questions = questions_of(query->graph);
  VECTOR_EACH (question, solution.questions.list)
    engine_solve(query->engine ? query->engine : &fallback, question, &solution.answer);
  solution.offsets = answer_offsets(&solution.answer, query->graph);
  return solution;
}

static void solution_clear(Solution *solution) {
  g_free(solution->offsets);
  answer_clear(&solution->answer);
  questions_clear(&solution->questions);
}

static GArray *list_pairs(const ReachQuery *query, const Solution *solution, uint32_t first, uint32_t end) {
  uint64_t count = solution->offsets[end] - solution->offsets[first];
  g_assert(count <= G_MAXUINT);
  GArray *pairs = g_array_set_size(g_array_new(false, false, sizeof(ReachPair)), count);
  answer_write(&solution->answer, query->graph, solution->offsets, first, end, (void *)pairs->data);
  return pairs;
}

GArray *reach_pairs(ReachQuery *query) {
  Solution solution = solve(query);
  GArray *pairs = list_pairs(query, &solution, 0, query->graph->sources.count);
  solution_clear(&solution);
  return pairs;
}

bool reach_stream(ReachQuery *query, bool (*take)(void *context, const GArray *pairs), void *context) {
  Solution solution = solve(query);
  uint32_t count = query->graph->sources.count;
  uint64_t run = MAX(solution.offsets[count] / MOST_RUNS, FEWEST_PAIRS_IN_RUN);
  bool goes_on = true;
  for (uint32_t first = 0, end = 0; goes_on && first < count; first = end) {
    while (end < count && solution.offsets[end] - solution.offsets[first] < run) end++;
    g_autoptr(GArray) pairs = list_pairs(query, &solution, first, end);
    goes_on = take(context, pairs);
  }
  solution_clear(&solution);
  return goes_on;
}

GArray *reach_witness(ReachQuery *query, ReachPair pair) {
  GraphLabels guards = question_guards(query->graph, pair.category);
  const void *key = guards.count ? guards.items : NULL;
  if (!query->witnesses) query->witnesses = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)witnesses_free);
  Witnesses *witnesses = g_hash_table_lookup(query->witnesses, key);
  if (!witnesses) g_hash_table_insert(query->witnesses, (void *)key, witnesses = witnesses_new(query->graph, guards));
  return witnesses_find(witnesses, pair.source, pair.sink);
}
