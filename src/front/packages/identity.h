// Files, modules and packages as parts of a digest: all that the analysis can see of each. Thread-safe.
#pragma once

#include "front/packages/ecosystem.h"

// The digest of the file's content, as it was when first asked for. All zero if it cannot be read.
Digest identity_content(const Packages *packages, const File *file);
// Without its files.
void identity_add_package(GChecksum *sum, const Package *package);
// Makes the next function quick for this file. No other thread may be using it.
void identity_remember(File *file);
// Without its content. `file` and `module` may be NULL.
void identity_add_file(GChecksum *sum, const PackageFile *file);
void identity_add_module(GChecksum *sum, const Module *module);
