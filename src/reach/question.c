// Labels come sorted by category, so a category's labels are a slice of the graph's, found by bisection.
#include "reach/question.h"

#include <stdlib.h>

static uint32_t count_below(GraphLabels labels, uint64_t category) {
  uint32_t low = 0, high = labels.count;
  while (low < high) {
    uint32_t middle = low + ((high - low) / 2);
    if (labels.items[middle].category < category)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static GraphLabels of_category(GraphLabels labels, uint32_t category) {
  uint32_t first = count_below(labels, category);
  return (GraphLabels){labels.items + first, count_below(labels, (uint64_t)category + 1) - first};
}

GraphLabels question_guards(const GraphRows *graph, uint32_t category) {
  return category == GRAPH_NO_CATEGORY ? (GraphLabels){0} : of_category(graph->sanitizers, category);
}

static int compare_by_node(const void *a, const void *b) {
  const GraphLabel *first = a, *second = b;
  if (first->node != second->node) return first->node < second->node ? -1 : 1;
  return (first->category > second->category) - (first->category < second->category);
}

Questions questions_of(const GraphRows *graph) {
  Questions questions = {0};
  uint32_t plain_categories = 0;
  for (uint32_t done = 0; done < graph->sinks.count;) {
    uint32_t category = graph->sinks.items[done].category;
    GraphLabels sinks = of_category(graph->sinks, category), guards = question_guards(graph, category);
    done += sinks.count;
    if (guards.count) {
      VECTOR_PUSH(questions.list, (Question){graph, guards, sinks.items, sinks.count});
      continue;
    }
    plain_categories++;
    for (uint32_t i = 0; i < sinks.count; i++) VECTOR_PUSH(questions.plain_sinks, sinks.items[i]);
  }
  if (plain_categories > 1 && questions.plain_sinks.items)
    qsort(questions.plain_sinks.items, questions.plain_sinks.count, sizeof(GraphLabel), compare_by_node);
  if (plain_categories)
    VECTOR_PUSH(questions.list, (Question){graph, {0}, questions.plain_sinks.items, questions.plain_sinks.count});
  return questions;
}

void questions_clear(Questions *questions) {
  VECTOR_FREE(questions->list);
  VECTOR_FREE(questions->plain_sinks);
}

uint8_t *question_flags(const Question *question) {
  uint8_t *flags = g_malloc0(question->graph->node_count + sizeof(uint64_t));
  GraphLabels common = of_category(question->graph->sanitizers, GRAPH_NO_CATEGORY);
  for (uint32_t i = 0; i < question->sink_count; i++) flags[question->sinks[i].node] = NODE_SINK;
  for (uint32_t i = 0; i < common.count; i++) flags[common.items[i].node] = NODE_BLOCKED;
  for (uint32_t i = 0; i < question->guards.count; i++) flags[question->guards.items[i].node] = NODE_BLOCKED;
  return flags;
}

uint32_t *question_index(const Question *question) {
  uint32_t blocks = (question->graph->node_count / QUESTION_BLOCK_NODES) + 1;
  uint32_t *index = g_new(uint32_t, blocks);
  for (uint32_t block = 0, sink = 0; block < blocks; block++) {
    while (sink < question->sink_count && question->sinks[sink].node < block * QUESTION_BLOCK_NODES) sink++;
    index[block] = sink;
  }
  return index;
}
