// The finished report of a check of packages, kept until any file under its paths is touched. It spares a second check
// from reading files and opening archives at all, which the cache of single packages must do to know their content.
#pragma once

#include "check/pipeline.h"

// Looks at the state of the files, so call it before they are read. The pipeline must have been through the CUDA front
// end. NULL if there is no cache, or the check has CUDA units or is a shard.
Shortcut *shortcut_new(const Pipeline *pipeline, const PipelineOptions *options);
void shortcut_free(Shortcut *shortcut);
// Gives the pipeline the earlier report, which borrows from the shortcut, and returns true; or changes nothing.
bool shortcut_take(Shortcut *shortcut, Pipeline *pipeline);
// Keeps the report of a finished check, if all of it is repeatable.
void shortcut_keep(Shortcut *shortcut, const Pipeline *pipeline);
