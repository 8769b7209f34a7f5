// Applies what the configuration says of a server to its code: which functions are tenant boundaries, and which are
// its own allocators.
#pragma once

#include "check/allocators.h"
#include "model/model.h"
#include "report/report.h"

// A name is a glob for a function's qualified name, or for the last parts of that.
typedef struct {
  const char *const *boundaries; // NULL-terminated, or NULL.
  const GArray *allocators;      // Of Allocator, or NULL.
} Serving;

// Marks the boundaries in the units (IrUnit), and gives the allocators rows. A name that fits no function is a notice,
// and an allocator that does not fit its description is a gap.
void serving_apply(const Serving *serving, const GPtrArray *units, Models *models, Report *report);
