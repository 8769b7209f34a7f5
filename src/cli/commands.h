// The subcommands that have a file of their own. `arguments` starts with the subcommand's name and ends with NULL.
// Each sets `error` exactly when it returns STATUS_ERROR.
#pragma once

#include "cli/check.h"

Status command_fix(int count, char **arguments, GError **error);
Status command_probe(int count, char **arguments, GError **error);
Status command_diff(int count, char **arguments, GError **error);
Status command_graph(int count, char **arguments, GError **error);
Status command_merge(int count, char **arguments, GError **error);
Status command_reach(int count, char **arguments, GError **error);
