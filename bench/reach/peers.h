// What seep is compared with. The peers know nothing of calls or sanitizers, so each question is flattened for them
// into a plain graph with the same pairs, and they are not charged for that.
#pragma once

#include "reach/question.h"

#include <time.h>

typedef struct {
  uint32_t vertex_count, first_sink; // The last vertices are the sinks.
  uint32_t *first_edge, *ends;
  double summary_seconds; // What it took to find the shortcuts among the edges, on one thread.
} Flat;

Flat flat_new(const Question *question);
void flat_clear(Flat *flat);

typedef struct {
  const Flat *flat;
  const uint32_t *sources;
  uint32_t count;
  unsigned threads;
  uint64_t *sink_counts; // For each source; the peer adds to them.
} Trial;

// Work on one thread is timed by its CPU time, which a busy machine disturbs less.
static inline double seconds_now(unsigned threads) {
  struct timespec now;
  clock_gettime(threads > 1 ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec + ((double)now.tv_nsec / 1e9);
}

// Each returns the seconds that it took, without setting up.
// Plain search clears a whole bitset for each source, unless it is tuned to clear only what it set.
double plain_search(Trial trial, bool is_tuned);
// GraphBLAS, by masked products of a matrix of frontiers: for one source at a time, for a few, or for many.
// It gives up after a few seconds, and returns infinity.
enum { GRAPHBLAS_WAYS = 3 };
double graphblas_search(Trial trial, int way);
uint32_t graphblas_batch(int way);
