// Runs jobs in worker processes, several at a time.
#pragma once

#include "front/front.h"
#include "front/job.h"
#include "front/store.h"

// Called on the calling thread, in the order in which jobs finish. The outcome is freed afterwards.
typedef void PoolReceiver(void *context, unsigned index, const Outcome *outcome);

// Gives every one of `jobs` (Job) an outcome: a crash or a limit is an outcome with a gap. False with `error` if the
// worker program is missing.
bool pool_run(const GPtrArray *jobs, const FrontOptions *options, const Store *store, PoolReceiver *receive,
              void *context, GError **error);
