// Which sources of a graph reach which sinks. It knows nothing of programs.
// A pair needs a path of one edge or more that touches no sanitizer guarding its sink, ends included, and in which each
// return matches the latest open call, if one is open. The answer is exact, and the same from every engine.
#pragma once

#include "flow/graph.h"

#include <glib.h>

typedef enum { REACH_AUTO, REACH_CPU, REACH_GPU } ReachBackend;

typedef struct {
  ReachBackend backend;
  unsigned threads; // For one query. Small graphs stay on the caller's thread.
  // Told, once and on any thread, why the CPU has taken over from the GPU. May be NULL.
  void (*warn)(void *context, const char *message);
  void *warn_context;
} ReachOptions;

// Where queries run. Any number of threads may share one.
typedef struct ReachEngine ReachEngine;

// NULL with `error` when REACH_GPU finds no device.
ReachEngine *reach_engine_new(ReachOptions options, GError **error);
void reach_engine_free(ReachEngine *engine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReachEngine, reach_engine_free)
// The device that sweeps run on now. Not to be called during a query.
const char *reach_engine_name(const ReachEngine *engine);

typedef struct {
  uint32_t source, sink;
  uint32_t category; // The sink's. A node that is a sink of two categories may be in two pairs with one source.
} ReachPair;

// The questions about one graph, and the work that they share. Used by one thread at a time.
typedef struct ReachQuery ReachQuery;

// The engine and the graph must outlive the query. A NULL engine is the CPU, on the caller's thread.
ReachQuery *reach_query_new(ReachEngine *engine, const GraphRows *graph);
void reach_query_free(ReachQuery *query);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReachQuery, reach_query_free)

// Every pair (ReachPair), by source, then sink, then category. The caller owns the array.
GArray *reach_pairs(ReachQuery *query);
// The same pairs, some whole sources at a time, for an answer too large to hold. Stops and fails when `take` does.
bool reach_stream(ReachQuery *query, bool (*take)(void *context, const GArray *pairs), void *context);
// The edges (GraphEdge) of a shortest path for a pair, in order; empty if there is none. The caller owns the array.
// A witness costs what its search visits, and pairs of one source and category share a search if asked in a row.
// Nested calls can make the shortest path exponentially long, so past LIMIT_WITNESS_EDGES a call that returns is given
// by its call and return edges alone.
GArray *reach_witness(ReachQuery *query, ReachPair pair);
