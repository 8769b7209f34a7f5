// The cache of what is worked out from CUDA units: the report on each program, and the edits for a check's findings.
#pragma once

#include "check/pipeline.h"
#include "flow/program.h"

typedef struct Memo Memo;

// The units of `front` must be labelled by now. NULL, which keeps nothing, if the front end has no cache.
Memo *memo_new(Front *front, const PipelineOptions *options);
void memo_free(Memo *memo);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Memo, memo_free)

// Each key is all zero, and so finds and keeps nothing, if one of its units could not be cached. Thread-safe.
Digest memo_key_of_program(Memo *memo, const Program *program);
Digest memo_key_of_edits(Memo *memo);
// Adds what was kept under the key to `report`, or returns false.
bool memo_find(Memo *memo, const Digest *key, Report *report);
void memo_keep(Memo *memo, const Digest *key, Report *report);

// Whether work that began at this time of g_get_monotonic_time has surely not been cut short by the timeout.
bool memo_is_in_time(const PipelineOptions *options, int64_t began);
