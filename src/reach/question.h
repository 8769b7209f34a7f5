// A question is a set of sinks that the same sanitizers guard. A category with sanitizers of its own is one question,
// and all other categories together are another.
#pragma once

#include "base/vector.h"
#include "flow/graph.h"

// What a byte of question_flags says of its node. The other bits are the caller's.
enum { NODE_BLOCKED = 1 << 0, NODE_SINK = 1 << 1, NODE_FIRST_FREE_FLAG = 1 << 2 };

typedef struct {
  uint32_t first, count;
} Slice;

typedef struct {
  const GraphRows *graph;
  GraphLabels guards;      // Beside the sanitizers with no category.
  const GraphLabel *sinks; // By node, then category.
  uint32_t sink_count;
} Question;

typedef struct {
  VECTOR(Question) list;
  VECTOR(GraphLabel) plain_sinks; // Those of the categories with no sanitizers of their own.
} Questions;

Questions questions_of(const GraphRows *graph);
void questions_clear(Questions *questions);

// The sanitizers that guard this category alone.
GraphLabels question_guards(const GraphRows *graph, uint32_t category);
// A byte of flags for each node, and then a word of zeros. The caller frees them.
uint8_t *question_flags(const Question *question);
// For each block of nodes, the index of the first sink that is not before it. The caller frees them.
enum { QUESTION_BLOCK_NODES = 64 };
uint32_t *question_index(const Question *question);
