// The command line of `seep check`.
#pragma once

#include "cli/settings.h"

// Fills freshly initialised settings from the configuration file and then from the arguments, of which the first is
// the command's name.
bool options_read(int count, char **arguments, Settings *settings, GError **error);
// Appends a line for each option.
void options_describe(GString *out);
