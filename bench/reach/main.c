// Times the engine and its peers on generated graphs and on files, with the same number of threads, and prints a line
// of JSON for each graph. A peer that would take long runs on evenly spaced sources, and its time is scaled up. Every
// peer's count of pairs for each source that it ran must equal seep's.
#include "peers.h"
#include "reach/format.h"
#include "reach/reach.h"
#include "shapes.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>

enum { MOST_RUNS = 500, WANTED_RUNS = 5, FIRST_SAMPLE = 4, PLAIN = -1, TUNED = -2 };
#define SECONDS_FOR_TIMING 0.5
#define SECONDS_FOR_WANTED_RUNS 3

typedef struct {
  int threads, spread;
  gboolean uses_gpu, skips_peers, writes;
} Options;

typedef struct {
  const GraphRows *graph;
  unsigned threads;
  VECTOR(Flat) flats;
  uint64_t *sink_counts; // For each node, by seep.
} Contest;

static void give_up(const char *message) {
  fprintf(stderr, "%s\n", message);
  exit(2);
}

static void refuse_fallback(G_GNUC_UNUSED void *context, const char *message) { give_up(message); }

static ReachEngine *start_engine(ReachBackend backend, unsigned threads) {
  g_autoptr(GError) error = NULL;
  ReachEngine *engine = reach_engine_new((ReachOptions){backend, threads, refuse_fallback}, &error);
  if (!engine) give_up(error->message);
  return engine;
}

// A short run is repeated many times, or the best of them would depend on what else the processor was doing.
static bool wants_another_run(int runs, double spent) {
  return runs < MOST_RUNS && spent < (runs < WANTED_RUNS ? SECONDS_FOR_WANTED_RUNS : SECONDS_FOR_TIMING);
}

// The best of several runs, from the graph in memory to the sorted pairs.
static double time_engine(ReachEngine *engine, const GraphRows *graph, const GArray *expected) {
  unsigned threads = engine ? 2 : 1; // Any engine but the default has others work for it.
  double best = INFINITY, spent = 0;
  for (int run = 0; wants_another_run(run, spent); run++) {
    double start = seconds_now(threads);
    g_autoptr(ReachQuery) query = reach_query_new(engine, graph);
    g_autoptr(GArray) pairs = reach_pairs(query);
    double seconds = seconds_now(threads) - start;
    best = MIN(best, seconds);
    spent += seconds;
    if (pairs->len != expected->len ||
        (pairs->len && memcmp(pairs->data, expected->data, pairs->len * sizeof(ReachPair)) != 0))
      give_up("two engines disagree");
  }
  return best;
}

// `way` is PLAIN, TUNED or one of GraphBLAS's. Returns the seconds for `count` evenly spaced sources.
static double time_sample(const Contest *contest, int way, uint32_t count) {
  GraphLabels all = contest->graph->sources;
  g_autofree uint32_t *sources = g_new0(uint32_t, count);
  g_autofree uint64_t *sink_counts = g_new0(uint64_t, count);
  for (uint64_t i = 0; i < count; i++) sources[i] = all.items[((2 * i) + 1) * all.count / (2 * (uint64_t)count)].node;
  double seconds = 0;
  VECTOR_EACH (flat, contest->flats) {
    Trial trial = {flat, sources, count, contest->threads, sink_counts};
    seconds += way < 0 ? plain_search(trial, way == TUNED) : graphblas_search(trial, way);
    if (isinf(seconds)) return seconds;
  }
  for (uint32_t i = 0; i < count; i++)
    if (sink_counts[i] != contest->sink_counts[sources[i]]) give_up("a peer disagrees");
  return seconds;
}

typedef struct {
  double seconds; // For all sources.
  uint32_t sampled;
} Estimate;

// The sample grows until it takes long enough to trust.
static Estimate time_peer(const Contest *contest, int way) {
  uint32_t all = contest->graph->sources.count, batch = way < 0 ? contest->threads : graphblas_batch(way);
  uint32_t count = MIN(MAX(way < 0 ? FIRST_SAMPLE : 1, batch), all);
  Estimate estimate = {INFINITY};
  for (double seconds; !isinf(seconds = time_sample(contest, way, count));) {
    estimate = (Estimate){seconds * all / count, count};
    if (count == all || seconds > SECONDS_FOR_TIMING / 3) break;
    count = (uint32_t)MIN(count * MIN(SECONDS_FOR_TIMING / seconds, 64), all);
  }
  for (int run = 1; way < 0 && estimate.sampled == all && wants_another_run(run, run * estimate.seconds); run++) {
    double seconds = time_sample(contest, way, all);
    estimate.seconds = MIN(estimate.seconds, seconds);
  }
  return estimate;
}

static void add_estimate(json_t *row, const char *peer, Estimate estimate) {
  if (estimate.sampled)
    json_object_set_new(row, peer, json_pack("{sf si}", "seconds", estimate.seconds, "sampled", estimate.sampled));
}

static void add_peers(json_t *row, const GraphRows *graph, const GArray *pairs, unsigned threads) {
  g_autofree uint64_t *sink_counts = g_new0(uint64_t, graph->node_count);
  for (guint i = 0; i < pairs->len; i++) sink_counts[g_array_index(pairs, ReachPair, i).source]++;
  Contest contest = {graph, threads, .sink_counts = sink_counts};
  Questions questions = questions_of(graph);
  VECTOR_EACH (question, questions.list) VECTOR_PUSH(contest.flats, flat_new(question));
  double summaries = 0;
  VECTOR_EACH (flat, contest.flats) summaries += flat->summary_seconds;
  json_object_set_new(row, "summaries", json_real(summaries));
  add_estimate(row, "plain", time_peer(&contest, PLAIN));
  add_estimate(row, "tuned", time_peer(&contest, TUNED));
  Estimate best = {INFINITY};
  for (int way = 0; way < GRAPHBLAS_WAYS; way++) {
    Estimate estimate = time_peer(&contest, way);
    if (estimate.seconds < best.seconds) best = estimate;
    // A larger batch would be given up too, or would be the same one.
    if (!estimate.sampled || graph->sources.count <= graphblas_batch(way)) break;
  }
  add_estimate(row, "graphblas", best);
  VECTOR_EACH (flat, contest.flats) flat_clear(flat);
  VECTOR_FREE(contest.flats);
  questions_clear(&questions);
}

// The same edges and sanitizers, with `count` evenly spaced sources, and as many sinks between them.
static const GraphRows *spread_labels(const GraphRows *graph, uint32_t count, Arena *arena) {
  count = MIN(count, graph->node_count / 2);
  GraphLabel *sources = ARENA_NEW(arena, GraphLabel, count), *sinks = ARENA_NEW(arena, GraphLabel, count);
  for (uint64_t i = 0; i < count; i++) {
    sources[i].node = 2 * i * graph->node_count / (2 * (uint64_t)count);
    sinks[i].node = ((2 * i) + 1) * graph->node_count / (2 * (uint64_t)count);
  }
  GraphRows *spread = arena_copy(arena, graph, sizeof *graph);
  spread->sources = (GraphLabels){sources, count};
  spread->sinks = (GraphLabels){sinks, count};
  return spread;
}

static void measure(const Options *options, const char *name, FILE *file) {
  Arena *arena = arena_new();
  g_autoptr(GError) error = NULL;
  double start = seconds_now(1);
  const GraphRows *graph = format_read(file, name, arena, &error);
  if (!graph) give_up(error->message);
  double reading = seconds_now(1) - start;
  if (options->spread > 0) graph = spread_labels(graph, options->spread, arena);
  g_autoptr(ReachQuery) query = reach_query_new(NULL, graph);
  g_autoptr(GArray) pairs = reach_pairs(query);
  g_autoptr(ReachEngine) cpu = start_engine(REACH_CPU, options->threads);
  double alone = time_engine(NULL, graph, pairs);
  json_t *row = json_pack("{ss si si si si si sf sf sf}", "graph", name, "nodes", graph->node_count, "edges",
                          graph->first_edge[graph->node_count], "sources", graph->sources.count, "sinks",
                          graph->sinks.count, "pairs", pairs->len, "reading", reading, "one thread", alone, "seep",
                          options->threads > 1 ? time_engine(cpu, graph, pairs) : alone);
  if (options->uses_gpu) {
    g_autoptr(ReachEngine) gpu = start_engine(REACH_GPU, options->threads);
    json_object_set_new(row, "gpu", json_real(time_engine(gpu, graph, pairs)));
    json_object_set_new(row, "device", json_string(reach_engine_name(gpu)));
  }
  if (!options->skips_peers && graph->sources.count && graph->sinks.count)
    add_peers(row, graph, pairs, options->threads);
  json_dumpf(row, stdout, JSON_REAL_PRECISION(4));
  puts("");
  fflush(stdout);
  json_decref(row);
  arena_free(arena);
}

static void take_shape(const Options *options, const Shape *shape) {
  Arena *arena = arena_new();
  g_autoptr(GString) text = g_string_new(NULL);
  FormatWriter writer = {text};
  format_add(&writer, shape_build(shape, arena), shape->name);
  format_finish(&writer);
  arena_free(arena);
  if (options->writes) {
    fwrite(text->str, 1, text->len, stdout);
    return;
  }
  FILE *file = fmemopen(text->str, text->len, "r");
  measure(options, shape->name, file);
  fclose(file);
}

static void take(const Options *options, const char *name) {
  const Shape *shape = SHAPES;
  while (shape->name && !g_str_equal(shape->name, name)) shape++;
  FILE *file = shape->name ? NULL : fopen(name, "re");
  if (shape->name) {
    take_shape(options, shape);
  } else if (file) {
    measure(options, name, file);
    fclose(file);
  } else {
    give_up("expected the name of a shape, or a graph file");
  }
}

int main(int count, char **arguments) {
  Options options = {1};
  const GOptionEntry entries[] = {
      {"jobs", 'j', 0, G_OPTION_ARG_INT, &options.threads, "Threads for each contestant", "N"},
      {"spread", 0, 0, G_OPTION_ARG_INT, &options.spread, "Replace the sources and sinks with N of each", "N"},
      {"gpu", 0, 0, G_OPTION_ARG_NONE, &options.uses_gpu, "Time the GPU engine too"},
      {"no-peers", 0, 0, G_OPTION_ARG_NONE, &options.skips_peers, "Time only seep"},
      {"write", 0, 0, G_OPTION_ARG_NONE, &options.writes, "Print the shape as a graph file, and time nothing"},
      {0}};
  g_autoptr(GOptionContext) context = g_option_context_new("[SHAPE|FILE...]");
  g_autoptr(GError) error = NULL;
  g_option_context_add_main_entries(context, entries, NULL);
  if (!g_option_context_parse(context, &count, &arguments, &error)) give_up(error->message);
  options.threads = MAX(options.threads, 1);
  for (int i = 1; i < count; i++) take(&options, arguments[i]);
  for (const Shape *shape = SHAPES; count == 1 && shape->name; shape++) take_shape(&options, shape);
  return 0;
}
