// Runs a circuit on the CPU.
#pragma once

#include "reach/answer.h"

// Whether this processor has AVX2.
bool sweep_has_vectors(void);
// Adds batches for an arranged circuit to `answer`.
void sweep_circuit(const Question *question, const Circuit *circuit, unsigned threads, bool uses_vectors,
                   Answer *answer);
