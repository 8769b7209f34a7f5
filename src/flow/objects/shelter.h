// Carries what a function's own tests prove of a parameter to its callers: it may return only for a safe value, or say
// by its result whether the value is safe.
#pragma once

#include "flow/objects/solver.h"

// A guard that makes `value` safe.
typedef struct {
  CellId value, guard;
  Categories categories;
} Proof;

// `proofs` are all those of one value. Adds sanitizers, and checks for the calls of a function that is a predicate.
void shelter_extend(Solver *solver, const Proof *proofs, uint32_t count);
