// Keeps the outcome of each job until a file that it depends on changes. Thread-safe.
#pragma once

#include "front/job.h"
#include "front/store.h"

typedef struct Cache Cache;

// `tools` ends with NULL, and has the paths of the programs that make the outcomes. NULL, which is a cache that keeps
// nothing, if the store has no place for results.
Cache *cache_new(const Store *store, const char *const *tools);
void cache_free(Cache *cache);
// The outcome of a job, with its digest; or NULL if it is absent, out of date or damaged.
Outcome *cache_find(Cache *cache, const Job *job);
// Keeps a repeatable outcome and gives it its digest, unless one of its inputs has changed since the cache was opened.
void cache_keep(Cache *cache, const Job *job, Outcome *outcome);
