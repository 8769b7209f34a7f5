// Decides which files of a tree to compile, and with what flags.
#pragma once

#include "input/database.h"
#include "input/source.h"

// One file to compile.
typedef struct {
  const TreeFile *file;
  Flags flags;
  GPtrArray *sources;         // The project's files (Source) that it may include, itself first. Empty for a module.
  GPtrArray *aliases;         // Pairs of an included name that is spelt for Windows and the header that it means.
  GPtrArray *possible_macros; // `NAME=VALUE` from build files, to try if it does not compile.
  unsigned traits;            // Of all its sources together.
  bool is_listed;             // The compilation database has it.
  bool is_chosen;
} Target;

typedef struct {
  const Tree *tree;
  SourceSet *sources;
  const Database *database;
  const Flags *user_flags;
  const GPtrArray *cuda_folders;
  Report *report;
} PlanInput;

// Returns the targets (Target) in path order; the array owns them.
GPtrArray *plan_targets(const PlanInput *input);
