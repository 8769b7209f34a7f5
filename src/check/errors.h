// Errors that stop the command, worded for the user.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Sets `error`, and returns false.
G_GNUC_PRINTF(2, 3) bool errors_set(GError **error, const char *format, ...);
// Says that `word` is no known `noun`, and suggests the nearest of the NULL-terminated `choices` or lists them all.
// Returns false.
bool errors_unknown(GError **error, const char *noun, const char *word, const char *const *choices);
