// Every way that reach/ can run, against two slow references on seeded random graphs, and on graphs of extreme shape.
// `-m thorough` takes twenty times as many graphs. The GPU is the best Vulkan device there is, which may be lavapipe.
#include "base/limits.h"
#include "reach/engine.h"
#include "vulkan/handles.h"

#include <string.h>

enum { SMALL_NODES = 10, SITES = 3, CATEGORIES = 3, SMALL_ROUNDS = 500, LARGE_ROUNDS = 4, MILLION = 1000000 };

static NodeId node(uint32_t index) { return (NodeId){index}; }
static int scaled(int rounds) { return g_test_thorough() ? rounds * 20 : rounds; }

static bool has_label(GraphLabels labels, uint32_t at, uint32_t category) {
  for (uint32_t i = 0; i < labels.count; i++)
    if (labels.items[i].node == at && labels.items[i].category == category) return true;
  return false;
}

static bool is_guard(const GraphRows *rows, uint32_t at, uint32_t category) {
  return has_label(rows->sanitizers, at, GRAPH_NO_CATEGORY) || has_label(rows->sanitizers, at, category);
}

// The edges (GraphEdge) that touch no guard of a category.
static GArray *open_edges(const GraphRows *rows, uint32_t category) {
  GArray *edges = g_array_new(false, false, sizeof(GraphEdge));
  for (uint32_t from = 0; from < rows->node_count; from++) {
    for (uint32_t i = rows->first_edge[from]; i < rows->first_edge[from + 1]; i++) {
      GraphEdge edge = graph_edge(rows, from, i);
      if (!is_guard(rows, from, category) && !is_guard(rows, edge.to, category)) g_array_append_val(edges, edge);
    }
  }
  return edges;
}

// The first reference, for small graphs. A relation holds the length of the shortest path of some kind, or 0 for none.
typedef uint32_t Relation[SMALL_NODES][SMALL_NODES];

static bool learn(uint32_t *known, uint32_t length) {
  if (!length || (*known && *known <= length)) return false;
  *known = length;
  return true;
}

static bool include(Relation result, Relation other) {
  bool has_grown = false;
  for (uint32_t a = 0; a < SMALL_NODES; a++)
    for (uint32_t b = 0; b < SMALL_NODES; b++) has_grown |= learn(&result[a][b], other[a][b]);
  return has_grown;
}

// Adds `first` followed by `second` to `result`, and says whether that was news.
static bool compose(Relation result, Relation first, Relation second) {
  bool has_grown = false;
  for (uint32_t a = 0; a < SMALL_NODES; a++)
    for (uint32_t b = 0; b < SMALL_NODES; b++)
      for (uint32_t c = 0; first[a][b] && c < SMALL_NODES; c++)
        if (second[b][c]) has_grown |= learn(&result[a][c], first[a][b] + second[b][c]);
  return has_grown;
}

// The grammar of valid paths, one relation for each kind of non-empty path, applied until nothing changes:
//   balanced = edge | balanced balanced | call return | call balanced return    (at one site)
//   rising   = balanced | call | rising rising                                  (may leave calls open)
//   closed   = balanced | return | jump | rising jump | closed closed           (leaves none open)
//   valid    = closed | rising | closed rising
static void apply_grammar(const GArray *edges, Relation valid) {
  Relation balanced = {0}, rising = {0}, closed = {0}, jumps = {0}, calls[SITES] = {0}, returns[SITES] = {0};
  for (guint i = 0; i < edges->len; i++) {
    GraphEdge edge = g_array_index(edges, GraphEdge, i);
    if (edge.kind == EDGE_PLAIN) balanced[edge.from][edge.to] = 1;
    if (edge.kind == EDGE_CALL) calls[edge.site][edge.from][edge.to] = rising[edge.from][edge.to] = 1;
    if (edge.kind == EDGE_RETURN) returns[edge.site][edge.from][edge.to] = closed[edge.from][edge.to] = 1;
    if (edge.kind == EDGE_JUMP) jumps[edge.from][edge.to] = closed[edge.from][edge.to] = 1;
  }
  for (bool has_grown = true; has_grown;) {
    has_grown = compose(balanced, balanced, balanced);
    for (int site = 0; site < SITES; site++) {
      Relation inside = {0};
      include(inside, calls[site]);
      compose(inside, calls[site], balanced);
      has_grown |= compose(balanced, inside, returns[site]);
    }
    has_grown |= include(rising, balanced);
    has_grown |= compose(rising, rising, rising);
    has_grown |= include(closed, balanced);
    has_grown |= compose(closed, rising, jumps);
    has_grown |= compose(closed, closed, closed);
  }
  include(valid, closed);
  include(valid, rising);
  compose(valid, closed, rising);
}

// The second reference, for graphs with more sources and sinks than one mask has bits: the same grammar without
// lengths, on a set of ends for each start.
enum { LARGE_WORDS = 22, LARGE_NODES = LARGE_WORDS * 64 };
typedef uint64_t Ends[LARGE_WORDS];

static bool has_end(const Ends ends, uint32_t at) { return ends[at / 64] >> at % 64 & 1; }

// Adds `at` and all that follows it.
static bool add_ends(Ends ends, uint32_t at, const Ends after) {
  uint64_t news = !has_end(ends, at);
  ends[at / 64] |= UINT64_C(1) << at % 64;
  for (int i = 0; i < LARGE_WORDS; i++) {
    news |= after[i] & ~ends[i];
    ends[i] |= after[i];
  }
  return news;
}

typedef struct {
  Ends balanced[LARGE_NODES], in_call[LARGE_NODES], valid[LARGE_NODES];
} Closure;

static void close_edges(const GArray *array, Closure *paths) {
  const GraphEdge *edges = (const void *)array->data;
  VECTOR(GraphEdge) returns[SITES] = {0};
  for (guint i = 0; i < array->len; i++)
    if (edges[i].kind == EDGE_RETURN) VECTOR_PUSH(returns[edges[i].site], edges[i]);
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for (guint i = array->len; i-- > 0;) {
      uint32_t from = edges[i].from, to = edges[i].to;
      EdgeKind kind = edges[i].kind;
      if (kind == EDGE_PLAIN) has_grown |= add_ends(paths->balanced[from], to, paths->balanced[to]);
      if (kind != EDGE_RETURN)
        has_grown |= add_ends(paths->in_call[from], to, kind == EDGE_JUMP ? paths->valid[to] : paths->in_call[to]);
      has_grown |= add_ends(paths->valid[from], to, kind == EDGE_CALL ? paths->in_call[to] : paths->valid[to]);
      if (kind != EDGE_CALL) continue;
      VECTOR_EACH (back, returns[edges[i].site]) {
        if (back->from != to && !has_end(paths->balanced[to], back->from)) continue;
        has_grown |= add_ends(paths->balanced[from], back->to, paths->balanced[back->to]);
        has_grown |= add_ends(paths->in_call[from], back->to, paths->in_call[back->to]);
        has_grown |= add_ends(paths->valid[from], back->to, paths->valid[back->to]);
      }
    }
  }
  for (int site = 0; site < SITES; site++) VECTOR_FREE(returns[site]);
}

static GArray *expected_pairs(const GraphRows *rows) {
  g_autofree Closure *paths = g_new0(Closure, CATEGORIES);
  g_autofree uint8_t *categories = g_malloc0(rows->node_count);
  for (uint32_t i = 0; i < rows->sinks.count; i++)
    categories[rows->sinks.items[i].node] |= 1U << rows->sinks.items[i].category;
  for (uint32_t category = 0; category < CATEGORIES; category++) {
    g_autoptr(GArray) edges = open_edges(rows, category);
    close_edges(edges, &paths[category]);
  }
  GArray *pairs = g_array_new(false, false, sizeof(ReachPair));
  for (uint32_t i = 0; i < rows->sources.count; i++)
    for (ReachPair pair = {rows->sources.items[i].node}; pair.sink < rows->node_count; pair.sink++)
      for (pair.category = 0; pair.category < CATEGORIES; pair.category++)
        if (categories[pair.sink] >> pair.category & 1 && has_end(paths[pair.category].valid[pair.source], pair.sink))
          g_array_append_val(pairs, pair);
  return pairs;
}

static bool has_edge(const GraphRows *rows, GraphEdge edge) {
  for (uint32_t i = rows->first_edge[edge.from]; i < rows->first_edge[edge.from + 1]; i++) {
    GraphEdge other = graph_edge(rows, edge.from, i);
    if (other.to == edge.to && other.kind == edge.kind && other.site == edge.site) return true;
  }
  return false;
}

// Walks a witness with a real stack of open calls, and returns its length.
static guint check_witness(ReachQuery *query, const GraphRows *rows, ReachPair pair) {
  g_autoptr(GArray) path = reach_witness(query, pair);
  g_autoptr(GArray) open = g_array_new(false, false, sizeof(uint32_t));
  uint32_t at = pair.source;
  for (guint i = 0; i < path->len; i++) {
    GraphEdge edge = g_array_index(path, GraphEdge, i);
    g_assert_cmpuint(edge.from, ==, at);
    g_assert_true(has_edge(rows, edge));
    g_assert_false(is_guard(rows, edge.from, pair.category) || is_guard(rows, edge.to, pair.category));
    if (edge.kind == EDGE_CALL) g_array_append_val(open, edge.site);
    if (edge.kind == EDGE_JUMP) g_array_set_size(open, 0);
    if (edge.kind == EDGE_RETURN && open->len) {
      g_assert_cmpuint(g_array_index(open, uint32_t, open->len - 1), ==, edge.site);
      g_array_set_size(open, open->len - 1);
    }
    at = edge.to;
  }
  if (path->len) g_assert_cmpuint(at, ==, pair.sink);
  return path->len;
}

static void fail_on_warning(G_GNUC_UNUSED void *context, const char *message) { g_error("%s", message); }

typedef enum { METHOD_ADAPTIVE, METHOD_SWEEP } Method;

static ReachEngine *new_engine(ReachBackend backend, Method method, unsigned threads) {
  g_autoptr(GError) error = NULL;
  ReachEngine *engine = reach_engine_new((ReachOptions){backend, threads, fail_on_warning}, &error);
  g_assert_no_error(error);
  engine->always_sweeps = method == METHOD_SWEEP;
  engine->edges_for_thread = 1;
  return engine;
}

// Room for two words of each node, so that every kind of splitting happens.
static ReachEngine *new_cramped_gpu(uint32_t nodes) {
  ReachEngine *engine = new_engine(REACH_GPU, METHOD_SWEEP, 1);
  engine->sweeper->limits = (SweeperLimits){nodes * 6, nodes * 3, 5, nodes / 2, nodes / 5};
  return engine;
}

static GPtrArray *new_engines(ReachBackend backend, uint32_t nodes) {
  GPtrArray *engines = g_ptr_array_new_with_free_func((GDestroyNotify)reach_engine_free);
  if (backend == REACH_GPU) {
    g_ptr_array_add(engines, new_engine(backend, METHOD_SWEEP, 1));
    g_ptr_array_add(engines, new_cramped_gpu(nodes));
    return engines;
  }
  g_ptr_array_add(engines, new_engine(backend, METHOD_SWEEP, 1));
  ((ReachEngine *)engines->pdata[0])->uses_vectors = false;
  g_ptr_array_add(engines, new_engine(backend, METHOD_SWEEP, 2));
  g_ptr_array_add(engines, new_engine(backend, METHOD_ADAPTIVE, 3));
  g_ptr_array_add(engines, NULL);
  return engines;
}

static void check_engine(ReachEngine *engine, const GraphRows *rows, const GArray *expected) {
  g_autoptr(ReachQuery) query = reach_query_new(engine, rows);
  g_autoptr(GArray) pairs = reach_pairs(query);
  g_assert_cmpmem(pairs->data, pairs->len * sizeof(ReachPair), expected->data, expected->len * sizeof(ReachPair));
}

static void check_engines(const GPtrArray *engines, const GraphRows *rows, const GArray *expected) {
  for (guint i = 0; i < engines->len; i++) check_engine(engines->pdata[i], rows, expected);
}

typedef struct {
  int nodes, edges;
  int plain_share;    // In percent.
  int distance;       // The most that an edge spans, mostly forwards.
  int sources, sinks; // Draws, which may repeat.
  int sanitizers;
} Shape;

static const GraphRows *random_graph(Arena *arena, GRand *random, Shape shape) {
  static const EdgeKind KINDS[] = {EDGE_CALL, EDGE_CALL, EDGE_CALL, EDGE_RETURN, EDGE_RETURN, EDGE_RETURN, EDGE_JUMP};
  Graph *graph = graph_new(arena);
  graph_add_nodes(graph, shape.nodes);
  for (int i = 0; i < shape.edges; i++) {
    EdgeKind kind = KINDS[g_rand_int_range(random, 0, G_N_ELEMENTS(KINDS))];
    if (g_rand_int_range(random, 0, 100) < shape.plain_share) kind = EDGE_PLAIN;
    int from = g_rand_int_range(random, 0, shape.nodes);
    int to = (from + shape.nodes + g_rand_int_range(random, -shape.distance / 4, shape.distance + 1)) % shape.nodes;
    graph_add_edge_of_kind(graph, kind, node(from), node(to), g_rand_int_range(random, 0, SITES));
  }
  for (int i = 0; i < shape.sources; i++) graph_add_source(graph, node(g_rand_int_range(random, 0, shape.nodes)));
  for (int i = 0; i < shape.sinks + shape.sanitizers; i++) {
    NodeId at = node(g_rand_int_range(random, 0, shape.nodes));
    (i < shape.sinks ? graph_add_sink : graph_add_sanitizer)(graph, at, g_rand_int_range(random, 0, CATEGORIES));
  }
  return graph_rows(graph);
}

static Shape small_shape(GRand *random) {
  int nodes = g_rand_int_range(random, 1, SMALL_NODES + 1), edges = g_rand_int_range(random, 0, (3 * nodes) + 1);
  return (Shape){nodes, edges, 25, nodes, nodes, nodes, g_rand_int_range(random, 0, (nodes / 3) + 1)};
}

// Sparse with short edges, it falls into many parts; dense with long ones, it has large cycles.
static Shape large_shape(GRand *random, int round) {
  static const int LABELS[][2] = {{3000, 9000}, {3000, 500}, {500, 3000}, {40, 40}};
  const int *labels = LABELS[round % G_N_ELEMENTS(LABELS)];
  int edges = g_rand_int_range(random, LARGE_NODES, 3 * LARGE_NODES), distance = 2 << g_rand_int_range(random, 0, 8);
  return (Shape){LARGE_NODES, edges, 85, distance, labels[0], labels[1], round % 3 * 10};
}

// Checks the pairs, and a witness between every two nodes, whatever their labels. Returns the number of pairs.
static guint check_small_graph(const GPtrArray *engines, const GraphRows *rows) {
  Relation valid[CATEGORIES] = {0};
  for (uint32_t category = 0; category < CATEGORIES; category++) {
    g_autoptr(GArray) edges = open_edges(rows, category);
    apply_grammar(edges, valid[category]);
  }
  g_autoptr(GArray) expected = g_array_new(false, false, sizeof(ReachPair));
  g_autoptr(ReachQuery) query = reach_query_new(engines->pdata[0], rows);
  for (ReachPair pair = {0}; pair.source < rows->node_count; pair.source++) {
    for (pair.sink = 0; pair.sink < rows->node_count; pair.sink++) {
      for (pair.category = 0; pair.category < CATEGORIES; pair.category++) {
        uint32_t length = valid[pair.category][pair.source][pair.sink];
        g_assert_cmpuint(check_witness(query, rows, pair), ==, length);
        if (length && has_label(rows->sources, pair.source, GRAPH_NO_CATEGORY) &&
            has_label(rows->sinks, pair.sink, pair.category))
          g_array_append_val(expected, pair);
      }
    }
  }
  check_engines(engines, rows, expected);
  return expected->len;
}

static void check_small_graphs(const GPtrArray *engines, int rounds) {
  g_autoptr(GRand) random = g_rand_new_with_seed(20240229);
  guint total = 0;
  for (int round = 0; round < rounds; round++) {
    Arena *arena = arena_new();
    total += check_small_graph(engines, random_graph(arena, random, small_shape(random)));
    arena_free(arena);
  }
  g_assert_cmpuint(total, >, rounds);
}

static void test_small_graphs(const void *backend) {
  g_autoptr(GPtrArray) engines = new_engines(GPOINTER_TO_UINT(backend), SMALL_NODES * 2);
  check_small_graphs(engines, scaled(SMALL_ROUNDS));
}

static void check_large_graphs(const GPtrArray *engines, int rounds) {
  g_autoptr(GRand) random = g_rand_new_with_seed(19700101);
  for (int round = 0; round < rounds; round++) {
    Arena *arena = arena_new();
    const GraphRows *rows = random_graph(arena, random, large_shape(random, round));
    g_autoptr(GArray) expected = expected_pairs(rows);
    check_engines(engines, rows, expected);
    g_autoptr(ReachQuery) query = reach_query_new(NULL, rows);
    for (guint i = 0; i < expected->len; i += (expected->len / 10) + 1)
      g_assert_cmpuint(check_witness(query, rows, g_array_index(expected, ReachPair, i)), >, 0);
    arena_free(arena);
  }
}

static void test_large_graphs(const void *backend) {
  g_autoptr(GPtrArray) engines = new_engines(GPOINTER_TO_UINT(backend), LARGE_NODES);
  check_large_graphs(engines, scaled(LARGE_ROUNDS));
}

typedef enum { EXTREME_CHAIN, EXTREME_LADDER, EXTREME_FAN } Extreme;

// In each, node 0 reaches the nodes from 1 to a million. A ladder is a chain that cannot be shortened, and a fan has
// them all as sinks.
static void check_extreme(const GPtrArray *engines, Extreme extreme) {
  Arena *arena = arena_new();
  Graph *graph = graph_new(arena);
  g_autoptr(GArray) expected = g_array_new(false, false, sizeof(ReachPair));
  graph_add_nodes(graph, MILLION + 1);
  graph_add_source(graph, node(0));
  for (ReachPair pair = {0, 1}; pair.sink <= MILLION; pair.sink++) {
    graph_add_edge(graph, node(extreme == EXTREME_FAN ? 0 : pair.sink - 1), node(pair.sink));
    if (extreme == EXTREME_LADDER) graph_add_edge(graph, node(pair.sink - 1), node(MILLION));
    if (extreme != EXTREME_FAN && pair.sink < MILLION - 1) continue;
    graph_add_sink(graph, node(pair.sink), GRAPH_NO_CATEGORY);
    g_array_append_val(expected, pair);
  }
  const GraphRows *rows = graph_rows(graph);
  check_engines(engines, rows, expected);
  g_autoptr(ReachQuery) query = reach_query_new(NULL, rows);
  if (extreme == EXTREME_CHAIN) g_assert_cmpuint(check_witness(query, rows, (ReachPair){0, MILLION}), ==, MILLION);
  arena_free(arena);
}

static void test_extremes(const void *backend) {
  g_autoptr(GPtrArray) engines = g_ptr_array_new_with_free_func((GDestroyNotify)reach_engine_free);
  g_ptr_array_add(engines, new_engine(GPOINTER_TO_UINT(backend), METHOD_SWEEP, 2));
  if (GPOINTER_TO_UINT(backend) == REACH_CPU) g_ptr_array_add(engines, NULL);
  for (Extreme extreme = EXTREME_CHAIN; extreme <= EXTREME_FAN; extreme++) check_extreme(engines, extreme);
}

static bool append_pairs(void *all, const GArray *pairs) { return g_array_append_vals(all, pairs->data, pairs->len); }

// On a chain whose nodes are all sources and sinks, each reaches those after it. That takes several threads and
// passes to sweep, and several runs to stream.
static void test_many_pairs(void) {
  enum { NODES = 1600, PADDING = 40 };
  Arena *arena = arena_new();
  Graph *graph = graph_new(arena);
  g_autoptr(GArray) expected = g_array_new(false, false, sizeof(ReachPair));
  graph_add_nodes(graph, NODES * PADDING);
  for (uint32_t at = 0; at + 1 < NODES * PADDING; at++) {
    graph_add_edge(graph, node(at), node(at + 1));
    if (at < (NODES - 1) * PADDING) graph_add_edge(graph, node(at), node((NODES - 1) * PADDING));
    if (at % PADDING) continue;
    graph_add_source(graph, node(at));
    graph_add_sink(graph, node(at), GRAPH_NO_CATEGORY);
    for (ReachPair pair = {at, at + PADDING}; pair.sink < NODES * PADDING; pair.sink += PADDING)
      g_array_append_val(expected, pair);
  }
  g_autoptr(ReachEngine) engine = new_engine(REACH_CPU, METHOD_ADAPTIVE, 3);
  g_autoptr(ReachQuery) query = reach_query_new(engine, graph_rows(graph));
  g_autoptr(GArray) pairs = g_array_new(false, false, sizeof(ReachPair));
  g_assert_true(reach_stream(query, append_pairs, pairs));
  g_assert_cmpmem(pairs->data, pairs->len * sizeof(ReachPair), expected->data, expected->len * sizeof(ReachPair));
  arena_free(arena);
}

// Function i has nodes 3i to 3i + 2: it enters, calls the next once or twice, and leaves.
static guint witness_length(uint32_t depth, bool calls_twice) {
  Arena *arena = arena_new();
  Graph *graph = graph_new(arena);
  graph_add_nodes(graph, 3 * (depth + 1));
  for (uint32_t at = 0; at < 3 * depth; at += 3) {
    graph_add_edge_of_kind(graph, EDGE_CALL, node(at), node(at + 3), at);
    graph_add_edge_of_kind(graph, EDGE_RETURN, node(at + 5), node(calls_twice ? at + 1 : at + 2), at);
    if (!calls_twice) continue;
    graph_add_edge_of_kind(graph, EDGE_CALL, node(at + 1), node(at + 3), at + 1);
    graph_add_edge_of_kind(graph, EDGE_RETURN, node(at + 5), node(at + 2), at + 1);
  }
  graph_add_edge(graph, node(3 * depth), node((3 * depth) + 2));
  graph_add_source(graph, node(0));
  graph_add_sink(graph, node(2), GRAPH_NO_CATEGORY);
  g_autoptr(ReachQuery) query = reach_query_new(NULL, graph_rows(graph));
  g_autoptr(GArray) pairs = reach_pairs(query);
  g_assert_cmpuint(pairs->len, ==, 1);
  g_autoptr(GArray) path = reach_witness(query, g_array_index(pairs, ReachPair, 0));
  arena_free(arena);
  return path->len;
}

static void test_deep_calls(void) { g_assert_cmpuint(witness_length(40000, false), ==, 80001); }

static void test_exponential_witness(void) {
  g_assert_cmpuint(witness_length(3, true), ==, 36);
  guint length = witness_length(80, true);
  g_assert_cmpuint(length, >=, LIMIT_WITNESS_EDGES);
  g_assert_cmpuint(length, <, LIMIT_WITNESS_EDGES + 100);
}

static void log_warning(G_GNUC_UNUSED void *context, const char *message) { g_message("%s", message); }

// The answers stay right, and the one message names the cause.
static void check_fallback(ReachEngine *engine, const char *pattern) {
  g_autoptr(GPtrArray) engines = g_ptr_array_new_with_free_func((GDestroyNotify)reach_engine_free);
  g_ptr_array_add(engines, engine);
  engine->options.warn = log_warning;
  g_test_expect_message(G_LOG_DOMAIN, G_LOG_LEVEL_MESSAGE, pattern);
  check_small_graphs(engines, 20);
  g_test_assert_expected_messages();
  g_assert_true(g_str_has_prefix(reach_engine_name(engine), "CPU"));
}

static VkResult lose_device(G_GNUC_UNUSED VkQueue queue, G_GNUC_UNUSED uint32_t count,
                            G_GNUC_UNUSED const VkSubmitInfo *submits, G_GNUC_UNUSED VkFence fence) {
  return VK_ERROR_DEVICE_LOST;
}

static void skip_dispatch(G_GNUC_UNUSED VkCommandBuffer commands, G_GNUC_UNUSED uint32_t x, G_GNUC_UNUSED uint32_t y,
                          G_GNUC_UNUSED uint32_t z) {}

static void test_fallback(void) {
  ReachEngine *engine = new_engine(REACH_GPU, METHOD_SWEEP, 1);
  engine->sweeper->device->api.vkQueueSubmit = lose_device;
  check_fallback(engine, "the CPU takes over from *the device was lost");
  engine = new_engine(REACH_GPU, METHOD_SWEEP, 1);
  engine->sweeper->device->api.vkCmdDispatch = skip_dispatch;
  check_fallback(engine, "*left a shader unfinished");
  engine = new_engine(REACH_GPU, METHOD_SWEEP, 1);
  engine->sweeper->limits.mask_words = 1;
  check_fallback(engine, "*cannot hold one word for each node");
}

// A barrier that orders nothing, to show that the validation is on.
static void skip_barrier(G_GNUC_UNUSED VkCommandBuffer commands, G_GNUC_UNUSED VkPipelineStageFlags before,
                         G_GNUC_UNUSED VkPipelineStageFlags after, G_GNUC_UNUSED VkDependencyFlags flags,
                         G_GNUC_UNUSED uint32_t count, G_GNUC_UNUSED const VkMemoryBarrier *barriers,
                         G_GNUC_UNUSED uint32_t buffer_count, G_GNUC_UNUSED const VkBufferMemoryBarrier *buffers,
                         G_GNUC_UNUSED uint32_t image_count, G_GNUC_UNUSED const VkImageMemoryBarrier *images) {}

static void test_validation(const void *has_barriers) {
  if (!g_test_subprocess()) {
    // For the child alone: the validation layer leaks. The other tests run the same code of ours without it.
    g_setenv("LSAN_OPTIONS", "detect_leaks=0", true);
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
    if (has_barriers) {
      g_test_trap_assert_passed();
      g_test_trap_assert_stdout("");
    } else {
      g_test_trap_assert_stdout("*SYNC-HAZARD*");
    }
    return;
  }
  g_setenv("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation", true);
  g_setenv("VK_LAYER_ENABLES", "VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT", true);
  g_autoptr(GPtrArray) engines = new_engines(REACH_GPU, LARGE_NODES);
  if (!has_barriers) {
    g_ptr_array_set_size(engines, 1);
    ((ReachEngine *)engines->pdata[0])->sweeper->device->api.vkCmdPipelineBarrier = skip_barrier;
  }
  check_large_graphs(engines, has_barriers ? scaled(1) : 1);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_data_func("/cpu/small-graphs", GUINT_TO_POINTER(REACH_CPU), test_small_graphs);
  g_test_add_data_func("/cpu/large-graphs", GUINT_TO_POINTER(REACH_CPU), test_large_graphs);
  g_test_add_data_func("/cpu/extremes", GUINT_TO_POINTER(REACH_CPU), test_extremes);
  g_test_add_func("/cpu/many-pairs", test_many_pairs);
  g_test_add_func("/cpu/deep-calls", test_deep_calls);
  g_test_add_func("/cpu/exponential-witness", test_exponential_witness);
  g_test_add_data_func("/gpu/small-graphs", GUINT_TO_POINTER(REACH_GPU), test_small_graphs);
  g_test_add_data_func("/gpu/large-graphs", GUINT_TO_POINTER(REACH_GPU), test_large_graphs);
  g_test_add_data_func("/gpu/extremes", GUINT_TO_POINTER(REACH_GPU), test_extremes);
  g_test_add_func("/gpu/fallback", test_fallback);
  g_test_add_data_func("/validation/silent", GUINT_TO_POINTER(true), test_validation);
  g_test_add_data_func("/validation/sees-a-missing-barrier", GUINT_TO_POINTER(false), test_validation);
  return g_test_run();
}
