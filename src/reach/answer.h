// Pairs as they are found, up to 64 in a word and in any order; and from those, the sorted list.
#pragma once

#include "reach/circuit.h"
#include "reach/reach.h"

// A sweep's tap reaches, or is reached by, the circuit's seed `first_seed + i` for each bit i. With no circuit, the tap
// is the index of a source and the seeds are the question's sinks.
typedef struct {
  uint32_t tap, first_seed;
  uint64_t bits;
} Hit;

typedef VECTOR(Hit) Hits;

typedef struct {
  const Question *question;
  const Circuit *circuit;
  Hits hits;
} Batch;

// Owns the batches' hits, and the circuits. Zeroed at first.
typedef struct {
  VECTOR(Batch) batches;
  VECTOR(Circuit *) circuits;
} Answer;

void answer_clear(Answer *answer);
// Moves all of `other` to the end of `answer`.
void answer_absorb(Answer *answer, Answer *other);
// For each source of the graph, the number of pairs of the sources before it; and then the total. The caller frees it.
uint64_t *answer_offsets(const Answer *answer, const GraphRows *graph);
// Writes the sorted pairs of the sources with indices from `first` up to `end`.
void answer_write(const Answer *answer, const GraphRows *graph, const uint64_t *offsets, uint32_t first, uint32_t end,
                  ReachPair *pairs);
