// Fills the tree of files.
#pragma once

#include "front/front.h"
#include "front/packages/files.h"

// Adds all that `tree` holds, and all that is in the shard's archives, which are read under the limits of `options`.
// What is left out is a gap.
void gather_files(Files *files, const Tree *tree, const FrontOptions *options, Report *report);
