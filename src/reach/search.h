// One breadth-first search for each source. Nothing is faster while the searches seldom cover the same ground, and they
// keep count of how often they do.
#pragma once

#include "reach/answer.h"
#include "reach/walker.h"

// Zeroed at first.
typedef struct {
  uint32_t *queue;
  uint64_t searches, visits;
  uint64_t fresh; // The visits to nodes where no search had been.
} Search;

void search_clear(Search *search);
// Appends the pairs of the graph's source at index `source`.
void search_from(Search *search, Walker *walker, uint32_t source, Hits *hits);
