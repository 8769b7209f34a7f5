// Only large graphs come here with more than one task, so threads are started each time rather than kept in a pool.
#include "reach/team.h"

#include "base/limits.h"
#include "base/parallel.h"

enum { STACK_BYTES = 1 << 20 }; // Nothing here recurses.

void team_run(unsigned count, void (*task)(void *context, unsigned index), void *context) {
  if (count > 1 && parallel_run(count, count, STACK_BYTES, task, context, NULL)) return;
  for (unsigned i = 0; i < count; i++) task(context, i);
}

unsigned team_fit(unsigned threads, uint64_t bytes) {
  return (unsigned)MAX(MIN(threads, LIMIT_REACH_SCRATCH_BYTES / MAX(bytes, 1)), 1);
}
