// Joins the pipeline, which checks text, to fix/, which edits it.
#pragma once

#include "cli/pipeline.h"

// Gives the findings of a finished check the edits that `seep fix` would make for them. It may check again to prove
// them, so call it only for a format that shows edits. `options` are those of the check.
void mending_attach_edits(const Pipeline *pipeline, const PipelineOptions *options);
