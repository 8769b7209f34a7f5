// Keeps the outcome of each job until a file that it depends on changes. Thread-safe.
#pragma once

#include "front/job.h"
#include "front/store.h"

typedef struct Cache Cache;

// `worker` is the path of the program whose outcomes these are. NULL, which is a cache that keeps nothing, if the
// store has no place for results.
Cache *cache_new(const Store *store, const char *worker, const char *clang);
void cache_free(Cache *cache);
// The outcome of a packed job, or NULL if it is absent, out of date or damaged.
Outcome *cache_find(Cache *cache, GBytes *job);
// Keeps a repeatable outcome, unless one of its inputs has changed since the cache was opened.
void cache_keep(Cache *cache, GBytes *job, const Outcome *outcome);
