// The engine for the library's users. flow/graph.c asserts what its callers promise, so all is checked here first.
#include "api/failure.h"
#include "api/request.h"
#include "base/limits.h"
#include "check/errors.h"

_Static_assert((int)SEEP_EDGE_PLAIN == EDGE_PLAIN && (int)SEEP_EDGE_CALL == EDGE_CALL &&
                   (int)SEEP_EDGE_RETURN == EDGE_RETURN && (int)SEEP_EDGE_JUMP == EDGE_JUMP,
               "kinds are cast");

struct SeepGraph {
  Arena *arena;
  Graph *graph;
  uint32_t node_count, statements;
};

struct SeepAnswer {
  Settings settings; // Own the engine.
  Arena *arena;
  ReachQuery *query;
  GArray *pairs; // SeepPair.
};

SeepGraph *seep_graph_new(uint32_t node_count, char **error) {
  if (node_count > LIMIT_GRAPH_NODES) {
    g_autoptr(GError) failure = NULL;
    errors_set(&failure, "%u nodes are more than the limit of %u", node_count, LIMIT_GRAPH_NODES);
    failure_hand_over(failure, error);
    return NULL;
  }
  SeepGraph *graph = g_new(SeepGraph, 1);
  Arena *arena = arena_new();
  *graph = (SeepGraph){arena, graph_new(arena), node_count};
  graph_add_nodes(graph->graph, node_count);
  return graph;
}

void seep_graph_free(SeepGraph *graph) {
  if (graph) arena_free(graph->arena);
  g_free(graph);
}

// Counts one more edge or label at `node`, if it can be.
static bool admit(SeepGraph *graph, uint32_t node) {
  if (node >= graph->node_count || graph->statements == LIMIT_GRAPH_STATEMENTS) return false;
  graph->statements++;
  return true;
}

bool seep_graph_add_edge(SeepGraph *graph, SeepEdgeKind kind, uint32_t from, uint32_t to, uint32_t site) {
  if ((unsigned)kind > SEEP_EDGE_JUMP || to >= graph->node_count || !admit(graph, from)) return false;
  bool has_site = kind == SEEP_EDGE_CALL || kind == SEEP_EDGE_RETURN;
  graph_add_edge_of_kind(graph->graph, (EdgeKind)kind, (NodeId){from}, (NodeId){to}, has_site ? site : 0);
  return true;
}

bool seep_graph_add_source(SeepGraph *graph, uint32_t node) {
  if (!admit(graph, node)) return false;
  graph_add_source(graph->graph, (NodeId){node});
  return true;
}

bool seep_graph_add_sink(SeepGraph *graph, uint32_t node, uint32_t category) {
  if (!admit(graph, node)) return false;
  graph_add_sink(graph->graph, (NodeId){node}, category);
  return true;
}

bool seep_graph_add_sanitizer(SeepGraph *graph, uint32_t node, uint32_t category) {
  if (!admit(graph, node)) return false;
  graph_add_sanitizer(graph->graph, (NodeId){node}, category);
  return true;
}

static bool keep_pairs(void *kept, const GArray *found) {
  for (guint i = 0; i < found->len; i++) {
    ReachPair pair = g_array_index(found, ReachPair, i);
    g_array_append_vals(kept, &(SeepPair){pair.source, pair.sink, pair.category}, 1);
  }
  return true;
}

SeepAnswer *seep_reach(const SeepGraph *graph, const SeepOptions *options, char **error) {
  g_autoptr(GError) failure = NULL;
  SeepAnswer *answer = g_new0(SeepAnswer, 1);
  settings_init(&answer->settings);
  answer->arena = arena_new();
  answer->pairs = g_array_new(FALSE, FALSE, sizeof(SeepPair));
  if (!(options ? request_apply(options, &answer->settings, &failure)
                : settings_start_engine(&answer->settings, &failure))) {
    failure_hand_over(failure, error);
    seep_answer_free(answer);
    return NULL;
  }
  answer->query = reach_query_new(answer->settings.engine, graph_rows_in(graph->graph, answer->arena));
  reach_stream(answer->query, keep_pairs, answer->pairs);
  return answer;
}

void seep_answer_free(SeepAnswer *answer) {
  if (!answer) return;
  g_clear_pointer(&answer->query, reach_query_free);
  g_array_unref(answer->pairs);
  arena_free(answer->arena);
  settings_clear(&answer->settings);
  g_free(answer);
}

size_t seep_answer_pair_count(const SeepAnswer *answer) { return answer->pairs->len; }

const SeepPair *seep_answer_pair(const SeepAnswer *answer, size_t index) {
  return index < answer->pairs->len ? &g_array_index(answer->pairs, SeepPair, index) : NULL;
}

bool seep_answer_path(SeepAnswer *answer, size_t index, void (*visit)(void *context, const SeepEdge *edge),
                      void *context) {
  const SeepPair *pair = seep_answer_pair(answer, index);
  if (!pair) return false;
  g_autoptr(GArray) path = reach_witness(answer->query, (ReachPair){pair->source, pair->sink, pair->category});
  for (guint i = 0; i < path->len; i++) {
    GraphEdge edge = g_array_index(path, GraphEdge, i);
    visit(context, &(SeepEdge){(SeepEdgeKind)edge.kind, edge.from, edge.to, edge.site});
  }
  return true;
}
