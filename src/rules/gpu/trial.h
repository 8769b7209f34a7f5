// Looks for a shape on which a read meets bytes that no write reaches. A trial picks sizes from a ladder, small ones
// first, mends them until the path's facts hold, and sifts both ends and the middle of the range (sieve.h). What it
// finds is true of that input. That it finds nothing proves nothing.
#pragma once

#include "rules/gpu/pattern.h"
#include "rules/gpu/witness.h"

typedef struct {
  const Facts *facts;
  Term size;             // Of the buffer.
  Range range;           // Bytes that are unwritten,
  const Pattern *writes; // unless one of these reaches them. It may be NULL.
  const Pattern *reads;  // NULL if every byte counts as read.
} Question;

typedef struct {
  Range hole; // As numbers.
  Assignment input;
  bool needs_data; // It also takes certain values in what the kernel reads.
} Showing;

// With `showing`, which may be NULL, the input is then made as small as it can be.
bool trial_run(Machine *machine, const Question *question, Showing *showing);
