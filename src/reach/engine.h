// The inside of a ReachEngine. Tests and benchmarks change its choices; none changes an answer.
#pragma once

#include "reach/sweeper.h"

struct ReachEngine {
  ReachOptions options;
  bool always_sweeps; // Otherwise it searches until a sweep looks cheaper.
  bool uses_vectors;
  uint32_t edges_for_thread; // A smaller graph does not repay starting one.
  GMutex lock;               // Guards the sweeper.
  Sweeper *sweeper;          // NULL on the CPU, and after the device has failed.
};

// The engine that NULL stands for. It needs no freeing.
ReachEngine engine_default(void);
// Arranges and runs a circuit from reduce_graph, and moves it to `answer` with its hits.
void engine_sweep(ReachEngine *engine, const Question *question, Circuit *circuit, unsigned threads, Answer *answer);
// Adds all the pairs of a question to `answer`.
void engine_solve(ReachEngine *engine, const Question *question, Answer *answer);
