// Reads macros, include folders and the C++ standard out of a setup.py, without running it.
#pragma once

#include <stdbool.h>

// An extension that names its sources.
typedef struct {
  const char *name;    // Unlike any other of this script.
  const char *sources; // Each after a space.
} SetupExtension;

// `flag` is as on a command line. It is for one extension, or with NULL for all files.
typedef void SetupReceiver(void *context, const char *flag, const SetupExtension *extension, bool is_certain);

// Hands over the settings in the order of the text. Folders are relative to `folder`, and exist.
void setup_script_read(const char *text, const char *folder, SetupReceiver *receive, void *context);
