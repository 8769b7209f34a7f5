// Runs jobs in worker processes, several at a time.
#pragma once

#include "front/front.h"
#include "front/job.h"
#include "front/store.h"

// Tells the worker that the rest of its command line is a program to run.
#define POOL_TOOL_ARGUMENT "--run"

// Called for one job at a time, on any thread, in the order in which jobs finish. The outcome is freed afterwards.
typedef void PoolReceiver(void *context, unsigned index, const Outcome *outcome);

// Gives every one of `jobs` (Job) an outcome: a crash or a limit is an outcome with a gap. False with `error` if the
// worker program is missing, or no thread starts.
bool pool_run(const GPtrArray *jobs, const FrontOptions *options, const Store *store, PoolReceiver *receive,
              void *context, GError **error);

// The path of the worker program, which the caller frees; NULL with `error` if it is missing.
char *pool_find_worker(GError **error);
// Runs one job in the folder `scratch`, without the cache. What the worker leaves there is the caller's to remove.
Outcome *pool_run_worker(const Job *job, const FrontOptions *options, const Store *store, const char *worker,
                         const char *scratch);
// Runs a program in `scratch` under a worker's limits and sandbox. Returns its standard error, which the caller frees,
// or NULL if it failed.
char *pool_run_tool(const FrontOptions *options, const char *scratch, const char *const *arguments);
