// seep.yaml: where it is, and what it says.
#pragma once

#include "check/settings.h"

// The seep.yaml in the folder that holds all of `paths`, or above it in the same repository; NULL if there is none.
// The caller frees the result.
char *config_find(const GPtrArray *paths);
// Applies a file to `settings`. An error names the file and line.
bool config_read(const char *path, Settings *settings, GError **error);
