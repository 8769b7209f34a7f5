// Joins stored reports: all the shards of one check, or the reports of checks of different code.
#pragma once

#include "check/baseline.h"
#include "check/settings.h"

typedef struct Merge Merge;

// Reads the reports at the settings' paths, and the baseline. NULL with `error` if one cannot be read, is not whole,
// comes twice or does not belong with the others.
Merge *merge_read(const Settings *settings, GError **error);
void merge_free(Merge *merge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Merge, merge_free)

// It belongs to the merge. Missing shards are a gap in it.
ReportView *merge_view(Merge *merge);
// False with `error` if a shard is missing.
bool merge_is_whole(const Merge *merge, GError **error);
