// Reads macros, include folders and the C++ standard out of a setup.py, without running it.
#pragma once

#include <stdbool.h>

// `flag` is as on a command line. `sources` lists the files that it is for, each after a space, or is NULL for all.
typedef void SetupReceiver(void *context, const char *flag, const char *sources, bool is_certain);

// Hands over the settings in the order of the text. Folders are relative to `folder`, and exist.
void setup_script_read(const char *text, const char *folder, SetupReceiver *receive, void *context);
