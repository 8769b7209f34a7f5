// Runs a plan on the CPU.
#pragma once

#include "reach/answer.h"

// Whether this processor has AVX2.
bool sweep_has_vectors(void);
// Adds batches for an arranged plan to `answer`.
void sweep_plan(const Question *question, const Plan *plan, unsigned threads, bool uses_vectors, Answer *answer);
