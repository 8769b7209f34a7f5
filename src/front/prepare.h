// Turns planned targets into jobs, by settling what their flags leave open.
#pragma once

#include "base/overlay.h"
#include "front/job.h"
#include "front/toolkit.h"
#include "input/plan.h"

// Returns a job (Job) for each target, and adds a notice of the headers and architectures that they use. NULL with
// `error` if clang is needed and missing.
GPtrArray *prepare_jobs(const GPtrArray *targets, const Toolkit *toolkit, Report *report, GError **error);
// Gives each job the texts that stand for its sources. `overlay` may be NULL.
void prepare_overlay(const GPtrArray *jobs, const Overlay *overlay);
