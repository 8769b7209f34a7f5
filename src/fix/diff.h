// A revision as a patch.
#pragma once

#include "fix/revision.h"

// Appends the unified diff of one of the revision's files, which it calls `name`, as `git apply` and `patch -p1` read
// it.
void diff_write(const Revision *revision, const Text *text, const char *name, GString *out);
