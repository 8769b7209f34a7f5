// The size of a buffer, as it can be written where the buffer ends.
#pragma once

#include "fix/allocation.h"

// Where a buffer ends, in one function.
typedef struct {
  Spot spot;
  uint32_t depth; // Of its frame.
  const char *pointer;
} Ending;

typedef VECTOR(const char *) Sizes;

// The size that an allocation was made with, if it can be written the same at a later spot of its function; or NULL.
const char *size_from_allocation(const Allocation *allocation, Spot spot, const char *pointer);
// The expressions that may be the size at an ending, likeliest first. Release with VECTOR_FREE.
Sizes size_candidates(const Proposal *proposal, const Allocation *trail, Ending ending);
// Adds the parameters of an ending's function that may be the size.
void size_add_parameters(Ending ending, Sizes *sizes);
// The local, field or global that an ending's pointer is kept in.
Variable size_holder(Project *project, Ending ending, Path *path);

// In companion.c: adds to a patch a variable that keeps the size beside the pointer, and returns what to call it at the
// ending. NULL if the pointer is given values whose size is not known.
const char *companion_add(const Proposal *proposal, const Allocation *trail, Ending ending, Patch *patch);
