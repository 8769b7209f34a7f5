// Finds the packages under the paths that the user named, and lowers their code.
#pragma once

#include "front/front.h"
#include "front/packages/packages.h"

// What cannot be read is a gap in `report`. NULL with `error` if the run cannot go on. Progress is called on any
// thread, but on one at a time.
Packages *packages_load(const FrontOptions *options, Report *report, GError **error);
// Counts the packages, the files that have been read by now, and the code that has not. Native executables on disk are
// counted only with `counts_native`, since the CUDA front end does that where it runs.
void packages_add_counts(const Packages *packages, bool counts_native, Report *report);
// The paths in reports live as long as the packages.
void packages_free(Packages *packages);
// The bytes of the file at `path`, which the caller releases; NULL if it is no file of a package, or is too large.
GBytes *packages_read(const Packages *packages, const char *path);
// False once loading or an analysis has met a crash, a limit or a file that changed or could not be read.
bool packages_are_repeatable(const Packages *packages);
// Adds the worker programs to a key of the cache.
void packages_add_tools(GChecksum *sum);
