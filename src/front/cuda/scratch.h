// The worker's writes to its scratch folder. Going on without a file would change what is compiled, so a worker that
// finds no room ends there, and seep reports a gap.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Writes a file, and makes the folders above it. False if the file system does not take the name.
bool scratch_write(const char *path, const char *text, size_t size);
// Makes `path` a symbolic link, in place of any earlier one.
void scratch_link(const char *path, const char *target);
// Ends the worker if a compiler's status or messages show that it found no room.
void scratch_check_compiler(int status, const char *messages);
