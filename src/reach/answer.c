// A counting sort by source. One question gives each source's sinks in order, so only a source that has pairs from
// several questions needs more sorting than that.
#include "reach/answer.h"

#include <stdlib.h>

void answer_clear(Answer *answer) {
  VECTOR_EACH (batch, answer->batches) VECTOR_FREE(batch->hits);
  VECTOR_EACH (circuit, answer->circuits) circuit_free(*circuit);
  VECTOR_FREE(answer->batches);
  VECTOR_FREE(answer->circuits);
}

void answer_absorb(Answer *answer, Answer *other) {
  VECTOR_EACH (batch, other->batches) VECTOR_PUSH(answer->batches, *batch);
  VECTOR_EACH (circuit, other->circuits) VECTOR_PUSH(answer->circuits, *circuit);
  VECTOR_FREE(other->batches);
  VECTOR_FREE(other->circuits);
}

static bool seeds_are_sources(const Batch *batch) { return batch->circuit && batch->circuit->is_forward; }

// The label of the seed at the lowest of `bits`.
static uint32_t lowest_seed(const Batch *batch, const Hit *hit, uint64_t bits) {
  uint32_t seed = hit->first_seed + __builtin_ctzll(bits);
  return batch->circuit ? batch->circuit->seeds.items[seed].label : seed;
}

uint64_t *answer_offsets(const Answer *answer, const GraphRows *graph) {
  uint64_t *offsets = g_new0(uint64_t, graph->sources.count + 1);
  VECTOR_EACH (batch, answer->batches) {
    VECTOR_EACH (hit, batch->hits) {
      if (seeds_are_sources(batch))
        for (uint64_t bits = hit->bits; bits; bits &= bits - 1) offsets[lowest_seed(batch, hit, bits) + 1]++;
      else
        offsets[hit->tap + 1] += __builtin_popcountll(hit->bits);
    }
  }
  for (uint32_t i = 0; i < graph->sources.count; i++) offsets[i + 1] += offsets[i];
  return offsets;
}

// The sources that are being written, and where the next pair of each goes.
typedef struct {
  const GraphLabel *sources;
  ReachPair **next;
  uint32_t first, count;
} Window;

static void write_batch(const Batch *batch, Window window) {
  const GraphLabel *sinks = batch->question->sinks;
  VECTOR_EACH (hit, batch->hits) {
    if (seeds_are_sources(batch)) {
      GraphLabel sink = sinks[hit->tap];
      for (uint64_t bits = hit->bits; bits; bits &= bits - 1) {
        uint32_t at = lowest_seed(batch, hit, bits) - window.first;
        if (at < window.count) *window.next[at]++ = (ReachPair){window.sources[at].node, sink.node, sink.category};
      }
    } else if (hit->tap - window.first < window.count) {
      uint32_t at = hit->tap - window.first, source = window.sources[at].node;
      ReachPair *next = window.next[at];
      for (uint64_t bits = hit->bits; bits; bits &= bits - 1) {
        GraphLabel sink = sinks[lowest_seed(batch, hit, bits)];
        *next++ = (ReachPair){source, sink.node, sink.category};
      }
      window.next[at] = next;
    }
  }
}

static int compare_sinks(const void *a, const void *b) {
  const ReachPair *first = a, *second = b;
  if (first->sink != second->sink) return first->sink < second->sink ? -1 : 1;
  return (first->category > second->category) - (first->category < second->category);
}

static void sort_sinks(ReachPair *pairs, size_t count) {
  size_t sorted = 1;
  while (sorted < count && compare_sinks(&pairs[sorted - 1], &pairs[sorted]) < 0) sorted++;
  if (sorted < count) qsort(pairs, count, sizeof *pairs, compare_sinks);
}

void answer_write(const Answer *answer, const GraphRows *graph, const uint64_t *offsets, uint32_t first, uint32_t end,
                  ReachPair *pairs) {
  if (offsets[first] == offsets[end]) return;
  g_autofree ReachPair **next = g_new(ReachPair *, end - first);
  for (uint32_t i = first; i < end; i++) next[i - first] = pairs + (offsets[i] - offsets[first]);
  bool is_mixed = false;
  VECTOR_EACH (batch, answer->batches) {
    write_batch(batch, (Window){graph->sources.items + first, next, first, end - first});
    is_mixed |= batch->question != answer->batches.items[0].question;
  }
  for (uint32_t i = first; is_mixed && i < end; i++)
    sort_sinks(pairs + (offsets[i] - offsets[first]), offsets[i + 1] - offsets[i]);
}
