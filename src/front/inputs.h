// The state of the files on which compiling depends: those that were read, and those that would be read in their place
// or as well, if they were there. Each file is looked at once. Thread-safe.
#pragma once

#include "base/digest.h"
#include "front/job.h"

typedef struct Inputs Inputs;

Inputs *inputs_new(void);
void inputs_free(Inputs *inputs);
// A digest of the files at `paths`, and of the headers that the job's search path has for any name that they may ask
// for. Sets `has_changed`, if given, when one has changed since inputs_new, so that clang may have seen another state.
Digest inputs_digest(Inputs *inputs, const Job *job, const GPtrArray *paths, bool *has_changed);
// Adds the variables of the environment that lengthen clang's search path.
void inputs_add_environment(GChecksum *sum);
// The folders that those variables name, which the caller frees.
char **inputs_environment_folders(void);
