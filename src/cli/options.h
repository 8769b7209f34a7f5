// The command line of `seep check`, which most commands share, and that of `seep reach`.
#pragma once

#include "api/request.h"

// The arguments of a command that takes the settings of `place`, as options that tell standard error of progress.
SeepOptions *options_parse(int count, char **arguments, unsigned place, GError **error);
// Fills freshly initialised settings from the configuration file and then from the arguments, of which the first is
// the command's name.
bool options_read(int count, char **arguments, Settings *settings, GError **error);
// The same for `seep reach`, which has few options, no configuration and no default path.
bool options_read_reach(int count, char **arguments, Settings *settings, GError **error);
// Appends a line for each option.
void options_describe(GString *out);
