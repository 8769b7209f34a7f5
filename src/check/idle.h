// Notes the suppression comments that suppress nothing.
#pragma once

#include "check/pipeline.h"

// Call it when the analyses are done, and before the report is filtered.
void idle_note_suppressions(const Pipeline *pipeline, const PipelineOptions *options);
