// Compares the finished units with the source text, for what one file's worker cannot know.
#pragma once

#include "input/plan.h"

// Flags the declarations in `units` (IrUnit) of functions whose definitions were dropped. `names` is a set of those,
// written as `function` or `Class::method`.
void audit_flag_dropped(const GPtrArray *units, GHashTable *names);
// Adds a notice for each function of `sources` (a set of Source) that manages GPU memory and is in no unit and no gap.
void audit_missing_functions(const GPtrArray *units, GHashTable *sources, Report *report);
