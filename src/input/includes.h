// Follows a file's #include lines, and finds the headers that its flags do not lead to. Not thread-safe.
#pragma once

#include "input/flags.h"
#include "input/source.h"
#include "input/tree.h"

typedef struct Includes Includes;

// Headers that exist in `cuda_folders` are never looked for in the project. The arguments must outlive the result.
Includes *includes_new(const Tree *tree, SourceSet *sources, const GPtrArray *cuda_folders);
void includes_free(Includes *includes);

// Returns the project's files (Source) that `source` may include, itself first, and adds the folders that they need to
// `flags`. A name that fits only with another case or slash is added to `aliases`, followed by the header's path.
GPtrArray *includes_follow(Includes *includes, const Source *source, Flags *flags, GPtrArray *aliases);
