// The source files that `seep fix` reads, as they are on disk, and which of them it may edit.
#pragma once

#include "fix/statement.h"
#include "input/tree.h"

typedef struct Project Project;

// A #define, with its parameters and body as expressions of their own.
typedef struct {
  uint32_t parameter_count;
  const char **parameters;
  const Text *body;
} Macro;

// The files of `tree` that are neither excluded nor dependencies may be edited.
Project *project_new(const Tree *tree);
void project_free(Project *project);
// Lasts as long as the project.
Arena *project_arena(const Project *project);

// The file at a canonical path, read on first use; NULL if it cannot be.
const Text *project_text(Project *project, const char *path);
// The C, C++ and CUDA files (Text) of the tree, and of the projects around it.
const GPtrArray *project_texts(Project *project);
// The spot that a span of the debug information names. It has no routine if there is none.
Spot project_spot(Project *project, Span span);

// A macro of those files, the definition in `user` before any other; or NULL.
const Macro *project_macro(Project *project, const Text *user, const char *name);
// Whether some tokens have one of `words`, or use a macro that has.
bool project_reaches(Project *project, const Text *text, Tokens range, const char *words);
// Adds all that a patch may depend on to a digest: each source, its text, and whether it may be edited.
void project_add_sources(const Project *project, GChecksum *sum);
