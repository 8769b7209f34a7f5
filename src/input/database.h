// compile_commands.json: the flags that the project's own build gives each file.
#pragma once

#include "input/flags.h"
#include "input/tree.h"

typedef struct Database Database;

// Reads the database in `build_folder`, or if that is NULL, those found in the tree and above its roots. A found one
// that is unusable becomes a notice; a named one gives NULL with `error`.
Database *database_load(const char *build_folder, const Tree *tree, Report *report, GError **error);
void database_free(Database *database);
// Adds the flags of the first entry for the file. False if there is none.
bool database_add_flags(const Database *database, const char *path, Flags *flags);
