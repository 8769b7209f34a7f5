// Counts the GPU code and programs in a tree that seep does not read, so that a clean result does not speak for them.
#pragma once

#include "input/source.h"
#include "input/tree.h"

// Adds to the counters unread_opencl, unread_hip, unread_triton, unread_native and unread_untrusted. A named file of no
// kind that seep reads becomes a gap.
void unread_count(const Tree *tree, SourceSet *sources, Report *report);
