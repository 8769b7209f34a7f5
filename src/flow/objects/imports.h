// Brings code into the solver: the package's files, the modules that they import, the files that they start, and
// texts that are evaluated.
#pragma once

#include "flow/objects/cell.h"

// How code is started: by the instruction at `origin` (0 for the installer), with these streams, which may be 0.
typedef struct {
  CellId origin, input, output;
} Launch;

// Reads every file of the package that has a language, and all that its manifest starts.
void imports_load_package(Solver *solver);
// Gives `into` the module that `specifier` means there. False if neither a model nor any file is known for it.
bool imports_import(Solver *solver, const char *specifier, CellId into);
// Starts the package's file at `path` as a program. `language` is a language's name, "script" for a script of the
// manifest, or NULL for the file's own.
void imports_start_named(Solver *solver, const char *path, const char *language, Launch launch);
// Analyses a text of `cell` as code.
void imports_evaluate(Solver *solver, CellId cell, const char *text, const Language *language, Launch launch);

// Folded paths do not tell where the package lies, so that no verdict depends on that.
// Fills in a constant's `{file}` and `{folder}` for the code at `origin`.
const char *imports_expand(Solver *solver, const char *text, CellId origin);
// The path without `.`, `..` and backslashes. A relative one is taken from the package's root.
const char *imports_normal_path(Solver *solver, const char *path);
// The file at a folded path, or NULL.
const PackageFile *imports_file_at(Solver *solver, const char *path);
