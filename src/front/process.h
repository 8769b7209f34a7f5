// Finds the worker programs.
#pragma once

#include <glib.h>

// The path of the command or library that holds this code, which the caller frees.
char *process_own_path(void);
// The path of a worker program, which the caller frees; NULL with `error` if it is missing.
char *process_find_worker(const char *name, GError **error);
