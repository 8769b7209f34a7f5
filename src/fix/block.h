// What a kernel's text says about the threads of a block.
#pragma once

#include "fix/project.h"

// Whether all threads of a block reach a statement or none does, given that none has left the kernel.
bool block_is_uniform(Project *project, Spot spot);
// Whether the text shows that some threads pass a spot more often than others: an index of the thread decides a branch
// or loop around it, or a jump in such a loop.
bool block_is_divergent(Project *project, Spot spot);
// The bytes of dynamic shared memory that every launch gives the kernel at a spot, in the kernel's own words; or NULL.
const char *block_dynamic_size(Project *project, Spot kernel);
// Whether the function at a spot is called from one place, which is in a kernel and in no loop.
bool block_calls_once(Project *project, Spot function);
