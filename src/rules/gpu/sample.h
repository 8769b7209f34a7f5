// A trial's question, compiled so that it can be put for one input after another. Each leaf of its terms is a counter,
// an input, data that the caller is free to choose, or unknown. All free data gets one value, which any caller can
// arrange. An unknown stands for all of its values at once, so it can only hide a hole.
#pragma once

#include "rules/gpu/sieve.h"
#include "rules/gpu/trial.h"

enum { SAMPLE_INPUTS = 20 };

typedef struct {
  Sieve sieve;
  uint64_t inputs, data;   // Leaves, as in Node.
  uint64_t blank, holding; // The data that is known only where all elements are 0, and that which is then true.
} Subject;

typedef struct {
  Machine *machine;
  const Question *question;
  VECTOR(Subject) accesses; // The range, the writes, then the reads.
  uint32_t first_read;
  uint32_t size; // A node of the range's formula.
  const Atom *inputs[SAMPLE_INPUTS];
  uint32_t input_count, size_inputs; // The first are those of the range and the size.
  bool has_data;
  uint32_t boxes; // That are left.
} Sampler;

// False if the question rests on something that we cannot choose. Either way it has to be freed.
bool sampler_start(Sampler *sampler, Machine *machine, const Question *question);
void sampler_free(Sampler *sampler);
// Charges other work to the budget.
void sampler_spend(Sampler *sampler, uint32_t boxes);
// Finds bytes that are read but not written for this input. `data` is the value of all free data, or NULL for any.
bool sampler_find_hole(Sampler *sampler, const Assignment *input, const int64_t *data, Interval *hole);
// Stretches the hole that was just found over its neighbours that are also unwritten.
void sampler_stretch(Sampler *sampler, Interval *hole);
