// Like the graphs of programs, most shapes have about 1.4 edges a node. Sources and sinks are spread evenly.
#include "shapes.h"

static uint32_t below(GRand *random, uint32_t limit) { return g_rand_int_range(random, 0, (int)limit); }

// An edge forwards from each node, and a second from two in five, of which one in fifty goes backwards.
static void add_forward_edges(const Shape *shape, Graph *graph, GRand *random) {
  for (uint32_t from = 0; from < shape->nodes; from++) {
    uint32_t first = from - (from % shape->part), end = MIN(first + shape->part, shape->nodes);
    for (uint32_t i = 0, count = 1 + (below(random, 5) < 2); i < count; i++) {
      uint32_t leap = 1 + below(random, shape->span);
      uint32_t to = i == 1 && below(random, 50) == 0 ? from - leap : from + leap;
      if (to >= first && to < end) graph_add_edge(graph, (NodeId){from}, (NodeId){to});
    }
  }
}

// R-MAT with Graph500's odds of 57, 19, 19 and 5, and four edges a node.
static void add_power_law_edges(const Shape *shape, Graph *graph, GRand *random) {
  for (uint32_t i = 0; i < 4 * shape->nodes; i++) {
    uint32_t from = 0, to = 0;
    for (uint32_t bit = 1; bit < shape->nodes; bit *= 2) {
      uint32_t draw = g_rand_int(random) % 100;
      from |= draw >= 76 ? bit : 0;
      to |= (draw >= 57 && draw < 76) || draw >= 95 ? bit : 0;
    }
    graph_add_edge(graph, (NodeId){from}, (NodeId){to});
  }
}

// Functions with two parameters, a result and three calls, half of them to the functions that everything uses. One in
// twenty stores to a global.
static void add_program_edges(const Shape *shape, Graph *graph, GRand *random) {
  uint32_t size = shape->part, functions = shape->nodes / size;
  add_forward_edges(shape, graph, random);
  for (uint32_t caller = 0; caller < functions; caller++) {
    for (uint32_t site = 3 * caller; site < 3 * (caller + 1); site++) {
      uint32_t callee = below(random, 2) ? below(random, functions / 100) : (caller + below(random, 200)) % functions;
      uint32_t at = (caller * size) + below(random, size - 3);
      for (uint32_t i = 0; i < 2; i++)
        graph_add_edge_of_kind(graph, EDGE_CALL, (NodeId){at + i}, (NodeId){(callee * size) + i}, site);
      graph_add_edge_of_kind(graph, EDGE_RETURN, (NodeId){((callee + 1) * size) - 1}, (NodeId){at + 2}, site);
    }
    NodeId store = {(caller * size) + below(random, size)};
    if (below(random, 20) == 0)
      graph_add_edge_of_kind(graph, EDGE_JUMP, store, (NodeId){below(random, shape->nodes)}, 0);
  }
}

const Shape SHAPES[] = {
    {"deep", add_forward_edges, 1000000, 1000, 1000, 1000000, 2000},
    {"narrow", add_forward_edges, 1000000, 1000, 1000, 1000000, 40},
    {"power-law", add_power_law_edges, 1 << 20, 1000, 1000},
    {"calls", add_program_edges, 1000000, 1000, 1000, 40, 6},
    {"components", add_forward_edges, 1000000, 1000, 1000, 20000, 40},
    {"components-10M", add_forward_edges, 10000000, 50000, 50000, 2000, 10},
    {"no-overlap", add_forward_edges, 4000000, 2000, 2000, 2000, 10},
    {"one-source", add_forward_edges, 1000000, 1, 1000, 1000000, 2000},
    {"eight-sources", add_forward_edges, 1000000, 8, 1000, 1000000, 2000},
    {"wide", add_forward_edges, 200000, 8000, 8000, 200000, 20000},
    {"deep-10M", add_forward_edges, 10000000, 16000, 1000, 10000000, 2000},
    {0},
};

const GraphRows *shape_build(const Shape *shape, Arena *arena) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  Graph *graph = graph_new(arena);
  graph_add_nodes(graph, shape->nodes);
  shape->add_edges(shape, graph, random);
  for (uint32_t i = 0, stride = shape->nodes / shape->sources; i < shape->sources; i++)
    graph_add_source(graph, (NodeId){(i * stride) + below(random, MIN(stride, 1000))});
  for (uint32_t i = 0, stride = shape->nodes / shape->sinks; i < shape->sinks; i++)
    graph_add_sink(graph, (NodeId){(i * stride) + below(random, stride)}, GRAPH_NO_CATEGORY);
  return graph_rows(graph);
}
