// reach/ against a slow reference, on random graphs, and on graphs that are too deep for recursion.
#include "base/limits.h"
#include "reach/reach.h"

#include <string.h>

enum { MAX_NODES = 10, SITES = 3, CATEGORIES = 3, ROUNDS = 4000 };

typedef bool Relation[MAX_NODES][MAX_NODES];

static NodeId node(uint32_t index) { return (NodeId){index}; }

static bool has_label(GraphLabels labels, uint32_t at, uint32_t category) {
  for (uint32_t i = 0; i < labels.count; i++)
    if (labels.items[i].node == at && labels.items[i].category == category) return true;
  return false;
}

static bool is_guard(const GraphRows *rows, uint32_t at, uint32_t category) {
  return has_label(rows->sanitizers, at, GRAPH_NO_CATEGORY) || has_label(rows->sanitizers, at, category);
}

static bool learn(Relation relation, uint32_t from, uint32_t to) {
  bool is_new = !relation[from][to];
  relation[from][to] = true;
  return is_new;
}

// Adds `first` followed by `second` to `result`, and says whether that was news.
static bool compose(Relation result, Relation first, Relation second) {
  bool has_grown = false;
  for (uint32_t a = 0; a < MAX_NODES; a++)
    for (uint32_t b = 0; b < MAX_NODES; b++)
      for (uint32_t c = 0; first[a][b] && c < MAX_NODES; c++)
        if (second[b][c]) has_grown |= learn(result, a, c);
  return has_grown;
}

// The grammar of valid paths, one relation for each kind of non-empty path, applied until nothing changes:
//   balanced = edge | balanced balanced | call return | call balanced return    (at one site)
//   rising   = balanced | call | rising rising                                  (may leave calls open)
//   closed   = balanced | return | jump | rising jump | closed closed           (leaves none open)
//   valid    = closed | rising | closed rising
static void solve(const GraphRows *rows, uint32_t category, Relation valid) {
  Relation same = {0};
  Relation balanced = {0};
  Relation rising = {0};
  Relation closed = {0};
  Relation jumps = {0};
  Relation calls[SITES] = {0};
  Relation returns[SITES] = {0};
  for (uint32_t i = 0; i < MAX_NODES; i++) same[i][i] = true;
  for (uint32_t i = 0; i < rows->first_edge[rows->node_count]; i++) {
    GraphEdge edge = rows->edges[i];
    if (is_guard(rows, edge.from, category) || is_guard(rows, edge.to, category)) continue;
    if (edge.kind == EDGE_PLAIN) balanced[edge.from][edge.to] = true;
    if (edge.kind == EDGE_CALL) calls[edge.site][edge.from][edge.to] = rising[edge.from][edge.to] = true;
    if (edge.kind == EDGE_RETURN) returns[edge.site][edge.from][edge.to] = closed[edge.from][edge.to] = true;
    if (edge.kind == EDGE_JUMP) jumps[edge.from][edge.to] = closed[edge.from][edge.to] = true;
  }
  for (bool has_grown = true; has_grown;) {
    has_grown = compose(balanced, balanced, balanced);
    for (int site = 0; site < SITES; site++) {
      Relation inside = {0};
      compose(inside, calls[site], same);
      compose(inside, calls[site], balanced);
      has_grown |= compose(balanced, inside, returns[site]);
    }
    has_grown |= compose(rising, balanced, same);
    has_grown |= compose(rising, rising, rising);
    has_grown |= compose(closed, balanced, same);
    has_grown |= compose(closed, rising, jumps);
    has_grown |= compose(closed, closed, closed);
  }
  compose(valid, closed, same);
  compose(valid, rising, same);
  compose(valid, closed, rising);
}

// Walks a witness with a real stack of open calls.
static void check_witness(const GraphRows *rows, ReachPair pair) {
  g_autoptr(ReachQuery) query = reach_query_new(NULL, rows);
  g_autoptr(GArray) path = reach_witness(query, pair);
  g_autoptr(GArray) open = g_array_new(false, false, sizeof(uint32_t));
  g_assert_cmpuint(path->len, >, 0);
  uint32_t at = pair.source;
  for (guint i = 0; i < path->len; i++) {
    GraphEdge edge = g_array_index(path, GraphEdge, i);
    g_assert_cmpuint(edge.from, ==, at);
    g_assert_false(is_guard(rows, edge.from, pair.category) || is_guard(rows, edge.to, pair.category));
    if (edge.kind == EDGE_CALL) g_array_append_val(open, edge.site);
    if (edge.kind == EDGE_JUMP) g_array_set_size(open, 0);
    if (edge.kind == EDGE_RETURN && open->len) {
      g_assert_cmpuint(g_array_index(open, uint32_t, open->len - 1), ==, edge.site);
      g_array_set_size(open, open->len - 1);
    }
    at = edge.to;
  }
  g_assert_cmpuint(at, ==, pair.sink);
}

static const GraphRows *random_graph(Arena *arena, GRand *random) {
  static const EdgeKind KINDS[] = {EDGE_PLAIN,  EDGE_PLAIN,  EDGE_CALL,   EDGE_CALL, EDGE_CALL,
                                   EDGE_RETURN, EDGE_RETURN, EDGE_RETURN, EDGE_JUMP};
  Graph *graph = graph_new(arena);
  int count = g_rand_int_range(random, 1, MAX_NODES + 1);
  graph_add_nodes(graph, count);
  for (int i = g_rand_int_range(random, 0, 2 * count + 2); i > 0; i--) {
    EdgeKind kind = KINDS[g_rand_int_range(random, 0, G_N_ELEMENTS(KINDS))];
    NodeId from = node(g_rand_int_range(random, 0, count));
    NodeId to = node(g_rand_int_range(random, 0, count));
    graph_add_edge_of_kind(graph, kind, from, to, g_rand_int_range(random, 0, SITES));
  }
  for (int i = 0; i < count; i++) {
    graph_add_source(graph, node(g_rand_int_range(random, 0, count)));
    NodeId sink = node(g_rand_int_range(random, 0, count));
    graph_add_sink(graph, sink, g_rand_int_range(random, 0, CATEGORIES));
    if (g_rand_int_range(random, 0, 6) == 0)
      graph_add_sanitizer(graph, node(i), g_rand_int_range(random, 0, CATEGORIES));
  }
  return graph_rows(graph);
}

// Returns the number of pairs.
static guint check_graph(const GraphRows *rows) {
  Relation valid[CATEGORIES] = {0};
  for (uint32_t category = 0; category < CATEGORIES; category++) solve(rows, category, valid[category]);
  g_autoptr(GArray) expected = g_array_new(false, false, sizeof(ReachPair));
  for (uint32_t source = 0; source < rows->node_count; source++)
    for (uint32_t sink = 0; has_label(rows->sources, source, GRAPH_NO_CATEGORY) && sink < rows->node_count; sink++)
      for (uint32_t category = 0; category < CATEGORIES; category++) {
        ReachPair pair = {source, sink, category};
        if (has_label(rows->sinks, sink, category) && valid[category][source][sink]) g_array_append_val(expected, pair);
      }
  g_autoptr(ReachQuery) query = reach_query_new(NULL, rows);
  g_autoptr(GArray) pairs = reach_pairs(query);
  g_assert_cmpmem(pairs->data, pairs->len * sizeof(ReachPair), expected->data, expected->len * sizeof(ReachPair));
  for (guint i = 0; i < pairs->len; i++) check_witness(rows, g_array_index(pairs, ReachPair, i));
  return pairs->len;
}

static void test_random_graphs(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(20240229);
  guint total = 0;
  for (int round = 0; round < ROUNDS; round++) {
    Arena *arena = arena_new();
    total += check_graph(random_graph(arena, random));
    arena_free(arena);
  }
  g_assert_cmpuint(total, >, ROUNDS);
}

static void test_return_must_match(void) {
  Arena *arena = arena_new();
  Graph *graph = graph_new(arena);
  graph_add_nodes(graph, 4);
  graph_add_edge_of_kind(graph, EDGE_CALL, node(0), node(1), 7);
  graph_add_edge_of_kind(graph, EDGE_RETURN, node(1), node(2), 7);
  graph_add_edge_of_kind(graph, EDGE_RETURN, node(1), node(3), 8);
  graph_add_source(graph, node(0));
  for (uint32_t i = 0; i < 4; i++) graph_add_sink(graph, node(i), GRAPH_NO_CATEGORY);
  g_autoptr(ReachQuery) query = reach_query_new(NULL, graph_rows(graph));
  g_autoptr(GArray) pairs = reach_pairs(query);
  static const ReachPair EXPECTED[] = {{0, 1}, {0, 2}};
  g_assert_cmpmem(pairs->data, pairs->len * sizeof(ReachPair), EXPECTED, sizeof EXPECTED);
  g_autoptr(GArray) path = reach_witness(query, (ReachPair){0, 3});
  g_assert_cmpuint(path->len, ==, 0);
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
  g_autoptr(ReachQuery) query = reach_query_new(NULL, graph_rows(graph));
  g_autoptr(GArray) path = reach_witness(query, (ReachPair){0, 2});
  arena_free(arena);
  return path->len;
}

static void test_deep_calls(void) { g_assert_cmpuint(witness_length(40000, false), ==, 80001); }

static void test_exponential_witness(void) {
  g_assert_cmpuint(witness_length(3, true), ==, 36);
  guint length = witness_length(60, true);
  g_assert_cmpuint(length, >=, LIMIT_WITNESS_EDGES);
  g_assert_cmpuint(length, <, LIMIT_WITNESS_EDGES + 100);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/reach/random-graphs", test_random_graphs);
  g_test_add_func("/reach/return-must-match", test_return_must_match);
  g_test_add_func("/reach/deep-calls", test_deep_calls);
  g_test_add_func("/reach/exponential-witness", test_exponential_witness);
  return g_test_run();
}
