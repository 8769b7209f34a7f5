// Writes files of the cache, which other runs may be reading.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Puts a private file at `path`, in place of any that is there. It appears whole or not at all. Nothing waits for the
// disk, so a reader must still be ready for what a power cut leaves.
bool whole_file_write(const char *path, const void *data, size_t size, GError **error);
