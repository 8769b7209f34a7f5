// Runs all rounds of a loop as one, with a counter for the round. See scope.h for what becomes of its writes.
#pragma once

#include "rules/gpu/walk.h"

typedef struct {
  Exits exits;
  Term rounds;         // How often the body runs, if the loop counts; else NULL.
  bool repeats;        // If not, `exits` says nothing: run the loop as it is.
  uint64_t pass_steps; // What one round cost.
} Sweep;

// The path stays the caller's.
Sweep sweep_loop(Machine *machine, Frame *frame, uint32_t loop, const State *state);
