// A buffer's allocation, in the words of each function on the way to it.
#pragma once

#include "fix/invocation.h"
#include "fix/proposal.h"

// Where one function obtains the buffer.
typedef struct {
  Spot spot; // Just after the call; without a routine if the source is not there to see.
  Tokens call;
  const char *pointer, *size; // As that function would write them; each NULL if it could not.
  const char *api;            // The function of the API that allocates in the end, or NULL.
} Allocation;

// The allocation that the API's call at a spot makes. It has no `api` if there is none.
Allocation allocation_at(Project *project, Spot spot);
// The same allocation as the caller of its function sees it.
Allocation allocation_lift(Project *project, Allocation inner, Spot caller);
// One for each frame of the remnant's `obtained`, in the arena.
const Allocation *allocation_trail(const Proposal *proposal);
// The one in the call that runs when the remnant's frame of this depth ends; NULL if that call did not obtain it.
const Allocation *allocation_in_call(const Proposal *proposal, const Allocation *trail, uint32_t depth);
// The allocations in a file (Allocation).
GArray *allocation_list(Project *project, const Text *text);
// What the result of the call at a spot is assigned to, or NULL.
const char *allocation_result(Spot spot);
// The next statement, if it tests the status that an allocation's statement keeps; or NULL.
const Statement *allocation_status_test(const Allocation *allocation);
