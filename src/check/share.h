// What makes a report that of one shard.
#pragma once

#include "check/pipeline.h"

// Of the notice that says so.
#define NOTICE_SHARD "shard"

// Gives the report of a finished check its share, if the options name a shard.
void share_describe(const Pipeline *pipeline, const PipelineOptions *options);
