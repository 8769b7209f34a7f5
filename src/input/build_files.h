// Reads macros, include folders and the C++ standard out of CMake files, Makefiles, setup.py and Visual Studio
// projects, without running them. Not thread-safe.
#pragma once

#include "input/flags.h"
#include "input/tree.h"

typedef struct BuildFiles BuildFiles;

// `tree` must outlive the result.
BuildFiles *build_files_new(const Tree *tree);
void build_files_free(BuildFiles *builds);
// Adds to `flags` what the build files in and above a source's folder always give it. Macros that they give only under
// some condition, or to other files, go to `possible` as `NAME=VALUE`, nearest first.
void build_files_add_flags(BuildFiles *builds, const char *path, Flags *flags, GPtrArray *possible);
// Adds to `possible` the macros of every build file in the tree.
void build_files_add_distant(BuildFiles *builds, GPtrArray *possible);
