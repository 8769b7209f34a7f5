// Runs a few tasks side by side.
#pragma once

#include <stdint.h>

// Calls `task` once with each index below `count`, each on a thread of its own where one can be had, and waits for all.
// A lone task runs on the caller's thread.
void team_run(unsigned count, void (*task)(void *context, unsigned index), void *context);
// How many of `threads` fit in LIMIT_REACH_SCRATCH_BYTES, with `bytes` each. At least 1.
unsigned team_fit(unsigned threads, uint64_t bytes);
